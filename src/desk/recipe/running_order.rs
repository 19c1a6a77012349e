//! Reads `parts`, `arrange` and `copies`, and checks that they agree with each other and with the rest of the recipe.

use super::files::RecipeFile;
use super::keys::{RecipeKeys, value};
use super::parts::{self, Groups, PartList, RecipePart, Standard};
use super::section::Section;
use super::values::Arrangement;
use crate::common::settings::Place;
use crate::common::{Diagnostic, Result};
use crate::print::design::{Design, page_loader};

/// Returns the parts to print, and the sections of each of the master's parts that has puzzles. `files` has the master
/// first. This also reads each section's text, and adds its notes to the design's warnings.
pub fn read(files: &[RecipeFile], sections: &mut [Section], design: &mut Design) -> Result<(Vec<RecipePart>, Groups)> {
    let keys = &files[0].keys;
    check_copies_and_arrangement(keys)?;
    let (groups, mut pages) = (parts::groups(keys.parts.as_ref(), sections)?, page_loader(design));
    for (section, written) in sections.iter_mut().zip(keys.sections()) {
        section.chapter.text = written.value.text.as_ref().map_or(Ok(Vec::new()), |text| pages.text(text))?;
    }
    let Some(list) = files.iter().rev().find_map(|file| file.keys.parts.as_ref()) else {
        return Ok((parts::usual(design, sections.len()), groups));
    };
    let (own, is_rising) = (parts::groups(Some(list), sections)?, value(&keys.arrange) == Some(Arrangement::Rising));
    let is_same = own == groups || (!is_rising && own.concat() == groups.concat());
    if !is_same && keys.calendar.is_none() {
        let message = "a recipe that extends another cannot move its sections, which would renumber the puzzles";
        return Err(list.place.error(message).hint("list them as the master has them"));
    }
    let parts = parts::read(list, sections, &mut pages)?;
    if keys.class().is_some() {
        check_for_copies(list, &parts)?;
    }
    if Standard::Tracker.is_in(&parts) && design.words.is_untranslated("tracker") {
        let error = list.place.error("the language file has no `tracker`, so that part's title would be in English");
        return Err(error.hint("translate it there, or under [words]").into_refusal());
    }
    design.warnings.extend(remarks(list, &parts, design, keys.class().is_some()));
    Ok((parts, groups))
}

fn check_copies_and_arrangement(keys: &RecipeKeys) -> Result<()> {
    let refuse = |place: &Place, message: &str, hint: &str| Err(place.error(message).hint(hint));
    let rising = keys.arrange.as_ref().filter(|arrange| arrange.value == Arrangement::Rising);
    let file = keys.sections().iter().find_map(|section| section.value.file.as_ref());
    if let (Some(_), Some(pupils)) = (&keys.copies, &keys.pupils) {
        return refuse(&pupils.place, "`pupils` makes a copy for each pupil", "remove `copies`");
    }
    match (&keys.calendar, keys.class(), rising, file) {
        (Some(_), Some((key, place)), ..) => {
            refuse(place, &format!("a recipe with a [calendar] cannot have `{key}`"), "remove one of them")
        }
        (Some(_), _, Some(rising), _) => {
            refuse(&rising.place, "with a [calendar], the puzzles go by date", "remove `arrange`")
        }
        (_, Some((key, _)), _, Some(file)) => refuse(
            &file.place,
            &format!("with `{key}`, every copy would repeat this file's puzzles"),
            "give the section `counts`, or print the file from a recipe of its own",
        ),
        _ => Ok(()),
    }
}

/// Each copy prints all that stands between its sections. The whole class's solutions or hints must not be among that.
fn check_for_copies(list: &PartList, parts: &[RecipePart]) -> Result<()> {
    let is_among_puzzles =
        |at: usize| [&parts[..at], &parts[at..]].iter().all(|side| side.iter().any(RecipePart::is_personal));
    let is_for_all = |at: usize| matches!(parts[at], RecipePart::Standard(Standard::Hints | Standard::Solutions));
    (0..parts.len()).find(|&at| is_for_all(at) && is_among_puzzles(at)).map_or(Ok(()), |at| {
        let error = list.value[at].place.error("with `copies`, this part would be printed whole inside every copy");
        Err(error.hint("list it after the last section and any tracker"))
    })
}

/// Notes on what the recipe has and `parts` leaves out, and the other way round.
fn remarks(list: &PartList, parts: &[RecipePart], design: &Design, has_copies: bool) -> Vec<Diagnostic> {
    let (has_introduction, mut notes) = (!design.introduction.is_empty(), Vec::new());
    let given = [
        ("introduction", Standard::Introduction, has_introduction),
        ("copyright", Standard::Copyright, !design.copyright.is_empty()),
        ("isbn", Standard::Copyright, !design.isbn.is_empty()),
        ("logo", Standard::Title, design.logo.is_some()),
        ("hints", Standard::Hints, design.hints == Some(true)),
    ];
    let unlisted = given.into_iter().filter(|&(_, part, is_given)| is_given && !part.is_in(parts));
    notes.extend(unlisted.map(|(key, ..)| format!("`{key}` is not printed, since `parts` does not list its page")));
    let needed = [
        ("title", Standard::Title, design.has_title_page()),
        ("introduction", Standard::Introduction, has_introduction),
    ];
    let empty = needed.into_iter().filter(|&(_, part, is_given)| !is_given && part.is_in(parts));
    notes.extend(empty.map(|(key, ..)| format!("`parts` lists \"{key}\", but the recipe has no `{key}` to print")));
    // Copies are handed to pupils, so they are expected to leave the solutions out.
    if !Standard::Solutions.is_in(parts) && !has_copies {
        notes.push("`parts` does not list \"solutions\", so only answers.pdf has them".into());
    }
    notes.into_iter().map(|note| Diagnostic::note(note).at(list.place.position())).collect()
}
