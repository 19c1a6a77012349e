//! Reads PDFs with Poppler, qpdf, Ghostscript and lopdf, and compares images. None of it shares code with the
//! typesetter.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use image::{GrayImage, RgbImage};
use lopdf::content::Operation;
use lopdf::{Document, Object};
use serde_json::Value;
use tempfile::{NamedTempFile, TempPath};
use tiff::decoder::{Decoder, DecodingResult};

use crate::support::project;

/// The standard output of a program that must succeed.
#[track_caller]
pub fn tool(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

pub fn grey(png: &[u8]) -> GrayImage {
    image::load_from_memory(png).unwrap().into_luma8()
}

/// The bytes of a TIFF's pixels.
pub fn tiff_pixels(bytes: &[u8]) -> Vec<u8> {
    let DecodingResult::U8(pixels) = Decoder::new(Cursor::new(bytes)).unwrap().read_image().unwrap() else {
        panic!("not 8 bits")
    };
    pixels
}

/// The greatest difference in mean grey between the same small patch of two images, from 0 to 255.
/// It forgives anti-aliasing, but not a line or a digit that is missing.
pub fn difference(a: &GrayImage, b: &GrayImage, patch: u32) -> f32 {
    assert!(a.width().abs_diff(b.width()) <= 1 && a.height().abs_diff(b.height()) <= 1);
    let mut worst = 0;
    for top in (0..a.height().min(b.height()) - patch).step_by(patch as usize / 2) {
        for left in (0..a.width().min(b.width()) - patch).step_by(patch as usize / 2) {
            let sum = |image: &GrayImage| -> u32 {
                (0..patch * patch).map(|at| u32::from(image[(left + at % patch, top + at / patch)].0[0])).sum()
            };
            worst = worst.max(sum(a).abs_diff(sum(b)));
        }
    }
    worst as f32 / (patch * patch) as f32
}

/// Left, top, right and bottom, in points from the top left of the page.
pub type Area = [f32; 4];

#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub area: Area,
}

#[derive(Debug)]
pub struct Stroke {
    pub points: Vec<[f32; 2]>,
    pub width: f32,
    pub closed: bool,
    pub dashed: bool,
}

#[derive(Debug)]
pub struct Link {
    pub area: Area,
    /// One of the two is given.
    pub page: Option<u32>,
    pub address: Option<String>,
}

pub struct Pdf {
    /// A copy, which outlives the folder that it was built in.
    path: TempPath,
    pub document: Document,
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|object| object.as_float().ok()).collect()
}

impl Pdf {
    pub fn open(path: PathBuf) -> Self {
        let copy = NamedTempFile::with_suffix(".pdf").unwrap().into_temp_path();
        std::fs::copy(&path, &copy).unwrap();
        Self { document: Document::load(&path).unwrap(), path: copy }
    }

    pub fn pages(&self) -> u32 {
        self.document.get_pages().len() as u32
    }

    pub fn page(&self, page: u32) -> &lopdf::Dictionary {
        self.document.get_dictionary(self.document.get_pages()[&page]).unwrap()
    }

    pub fn page_box(&self, page: u32, name: &str) -> Vec<f32> {
        numbers(self.page(page).get(name.as_bytes()).unwrap().as_array().unwrap())
    }

    pub fn size(&self) -> [f32; 2] {
        let media = self.page_box(1, "MediaBox");
        [media[2] - media[0], media[3] - media[1]]
    }

    pub fn operations(&self, page: u32) -> Vec<Operation> {
        self.document.get_and_decode_page_content(self.document.get_pages()[&page]).unwrap().operations
    }

    /// The numbers given to one operator anywhere in the document.
    pub fn operands(&self, operator: &str) -> Vec<f32> {
        let all = (1..=self.pages()).flat_map(|page| self.operations(page));
        all.filter(|op| op.operator == operator).flat_map(|op| numbers(&op.operands)).collect()
    }

    pub fn least(&self, operator: &str) -> f32 {
        self.operands(operator).into_iter().reduce(f32::min).unwrap()
    }

    pub fn is_grey(&self) -> bool {
        let mut all = (1..=self.pages()).flat_map(|page| self.operations(page));
        all.all(|op| !["rg", "RG", "k", "K", "cs", "CS", "gs"].contains(&op.operator.as_str()))
    }

    /// The straight strokes of a page.
    pub fn strokes(&self, page: u32) -> Vec<Stroke> {
        let height = self.size()[1];
        let (mut strokes, mut points, mut width, mut closed, mut dashed) = (Vec::new(), Vec::new(), 1.0, false, false);
        for op in self.operations(page) {
            let values = numbers(&op.operands);
            match op.operator.as_str() {
                "w" => width = values[0],
                "d" => dashed = !op.operands[0].as_array().unwrap().is_empty(),
                "m" => (points, closed) = (vec![[values[0], height - values[1]]], false),
                "l" => points.push([values[0], height - values[1]]),
                "h" => closed = true,
                "S" if points.len() > 1 => strokes.push(Stroke { points: points.clone(), width, closed, dashed }),
                _ => {}
            }
        }
        strokes
    }

    fn read_with(&self, program: &str, flags: &str, target: &[&str]) -> Vec<u8> {
        tool(Command::new(program).args(flags.split_whitespace()).arg(&self.path).args(target))
    }

    /// All text of a range of pages, with single spaces.
    pub fn text(&self, first: u32, last: u32) -> String {
        let text = self.read_with("pdftotext", &format!("-raw -f {first} -l {last}"), &["-"]);
        String::from_utf8(text).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn all_text(&self) -> String {
        self.text(1, self.pages())
    }

    pub fn words(&self, page: u32) -> Vec<Word> {
        let table =
            String::from_utf8(self.read_with("pdftotext", &format!("-tsv -f {page} -l {page}"), &["-"])).unwrap();
        let words = table.lines().filter(|line| line.starts_with("5\t")).map(|line| {
            let fields: Vec<&str> = line.split('\t').collect();
            let [left, top, width, height] = [6, 7, 8, 9].map(|at| fields[at].parse::<f32>().unwrap());
            Word { text: fields[11].to_owned(), area: [left, top, left + width, top + height] }
        });
        words.collect()
    }

    pub fn links(&self, page: u32) -> Vec<Link> {
        let (pages, height) = (self.document.get_pages(), self.size()[1]);
        let link = |link: &lopdf::Dictionary| {
            let corners = numbers(link.get(b"Rect").unwrap().as_array().unwrap());
            let target = link.get(b"Dest").ok().map(|it| it.as_array().unwrap()[0].as_reference().unwrap());
            let address = link.get(b"A").ok().map(|it| it.as_dict().unwrap().get(b"URI").unwrap().as_str().unwrap());
            Link {
                area: [corners[0], height - corners[3], corners[2], height - corners[1]],
                page: target.map(|target| *pages.iter().find(|(_, id)| **id == target).unwrap().0),
                address: address.map(|bytes| String::from_utf8(bytes.to_vec()).unwrap()),
            }
        };
        self.document.get_page_annotations(pages[&page]).unwrap().into_iter().map(link).collect()
    }

    /// A page as `pdftoppm -r 200` draws it, as a PGM file.
    pub fn page_to_scan(&self, page: u32) -> Vec<u8> {
        self.read_with("pdftoppm", &format!("-r 200 -gray -f {page} -l {page}"), &[])
    }

    pub fn render(&self, dpi: u32) -> GrayImage {
        self.render_page(1, dpi)
    }

    pub fn render_page(&self, page: u32, dpi: u32) -> GrayImage {
        grey(&self.read_with("pdftocairo", &format!("-png -gray -singlefile -r {dpi} -f {page}"), &["-"]))
    }

    pub fn render_in_color(&self, dpi: u32) -> RgbImage {
        image::load_from_memory(&self.read_with("pdftoppm", &format!("-png -singlefile -r {dpi}"), &[]))
            .unwrap()
            .into_rgb8()
    }

    /// The four inks of each pixel of the first page, as Ghostscript separates them.
    pub fn plates(&self, dpi: u32) -> Vec<[u8; 4]> {
        let file = NamedTempFile::new().unwrap().into_temp_path();
        let flags = format!("-q -sDEVICE=tiff32nc -dLastPage=1 -r{dpi} -o");
        tool(Command::new("gs").args(flags.split(' ')).arg(&file).arg(&self.path));
        tiff_pixels(&std::fs::read(&file).unwrap()).as_chunks().0.to_vec()
    }

    /// For each page, the share of it that each ink covers, by Ghostscript.
    pub fn coverage(&self) -> Vec<Vec<f32>> {
        let table = String::from_utf8(self.read_with("gs", "-q -sDEVICE=inkcov -r50 -o -", &[])).unwrap();
        table
            .lines()
            .map(|line| line.split_whitespace().take(4).map(|share| share.parse().unwrap()).collect())
            .collect()
    }

    /// qpdf's header, and its objects by name.
    pub fn objects(&self) -> [Value; 2] {
        let mut json: Value = serde_json::from_slice(&self.read_with("qpdf", "--json=2 --json-key=qpdf", &[])).unwrap();
        serde_json::from_value(json["qpdf"].take()).unwrap()
    }

    /// Each picture's colour space, width and pixels.
    pub fn pictures(&self) -> Vec<(String, usize, Vec<u8>)> {
        let streams = self.document.objects.values().filter_map(|object| object.as_stream().ok());
        let pictures = streams.filter(|stream| stream.dict.has(b"ColorSpace")).map(|stream| {
            let space = String::from_utf8_lossy(stream.dict.get(b"ColorSpace").unwrap().as_name().unwrap());
            let width = stream.dict.get(b"Width").unwrap().as_i64().unwrap() as usize;
            (space.into_owned(), width, stream.decompressed_content().unwrap())
        });
        pictures.collect()
    }

    /// For each page, the box round its ink to the nearest point, unless it is blank.
    pub fn ink(&self) -> Vec<Option<Area>> {
        let [width, height] = self.size().map(|side| side.ceil() as usize);
        let (header, maps) = (format!("P5\n{width} {height}\n255\n"), self.read_with("pdftoppm", "-gray -r 72", &[]));
        let pages = maps.chunks(header.len() + width * height).map(|map| {
            let pixels = map.strip_prefix(header.as_bytes()).unwrap();
            let inked = pixels.iter().enumerate().filter(|(_, grey)| **grey != 255);
            let dots =
                inked.map(|(at, _)| [at % width, at / width, at % width + 1, at / width + 1].map(|at| at as f32));
            dots.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        });
        pages.collect()
    }

    /// Asserts that qpdf and the strict validation of pdfcpu find no fault, and that every font is an embedded subset.
    pub fn assert_sound(&self) {
        tool(Command::new("qpdf").arg("--check").arg(&self.path));
        let installed = Some(project("target/tools/pdfcpu/bin/pdfcpu")).filter(|path| path.exists());
        let mut pdfcpu = Command::new(installed.unwrap_or("pdfcpu".into()));
        tool(pdfcpu.args(["validate", "--mode", "strict", "--conf", "disable", "--offline"]).arg(&self.path));
        let fonts = String::from_utf8(self.read_with("pdffonts", "", &[])).unwrap();
        assert!(fonts.lines().count() > 2, "{fonts}");
        assert!(fonts.lines().skip(2).all(|line| line.contains("yes yes yes")), "{fonts}");
    }
}
