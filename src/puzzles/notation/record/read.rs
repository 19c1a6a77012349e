//! Finds a record in a text and reads its JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::common::{MEGABYTE, Problem};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::naming::Naming;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces, Reading, check_id};
use crate::puzzles::notation::split::is_gap;
use crate::puzzles::notation::{choice, ipuz};
use crate::puzzles::{Kind, Unreadable, is_set};

/// The fields that every record has. The others are for the kind's family to read.
#[derive(Deserialize)]
#[serde(expecting = "a puzzle record")]
struct Head {
    id: Option<Value>,
    kind: String,
}

const MAX_RECORD_BYTES: usize = 4 * MEGABYTE as usize;

/// The large fields of records and of ipuz, which name no rules and would be slow to look through.
const OWN_FIELDS: [&str; 10] =
    ["givens", "puzzle", "solution", "cages", "runs", "regions", "zones", "pieces", "islands", "clues"];

/// Goes past blank lines and the brackets and commas of an array, and says whether a record starts there.
pub fn seek_start(cursor: &mut Cursor<'_>) -> bool {
    let rest = cursor.rest();
    let text = rest.trim_start_matches(|c| is_gap(c) || c == '[' || c == ']');
    // Older ipuz files wrap their object in a call.
    let text = text.strip_prefix("ipuz(").map(str::trim_start).filter(|inside| inside.starts_with('{')).unwrap_or(text);
    let line_start = rest[..rest.len() - text.len()].rfind('\n').map_or(0, |end| end + 1);
    let found = text.starts_with('{');
    cursor.seek(if found { text } else { &rest[line_start..] });
    found
}

/// Reads the record or ipuz object that starts here, which may run over several lines.
pub fn read<'a>(cursor: &mut Cursor<'a>) -> Pieces<'a> {
    let text = cursor.rest();
    let raw = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    let json = raw.map_err(|cause| json_error(text, &cause))?.get();
    if json.len() > MAX_RECORD_BYTES {
        return Err(Flaw::new(&json[..1], "a record holds at most 4 MB"));
    }
    let (place, rest) = (&json[..1], &text[json.len()..]);
    cursor.seek(rest.trim_start().strip_prefix(')').unwrap_or(rest));
    let (blame, malformed) = (|cause| Flaw::new(place, cause), |cause| json_error(json, &cause));
    let naming = naming(json);
    let (mut reading, solved) = match interpret(json) {
        Ok(reading) => (reading, None),
        // A record's kind is one word, and that of ipuz is a list.
        Err(Unreadable::Json(_)) if json.contains("ipuz.org") => {
            let expected = naming.sure().or(cursor.named.sure()).or(cursor.expected);
            ipuz::read(&serde_json::from_str(json).map_err(malformed)?, expected).map_err(blame)?
        }
        Err(Unreadable::Json(cause)) => return Err(malformed(cause)),
        Err(Unreadable::Clues(problem)) => return Err(blame(problem)),
    };
    reading.puzzle = choice::refine(reading.puzzle, &naming).map_err(blame)?;
    Ok([Piece::puzzle(place, reading)].into_iter().chain(solved.map(|grid| Piece::Solved(place, grid))).collect())
}

fn interpret(json: &str) -> Result<Reading, Unreadable> {
    let Head { id, kind } = serde_json::from_str(json).map_err(Unreadable::Json)?;
    let (puzzle, answer) = Kind::named(&kind).map_err(Unreadable::Clues)?.family().read(json)?;
    let id = id.map(check_id).transpose().map_err(|cause| Unreadable::Clues(cause.into()))?;
    Ok(Reading { id, answers: Vec::from_iter(answer), ..puzzle.into() })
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

fn json_error<'a>(json: &'a str, cause: &serde_json::Error) -> Flaw<'a> {
    let line = json.lines().nth(cause.line().saturating_sub(1)).unwrap_or(json);
    // A line that is cut short fails at its end, or swallows the start of the next.
    let ends_open = cause.line() == 1 && cause.column() >= line.len() && !line.ends_with('}');
    let swallows = cause.line() > 1 && line.starts_with('{');
    let is_cut = cause.is_eof() || (cause.is_syntax() && (swallows || ends_open));
    if is_cut {
        return Flaw::new(&json[..1], "this record ends before its closing brace");
    }
    let column = line.floor_char_boundary(cause.column().saturating_sub(1));
    // serde_json ends its message with the place, which the error shows in its own way.
    let message = cause.to_string().replace(&format!(" at line {} column {}", cause.line(), cause.column()), "");
    Flaw::new(&line[column..column], format!("this is not a valid record: {message}"))
}

/// Reads a text that is one record and no more.
pub fn parse(json: &str) -> Result<Reading, Problem> {
    interpret(json).map_err(|fault| match fault {
        Unreadable::Json(cause) => cause.to_string().into(),
        Unreadable::Clues(problem) => problem,
    })
}
