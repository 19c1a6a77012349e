use rayon::prelude::*;

use super::*;
use crate::print::design::Words;
use crate::puzzles::digits::grade::{Technique, audit};
use crate::puzzles::{Kind, Options};

#[test]
fn every_lesson_shows_its_technique_firing_and_strikes_no_digit_of_the_solution() {
    let words = ["en", "de", "fr", "es"].map(|code| Words::named(code, Kind::words()).unwrap());
    let pairs =
        Vec::from_iter(Kind::ALL.into_iter().flat_map(|kind| kind.rungs().into_iter().map(move |rung| (kind, rung))));
    assert!(Technique::ALL.iter().all(|technique| pairs.iter().any(|pair| pair.1 == technique.rung())));
    pairs.into_par_iter().for_each(|(kind, technique)| {
        let subject = Subject { technique, kind, side: kind.about().sizes.usual, options: Options::default() };
        let (worked, proved) = example(&Book::default(), &subject, &|_| true).unwrap();
        assert!(proved.puzzle.kind() == kind && proved.puzzle.is_solved_by(&proved.solution));
        if let Some(digits) = proved.puzzle.as_digits() {
            audit::check_diagram(digits, &proved.solution, Technique::of(technique).unwrap());
        }
        for words in &words {
            let text = words.sentences(worked.caption.sentences.iter().chain(&worked.caption.legend));
            assert!(!text.contains(['{', '}']) && !text.contains("step-"), "{kind} {technique}: {text}");
            for key in ["", "name-", "lesson-"].map(|prefix| format!("{prefix}{technique}")) {
                assert_ne!(words.get(&key), key);
            }
        }
    });
}
