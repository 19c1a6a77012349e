//! A book's name, which must be able to name its output folder.

use super::files::RecipeFile;
use super::keys::value;
use crate::diagnostic::{Diagnostic, Problem};
use crate::error::Result;

/// The name, and a note if only Windows would refuse it.
pub fn read(file: &RecipeFile) -> Result<(String, Option<Diagnostic>)> {
    let (name, source) = (value(&file.keys.name).unwrap_or_else(|| file.stem.clone()), &file.origin.source);
    let span = file.keys.name.as_ref().map_or(0..0, |name| name.span.clone());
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
