//! The fields of a word search's record.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::puzzle::{Word, WordSearch};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::lists::{Alphabet, MOST_CHARACTERS, MOST_TITLE_CHARACTERS, MOST_WORDS, without_accents};
use crate::puzzles::{About, Fields, Natural, Unreadable, sized_table};

#[derive(Serialize)]
struct WrittenWord<'a> {
    text: &'a str,
    letters: String,
    start: Option<Cell>,
    end: Option<Cell>,
}

pub fn write(puzzle: &WordSearch, fields: &mut Fields) {
    fields.put("title", &puzzle.title);
    fields.put_list("grid", puzzle.letters.chunks(puzzle.cols));
    let written = puzzle.words.iter().map(|Word { text, letters, places }| WrittenWord {
        text,
        letters: letters.iter().collect(),
        start: places.first().map(|place| place.start),
        end: places.first().map(|place| place.end),
    });
    fields.put_list("words", written);
}

/// A record from elsewhere needs only the grid and the text of each word.
#[derive(Deserialize)]
#[serde(expecting = "a word search's record")]
struct Record {
    rows: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    title: Option<String>,
    grid: Vec<Vec<String>>,
    words: Vec<ReadWord>,
}

#[derive(Deserialize)]
#[serde(expecting = "a word, as in {\"text\": \"cat\"}")]
struct ReadWord {
    text: String,
    letters: Option<String>,
    start: Option<[Natural<u8>; 2]>,
    end: Option<[Natural<u8>; 2]>,
}

pub fn read(about: &About, json: &str) -> Result<WordSearch, Unreadable> {
    assemble(about, serde_json::from_str(json).map_err(Unreadable::Json)?).map_err(Unreadable::Clues)
}

fn assemble(about: &About, Record { rows, cols, title, grid, words }: Record) -> Result<WordSearch, Problem> {
    let (cols, cells) = sized_table(about, "grid", Some(grid), [rows, cols])?;
    let title = title.as_deref().unwrap_or_default();
    check_text(title, MOST_TITLE_CHARACTERS)?;
    if !(1..=MOST_WORDS).contains(&words.len()) {
        return Err(format!("a word search has from 1 to {MOST_WORDS} words, not {}", words.len()).into());
    }
    // The grid shows which accents its language keeps.
    let alphabet = Alphabet::new(&cells.concat());
    let letter = |(at, cell): (usize, &String)| match alphabet.spell(cell).as_deref() {
        Ok(&[letter]) => Ok(letter),
        _ => Err(format!("{} of `grid` is not one letter", Cell::at(at, cols))),
    };
    let letters = cells.iter().enumerate().map(letter).collect::<Result<_, _>>()?;
    let spelt = words.iter().map(|word| word.spelt(&alphabet)).collect::<Result<Vec<_>, _>>()?;
    let mut seen = HashSet::new();
    if let Some(Word { text, .. }) = spelt.iter().find(|word| !seen.insert(&word.letters)) {
        return Err(format!("`{text}` has the same letters as an earlier word").into());
    }
    let puzzle = WordSearch::new(title, cols, letters, spelt);
    words.iter().zip(&puzzle.words).try_for_each(|(stated, found)| stated.check_place(found))?;
    Ok(puzzle)
}

fn check_text(text: &str, most: usize) -> Result<(), Problem> {
    if text.chars().count() > most || text.contains(char::is_control) {
        return Err(
            format!("`{:.40}` is not one line of at most {most} characters", text.escape_debug().to_string()).into()
        );
    }
    Ok(())
}

impl ReadWord {
    fn spelt(&self, alphabet: &Alphabet) -> Result<Word, Problem> {
        let text = &self.text;
        check_text(text, MOST_CHARACTERS)?;
        let spell = |text: &str| alphabet.spell(text).ok().filter(|letters| letters.len() > 1);
        let own = spell(text).ok_or_else(|| format!("`{text}` is not a word of two or more letters"))?;
        let bare = |letters: &[char]| Vec::from_iter(letters.iter().copied().flat_map(without_accents));
        match self.letters.as_deref().map(spell) {
            None => Ok(Word::new(text, &own)),
            Some(Some(letters)) if bare(&letters) == bare(&own) => Ok(Word::new(text, &letters)),
            Some(_) => Err(format!("the `letters` of `{text}` spell another word").into()),
        }
    }

    /// Refuses a `start` or an `end` that is not where the word is found. A palindrome may have them either way round.
    fn check_place(&self, found: &Word) -> Result<(), Problem> {
        let [place] = found.places[..] else { return Ok(()) };
        let is_at = |stated: Option<[Natural<u8>; 2]>, cell| {
            stated.is_none_or(|[row, col]| Cell { row: row.0, col: col.0 } == cell)
        };
        let mut readings = [place].into_iter().chain(found.is_reverse_of(found).then(|| place.reversed()));
        match readings.any(|place| is_at(self.start, place.start) && is_at(self.end, place.end)) {
            true => Ok(()),
            false => Err(Problem::new(format!("`{}` runs from {place}, and its `start` or `end` differs", self.text))
                .hint("a record counts rows and columns from 0")),
        }
    }
}
