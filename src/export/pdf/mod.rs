//! PDF. printpdf writes each page's operators and the fonts; lopdf finishes the document.
//!
//! printpdf holds every page's operations until it saves, so each page goes through it alone and is kept
//! compressed. A second document, of empty pages, supplies the page tree into which they are bound.

mod fonts;
mod operations;

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{Op, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions, Pt};

use super::deflate;
use crate::design::Design;
use crate::error::Result;
use crate::frame::{Frame, Picture, Rect};
use crate::typeset::Usage;
use fonts::Subsets;

/// The name of a page's picture among its resources.
fn picture_name(number: usize) -> String {
    format!("Picture{number}")
}

/// A document of one page.
pub fn single(design: &Design, page: &Frame, bleed: f32) -> Result<Vec<u8>> {
    let press = Press::new(design, &Usage::of(page), bleed)?;
    Ok(press.bind(&[press.print(page)], &[], false))
}

/// A page that has been written and compressed.
pub struct Leaf {
    /// The trimmed page, in PDF coordinates.
    trim: [f32; 4],
    content: Vec<u8>,
    pictures: Vec<Arc<Picture>>,
    links: Vec<([f32; 4], usize)>,
}

pub struct Press<'a> {
    design: &'a Design,
    subsets: Subsets,
    bleed: f32,
}

impl<'a> Press<'a> {
    /// `usage` must hold every glyph of every page that will be printed.
    pub fn new(design: &'a Design, usage: &Usage, bleed: f32) -> Result<Self> {
        Ok(Self { design, subsets: Subsets::new(&design.fonts, usage)?, bleed })
    }

    pub fn print(&self, frame: &Frame) -> Leaf {
        let bleed = self.bleed;
        let corners = |rect: Rect| {
            [rect.left, frame.height - rect.bottom, rect.right, frame.height - rect.top].map(|at| at + bleed)
        };
        let trim = corners(Rect::new(0.0, 0.0, frame.width, frame.height));
        let mut ops = operations::operations(frame, &self.subsets, bleed);
        ops.extend(
            frame.pictures.iter().zip(0..).flat_map(|((place, _), at)| operations::picture(at, corners(*place))),
        );
        let mut alone = PdfDocument::new("");
        alone.pages.push(self.page(trim, ops));
        let written = serialise(&alone);
        let stream = written.page_iter().flat_map(|id| written.get_page_contents(id)).next();
        let stream = stream.and_then(|id| written.get_object(id).and_then(Object::as_stream).ok());
        Leaf {
            trim,
            content: deflate(&stream.expect("printpdf gives each page a stream").content),
            pictures: frame.pictures.iter().map(|(_, picture)| picture.clone()).collect(),
            links: frame.links.iter().map(|&(area, target)| (corners(area), target)).collect(),
        }
    }

    fn page(&self, [_, _, right, top]: [f32; 4], ops: Vec<Op>) -> PdfPage {
        let paper = printpdf::Rect::from_wh(Pt(right + self.bleed), Pt(top + self.bleed));
        PdfPage { media_box: paper.clone(), trim_box: paper.clone(), crop_box: paper, ops }
    }

    /// Bookmarks and links count `leaves` from 1, so a part of a book is bound without them.
    pub fn bind(&self, leaves: &[Leaf], bookmarks: &[(&str, usize)], links: bool) -> Vec<u8> {
        let mut shell = PdfDocument::new("");
        shell.pages = leaves.iter().map(|leaf| self.page(leaf.trim, Vec::new())).collect();
        self.subsets.embed(&mut shell);
        for (number, &(name, page)) in bookmarks.iter().enumerate() {
            shell.bookmarks.map.insert(PageAnnotId(format!("{number:08}")), PageAnnotation { name: name.into(), page });
        }
        let mut document = serialise(&shell);
        let ids: Vec<ObjectId> = document.page_iter().collect();
        let (mut hasher, mut images) = (blake3::Hasher::new(), Images::new());
        for (leaf, &id) in leaves.iter().zip(&ids) {
            hasher.update(&leaf.content);
            let targets = if links { &ids[..] } else { &[] };
            fill_page(&mut document, id, leaf, targets, &mut images)
                .expect("printpdf gives each page a stream and resources");
        }
        self.describe(&mut document, !bookmarks.is_empty()).expect("printpdf writes a catalog and properties");
        let id = Object::String(hasher.finalize().as_bytes()[..16].to_vec(), StringFormat::Hexadecimal);
        document.trailer.set("ID", vec![id.clone(), id]);
        document.version = "1.6".into();
        for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
            if !stream.dict.has(b"Filter") {
                *stream = compressed(stream.dict.clone(), deflate(&stream.content));
            }
        }
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).expect("memory can be written");
        bytes
    }

    /// Replaces printpdf's properties, which hold dates and an empty claim of PDF/X.
    fn describe(&self, document: &mut Document, bookmarked: bool) -> lopdf::Result<()> {
        let (design, info) = (self.design, document.trailer.get(b"Info")?.as_reference()?);
        if design.template.printer.metadata.0 {
            let title = design.full_title();
            let named = [("Title", title.as_str()), ("Author", &design.author), ("Creator", "bookgen")];
            let named = named.into_iter().filter(|(_, text)| !text.is_empty());
            document.set_object(info, named.map(|(key, text)| (key, text_string(text))).collect::<Dictionary>());
        } else {
            document.objects.remove(&info);
            document.trailer.remove(b"Info");
            document.max_id = document.objects.keys().map(|&(number, _)| number).max().unwrap_or(0);
        }
        let catalog = document.catalog_mut()?;
        catalog.set("PageMode", if bookmarked { "UseOutlines" } else { "UseNone" });
        if design.template.margins.mirrored.0 {
            catalog.set("PageLayout", "TwoPageRight");
        }
        Ok(())
    }
}

/// The pictures that a document has, so that one on many pages is stored once.
type Images = HashMap<*const Picture, ObjectId>;

fn fill_page(
    document: &mut Document,
    id: ObjectId,
    leaf: &Leaf,
    targets: &[ObjectId],
    images: &mut Images,
) -> lopdf::Result<()> {
    let numbers = |corners: [f32; 4]| corners.map(Object::Real).to_vec();
    let links: Vec<Object> = leaf.links.iter().filter_map(|&(area, target)| {
        let destination = vec![(*targets.get(target - 1)?).into(), "Fit".into()];
        let border = vec![Object::Integer(0); 3];
        Some(dictionary! { "Type" => "Annot", "Subtype" => "Link", "Rect" => numbers(area), "Border" => border, "Dest" => destination }.into())
    }).collect();
    let page = document.get_dictionary_mut(id)?;
    page.remove(b"Annots");
    if !links.is_empty() {
        page.set("Annots", links);
    }
    page.set("TrimBox", numbers(leaf.trim));
    page.set("BleedBox", page.get(b"MediaBox")?.clone());
    let (content, resources) = (page.get(b"Contents")?.as_reference()?, page.get(b"Resources")?.as_reference()?);
    document.set_object(content, compressed(Dictionary::new(), leaf.content.clone()));
    if !leaf.pictures.is_empty() {
        let mut embed =
            |picture| *images.entry(Arc::as_ptr(picture)).or_insert_with(|| document.add_object(image(picture)));
        let named: Dictionary =
            leaf.pictures.iter().zip(0..).map(|(picture, at)| (picture_name(at), embed(picture).into())).collect();
        document.get_dictionary_mut(resources)?.set("XObject", named);
    }
    Ok(())
}

fn serialise(document: &PdfDocument) -> Document {
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..PdfSaveOptions::default() };
    document.to_lopdf_document(&options, &mut Vec::new())
}

fn compressed(mut keys: Dictionary, deflated: Vec<u8>) -> Stream {
    keys.set("Filter", "FlateDecode");
    Stream::new(keys, deflated)
}

fn image(picture: &Picture) -> Stream {
    let keys = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => picture.width,
        "Height" => picture.height,
        "ColorSpace" => if picture.grey { "DeviceGray" } else { "DeviceRGB" },
        "BitsPerComponent" => 8,
    };
    compressed(keys, deflate(&picture.pixels))
}
