//! What an HTML tag means on paper.

use std::collections::BTreeMap;

use super::fault::{Fault, fault, unread};
use super::node::{Element, Node, Trait};
use super::pattern::pattern;
use crate::print::design::length::in_points;
use crate::print::document::{Align, Extent, Size};
use crate::print::frame::Rise;

/// Tags that hold nothing to print, and so need no end tag.
const EMPTY: [&str; 11] = ["br", "col", "colgroup", "hr", "img", "link", "meta", "wbr", "x-label", "x-page", "x-size"];
/// Tags that only group others. Their end tags are often left out, and matter only if the group is hidden.
const GROUPS: [&str; 5] = ["body", "html", "tbody", "tfoot", "thead"];
/// Attributes that need no value. Any other word after a `<` is more likely the rest of "a<b and c>d".
const FLAGS: [&str; 7] = ["alt", "center", "class", "hidden", "markdown", "nowrap", "open"];
/// Classes of elements that must not be printed. Pandoc gives the first to Word's comments.
const PRIVATE_CLASSES: [&str; 5] = ["comment-start", "comment", "comments", "hidden", "private"];
const TRACKED_CLASSES: [&str; 4] = ["insertion", "deletion", "paragraph-insertion", "paragraph-deletion"];
/// The most columns or rows that a cell spans.
const MAX_SPAN: usize = 1000;

/// The properties in a `style` attribute, in lower case.
fn properties(style: &str) -> Vec<(String, String)> {
    let style = style.to_lowercase();
    let pairs = style.split(';').filter_map(|property| property.split_once(':'));
    pairs.map(|(key, value)| (key.trim().into(), value.replace("!important", "").trim().into())).collect()
}

/// Whether an attribute, or a property of a style, keeps its element from being printed.
pub fn hides(key: &str, value: &str) -> bool {
    let is_private = |class: &str| PRIVATE_CLASSES.iter().any(|name| class.eq_ignore_ascii_case(name));
    match (key, value.trim()) {
        ("hidden", _) | ("display", "none") | ("visibility", "hidden") => true,
        ("class", classes) => classes.split_whitespace().any(is_private),
        ("style", style) => properties(style).iter().any(|(key, value)| hides(key, value)),
        _ => false,
    }
}

pub struct Tag {
    pub name: String,
    /// Its attributes, and then the properties of its style.
    keys: BTreeMap<String, String>,
    at: usize,
}

impl Tag {
    pub fn new(name: String, mut keys: BTreeMap<String, String>, at: usize) -> Result<Self, Fault> {
        if keys.iter().any(|(key, value)| value.is_empty() && !FLAGS.contains(&&**key) && key != "title") {
            return unread(at, &format!("what looks like the HTML tag <{name}>"));
        }
        let style = keys.remove("style").unwrap_or_default();
        keys.extend(properties(&style));
        Ok(Self { name, keys, at })
    }

    fn get(&self, key: &str) -> &str {
        self.keys.get(key).map_or("", |value| value.trim())
    }

    fn has_class(&self, names: &[&str]) -> bool {
        self.get("class").split_whitespace().any(|class| names.iter().any(|name| class.eq_ignore_ascii_case(name)))
    }

    fn is_hidden(&self) -> bool {
        self.keys.iter().any(|(key, value)| hides(key, value))
    }

    /// Whether an end tag is to come. An anchor's is often left out, but whatever is hidden must say where it ends.
    pub fn is_paired(&self) -> bool {
        let is_anchor = self.name == "a" && !self.keys.is_empty() && !self.keys.contains_key("href");
        if is_anchor || GROUPS.contains(&&*self.name) {
            return self.is_hidden();
        }
        !EMPTY.contains(&&*self.name)
    }

    /// Whether this tag ends the element `open`, whose own end tag HTML allows to be left out.
    pub fn ends(&self, open: &str) -> bool {
        let enders: &[&str] = match open {
            "p" => &["p", "li", "td", "th", "tr"],
            "li" => &["li"],
            "dt" | "dd" => &["dt", "dd"],
            "td" | "th" => &["td", "th", "tr"],
            "tr" => &["tr"],
            _ => &[],
        };
        enders.contains(&&*self.name)
    }

    pub fn node(&self) -> Result<Node, Fault> {
        if self.has_class(&TRACKED_CLASSES) {
            return fault(self.at, "this is a tracked change", "accept or reject it, and export the page again");
        }
        if self.is_hidden() {
            return Ok(Node::new(Element::Hidden, self.at));
        }
        let (element, own) = self.meaning()?;
        Ok(Node { traits: own.into_iter().chain(self.traits()).collect(), ..Node::new(element, self.at) })
    }

    fn meaning(&self) -> Result<(Element, Option<Trait>), Fault> {
        let (span, number) = (|own| (Element::Span, Some(own)), |key| self.get(key).parse::<usize>().ok());
        let element = match &*self.name {
            "b" | "strong" => return Ok(span(Trait::Bold)),
            "i" | "em" | "cite" | "dfn" | "var" => return Ok(span(Trait::Italic)),
            "u" | "ins" => return Ok(span(Trait::Underlined)),
            "s" | "del" | "strike" => return Ok(span(Trait::Struck)),
            "mark" => return Ok(span(Trait::Highlighted)),
            "sup" => return Ok(span(Trait::Shifted(Rise::Raised))),
            "sub" => return Ok(span(Trait::Shifted(Rise::Lowered))),
            "pre" => return Ok((Element::Quote, Some(Trait::Verbatim))),
            "center" => return Ok((Element::Division, Some(Trait::Aligned(Align::Center)))),
            "dt" | "summary" => return Ok((Element::Division, Some(Trait::Bold))),
            "caption" | "figcaption" => return Ok((Element::Division, Some(Trait::Small))),
            "a" if !self.get("href").is_empty() => Element::Link(self.get("href").into()),
            "a" | "abbr" | "big" | "code" | "font" | "kbd" | "samp" | "small" | "span" | "time" | "tt" => Element::Span,
            "address" | "article" | "aside" | "details" | "div" | "dl" | "figure" | "footer" | "header" | "main"
            | "p" | "section" => Element::Division,
            "blockquote" | "dd" => Element::Quote,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Element::Heading(usize::from(self.name.as_bytes()[1] - b'0')),
            "ul" => Element::List(None),
            "ol" => Element::List(Some(self.get("start").parse().map_or(1, |first: u32| first.into()))),
            "li" => Element::Item(number("value").map(|value| format!("{value}."))),
            "table" => Element::Table,
            "tr" => Element::Row,
            "td" | "th" => {
                let span = ["colspan", "rowspan"].map(|key| number(key).unwrap_or(1).clamp(1, MAX_SPAN));
                Element::Cell { is_head: self.name == "th", span }
            }
            "br" => Element::Text("\n".into()),
            "hr" => Element::Rule,
            "img" => Element::Picture(self.get("src").into(), self.get("title").into(), self.size()?),
            "head" | "style" | "template" => Element::Hidden,
            "x-label" => Element::Label(self.get("text").into()),
            "x-note" => Element::Note,
            "x-page" => Element::PageBreak,
            "x-size" => Element::Size(self.size()?),
            _ if !self.is_paired() => Element::Span,
            name => return unread(self.at, &format!("the HTML tag <{name}>")),
        };
        Ok((element, None))
    }

    /// What its classes and its style ask for. Colours and fonts are the template's to choose.
    fn traits(&self) -> impl Iterator<Item = Trait> {
        let says = |keys: &[&str], words: &[&str]| {
            keys.iter().any(|key| words.iter().any(|word| self.get(key).to_lowercase().contains(word)))
        };
        let aligned =
            |word, align| (says(&["align", "text-align"], &[word]) || self.has_class(&[word]), Trait::Aligned(align));
        let is_page_break = self.has_class(&["pagebreak", "page-break"]);
        let asked = [
            (says(&["font-weight"], &["bold", "600", "700", "800", "900"]), Trait::Bold),
            (says(&["font-style"], &["italic"]), Trait::Italic),
            (says(&["text-decoration"], &["underline"]) || self.has_class(&["underline", "ul"]), Trait::Underlined),
            (says(&["text-decoration"], &["line-through"]), Trait::Struck),
            (self.has_class(&["mark"]), Trait::Highlighted),
            (says(&["vertical-align"], &["super"]), Trait::Shifted(Rise::Raised)),
            (says(&["vertical-align"], &["sub"]), Trait::Shifted(Rise::Lowered)),
            aligned("center", Align::Center),
            aligned("right", Align::Right),
            (says(&["page-break-before", "break-before"], &["always", "page"]), Trait::StartsPage),
            (says(&["page-break-after", "break-after"], &["always", "page"]) || is_page_break, Trait::EndsPage),
        ];
        asked.into_iter().filter_map(|(is_asked, own)| is_asked.then_some(own))
    }

    fn size(&self) -> Result<Size, Fault> {
        Ok(Size([extent(self.get("width"), self.at)?, extent(self.get("height"), self.at)?]))
    }
}

/// A length of CSS, in which a bare number counts pixels of a 96th of an inch.
pub fn extent(text: &str, at: usize) -> Result<Option<Extent>, Fault> {
    if text.is_empty() || text == "auto" {
        return Ok(None);
    }
    let read = pattern!(r"^([\d.]+(?:e-?\d)?) *([a-z%]*)$").captures(text).and_then(|parts| {
        let number = parts[1].parse().ok().filter(|number: &f32| number.is_normal())?;
        let points = match &parts[2] {
            "%" => return Some(Extent::Share(number / 100.0)),
            "" | "px" => 0.75,
            unit => in_points(1.0, unit)? as f32,
        };
        Some(Extent::Points(number * points))
    });
    let hint = "use a share such as 50%, or in, cm, mm, pt or px";
    if read.is_some() { Ok(read) } else { fault(at, format!("a picture's size cannot be `{text}`"), hint) }
}
