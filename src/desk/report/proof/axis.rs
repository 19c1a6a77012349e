//! Shares the chart's width among the sections, so that each has room for its label.

use unicode_width::UnicodeWidthChar;

/// A name may take this many lines.
const MOST_LINES: usize = 4;
/// The least room between two labels.
const GAP: f32 = 6.0;

pub struct Axis {
    pub spans: Vec<Span>,
    /// Whether the names are too many or too long, so that the labels are numbers, which need a key.
    pub is_numbered: bool,
}

pub struct Span {
    pub left: f32,
    pub width: f32,
    /// In lines. Each but the last keeps the space at its end.
    pub label: Vec<String>,
}

impl Axis {
    /// Each section gets the least width that its label needs, and a share of the rest by its count of puzzles.
    pub fn of(names: &[String], counts: &[usize], width: f32) -> Self {
        let mut least = Vec::from_iter(names.iter().map(|name| narrowest(name) + GAP));
        let is_numbered = least.iter().sum::<f32>() > width;
        let number_width = text_width(&names.len().to_string()) + GAP;
        // Where even the numbers would touch, only every so many are shown.
        let every = (number_width * names.len() as f32 / width).ceil() as usize;
        if is_numbered {
            least.fill(number_width / every as f32);
        }
        let share = (width - least.iter().sum::<f32>()) / counts.iter().sum::<usize>() as f32;
        let mut right = 0.0;
        let spans = (0..names.len()).map(|at| {
            let (left, width) = (right, least[at] + share * counts[at] as f32);
            right += width;
            let label = match is_numbered {
                true => Vec::from_iter((at % every == 0).then(|| (at + 1).to_string())),
                false => wrapped(&names[at], width - GAP),
            };
            Span { left, width, label }
        });
        Self { spans: spans.collect(), is_numbered }
    }
}

/// A generous guess, since the browser chooses the font.
fn text_width(text: &str) -> f32 {
    let width = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '—' => 12.0,
        'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' => 5.0,
        _ if letter.is_whitespace() => 4.0,
        _ if letter.is_uppercase() => 9.5,
        _ => 7.5 * letter.width().unwrap_or(0) as f32,
    };
    text.trim_end().chars().map(width).sum()
}

/// The least width at which a name takes no more lines than it may.
fn narrowest(name: &str) -> f32 {
    let mut width = name.split(' ').map(text_width).fold(text_width(name) / MOST_LINES as f32, f32::max);
    while wrapped(name, width).len() > MOST_LINES {
        width += 4.0;
    }
    width
}

fn wrapped(name: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in name.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line}{word}")) <= width => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
