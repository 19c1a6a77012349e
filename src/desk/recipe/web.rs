//! Reads `[web]`.

use regex_lite::Regex;

use super::files::RecipeFile;
use super::keys::{place, value};
use super::section::Section;
use crate::common::settings::{Text, merged};
use crate::common::{Diagnostic, Result};
use crate::print::design::{Design, Web, Words};

const EXAMPLE: &str = "write where the folder will be served, as in url = \"https://example.com/puzzles/\"";

/// A blank that a `url` may have, its value, and whether another book of the same recipe may have come first.
pub type Blank = (&'static str, String, bool);

/// `files` has the master first. A client inherits the table and its `qr`, but no `url`.
pub fn read(files: &[RecipeFile], sections: &[Section], words: &Words, blanks: [Blank; 2]) -> Result<Option<Web>> {
    let Some(keys) = merged(files.iter().flat_map(|file| &file.keys.web)) else { return Ok(None) };
    let mut needed = Vec::from_iter(words.plain_keys().filter(|key| key.starts_with("web-")));
    needed.sort_unstable();
    let translated = words.check_teaching().and_then(|()| words.check_translated(&needed));
    translated.map_err(|problem| keys.place.error(problem).into_refusal())?;
    let (keys, is_paper) = (keys.value, files[0].keys.calendar.is_some());
    if let Some(section) = sections.iter().find(|section| is_paper && section.id().eq_ignore_ascii_case("index")) {
        let error = section.refusal("its page would replace the day's own index.html");
        return Err(error.hint("give it another `id`, with `was = \"index\"` if it has been published"));
    }
    let has_codes = value(&keys.qr).unwrap_or(false);
    // An address is that of one site. A client's pages would replace its master's there.
    let own = files.last().and_then(|file| file.keys.web.as_ref()).map(|own| &own.value);
    match (own.and_then(|own| own.url.as_ref()), own.and_then(|own| place(&own.qr))) {
        (Some(url), _) => Ok(Some(Web { url: folder(url, blanks)?, has_codes })),
        (None, Some(qr)) if has_codes => Err(qr.error("a QR code needs the `url` that it leads to").hint(EXAMPLE)),
        (None, _) => Ok(Some(Web::default())),
    }
}

/// Tells a client why it lacks its master's codes.
pub fn remark(files: &[RecipeFile], design: &Design) -> Option<Diagnostic> {
    let asked = value(&merged(files.iter().flat_map(|file| &file.keys.web))?.value.qr)?;
    (asked && !design.web.as_ref()?.has_codes).then(|| {
        Diagnostic::note("this edition has no QR codes, since it has no address of its own")
            .hint("give it a `url` under [web]: its own site's, or the master's")
    })
}

fn folder(written: &Text, blanks: [Blank; 2]) -> Result<String> {
    let mut url = written.value.trim().to_owned();
    for (name, value, has_sibling) in blanks {
        let blank = format!("{{{name}}}");
        if has_sibling && !url.contains(&blank) {
            let error = written
                .place
                .error(format!("this address lacks {blank}, so these pages could replace those of another {name}"));
            let hint = format!("give each its own, as in \"https://example.com/puzzles-{blank}/\"");
            return Err(error.hint(hint).into_refusal());
        }
        url = url.replace(&blank, &Web::escaped(&value));
    }
    let matches = |pattern| Regex::new(pattern).expect("the pattern is sound").is_match(&url);
    let stray = url.chars().find(|&it| !it.is_ascii_alphanumeric() && !"-._~:/@!$&'()*+,;=%[]".contains(it));
    let cause = match stray {
        _ if !matches("(?i)^https?://[^/]") => "it does not start with https:// and a site's name".into(),
        Some(' ') => "it holds a space, which an address writes as %20".into(),
        Some(stray) => format!("it holds `{}`", stray.escape_debug()),
        None if matches("//[^/]*@") => "it holds a user's name or password".into(),
        None if matches(r"(?i)//.*/.*\.(html?|php|aspx?)/?$") => "it names a page".into(),
        None => return Ok(format!("{}/", url.trim_end_matches('/'))),
    };
    Err(written.place.error(format!("this is not the address of a folder: {cause}")).hint(EXAMPLE))
}
