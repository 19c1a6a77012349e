//! A book's name, and the output folder that is named after it.

use std::path::Path;

use super::files::RecipeFile;
use super::keys::{place, value};
use super::overrides::Overrides;
use crate::common::{Diagnostic, Problem, Result};

/// The file's name without its folder and extension.
fn stem(recipe: &RecipeFile) -> String {
    recipe.file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The book's name. A name that no Windows folder can have is an error there, and gets a note on other systems.
fn read(file: &RecipeFile) -> Result<(String, Option<Diagnostic>)> {
    let (name, source) = (value(&file.keys.name).unwrap_or_else(|| stem(file)), &file.file.source);
    let span = place(&file.keys.name).map_or(0..0, |name| name.span.clone());
    let is_unsafe = |c: char| c.is_control() || matches!(c, '/' | '\\' | ':');
    if name.contains(is_unsafe) || name.trim_matches(['.', ' ']).is_empty() || name.len() > 200 {
        let hint = match file.keys.extends {
            Some(_) => "give the file a short name with no slash or colon",
            None => "give a short `name` with no slash or colon; --out chooses another folder",
        };
        return Err(source.error(span, "the book's name cannot name a folder").hint(hint));
    }
    let Some(cause) = fault_on_windows(&name) else { return Ok((name, None)) };
    let problem = Problem::new(format!("the name `{name}` cannot name a folder on Windows, since {cause}"))
        .hint("choose another before you publish, since the archive knows a book by its name");
    if cfg!(windows) {
        return Err(source.error(span, problem));
    }
    Ok((name, Some(Diagnostic::note(problem).at(source.position(span.start)))))
}

/// The book's name, what the recipe is called if it is a client's edition, and any note on the name of its folder.
pub fn names(files: &[RecipeFile]) -> Result<(String, Option<String>, Option<Diagnostic>)> {
    let (name, note) = read(&files[0])?;
    let [_, between @ .., own] = files else { return Ok((name, None, note)) };
    let (mut client, note) = read(own)?;
    // A client that is named like a recipe that it extends is told apart by its folder's name.
    if between.iter().map(stem).chain([name.clone()]).any(|taken| taken.to_lowercase() == client.to_lowercase()) {
        let path = own.file.path.canonicalize().unwrap_or_default();
        let parent = path.parent().and_then(Path::file_name).unwrap_or_default();
        client = format!("{}-{client}", safe(&parent.to_string_lossy()));
    }
    Ok((name, Some(client), note))
}

/// `name`, followed by whatever sets this build apart from the plain one.
pub fn default_folder(name: &str, volume: usize, edition: &str, overrides: &Overrides) -> String {
    let template = overrides.template.as_deref().map(|template| {
        let file = template.trim().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        safe(file.trim_end_matches(".toml"))
    });
    let suffixes = [
        (volume > 1).then(|| format!("volume-{volume}")),
        (!edition.is_empty()).then(|| safe(edition)),
        template,
        overrides.is_draft.then(|| "draft".to_owned()),
    ];
    suffixes.into_iter().flatten().fold(name.to_owned(), |folder, suffix| format!("{folder}-{suffix}"))
}

/// Makes a label safe in a folder's name on any system. Its words are joined by hyphens, and a long one is cut short
/// and ended with a hash.
fn safe(label: &str) -> String {
    const MOST_BYTES: usize = 60;
    let words = label.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_').map(|word| word.trim_matches('.'));
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    if (1..=MOST_BYTES).contains(&joined.len()) {
        return joined;
    }
    format!(
        "{}{}",
        &joined[..joined.floor_char_boundary(MOST_BYTES - 8)],
        &blake3::hash(label.as_bytes()).to_hex()[..8]
    )
}

fn fault_on_windows(name: &str) -> Option<String> {
    // An extension does not stop a name from meaning the device.
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT")).and_then(|rest| rest.parse::<char>().ok());
    let is_device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem)
        || matches!(port, Some('1'..='9' | '¹' | '²' | '³'));
    match name.chars().find(|c| "<>\"|?*".contains(*c)) {
        Some(stray) => Some(format!("it holds `{stray}`")),
        None if is_device => Some(format!("{stem} is a device there")),
        None => name.ends_with(['.', ' ']).then(|| "it ends with a full stop or a space".into()),
    }
}
