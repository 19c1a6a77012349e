//! Compares a folder with a fresh build, and says what most likely came between them.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde_json::Value;

use super::built::{PUZZLES, file_hash, records};
use super::manifest::{MANIFEST, Manifest, PUBLICATION};
use crate::common::counted;
use crate::print::design::is_built_in;

/// The fields that `compare_puzzles` needs in every record, and those that it passes over.
const COMPARED: [&str; 6] = ["fingerprint", "number", "date", "copy", "difficulty", "score"];
const UNCOMPARED: [&str; 3] = ["page", "answer_page", "section"];

/// How a folder compares with the build that the recipe gives now.
pub enum Comparison {
    Same,
    /// The outputs are the same, although the inputs have changed. The text says how.
    SameOutputs(String),
    /// `summary` names the first difference and its likely cause.
    Different {
        files: Vec<String>,
        summary: String,
    },
}

/// `fresh` is the manifest of the build that the recipe gives now, and `puzzles` its records.
pub fn compare(fresh: &Manifest, puzzles: &str, out: &Path) -> Comparison {
    let old = Manifest::of(out);
    // Like the manifest, the publication describes the recipe, which may have been edited since. So it is compared
    // with the old manifest's hash, and not with the fresh one's.
    let mut expected = fresh.outputs.clone();
    expected.remove(PUBLICATION);
    if let Some(hash) = old.as_ref().and_then(|old| old.outputs.get(PUBLICATION)) {
        expected.insert(PUBLICATION.into(), hash.clone());
    }
    let differs = |(name, expected): &(&String, &String)| file_hash(&out.join(name)).as_ref() != Some(expected);
    let mut files: Vec<String> = expected.iter().filter(differs).map(|(name, _)| name.clone()).collect();
    files.sort_by_key(|name| name != PUZZLES);
    let summary = files.first().map(|name| explain(name, puzzles, old.as_ref(), fresh, out));
    files.extend(old.iter().flat_map(|old| old.outputs.keys()).filter(|name| !expected.contains_key(*name)).cloned());

    let stored = Manifest::bytes_in(out).unwrap_or_default();
    let change = old.as_ref().and_then(|old| changed_input(old, fresh));
    // A recipe may be edited after printing, so the manifest need only be unedited and list the same outputs.
    if !old.is_some_and(|old| old.outputs == expected && old.text().as_bytes() == stored) {
        files.push(MANIFEST.into());
    }
    if files.is_empty() {
        return change.map_or(Comparison::Same, Comparison::SameOutputs);
    }
    let summary = summary.unwrap_or_else(|| {
        let what = match &files[..] {
            [first, _, ..] => format!("{first} is no longer built"),
            _ => format!("only {MANIFEST} differs"),
        };
        match change {
            Some(change) => format!("{what}\nlikely cause: {change}, or {MANIFEST} was edited by hand"),
            None => format!("{what}\nlikely cause: {MANIFEST} was removed, or edited by hand"),
        }
    });
    Comparison::Different { files, summary }
}

/// Compares only the puzzle records. It ignores fields that depend on the pages or on a section's id, and fields that
/// an earlier release did not write.
pub fn compare_puzzles(manifest: &Manifest, puzzles: &str, out: &Path) -> Comparison {
    let is_same = |old: &Value, fresh: &Value| {
        let mut fields =
            old.as_object().into_iter().flatten().filter(|(field, _)| !UNCOMPARED.contains(&field.as_str()));
        COMPARED.iter().all(|&field| old[field] == fresh[field]) && fields.all(|(field, value)| fresh[field] == *value)
    };
    let fresh = Vec::from_iter(puzzles.lines().map(|line| serde_json::from_str::<Value>(line).unwrap_or_default()));
    let what = match records::<Value>(out) {
        Err(error) => error.into_problem().message,
        Ok(old) => match old.iter().zip(&fresh).find(|(old, fresh)| !is_same(old, fresh)) {
            Some((_, fresh)) => format!("puzzle {} differs in {PUZZLES}", describe(fresh).unwrap_or_default()),
            None if old.len() == fresh.len() => return Comparison::Same,
            None => format!("{PUZZLES} has {}, and the recipe gives {}", counted(old.len(), "puzzle"), fresh.len()),
        },
    };
    let cause = Manifest::of(out).and_then(|old| changed_input(&old, manifest));
    let cause = cause.unwrap_or_else(|| format!("the archive has changed, or {PUZZLES} was edited by hand"));
    Comparison::Different { files: vec![PUZZLES.into()], summary: format!("{what}\nlikely cause: {cause}") }
}

/// What differs in the file `name`, and why.
fn explain(name: &str, puzzles: &str, old: Option<&Manifest>, fresh: &Manifest, out: &Path) -> String {
    let found = file_hash(&out.join(name));
    let puzzle = (name == PUZZLES).then(|| first_puzzle(puzzles, out)).flatten();
    let cause = match old {
        None => format!("{MANIFEST} is missing or damaged, so this is not a whole build"),
        Some(old) if old.outputs.get(name) != found.as_ref() => {
            format!("{name} was {} after the build", if found.is_some() { "edited by hand" } else { "removed" })
        }
        Some(old) => changed_input(old, fresh).unwrap_or_else(|| match fresh.has_archive {
            true => "the archive has changed since the build".into(),
            false => "it was built by another release, or by one installed without --locked".into(),
        }),
    };
    let what = match (puzzle, found) {
        (Some(number), _) => format!("puzzle {number} differs in {name}"),
        (None, Some(_)) => format!("{name} differs"),
        (None, None) => format!("{name} is missing"),
    };
    format!("{what}\nlikely cause: {cause}")
}

/// The number, and any date, of the first record that is not the same in the folder.
fn first_puzzle(fresh: &str, out: &Path) -> Option<String> {
    let mut old = BufReader::new(File::open(out.join(PUZZLES)).ok()?).split(b'\n');
    let line = fresh.lines().find(|line| !matches!(old.next(), Some(Ok(old)) if old == line.as_bytes()))?;
    describe(&serde_json::from_str(line).ok()?)
}

fn describe(record: &Value) -> Option<String> {
    let date = record["date"].as_str().map(|date| format!(" of {date}")).unwrap_or_default();
    Some(format!("{} ({}{date})", record["number"], record["kind"].as_str()?))
}

fn changed_input(old: &Manifest, fresh: &Manifest) -> Option<String> {
    let settings = |manifest: &Manifest| {
        let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
        [
            ("generator version", manifest.generator.to_string()),
            ("seed", manifest.seed.clone()),
            ("edition", or_none(manifest.edition.clone())),
            ("volume", manifest.volume.unwrap_or(1).to_string()),
            ("name", manifest.name.clone()),
            ("start", or_none(manifest.start.map(|start| start.to_string()))),
            ("number of days", or_none(manifest.days.map(|days| days.to_string()))),
        ]
    };
    let changed = settings(old).into_iter().zip(settings(fresh)).filter(|(was, now)| was != now);
    let mut changes: Vec<String> =
        changed.map(|((what, was), (_, now))| format!("the {what} was {was} and is now {now}")).collect();
    if old.recipe != fresh.recipe {
        changes.push("the recipe has changed".into());
    }
    let mut labels = fresh.inputs.keys().chain(old.inputs.keys());
    changes.extend(labels.find(|&label| old.inputs.get(label) != fresh.inputs.get(label)).map(|label| {
        match (old.inputs.contains_key(label), fresh.inputs.contains_key(label)) {
            (true, true) if is_built_in(label) => {
                format!("another release made the build, whose {label} was different")
            }
            (true, true) => format!("the {label} has changed"),
            (true, false) => format!("the {label} is no longer used"),
            _ => format!("the {label} was not used for the build"),
        }
    }));
    if old.program != fresh.program {
        changes.push(format!("it was built by {}, and this is {}", old.program, fresh.program));
    }
    (!changes.is_empty()).then(|| changes.join("; "))
}
