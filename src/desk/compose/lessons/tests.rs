use rayon::prelude::*;

use super::*;
use crate::print::design::Words;
use crate::puzzles::digits::grade::{Technique, audit};
use crate::puzzles::kinds::Kind;
use crate::puzzles::ladder::Band;

#[test]
fn every_lesson_shows_its_technique_firing_and_strikes_no_digit_of_the_solution() {
    let words = Words::of_every_language();
    let pairs =
        Vec::from_iter(Kind::ALL.into_iter().flat_map(|kind| kind.techniques().into_iter().map(move |it| (kind, it))));
    assert!(Technique::ALL.iter().all(|technique| pairs.iter().any(|pair| pair.1 == *technique)));
    pairs.into_par_iter().for_each(|(kind, technique)| {
        let subject = Subject { technique, kind, side: kind.definition().sizes.usual, operations: None };
        let (worked, proved) = example(&Book::default(), &subject, &|_| true).unwrap();
        assert!(proved.puzzle.kind() == kind && proved.puzzle.is_solved_by(&proved.solution));
        audit::check_diagram(&proved.puzzle, &proved.solution, technique);
        for words in &words {
            let text = words.sentences(worked.caption.sentences.iter().chain(&worked.caption.legend));
            assert!(!text.contains(['{', '}']) && !text.contains("step-"), "{kind} {technique}: {text}");
        }
    });
}

#[test]
fn every_kind_band_and_technique_has_words() {
    let [english, ..] = Words::of_every_language();
    let lessons =
        Technique::ALL.into_iter().flat_map(|it| ["", "name-", "lesson-"].map(|prefix| format!("{prefix}{it}")));
    let names = Kind::ALL.map(Kind::name).into_iter().chain(Band::ALL.map(Band::name)).map(String::from);
    lessons.chain(names).for_each(|key| assert_ne!(english.get(&key), key));
}

/// A worksheet keeps room for the longest, so a longer one could push a grid that used to fit off its page.
#[test]
fn no_brief_for_children_is_longer_than_the_longest_for_adults() {
    for words in Words::of_every_language() {
        let longest = |suffix| Kind::briefs().map(|key| words.get(&format!("{key}{suffix}")).chars().count()).max();
        assert!(longest("-children") <= longest(""), "{}", words.code);
    }
}
