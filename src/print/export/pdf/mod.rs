//! PDF. printpdf writes each page's operators and the fonts; lopdf finishes the document.
//!
//! printpdf holds every page's operations until it saves, so each page goes through it alone and is kept
//! compressed. A second document, of empty pages, supplies the page tree into which they are bound.

mod fonts;
mod images;
mod operations;
mod standard;

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{Op, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions, Pt};
use unicode_normalization::UnicodeNormalization;

use super::deflate;
use crate::common::{Error, Result};
use crate::print::design::Design;
use crate::print::frame::{Frame, Picture, Usage};
use fonts::Subsets;
use operations::picture_name;
use standard::Breach;

pub use standard::NAME as STANDARD;

/// PDF/X needs a date. A book without one gets this, since reading the clock would change the bytes.
const UNDATED: Date = Date::constant(2000, 1, 1);

/// What a document is, besides its pages.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub design: &'a Design,
    /// The file, for messages.
    pub file: &'a str,
    /// PDF/X needs a title and a date, and takes these two if the recipe gives none.
    pub name: &'a str,
    pub first_date: Option<Date>,
    /// Whether pictures lose their colour.
    pub is_grey: bool,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// For PDF/X, the most ink in one place, in percent.
    pub most_ink: f32,
}

/// A document of one page.
pub fn single(job: Job<'_>, page: &Frame) -> Result<Pdf> {
    let press = Press::new(job.design, &Usage::of(page))?;
    press.bind(job, &[press.print(page)], &[], false)
}

/// A page that has been written and compressed.
pub struct Leaf {
    /// The paper's width and height, and the trimmed page on it.
    size: [f32; 2],
    trim: [f32; 4],
    content: Vec<u8>,
    /// For PDF/X, the most ink that the content puts down.
    most_ink: std::result::Result<f32, Breach>,
    pictures: Vec<Arc<Picture>>,
    links: Vec<([f32; 4], usize)>,
    /// The areas that lead to the web.
    addresses: Vec<([f32; 4], String)>,
}

/// Writes pages one by one, and then binds them into documents that share its fonts.
pub struct Press {
    subsets: Subsets,
    /// For PDF/X, the most that the four inks may add up to, in percent.
    max_ink: Option<usize>,
    has_links: bool,
}

impl Press {
    /// `usage` must hold every glyph of every page that will be printed.
    pub fn new(design: &Design, usage: &Usage) -> Result<Self> {
        let max_ink = design.is_pdf_x().then_some(design.template.printer.max_ink.0);
        Ok(Self { subsets: Subsets::new(&design.fonts, usage)?, max_ink, has_links: design.has_links() })
    }

    pub fn print(&self, frame: &Frame) -> Leaf {
        let paper = frame.paper.unwrap_or(frame.area());
        let origin = [0.0 - paper.left, paper.bottom];
        let (corners, mut alone) = (|rect| operations::corners(rect, origin), PdfDocument::new(""));
        let [.., width, height] = corners(paper);
        alone.pages.push(page([width, height], operations::operations(frame, &self.subsets, origin, self.max_ink)));
        let written = serialise(&alone);
        let stream = written.page_iter().flat_map(|id| written.get_page_contents(id)).next();
        let stream = stream.and_then(|id| written.get_object(id).and_then(Object::as_stream).ok());
        let content = &stream.expect("printpdf gives each page a stream").content;
        let codes = frame.codes.iter().filter(|_| self.has_links);
        Leaf {
            size: [width, height],
            trim: corners(frame.area()),
            content: deflate(content),
            most_ink: self.max_ink.map_or(Ok(0.0), |_| standard::check_content(content)),
            pictures: frame.pictures().cloned().collect(),
            links: frame.links.iter().map(|&(area, target)| (corners(area), target)).collect(),
            addresses: codes.map(|(area, address)| (corners(*area), address.clone())).collect(),
        }
    }

    /// Makes a document of pages. Bookmarks and links refer to `leaves` by number, so they are right only for a
    /// whole book. PDF/X has no links.
    pub fn bind(&self, job: Job<'_>, leaves: &[Leaf], bookmarks: &[(&str, usize)], links: bool) -> Result<Pdf> {
        let mut shell = PdfDocument::new("");
        shell.pages = leaves.iter().map(|leaf| page(leaf.size, Vec::new())).collect();
        self.subsets.embed(&mut shell);
        for (number, &(name, page)) in bookmarks.iter().enumerate() {
            shell
                .bookmarks
                .map
                .insert(PageAnnotId(format!("{number:08}")), PageAnnotation { name: name.replace('\u{ad}', ""), page });
        }
        let mut document = serialise(&shell);
        let ids: Vec<ObjectId> = document.page_iter().collect();
        let mut hasher = blake3::Hasher::new();
        // A picture that is on many pages is stored once.
        let mut stored = HashMap::new();
        let targets = if links && self.has_links { &ids[..] } else { &[] };
        for (leaf, &id) in leaves.iter().zip(&ids) {
            hasher.update(&leaf.content);
            let mut pictures = Dictionary::new();
            for (at, picture) in leaf.pictures.iter().enumerate() {
                let embed = || images::add(&mut document, picture, job.is_grey, self.max_ink);
                pictures.set(picture_name(at), *stored.entry(Arc::as_ptr(picture)).or_insert_with(embed));
            }
            fill_page(&mut document, id, leaf, targets, pictures)
                .expect("printpdf gives each page a stream and resources");
        }
        describe(&mut document, job, !bookmarks.is_empty()).expect("printpdf writes a catalog and properties");
        let id = Object::String(hasher.finalize().as_bytes()[..16].to_vec(), StringFormat::Hexadecimal);
        document.trailer.set("ID", vec![id.clone(), id]);
        let most_ink = self.check(&document, leaves).map_err(|breach| {
            Error::refused(format!("preflight failed on {}, which would not be {STANDARD}: {breach}", job.file))
                .hint("to do without the standard, set `standard = \"none\"` under [design.printer]")
        })?;
        for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
            if !stream.dict.has(b"Filter") {
                images::predict(stream);
                *stream = compressed(stream.dict.clone(), deflate(&stream.content));
            }
        }
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).expect("memory can be written");
        Ok(Pdf { bytes, most_ink })
    }

    fn check(&self, document: &Document, leaves: &[Leaf]) -> std::result::Result<f32, Breach> {
        let Some(limit) = self.max_ink else { return Ok(0.0) };
        let most = leaves.iter().try_fold(standard::check_document(document)?, |most, leaf| {
            leaf.most_ink.clone().map(|ink| ink.max(most))
        })?;
        if most > limit as f32 + 0.01 {
            return Err(format!("it has {most:.0}% ink, over `printer.max_ink` of {limit}%"));
        }
        Ok(most)
    }
}

fn page([width, height]: [f32; 2], ops: Vec<Op>) -> PdfPage {
    let paper = printpdf::Rect::from_wh(Pt(width), Pt(height));
    PdfPage { media_box: paper.clone(), trim_box: paper.clone(), crop_box: paper, ops }
}

/// Replaces printpdf's properties, which hold the clock's dates and an empty claim of PDF/X.
fn describe(document: &mut Document, job: Job<'_>, bookmarked: bool) -> lopdf::Result<()> {
    let (design, id) = (job.design, document.trailer.get(b"Info")?.as_reference()?);
    let (title, is_pdf_x) =
        (String::from_iter(design.full_title().nfc().filter(|&c| c != '\u{ad}')), design.is_pdf_x());
    let named = [("Title", title.as_str()), ("Author", &design.author), ("Creator", "bookgen")];
    let named = named.into_iter().filter(|(_, text)| design.template.printer.metadata && !text.is_empty());
    let mut info: Dictionary = named.map(|(key, text)| (key, text_string(text))).collect();
    document.version = "1.6".into();
    if is_pdf_x {
        let title = if design.title.is_empty() { design.words.joined(&[job.name, &design.volume]) } else { title };
        info.set("Title", text_string(&title));
        let date = design.date.or(job.first_date).unwrap_or(UNDATED);
        standard::declare(document, &mut info, date, design.template.printer.condition.0)?;
    }
    if info.is_empty() {
        document.objects.remove(&id);
        document.trailer.remove(b"Info");
        document.max_id = document.objects.keys().map(|&(number, _)| number).max().unwrap_or(0);
    } else {
        document.set_object(id, info);
    }
    let catalog = document.catalog_mut()?;
    catalog.set("PageMode", if bookmarked { "UseOutlines" } else { "UseNone" });
    if design.template.margins.mirrored {
        // PDF 1.3 lacks TwoPageRight, so it gets the layout that scrolls.
        catalog.set("PageLayout", if is_pdf_x { "TwoColumnRight" } else { "TwoPageRight" });
    }
    Ok(())
}

fn fill_page(
    document: &mut Document,
    id: ObjectId,
    leaf: &Leaf,
    targets: &[ObjectId],
    pictures: Dictionary,
) -> lopdf::Result<()> {
    let numbers = |corners: [f32; 4]| corners.map(Object::Real).to_vec();
    let to_pages = leaf.links.iter().filter_map(|&(area, target)| {
        Some((area, "Dest", Object::Array(vec![(*targets.get(target - 1)?).into(), "Fit".into()])))
    });
    let to_web = leaf.addresses.iter().map(|(area, address)| {
        (*area, "A", dictionary! { "S" => "URI", "URI" => Object::string_literal(address.as_str()) }.into())
    });
    let mut links: Vec<Object> = Vec::new();
    for (area, key, target) in to_pages.chain(to_web) {
        let link = dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => numbers(area),
            "Border" => vec![Object::Integer(0); 3],
            key => target,
        };
        links.push(document.add_object(link).into());
    }
    let page = document.get_dictionary_mut(id)?;
    page.remove(b"Annots");
    if !links.is_empty() {
        page.set("Annots", links);
    }
    page.set("TrimBox", numbers(leaf.trim));
    page.set("BleedBox", page.get(b"MediaBox")?.clone());
    let (content, resources) = (page.get(b"Contents")?.as_reference()?, page.get(b"Resources")?.as_reference()?);
    document.set_object(content, compressed(Dictionary::new(), leaf.content.clone()));
    if !pictures.is_empty() {
        document.get_dictionary_mut(resources)?.set("XObject", pictures);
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
