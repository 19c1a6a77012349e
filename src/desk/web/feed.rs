//! feed.json, in JSON Feed 1.1.

use serde_json::json;

use super::shell::Site;
use crate::desk::batch::Entry;
use crate::desk::compose;
use crate::print::design::Web;

/// The feed has an item for each puzzle. For a paper, the latest day comes first.
pub fn feed(site: &Site<'_>, web: &Web) -> String {
    let Site { design, book, .. } = *site;
    let item = |entry: &Entry| {
        let (url, brief) = (web.address(&book.web_path(entry)), compose::brief(design, &entry.proved.puzzle).0);
        let facts = [
            site.name(entry),
            compose::labels::copy(design, entry),
            site.grade(entry).map(|it| it.word).unwrap_or_default(),
        ];
        let title = design.words.joined(&facts.each_ref().map(String::as_str));
        let mut item = json!({ "id": url, "url": url, "title": title, "content_text": design.fonts.spelt_out(brief) });
        // The readers' time zone is not known. At noon in Greenwich, nearly all the world has the same date.
        if let Some(date) = entry.date.or(design.date) {
            item["date_published"] = format!("{date}T12:00:00Z").into();
        }
        item
    };
    let days = book.entries.chunk_by(|a, b| a.date == b.date).rev();
    let mut feed = json!({
        "version": "https://jsonfeed.org/version/1.1",
        "title": site.title,
        "language": design.words.tag(),
        "items": Vec::from_iter(days.flatten().map(item)),
    });
    if !web.url.is_empty() {
        (feed["home_page_url"], feed["feed_url"]) = (web.url.clone().into(), web.address("feed.json").into());
    }
    format!("{feed:#}\n")
}
