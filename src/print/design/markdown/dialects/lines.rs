//! Markup that fills a line or starts one: callouts, lettered lists, verse and blocks of HTML.

use super::super::fault::{Fault, fault, unread};
use super::super::pattern::pattern;
use super::super::translation::{Edits, INLINE};
use super::front_matter::fenced_settings;
use super::line::TypedLine;
use super::regions::Region;

pub fn translate(text: &str) -> Result<Edits, Fault> {
    let (lines, mut edits) = (TypedLine::all(text), Edits::default());
    // Whether indented lines belong to a lettered item. The parser does not know that yet, and takes them for code.
    let mut is_in_item = false;
    for (number, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let (at, body) = (line.body_start(), line.body);
        let neighbours = [number.checked_sub(1), Some(number + 1)].map(|at| lines.get(at?).filter(|it| !it.is_blank()));
        is_in_item &= !line.margin.is_empty();
        match line.region {
            Region::Code => continue,
            Region::Indented if !is_in_item => {
                if pattern!(r"\\[!.]|\]\(|\[\[|\*\*\w|</?[a-z][a-z0-9]*[ />]").is_match(body) {
                    let message = "an indent of four spaces or a tab makes this code, whose markup would print";
                    return fault(at, message, "remove the indent, or put code between lines of ```");
                }
                continue;
            }
            _ => {}
        }
        if let Some(label) = label(line, neighbours) {
            // The item's text must stay in its column, because its later lines are indented to match.
            let width = body.len() - body[label.len()..].trim_start().len();
            edits.replace(at..at + width, format!("{:1$}<x-label text=\"{label}\">", "-", width.min(5)));
            is_in_item = true;
        } else if let Some(callout) =
            pattern!(r"^\[!([\w-]+)[^\]]*\][+-]? *").captures(body).filter(|_| line.margin.contains('>'))
        {
            let (kind, is_untitled) = (&callout[1], callout[0].len() == body.len());
            let title = if is_untitled { kind[..1].to_uppercase() + &kind[1..].to_lowercase() } else { String::new() };
            edits.replace(at..at + callout[0].len(), format!("<b>{title}"));
            edits.insert(line.end(), "</b><br>");
        } else if line.region != Region::Table && pattern!(r"^\|( [^|]*)?$").is_match(body) {
            let indent = body[1..].len() - body[1..].trim_start().len();
            edits.replace(at..at + 1 + indent, "\u{a0}".repeat(indent.saturating_sub(1)));
            edits.insert(line.end(), format!("{INLINE}<br>"));
        } else if let Some(tag) = pattern!(r"^(([-+*]|\d+[.)]) +)*</?([A-Za-z][\w-]*)(\s|/?>|$)").captures(body) {
            // These keep their own text as it is.
            if !["pre", "script", "style"].contains(&&*tag[3].to_lowercase()) {
                edits.insert(at + tag[0].find('<').unwrap_or(0), INLINE);
            }
        } else if line.region == Region::Prose {
            let has_settings = neighbours[0].is_none()
                && neighbours[1].is_some_and(|next| pattern!(r"^[a-z][\w-]*:").is_match(next.body))
                && fenced_settings(&text[at..]).is_some();
            if has_settings {
                return fault(at, "these settings are not at the top of the file", "move them there, or remove them");
            }
            refuse_unread(line)?;
        }
    }
    Ok(edits)
}

/// A list's marker that CommonMark lacks, such as "b." or "(iv)". A lone line that starts like that is a sentence.
fn label<'a>(line: &TypedLine<'a>, neighbours: [Option<&TypedLine<'_>>; 2]) -> Option<&'a str> {
    let marker =
        pattern!(r"^(\(?([A-Za-z]|[ivx]{2,5}|[IVX]{2,5})\)|\(\d{1,3}\)|([A-Za-z]|[ivx]{2,5}|[IVX]{2,5})\.|[-+*]) +\S");
    let label = |line: &TypedLine<'a>| Some(marker.captures(line.body)?.get(1)?.as_str());
    let own = label(line)?;
    let mut others =
        neighbours.into_iter().flatten().filter(|it| it.margin == line.margin).map(|it| marker.captures(it.body));
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_sum = neighbours[0].is_some_and(|above| above.body.bytes().all(|byte| byte.is_ascii_digit()))
        && line.body[own.len()..].trim_start().starts_with(is_digit);
    let is_item = match own.len() {
        1 if is_in_sum || line.body[1..].starts_with(" = ") => true,
        // Under one another, "+ adds" and "- subtracts" start with signs and not with bullets.
        1 => others.any(|other| other.is_some_and(|other| other[1].len() == 1 && other[1] != *own)),
        _ => line.body[own.len()..].starts_with("  ") || others.any(|other| other.is_some()),
    };
    is_item.then_some(own)
}

fn refuse_unread(line: &TypedLine<'_>) -> Result<(), Fault> {
    let (at, body) = (line.body_start(), line.body);
    if pattern!(r"^\|.*\|$|^\|? *:?-+:? *(\| *:?-+:? *)+\|?$").is_match(body) {
        let hint = "a table starts with a head and then a line such as |---|---|, with as many cells";
        return fault(at, "this is not read as a table", hint);
    }
    if pattern!(r"^#[A-Za-z][^\s#]*( +#[^\s#]+)*$").is_match(body) {
        let hint = "remove it, put a space after # for a heading, or put \\ before it";
        return fault(at, "a line of tags cannot be printed", hint);
    }
    if let Some(anchor) = pattern!(r"^#+ .* (\[[a-z_][\w-]*\])$").captures(body) {
        return unread(line.end() - anchor[1].len(), "what may be a heading's anchor");
    }
    if pattern!(r"^\[[^\]]+\]: .*\s\{?(width|height)=").is_match(body) {
        let hint = "put it after the picture, as in ![](picture.png){width=2in}";
        return fault(at, "a picture's size cannot stand in a link's definition", hint);
    }
    // A table of contents, MkDocs's callouts, an abbreviation, Dataview's fields, and the settings of Markua.
    let directive = pattern!(
        r"^((?i:\[\[?_?toc_?\]\]?)$|(!!!|\?\?\?)\+? [a-z]|\*\[[^\]]+\]:|[\w-]+:: |\{/?[a-z-]{3,}(\}$|[:,] .*\}$))"
    );
    if directive.is_match(body) { unread(at, "this directive") } else { Ok(()) }
}
