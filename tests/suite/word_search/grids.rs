//! What every grid promises: each word once, no rude word, and the look of its band.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::search::{Cell, assert_sound, direction, grid, places, strays};
use super::{book, generate, words};
use crate::naive::number;
use crate::presets::BANDS;
use crate::presets::lists::{example_lists, of_band, random_lists};
use crate::support::{Folder, pipe, project};

fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts
}

#[test]
fn each_band_has_its_size_its_directions_its_crossings_and_a_higher_score() {
    let ways: [Cell; 8] = [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];
    let bands = [(8..=10, 2), (10..=12, 2), (15..=15, 4), (17..=20, 8), (17..=20, 8)];
    let mut scores = Vec::new();
    for (band, (sides, way_count)) in bands.into_iter().enumerate() {
        let records = of_band(band);
        for record in &records {
            assert_sound(record);
            let (side, places) = (number(&record["rows"]), places(record));
            assert!(record["difficulty"] == BANDS[band] && record.get("solution").is_none());
            assert!(sides.contains(&side) && record["cols"] == side, "{record}");
            let uses = tally(record["words"].as_array().unwrap().iter().map(direction));
            assert_eq!(BTreeSet::from_iter(uses.keys()), BTreeSet::from_iter(&ways[..way_count]));
            assert!(uses.values().max().unwrap() - uses.values().min().unwrap() <= 1, "{record}");
            let covered = tally(places.concat());
            let crossing = places.iter().filter(|place| place.iter().any(|cell| covered[cell] > 1)).count();
            assert!([crossing == 0, crossing > 0, 2 * crossing >= places.len()][band.min(2)], "{record}");
            let quarters = tally(covered.keys().map(|cell| cell.map(|at| 2 * at as usize / side)));
            assert!(100 * covered.len() >= 35 * side * side, "{record}");
            assert!(quarters.len() == 4 && quarters.values().all(|&count| 10 * count >= covered.len()), "{record}");
        }
        scores.push(records.iter().map(|record| record["score"].as_f64().unwrap()).sum::<f64>());
        let input = String::from_iter(records.iter().map(|record| format!("{record}\n")));
        for (made, graded) in records.iter().zip(pipe("grade - --format jsonl", &input).ok().records()) {
            assert!(["difficulty", "score", "fingerprint", "words"].iter().all(|it| made[it] == graded[it]), "{made}");
        }
    }
    assert!(scores.is_sorted(), "{scores:?}");
}

#[test]
fn awkward_lists_keep_every_word_in_one_place() {
    let lists = [
        "cat catalog cats scatter at log art cart carton on ton start star tar",
        "star rats live evil stop pots drawer reward desserts stressed no on window garden",
        "level radar noon eye kayak rotator madam civic refer mom pencil",
        "play plays played player players playing playful playground replay display playmate playpen",
        "an at in it is to on no of or so go do be he me we up us as",
        "aa aaa aaaa ab ba aba abab baba bb abba",
        "class assassin cocktail title sussex analysis therapist grape button",
    ];
    let text = String::from_iter((1..).zip(lists).map(|(at, it)| format!("List {at}\n{}\n\n", it.replace(' ', "\n"))));
    for (band, seed) in BANDS.into_iter().flat_map(|band| (0..4).map(move |seed| (band, seed))) {
        let records = generate("lists.txt", &text, &format!("--difficulty {band} --seed {seed}")).ok().records();
        assert_eq!(records.len(), lists.len());
        for (record, list) in records.iter().zip(lists) {
            assert_sound(record);
            assert_eq!(BTreeSet::from_iter(words(record, "text")), list.split(' ').map(String::from).collect());
        }
    }
}

#[test]
fn a_grid_that_falls_short_of_its_band_is_labelled_as_it_is_with_a_warning() {
    let run = generate("lists.txt", "Apart\nbaby\ndock\nfish\ngrunt", "--difficulty easy").ok();
    assert_eq!(run.says(&["warning", "\"Apart\"", "so this one is kids"]).records()[0]["difficulty"], "kids");
    generate("lists.txt", "Few\ncat\ncow\ncamel", "--size 15 --strict").exits(1).says(&["cover only 4% of a 15×15"]);
}

#[test]
fn no_rude_word_is_in_a_thousand_grids_of_each_language() {
    let lists = random_lists(500, [14, 18], 9);
    for (language, kept) in [("en", ""), ("de", "ÄÖÜ"), ("fr", ""), ("es", "Ñ")] {
        let in_grid = |word: &str| {
            let bare = |letter: char| if kept.contains(letter) { letter } else { letter.nfd().next().unwrap() };
            String::from_iter(word.to_uppercase().chars().filter(|letter| !" -".contains(*letter)).map(bare))
        };
        let list = fs::read_to_string(project(&format!("src/puzzles/lists/rude/{language}.txt"))).unwrap();
        let rude = Vec::from_iter(list.lines().map(in_grid));
        let of_band = |band| generate("lists.txt", &lists, &format!("--language {language} --difficulty {band}"));
        let mut records = ["medium", "expert"].map(|band| of_band(band).ok().records()).concat();
        assert_eq!(records.len(), 1000);
        records.iter().for_each(|record| assert_eq!(strays(record, &rude), [""; 0], "{record}"));
        // The search does find one that is put there.
        let planted = rude.iter().find(|word| word.chars().count() == 5).unwrap();
        planted.chars().enumerate().for_each(|(at, it)| records[0]["grid"][4 - at][at] = it.to_string().into());
        records[0]["words"] = Value::Array(Vec::new());
        assert!(strays(&records[0], &rude).contains(&planted));
    }
}

#[test]
fn blocked_words_stay_out_unless_they_are_inside_a_listed_one() {
    let (folder, blocked) = (Folder::new(), ["THE", "TEA", "ONE", "EAT", "RE"].map(String::from));
    folder.write("lists.txt", example_lists());
    folder.write("avoid.txt", "Words to avoid:\r\nthe tea\r\n\r\nOné (mild), I\r\n- eat\r\nre\r\n");
    let count = |flags: &str| {
        let records = folder.run(&format!("generate word-search --lists lists.txt {flags}")).ok().records();
        records.iter().inspect(|record| assert_sound(record)).map(|it| strays(it, &blocked).len()).sum::<usize>()
    };
    assert!(count("") > 100);
    assert_eq!(count("--block avoid.txt"), 0);
}

#[test]
fn the_filler_has_the_letters_of_the_language_and_at_expert_false_starts() {
    let filler = |record: &Value| {
        let (covered, rows) = (places(record).concat(), grid(record).into_iter().zip(0..));
        let cells = rows.flat_map(|(row, y)| row.into_iter().zip(0..).map(move |(letter, x)| (letter, [y, x])));
        Vec::from_iter(cells.filter(|(_, cell)| !covered.contains(cell)).map(|(letter, _)| letter))
    };
    // Shares of running text in percent, as the usual tables give them.
    for (language, shares) in
        [("en", [12.7, 8.2, 6.1, 0.0]), ("de", [16.4, 6.5, 4.6, 0.0]), ("es", [13.2, 12.0, 0.7, 0.3])]
    {
        let records =
            generate("lists.txt", example_lists(), &format!("--language {language} --size 25")).ok().records();
        let counts = tally(records.iter().flat_map(filler));
        for (letter, wanted) in "EAHÑ".chars().zip(shares) {
            let found = 100.0 * *counts.get(&letter).unwrap_or(&0) as f64 / counts.values().sum::<usize>() as f64;
            assert!(
                (found - wanted).abs() <= 0.1 * wanted + 0.3 && (found > 0.0) == (wanted > 0.0),
                "{letter}: {found}"
            );
        }
    }
    let false_starts = |record: &Value| {
        let starts = BTreeSet::from_iter(words(record, "letters").iter().map(|word| word[..3].to_owned()));
        100 * strays(record, &Vec::from_iter(starts.iter().cloned())).len() / starts.len()
    };
    let [hard, expert] = [3, 4].map(of_band);
    assert!(hard.iter().map(false_starts).sum::<usize>() < 50 * hard.len());
    for record in &expert {
        let own = words(record, "letters").concat();
        assert!(false_starts(record) >= 70 && filler(record).iter().all(|&letter| own.contains(letter)), "{record}");
    }
}

#[test]
fn accents_follow_the_language_and_other_alphabets_fill_with_their_own() {
    let cases = [
        ("fr", "cœur\nl’été\nforêt\narc-en-ciel", "ARCENCIEL COEUR FORET LETE"),
        ("de", "Zug\nStraße\nÄpfel\nArm\ncafé", "ÄPFEL ARM CAFE STRASSE ZUG"),
        ("es", "ñu\noso\nnube\npingüino\nárbol", "ARBOL NUBE ÑU OSO PINGUINO"),
        ("en", "pin\u{303}ata\nSt. Louis\nice cream", "ICECREAM PINATA STLOUIS"),
        ("en", "ёлка\nчай\nмолоко\nарбуз", "АРБУЗ ЁЛКА МОЛОКО ЧАЙ"),
        ("en", "ήλιος\nθάλασσα\nνερό", "ΗΛΙΟΣ ΘΑΛΑΣΣΑ ΝΕΡΟ"),
    ];
    for (language, list, letters) in cases {
        let record =
            &generate("lists.txt", format!("Title\n{list}"), &format!("--language {language}")).ok().records()[0];
        assert_sound(record);
        assert_eq!(words(record, "letters").join(" "), letters);
        assert_eq!(BTreeSet::from_iter(words(record, "text")), list.lines().map(|it| it.nfc().collect()).collect());
        assert_eq!(grid(record).concat().iter().any(char::is_ascii), letters.bytes().any(|it| it.is_ascii_uppercase()));
    }
    let hebrew = &generate("lists.txt", "Title\nשָׁלוֹם\nמחברת\nתלמיד\nחלון", "--difficulty kids").ok().records()[0];
    assert_eq!(
        Vec::from_iter(tally(hebrew["words"].as_array().unwrap().iter().map(direction)).keys()),
        [&[0, -1], &[1, 0]]
    );
    assert_eq!(hebrew["difficulty"], "kids");

    let swedish = book("words.alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'", "");
    swedish.write("themes.txt", "Djur\nälg\nål\nzebra\nbjörn\nidé");
    assert_eq!(words(&swedish.build("")[0], "letters"), ["BJÖRN", "IDE", "ZEBRA", "ÅL", "ÄLG"]);
}

#[test]
fn what_does_not_fit_is_refused_with_its_line_and_a_size_that_does() {
    let list = "Beasts\ncat\nhippopotamus\ndog";
    generate("lists.txt", list, "--size 8").exits(1).says(&["lists.txt:3", "`hippopotamus` has 12", "`size = 12`"]);
    assert_sound(&generate("lists.txt", list, "--size 6x12").ok().records()[0]);
    let lists = format!("Two\nox\ncow\n\n{}", random_lists(1, [30, 30], 8));
    let run = generate("lists.txt", &lists, "--size 9").exits(1).says(&["lists.txt:5", "the 30 words of \"List 0\""]);
    assert_eq!(run.stdout, "");
    let size = run.stderr.split("`size = ").nth(1).unwrap().split('`').next().unwrap();
    for seed in 0..10 {
        assert_sound(&generate("lists.txt", &lists, &format!("--size {size} --seed {seed}")).ok().records()[1]);
    }
    let long = String::from_iter(
        (b'a'..=b'z').flat_map(|a| ["b", "d"].map(|b| format!("{}{b}\n", (a as char).to_string().repeat(19)))),
    );
    generate("lists.txt", format!("Long\n{long}"), "").exits(1).says(&[
        "lists.txt:1",
        "no size would do",
        "per_puzzle",
    ]);
}
