//! Lays a page over the user's art, with white under each grid and under any words that the art would hide.

use crate::print::design::{Design, PageArt};
use crate::print::frame::{Frame, FrameItem, Ink, Path, Rect, Text};

/// How far a card reaches beyond what is on it, in points. Things that are nearer than twice this share a card.
const PADDING: f32 = 6.0;
/// The least difference in lightness at which a line or a dot can be seen.
const LINE_CONTRAST: u8 = 50;

/// Things that stand close together, and so are treated alike.
struct Cluster {
    area: Rect,
    items: Vec<usize>,
}

fn clusters(page: &Frame) -> Vec<Cluster> {
    let items = page.items.iter().enumerate().filter_map(|(at, item)| Some((item.bounds()?, vec![at])));
    let mut all: Vec<Cluster> = Vec::new();
    for (area, items) in page.grids.iter().map(|&grid| (grid, Vec::new())).chain(items) {
        let mut own = Cluster { area: area.inset(-PADDING), items };
        while let Some(at) = all.iter().position(|other| other.area.meets(own.area)) {
            let mut other = all.swap_remove(at);
            other.items.append(&mut own.items);
            own = Cluster { area: other.area.union(own.area), ..other };
        }
        all.push(own);
    }
    all
}

/// Words stay as they are where they can be read. Otherwise they turn black or white, or get a white card.
pub fn over_art(design: &Design, art: &PageArt, mut page: Frame) -> Frame {
    let place = art.place(page.area(), page.paper.unwrap_or(page.area()));
    // Whether an item shows on the art, in its own ink or in another.
    let shows = |item: &FrameItem, ink: Option<Ink>| {
        let area = item.bounds().unwrap_or_default().moved(-place.left, -place.top);
        match (item, ink.or(item.ink()).unwrap_or(Ink::BLACK)) {
            (FrameItem::Text(Text { style, .. }), Ink::WHITE)
                if style.size < design.template.printer.min_white_type.0 =>
            {
                false
            }
            (FrameItem::Text(text), _) if text.style.finish.is_highlighted && ink.is_some() => false,
            (FrameItem::Text(_), ink) => !art.backdrop.hides(ink, area),
            // A picture among words is read like them, and keeps its colours. A larger one needs no ground.
            (FrameItem::Picture(..), _) => {
                area.height() > 2.0 * design.body().size || !art.backdrop.hides(Ink::Tint(0.6), area)
            }
            (_, ink) => art.backdrop.share_hiding(ink, area, LINE_CONTRAST) < 0.5,
        }
    };
    let mut white = Path::default();
    for Cluster { area, mut items } in clusters(&page) {
        let grids = Vec::from_iter(page.grids.iter().copied().filter(|&grid| area.meets(grid)));
        items
            .retain(|&at| !page.items[at].bounds().is_some_and(|own| grids.iter().any(|it| it.inset(-1.0).holds(own))));
        let mut inks = [None, Some(Ink::BLACK), Some(Ink::WHITE)].into_iter();
        let Some(ink) = inks.find(|&ink| items.iter().all(|&at| shows(&page.items[at], ink))) else {
            white.rounded(area, PADDING);
            continue;
        };
        grids.into_iter().for_each(|grid| white.rect(grid));
        ink.into_iter().for_each(|ink| items.iter().for_each(|&at| page.items[at].set_ink(ink)));
    }
    let mut ground = Frame::default();
    ground.show(place, art.picture.clone());
    ground.fill(white, Ink::WHITE);
    page.items.splice(..0, ground.items);
    page
}
