//! Finds a game ID in a line, and hands it to the reader of its game.

use super::spelling::{Result, leading_words};
use super::{keen_solo, lines, unequal, unruly};
use crate::common::Problem;
use crate::puzzles::notation::split::{is_gap, words};
use crate::puzzles::{Kind, Puzzle};

pub fn read(id: &str) -> Result<Puzzle> {
    if let Some(read) = lines::read(id) {
        return read;
    } else if let Some(read) = unruly::read(id) {
        return read.map(Puzzle::from);
    }
    // Letter case means nothing in the other games' IDs.
    let id = Vec::from_iter(words(id)).join(",").to_ascii_lowercase();
    let seed = || Problem::new("this is a random seed, which only its own program can turn into a puzzle");
    let (params, description) = id.split_once(':').ok_or_else(|| seed().hint("copy the game ID"))?;
    let parse = if unequal::resembles(params, description) { unequal::parse } else { keen_solo::parse };
    parse(params, description).map(Puzzle::from)
}

/// The first ID in a line, which may have other fields or be the address of the game's web page.
pub fn find(line: &str) -> Option<&str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric();
    line.match_indices([':', '#']).find_map(|(colon, mark)| {
        let before = line[..colon].trim_end_matches(is_plain);
        let (params, rest) = (&line[before.len()..colon], &line[colon + 1..]);
        let after = rest.trim_start_matches(|c| is_plain(c) || c == '_' || c == ',');
        let description = rest[..rest.len() - after.len()].trim_end_matches(',');
        // A comma may also lead on to the next ID.
        let is_followed = after.starts_with(':');
        let description = description.rsplit_once(',').filter(|_| is_followed).map_or(description, |(own, _)| own);
        let description = description.trim_end_matches(',');
        let has_letters = |text: &str| text.contains(|c: char| c.is_ascii_alphabetic() || c == '_');
        let is_game = match mark {
            "#" => has_letters(params),
            _ => {
                let is_keen = description.contains(',') || description.contains('_');
                params.contains(['x', 'X', 'j', 'J'])
                    || (is_keen && has_letters(description))
                    || unequal::is_whole(params, description)
            }
        };
        let stands_alone = before.chars().next_back().is_none_or(|c| is_gap(c) || c == '#');
        let numbered = params.starts_with(|c: char| c.is_ascii_digit());
        if !stands_alone || !numbered || description.is_empty() {
            return None;
        }
        let length = match is_game {
            true => lines::tracks_length(params, rest).unwrap_or_else(|| own_length(params, description, rest)),
            false => unequal::split_length(params, rest)?,
        };
        Some(&line[before.len()..colon + 1 + length])
    })
}

/// The bytes of `rest`, which starts with `description`, that belong to the ID. Any parts after those that its game has
/// are further fields. A spreadsheet splits an ID at its commas, and may save the parts with other marks between them.
fn own_length(params: &str, description: &str, rest: &str) -> usize {
    let params = params.to_ascii_lowercase();
    let parts = match keen_solo::parse_params(&params) {
        _ if unequal::resembles(&params, description) => {
            return unequal::split_length(&params, rest).unwrap_or(0).max(description.len());
        }
        Ok((Kind::Killer, _)) => 3,
        Ok((Kind::Calcudoku | Kind::Jigsaw, _)) => 2,
        _ => 1,
    };
    let is_part = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let whole = description.match_indices(',').nth(parts - 1).map_or(description.len(), |(at, _)| at);
    leading_words(rest, parts, is_part).unwrap_or(whole)
}
