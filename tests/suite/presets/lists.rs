//! Word searches.

use std::collections::BTreeSet;

use serde_json::Value;

use super::BANDS;
use crate::support::{Dice, Folder, project};

/// The example's forty lists.
pub fn example_lists() -> String {
    std::fs::read_to_string(project("recipes/lists/themes.txt")).unwrap()
}

/// So many lists of words from the example's, each with a number of words in this range.
pub fn random_lists(count: usize, [fewest, most]: [usize; 2], longest: usize) -> String {
    let (text, mut dice) = (example_lists(), Dice::new(31));
    let is_plain = |word: &&str| word.len() <= longest && word.bytes().all(|byte| byte.is_ascii_lowercase());
    // "Keel" and "leek" would share their cells, and one would run backwards.
    let pool = Vec::from_iter(text.lines().filter(|line| !["", "keel"].contains(line)).filter(is_plain));
    let list = |number| {
        let (mut chosen, wanted) = (BTreeSet::new(), fewest + dice.below(most - fewest + 1));
        while chosen.len() < wanted {
            chosen.insert(dice.pick(&pool));
        }
        format!("List {number}\n{}\n\n", Vec::from_iter(chosen).join("\n"))
    };
    (0..count).map(list).collect()
}

pub fn of_band(band: usize) -> Vec<Value> {
    let (counts, longest) = [([6, 10], 7), ([10, 15], 8), ([15, 20], 11), ([20, 30], 11), ([20, 30], 11)][band];
    let folder = Folder::new();
    folder.write("lists.txt", random_lists(30, counts, longest));
    let flags = format!("--difficulty {} --seed 1 --strict", BANDS[band]);
    folder.run(&format!("generate word-search --lists lists.txt {flags}")).ok().records()
}
