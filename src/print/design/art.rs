//! The art behind pages, the ornament and the accent colour.

use std::sync::Arc;

use super::template::Template;
use crate::common::Location;
use crate::print::document::Backing;
use crate::print::frame::{Backdrop, Ink, Picture, Rect};

#[derive(Debug, Clone, Default)]
pub struct Art {
    /// The art for each `Backing`, in the order of its variants.
    pub(super) pages: [Option<Arc<PageArt>>; 3],
    pub ornament: Ornament,
    /// `None` unless the interior may have colour.
    pub accent: Option<Ink>,
}

#[derive(Debug, Clone, Default)]
pub enum Ornament {
    /// Small grids of the book's own kinds.
    #[default]
    BuiltIn,
    Own(Arc<Picture>),
    None,
}

impl Art {
    pub fn behind(&self, backing: Backing) -> Option<&PageArt> {
        self.pages[backing as usize].as_deref()
    }
}

/// A picture that fills pages. It is cropped only once, so that every page shows the same pixels and a PDF stores them
/// once.
#[derive(Debug)]
pub struct PageArt {
    pub picture: Arc<Picture>,
    pub backdrop: Backdrop,
    pub(super) size: [f32; 2],
}

impl PageArt {
    /// The size at which a picture fills a page. It has its bleed at the spine too if the picture is wide enough, even
    /// for a printer that takes none there, so that a frame stays in the middle of both left- and right-hand pages.
    pub(super) fn size_for(picture: &Picture, Template { page, printer, .. }: &Template) -> [f32; 2] {
        let [widest, height] = [page.width.0, page.height.0].map(|side| side + 2.0 * page.bleed.0);
        let narrowest = if printer.inside_bleed { widest } else { widest - page.bleed.0 };
        [(picture.aspect() * height).clamp(narrowest, widest), height]
    }

    pub(super) fn new(picture: &Picture, size: [f32; 2]) -> Self {
        let picture = picture.cropped(size[0] / size[1]);
        Self { backdrop: Backdrop::new(&picture, size), picture: Arc::new(picture), size }
    }

    /// Where it lies on a page that is trimmed from `paper`: as near to the middle as leaves no paper bare.
    pub fn place(&self, trim: Rect, paper: Rect) -> Rect {
        let [width, height] = self.size;
        Rect::new((trim.center_x() - width / 2.0).max(paper.right - width).min(paper.left), paper.top, width, height)
    }
}

/// A picture that is to fill a page or a part of the cover.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub picture: Arc<Picture>,
    /// What messages call it, as in "the cover image".
    pub subject: &'static str,
    pub position: Location,
}
