//! Chooses the size that suits a list and a band, and refuses one that does not hold the list.

use super::generator::{LEAST_COVERED, fits, strands};
use crate::common::Result;
use crate::puzzles::lists::{List, ListedWord, MOST_LETTERS};
use crate::puzzles::{Band, Sides, Sizes};

const SMALLEST: usize = 6;
const LARGEST: usize = MOST_LETTERS;

pub const SIZES: Sizes = Sizes {
    made: Sides::Between(SMALLEST, LARGEST),
    read: Sides::Between(2, 30),
    usual: 15,
    example: SMALLEST,
    are_square: false,
};

/// The letters of the words for each cell of the grid: what looks best, and the most. Words that never cross need more
/// room, and so do false starts.
fn densities(band: Band) -> [f64; 2] {
    [0.5, if matches!(band, Band::Kids | Band::Expert) { 0.65 } else { 0.75 }]
}

/// The sides that publishers give each band.
fn usual_sides(band: Band) -> [usize; 2] {
    match band {
        Band::Kids => [8, 10],
        Band::Easy => [10, 12],
        Band::Medium => [15, 15],
        _ => [17, 20],
    }
}

/// The band's usual size, unless the words would fill too little or too much of that.
fn suited(list: &List, band: Band, longest: usize) -> [usize; 2] {
    let (strands, [least, most]) = (strands(list), usual_sides(band));
    let letters = strands.iter().map(|letters| letters.len()).sum::<usize>() as f64;
    // Each crossing saves a cell, and from medium up there is about one for every two words.
    let crossings = strands.len() as f64 * [0.0, 0.25, 0.5][(band as usize).min(2)];
    let most_cells = ((letters - crossings) / LEAST_COVERED) as usize;
    let [best, smallest] = densities(band).map(|density| (letters / density).sqrt().ceil() as usize);
    let side = best.clamp(least, most).max(smallest).min(most_cells.isqrt()).clamp(SMALLEST, LARGEST);
    // A word that is long for its list widens the grid, which then has fewer rows.
    let cols = side.max(longest);
    [(most_cells / cols).clamp(SMALLEST, cols), cols]
}

/// This size and each larger one, with the shorter side growing first.
fn upwards(size: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    let larger = |&[rows, cols]: &[usize; 2]| {
        let least = rows.min(cols) + 1;
        (least <= LARGEST).then(|| [rows.max(least), cols.max(least)])
    };
    std::iter::successors(Some(size), larger)
}

pub fn settle(list: &List, band: Band, asked: Option<[usize; 2]>) -> Result<[usize; 2]> {
    let ListedWord { text, letters, line } =
        list.words.iter().max_by_key(|word| word.letters.len()).expect("a list has words");
    let first = asked.unwrap_or_else(|| suited(list, band, letters.len()));
    let holds = |&size: &[usize; 2]| letters.len() <= size[0].max(size[1]) && fits(list, size, band);
    if holds(&first) {
        return Ok(first);
    }
    // Trying the largest size first keeps a hopeless list from being tried in every other.
    let enough = holds(&[LARGEST; 2]).then(|| upwards(first).skip(1).find(holds)).flatten();
    let [rows, cols] = match (asked, enough) {
        (None, Some(size)) => return Ok(size),
        _ => asked.unwrap_or([LARGEST; 2]),
    };
    let error = match letters.len() {
        count if count > rows.max(cols) => {
            list.refusal(*line, format!("`{text}` has {count} letters, and does not fit a {rows}×{cols} grid"))
        }
        _ => {
            let words = format!("the {} words of \"{}\"", list.words.len(), list.title);
            list.refusal(list.line, format!("{words} do not all fit a {rows}×{cols} grid, each in just one place"))
        }
    };
    let size = enough.map(|[rows, cols]| if rows == cols { rows.to_string() } else { format!("\"{rows}x{cols}\"") });
    Err(error.hint(match size {
        Some(size) => format!("use `size = {size}`, or leave the size out for each list to get one that suits it"),
        None => "no size would do: use fewer words, or deal them out with `per_puzzle`".to_owned(),
    }))
}
