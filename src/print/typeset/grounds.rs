//! Lays a page over the user's art, with white under each grid and under any words that the art would hide.

use crate::print::design::{Design, PageArt};
use crate::print::frame::{Frame, FrameItem, Ink, Path, Rect};

/// How far a card reaches beyond what is on it, in points. Things that are nearer than twice this share a card.
const PADDING: f32 = 6.0;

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

/// Words stay as they are where they can be read, turn white on dark art, and otherwise get a white card.
pub fn over_art(design: &Design, art: &PageArt, mut page: Frame) -> Frame {
    let place = art.place(page.area(), page.paper.unwrap_or(page.area()));
    let is_hidden = |ink, area: Rect| art.backdrop.hides(ink, area.moved(-place.left, -place.top));
    let mut white = Path::default();
    for Cluster { area, items } in clusters(&page) {
        let grids = Vec::from_iter(page.grids.iter().copied().filter(|&grid| area.meets(grid)));
        // Each item outside the grids, with its ink if it is a text. A picture needs no ground.
        let own = Vec::from_iter(items.iter().map(|&at| &page.items[at]).filter_map(|item| {
            let bounds = item.bounds().filter(|&it| !grids.iter().any(|grid| grid.inset(-1.0).holds(it)))?;
            (!matches!(item, FrameItem::Picture(..))).then_some((item.text().map(|text| text.style), bounds))
        }));
        let is_large = |size| size >= design.template.printer.min_white_type.0;
        if !own.iter().any(|&(style, bounds)| is_hidden(style.map_or(Ink::BLACK, |style| style.ink), bounds)) {
            grids.into_iter().for_each(|grid| white.rect(grid));
        } else if grids.is_empty()
            && own.iter().all(|&(style, bounds)| {
                style.is_none_or(|it| is_large(it.size) && !it.finish.is_highlighted) && !is_hidden(Ink::WHITE, bounds)
            })
        {
            items.iter().for_each(|&at| page.items[at].set_ink(Ink::WHITE));
        } else {
            white.rounded(area, PADDING);
        }
    }
    let mut ground = Frame::default();
    ground.show(place, art.picture.clone());
    ground.fill(white, Ink::WHITE);
    page.items.splice(..0, ground.items);
    page
}
