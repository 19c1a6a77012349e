//! The regular expressions by which Markdown is read.

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is sound"));
        &*PATTERN
    }};
}
pub(super) use pattern;
