//! Every row of the table.

use super::Kind;
use crate::common::message::Message;
use crate::print::design::Words;
use crate::puzzles::Options;

#[test]
fn each_row_names_only_what_exists() {
    for kind in Kind::ALL {
        let (about, sizes) = (kind.about(), &kind.about().sizes);
        assert!(about.options.iter().all(|option| Options::KEYS.contains(option)), "{kind}");
        assert!([about.name].iter().chain(about.aliases).all(|name| name.parse() == Ok(kind)), "{kind}");
        assert!(sizes.made.contains(sizes.usual) && sizes.made.contains(sizes.example), "{kind}");
        assert!(sizes.made.all().into_iter().all(|side| sizes.read.contains(side)), "{kind}");
    }
}

#[test]
fn each_digit_kind_has_its_words_and_with_symbols_never_speaks_of_digits() {
    let english = Words::named("en", Kind::words()).unwrap();
    for (kind, row) in Kind::ALL.into_iter().filter_map(|kind| Some((kind, kind.as_digits()?))) {
        let topology = row.usual_topology();
        let sentences = row.rules.iter().copied().flatten().chain(row.briefs).map(|sentence| sentence.key.to_owned());
        let places = topology.house_types().iter().map(|house_type| format!("place-{}", house_type.nouns[0]));
        let squares = topology.squares().iter().filter(|square| !square.name.is_empty());
        let squares = squares.map(|square| format!("grid-{}", square.name));
        for key in sentences.clone().chain(places).chain(squares).chain([kind.to_string()]) {
            assert_ne!(english.get(&key), key);
        }
        let advice = kind.rungs().into_iter().map(|rung| rung.to_string());
        for key in sentences.chain(advice).filter(|_| row.about.options.contains(&"symbols")) {
            let text = english.say(&Message::new(key.clone()).with("symbols", 0).with("digits", 0));
            assert!(!text.contains("digit") && !text.contains("{top}"), "{key}");
        }
    }
}
