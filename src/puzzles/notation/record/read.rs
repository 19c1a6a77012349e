//! Finds a record in a text and reads its JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::clues::{RawRecord, interpret, is_set};
use crate::common::diagnostic::Problem;
use crate::common::error::Error;
use crate::common::source::MEGABYTE;
use crate::puzzles::digits::puzzle::Puzzle;
use crate::puzzles::kinds::Naming;
use crate::puzzles::notation::piece::{Clues, Piece};
use crate::puzzles::notation::reader::{Reader, is_gap};
use crate::puzzles::notation::{choice, ipuz};

const MAX_RECORD_BYTES: usize = 4 * MEGABYTE as usize;

/// The large fields of records and of ipuz, which name no rules and would be slow to look through.
const OWN_FIELDS: [&str; 7] = ["givens", "puzzle", "solution", "cages", "runs", "regions", "zones"];

/// Goes past blank lines and the brackets and commas of an array, and says whether a record starts there.
pub fn seek_start(reader: &mut Reader<'_>) -> bool {
    let rest = reader.rest();
    let text = rest.trim_start_matches(|c| is_gap(c) || c == '[' || c == ']');
    // Older ipuz files wrap their object in a call.
    let text = text.strip_prefix("ipuz(").map(str::trim_start).filter(|inside| inside.starts_with('{')).unwrap_or(text);
    let line_start = rest[..rest.len() - text.len()].rfind('\n').map_or(0, |end| end + 1);
    let found = text.starts_with('{');
    reader.seek(if found { text } else { &rest[line_start..] });
    found
}

/// Reads the record or ipuz object that starts here, which may run over several lines.
pub fn read<'a>(reader: &mut Reader<'a>) -> Result<Vec<Piece<'a>>, Error> {
    let text = reader.rest();
    let raw = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    let json = raw.map_err(|cause| json_error(reader, text, &cause))?.get();
    if json.len() > MAX_RECORD_BYTES {
        return Err(reader.error(&json[..1], "a record holds at most 4 MB", ""));
    }
    let (place, rest) = (&json[..1], &text[json.len()..]);
    reader.seek(rest.trim_start().strip_prefix(')').unwrap_or(rest));
    let (blame, malformed) = (|cause| reader.blame(place, cause), |cause| json_error(reader, json, &cause));
    let (whole, naming) = (without_zero_decimals(json), naming(json));
    // A record's kind is one word, and that of ipuz is a list.
    let mut raw_record = match serde_json::from_str::<RawRecord>(&whole) {
        Err(_) if json.contains("ipuz.org") => {
            let object = serde_json::from_str(&whole).map_err(malformed)?;
            let expected = reader.named.sure().or(reader.expected);
            let (mut clues, solution) = ipuz::read(&object, naming.sure().or(expected)).map_err(blame)?;
            clues.puzzle = choice::refine(clues.puzzle, &naming).map_err(blame)?;
            let solved = solution.filter(|_| !clues.puzzle.is_filled_in()).map(|grid| Piece::Solved(place, grid));
            return Ok([Piece::puzzle(place, clues)].into_iter().chain(solved).collect());
        }
        other => other.map_err(malformed)?,
    };
    let answers = Vec::from_iter(raw_record.solution.take().and_then(|rows| numbers(rows.get())));
    let (puzzle, id) = interpret(raw_record).map_err(blame)?;
    let puzzle = choice::refine(puzzle, &naming).map_err(blame)?;
    Ok(vec![Piece::puzzle(place, Clues { id, answers, ..puzzle.into() })])
}

/// Has `5` for each `5.0`, which programs write for a whole number too. Spaces keep all else in its place.
fn without_zero_decimals(json: &str) -> String {
    let (mut whole, mut is_text, mut is_escaped) = (json.to_owned(), false, false);
    for (at, c) in json.char_indices() {
        is_text ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        let rest = (c == '.' && !is_text).then(|| json[at + 1..].trim_start_matches('0'));
        if let Some(rest) = rest.filter(|rest| !rest.starts_with(char::is_alphanumeric)) {
            whole.replace_range(at..json.len() - rest.len(), &" ".repeat(json.len() - rest.len() - at));
        }
    }
    whole
}

/// What an object's other fields say of its rules, as `"variant": "Anti-knight"` and `"thermos": […]` do.
fn naming(json: &str) -> Naming {
    let fields = serde_json::from_str::<BTreeMap<String, &RawValue>>(json).unwrap_or_default();
    let named = |(key, value): (String, &RawValue)| match &*key.to_lowercase() {
        "variant" | "variants" => Naming::declared(value.get()),
        "title" | "name" | "type" | "rules" | "constraints" | "description" | "intro" | "notes" => {
            Naming::of(value.get())
        }
        _ if OWN_FIELDS.contains(&&*key) => Naming::default(),
        _ if serde_json::from_str(value.get()).is_ok_and(|value| is_set(&value)) => Naming::of(&key),
        _ => Naming::default(),
    };
    fields.into_iter().map(named).fold(Naming::default(), Naming::then)
}

/// The numbers of a `solution`, unless it is empty or more than lists of them.
fn numbers(json: &str) -> Option<Vec<u8>> {
    let fields = json.split(['[', ']', ',']).map(str::trim_ascii).filter(|field| !field.is_empty());
    fields
        .map(|field| field.parse::<u8>().ok())
        .collect::<Option<Vec<u8>>>()
        .filter(|digits| digits.iter().any(|&digit| digit != 0))
}

fn json_error(reader: &Reader<'_>, json: &str, cause: &serde_json::Error) -> Error {
    let line = json.lines().nth(cause.line().saturating_sub(1)).unwrap_or(json);
    // A line that is cut short fails at its end, or swallows the start of the next.
    let ends_open = cause.line() == 1 && cause.column() >= line.len() && !line.ends_with('}');
    let swallows = cause.line() > 1 && line.starts_with('{');
    let is_cut = cause.is_eof() || (cause.is_syntax() && (swallows || ends_open));
    if is_cut {
        return reader.error(&json[..1], "this record ends before its closing brace", "");
    }
    let column = line.floor_char_boundary(cause.column().saturating_sub(1));
    let message = cause.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let plain = |text: String, name| text.replace(name, "expected a whole number");
    let message = ["expected usize", "expected u64", "expected u8"].into_iter().fold(message.into(), plain);
    reader.error(&line[column..column], &format!("this is not a valid record: {message}"), "")
}

/// The clues and the id in one record.
pub fn parse(json: &str) -> Result<(Puzzle, Option<Value>), Problem> {
    interpret(serde_json::from_str(json).map_err(|cause| cause.to_string())?)
}
