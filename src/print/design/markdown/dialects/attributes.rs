//! Pandoc's attributes, as in `{#about .underline width="2in"}`.

use super::super::html::hides;
use super::super::pattern::pattern;

/// The keys that can change what is printed.
const KEYS: [&str; 5] = ["align", "height", "hidden", "style", "width"];

pub struct Attributes {
    /// How many bytes they take as typed, with their braces.
    pub length: usize,
    /// The same attributes, written for an HTML tag.
    pub html: String,
    /// Whether they ask for something not to be printed.
    pub is_hiding: bool,
}

/// The attributes with which the text starts, if it starts with any.
pub fn attributes(text: &str) -> Option<Attributes> {
    let mut rest = text.strip_prefix("{:").or(text.strip_prefix('{'))?;
    let (mut html, mut classes, mut is_hiding) = (String::new(), String::new(), false);
    let one = pattern!(
        r#"^[\s>]*(?:#[^\s{}]+|\.([A-Za-z][^\s{}"]*)|([\w:-]+)=(?:"((?:\\.|[^"\\{])*)"|'([^'{]*)'|([^\s{}]+))|-)"#
    );
    loop {
        let found = one.captures(rest)?;
        classes.extend(found.get(1).map(|class| format!("{} ", class.as_str())));
        let value = (3..=5).find_map(|group| found.get(group)).map(|value| value.as_str().replace('"', ""));
        match (found.get(2).map(|key| key.as_str()), value) {
            (Some(key), Some(value)) if KEYS.contains(&key) => {
                is_hiding |= hides(key, &value);
                html += &format!(" {key}=\"{value}\"");
            }
            // Pandoc keeps the name of a Word style, such as "Comment", in this way.
            (Some("class" | "custom-style"), Some(value)) => classes += &format!("{value} "),
            _ => {}
        }
        rest = &rest[found[0].len()..];
        if let Some(rest) = rest.trim_start().strip_prefix('}') {
            let html = format!("{html} class=\"{classes}\"");
            is_hiding |= hides("class", &classes);
            return Some(Attributes { length: text.len() - rest.len(), html, is_hiding });
        }
    }
}
