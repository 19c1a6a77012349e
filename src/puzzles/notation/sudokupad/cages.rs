//! A link's cages. Besides a Killer's, they are its further houses, and places to keep a title or the rules.

use serde_json::Value;

use super::json::{self, Result, excerpt, is_void, malformed, unaccounted, unknown_field};
use super::linked::Linked;
use crate::puzzles::digits::puzzle::Cage;

const KNOWN: &str = "cells value sum unique hidden style type color fontC outlineC borderColor textColor";
const STYLES: [&str; 5] = ["", "killer", "extraregion", "hidden", "rowcol"];

/// `is_unique` says that the field which lists the cages forbids a digit to repeat in one.
pub fn add(linked: &mut Linked, cages: &Value, is_unique: bool) -> Result<()> {
    json::list(cages, "cages")?.iter().filter(|cage| !is_void(cage)).try_for_each(|it| add_one(linked, it, is_unique))
}

fn add_one(linked: &mut Linked, cage: &Value, is_unique: bool) -> Result<()> {
    let label = json::text(&cage["value"]);
    if let Some((key, value)) = label.split_once(':').filter(|(key, _)| key.chars().all(|c| c.is_ascii_alphabetic())) {
        return linked.describe(key, &value.into());
    } else if ["FOW", "FOGLIGHT"].contains(&&*label.to_uppercase()) {
        return Err(unaccounted("fog"));
    } else if let Some((key, _)) = json::fields(cage).find(|(key, _)| !KNOWN.split(' ').any(|known| known == *key)) {
        return Err(unknown_field(key));
    }
    let (size, cells) = (linked.size(), json::cells(&cage["cells"], linked.size())?);
    let first = *cells.first().ok_or_else(|| malformed("cells"))?;
    let refusal = |fault: &str| Err(unaccounted(format_args!("a cage {fault} at {first}")));
    let styles = ["style", "type"].map(|key| json::text(&cage[key]));
    if let Some(style) = styles.iter().find(|style| !STYLES.contains(&style.as_str())) {
        return refusal(&format!("of the style `{}`", excerpt(style)));
    }
    let is_unique = match &cage["unique"] {
        Value::Null => is_unique,
        switch if is_void(switch) => return refusal("in which digits may repeat"),
        _ => true,
    };
    let is_hidden = !is_void(&cage["hidden"]) || styles.iter().any(|style| style == "hidden");
    let sum = json::text(&cage["sum"]);
    let is_full = cells.len() == size && [String::new(), (size * (size + 1) / 2).to_string()].contains(&sum);
    match label.parse() {
        _ if is_unique && is_full && (label.is_empty() || is_hidden && label == sum) => linked.houses.push(cells),
        _ if is_hidden => return refusal("that is hidden"),
        _ if label.is_empty() => return refusal("without a sum"),
        Ok(target @ 1..) if sum.is_empty() || sum == label => {
            if !is_unique {
                linked.lax_cages.push(cells.clone());
            }
            linked.cages.push(Cage::sum(target, cells));
        }
        _ => return refusal(&format!("with the clue `{}`", excerpt(&label))),
    }
    Ok(())
}
