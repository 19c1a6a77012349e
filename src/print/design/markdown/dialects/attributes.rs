//! Pandoc's attributes, as in `{#about .underline width="2in"}`.

use super::super::draft::pattern;

/// The keys that can change what is printed.
const KEYS: [&str; 5] = ["align", "height", "hidden", "style", "width"];

/// If the text starts with attributes, returns their length and the same attributes written for an HTML tag.
pub fn attributes(text: &str) -> Option<(usize, String)> {
    let mut rest = text.strip_prefix("{:").or(text.strip_prefix('{'))?;
    let (mut html, mut classes) = (String::new(), String::new());
    let one = pattern!(
        r#"^[\s>]*(?:#[^\s{}]+|\.([A-Za-z][^\s{}"]*)|([\w:-]+)=(?:"((?:\\.|[^"\\{])*)"|'([^'{]*)'|([^\s{}]+))|-)"#
    );
    loop {
        let found = one.captures(rest)?;
        classes.extend(found.get(1).map(|class| format!("{} ", class.as_str())));
        let value = (3..=5).find_map(|group| found.get(group)).map(|value| value.as_str().replace('"', ""));
        match (found.get(2).map(|key| key.as_str()), value) {
            (Some(key), Some(value)) if KEYS.contains(&key) => html += &format!(" {key}=\"{value}\""),
            // Pandoc keeps the name of a Word style, such as "Comment", in this way.
            (Some("class" | "custom-style"), Some(value)) => classes += &format!("{value} "),
            _ => {}
        }
        rest = &rest[found[0].len()..];
        if let Some(rest) = rest.trim_start().strip_prefix('}') {
            return Some((text.len() - rest.len(), format!("{html} class=\"{classes}\"")));
        }
    }
}
