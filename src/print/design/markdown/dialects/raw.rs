//! Code that is not meant to be shown: Pandoc's raw HTML, TeX and Word, and blocks that a plug-in would run.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::super::fault::{Fault, fault};
use super::super::pattern::pattern;
use super::super::translation::Edits;
use super::EXTENSIONS;

/// The languages of blocks that Obsidian and GitHub draw or run.
const PROGRAMS: [&str; 8] = ["base", "comment", "dataview", "dataviewjs", "math", "mermaid", "query", "tasks"];

pub fn unwrap(text: &str) -> Result<Edits, Fault> {
    let mut edits = Edits::default();
    let mut events = Parser::new_ext(text, EXTENSIONS).into_offset_iter();
    let format = |text| pattern!(r"^\{=(\w+)\}").captures(text);
    while let Some((event, span)) = events.next() {
        match event {
            Event::Code(code) => {
                if let Some(format) = format(&text[span.end..]) {
                    edits.replace(span.start..span.end + format[0].len(), translated(&format[1], &code, span.start)?);
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                // An unclosed fence may be meant as a divider, but all after it would print as code, even comments.
                let typed = text[span.clone()].trim();
                if (typed.starts_with('~') && language.is_empty())
                    || !typed.contains('\n')
                    || !typed.ends_with(&typed[..3])
                {
                    let hint = "write --- for a line across the page, and put code between two lines of ```";
                    return fault(span.start, "this may be a divider, or the start of code", hint);
                }
                if PROGRAMS.contains(&&*language) || language.starts_with("ad-") {
                    let message = format!("a block of `{language}` cannot be printed");
                    return fault(span.start, message, "put text or a picture in its place");
                }
                let code = String::from_iter(events.by_ref().map_while(|(event, _)| match event {
                    Event::Text(code) => Some(code.into_string()),
                    _ => None,
                }));
                if let Some(format) = language.strip_prefix("{=").and_then(|rest| rest.strip_suffix('}')) {
                    edits.replace(span.clone(), translated(format, code.trim(), span.start)? + "\n");
                }
            }
            _ => {}
        }
    }
    Ok(edits)
}

fn translated(format: &str, code: &str, at: usize) -> Result<String, Fault> {
    let is_page_break =
        pattern!(r#"^(\\(newpage|pagebreak|clearpage)(\{\})?|(</?w:[pr]>|<w:br w:type="page" ?/>|\s)+)$"#);
    match format {
        "html" => Ok(code.to_owned()),
        _ if is_page_break.is_match(code) => Ok("\\newpage{}".into()),
        _ => fault(at, format!("raw `{format}` cannot be printed"), "write it as text, or remove it"),
    }
}
