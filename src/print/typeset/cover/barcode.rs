//! The ISBN as an EAN-13, with the price as its five-digit add-on.

use std::ops::Range;

use super::wrap::Wrap;
use crate::print::design::{Design, Measure, Side};
use crate::print::frame::{Face, Frame, Ink, Path, Rect, Style};
use crate::print::typeset::preflight::{Checked, broken, check_glyphs};

/// The standard's narrowest bar, 0.33 mm, and how far it may be scaled down. Every other length here is
/// counted in these modules.
const MODULE: f32 = 0.33 * 72.0 / 25.4;
const LEAST_SCALE: f32 = 0.8;
/// Where the main symbol and the add-on start, after their quiet zones. Those at the ends have a module to spare.
const MAIN: usize = 12;
const ADD_ON: usize = MAIN + 95 + 9;
/// The whole width with the last quiet zone, without and with an add-on.
const WIDTHS: [usize; 2] = [MAIN + 95 + 8, ADD_ON + 47 + 8];
/// The start, middle and end marks, whose bars reach down between the digits.
const GUARDS: [Range<usize>; 3] = [0..3, 45..50, 92..95];
/// From the top: the bars, which are 22.85 mm high, the ends of the guards, the digits' baseline and the foot.
const BARS: Range<f32> = 12.0..81.25;
const GUARD_END: f32 = BARS.end + 5.0;
const BASELINE: f32 = BARS.end + 8.5;
const HEIGHT: f32 = BASELINE + 3.0;
const DIGIT_SIZE: f32 = 10.5;

/// Each digit's seven modules in the standard's set A. Set C is their negative, and set B is that backwards.
const SET_A: [&str; 10] =
    ["0001101", "0011001", "0010011", "0111101", "0100011", "0110001", "0101111", "0111011", "0110111", "0001011"];
/// The first digit has no bars of its own. It chooses the set of each digit in the left half.
const LEFT_SETS: [&str; 10] =
    ["AAAAAA", "AABABB", "AABBAB", "AABBBA", "ABAABB", "ABBAAB", "ABBBAA", "ABABAB", "ABABBA", "ABBABA"];
/// An add-on's check digit likewise chooses the set of each of its digits.
const ADD_ON_SETS: [&str; 10] =
    ["BBAAA", "BABAA", "BAABA", "BAAAB", "ABBAA", "AABBA", "AAABB", "ABABA", "ABAAB", "AABAB"];

impl Wrap<'_> {
    /// Draws the barcode on white, or leaves the white for the printer's own.
    pub(super) fn barcode(&mut self) -> Checked {
        let (design, area) = (self.design, self.sheet.barcode);
        let Some(number) = &design.cover.barcode else {
            // The user's art may have a barcode there already.
            if design.template.binding.adds_barcode && !design.cover.has_art(Side::Back) {
                self.frame.fill(area, Ink::WHITE);
            }
            return Ok(());
        };
        let width = WIDTHS[usize::from(design.cover.price.is_some())] as f32;
        let module = MODULE.min(area.width() / width).min(area.height() / HEIGHT);
        if module < LEAST_SCALE * MODULE {
            let [width, height] = [width, HEIGHT].map(|modules| Measure(modules * LEAST_SCALE * MODULE));
            let remedy = "raise `binding.barcode_width` and `binding.barcode_height`";
            return broken(format!("the barcode needs {width} by {height}"), remedy);
        }
        let symbol = symbol(design, number, module);
        symbol.texts().try_for_each(|text| check_glyphs(design, text))?;
        self.frame.fill(area, Ink::WHITE);
        let top = area.top + (area.height() - HEIGHT * module) / 2.0;
        self.frame.place(symbol, area.center_x() - width * module / 2.0, top);
        Ok(())
    }
}

fn values(digits: &str) -> Vec<usize> {
    digits.bytes().map(|digit| usize::from(digit - b'0')).collect()
}

/// Each digit's modules in its set, with 1 for a dark one.
fn encoded(digits: &[usize], sets: &str) -> Vec<String> {
    let negative = |digit: usize| SET_A[digit].chars().map(|module| if module == '0' { '1' } else { '0' });
    let codes = digits.iter().zip(sets.chars()).map(|(&digit, set)| match set {
        'A' => SET_A[digit].to_owned(),
        'B' => negative(digit).rev().collect(),
        _ => negative(digit).collect(),
    });
    codes.collect()
}

fn main_modules(digits: &[usize]) -> String {
    let [left, right] = [encoded(&digits[1..7], LEFT_SETS[digits[0]]), encoded(&digits[7..], "CCCCCC")];
    format!("101{}01010{}101", left.concat(), right.concat())
}

fn add_on_modules(digits: &[usize]) -> String {
    let check: usize = digits.iter().zip([3, 9, 3, 9, 3]).map(|(digit, weight)| digit * weight).sum();
    format!("1011{}", encoded(digits, ADD_ON_SETS[check % 10]).join("01"))
}

fn symbol(design: &Design, digits: &str, module: f32) -> Frame {
    let (mut frame, mut bars) = (Frame::default(), Path::default());
    let mut add_bars = |modules: String, start: usize, reach: &dyn Fn(usize) -> Range<f32>| {
        let dark = Vec::from_iter(modules.match_indices('1').map(|(at, _)| at));
        for bar in dark.chunk_by(|a, b| a + 1 == *b) {
            let (left, Range { start: top, end: bottom }) = ((start + bar[0]) as f32, reach(bar[0]));
            bars.rect(Rect::new(left * module, top * module, bar.len() as f32 * module, (bottom - top) * module));
        }
    };
    let mut write = |text: &str, size: f32, middle: f32, baseline: f32| {
        let text = design.fonts.set(text, Style::new(Face::Regular, size * module));
        frame.write(text.centered(middle * module, baseline * module));
    };
    let is_guard = |at| GUARDS.iter().any(|guard| guard.contains(&at));
    add_bars(main_modules(&values(digits)), MAIN, &|at| BARS.start..if is_guard(at) { GUARD_END } else { BARS.end });

    for (at, digit) in digits.split_inclusive(|_| true).enumerate() {
        // The first stands in the quiet zone, and each other under its own seven modules.
        let start = if at == 0 { MAIN - 8 } else { MAIN + 3 + 7 * (at - 1) + if at > 6 { 5 } else { 0 } };
        write(digit, DIGIT_SIZE, start as f32 + 3.5, BASELINE);
    }
    // An old ISBN is shown as the thirteen digits that the bars stand for.
    let is_as_typed = design.isbn.chars().filter(char::is_ascii_digit).eq(digits.chars());
    let shown = if is_as_typed { &design.isbn } else { digits };
    let label = design.words.fill("isbn", &[("isbn", &shown)]);
    let size = (95.0 / design.fonts.set(&label, Style::new(Face::Regular, 1.0)).width()).min(9.0);
    write(&label, size, MAIN as f32 + 47.5, BARS.start - 2.5);

    if let Some(price) = &design.cover.price {
        add_bars(add_on_modules(&values(price)), ADD_ON, &|_| BARS.start + 9.0..GUARD_END);
        for (at, digit) in price.split_inclusive(|_| true).enumerate() {
            write(digit, DIGIT_SIZE, (ADD_ON + 4 + 9 * at) as f32 + 3.5, BARS.start + 7.0);
        }
    }
    frame.fill(bars, Ink::BLACK);
    frame
}
