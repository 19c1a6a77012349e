//! Lists as people keep them.

use std::collections::BTreeSet;

use super::{THEMES, book, generate, words};
use crate::support::{Folder, bookgen, column};

const CLEAN: &str = "Pets\ncat\nguinea pig\nrabbit\n\nFruit\napple\npear\n";

#[test]
fn every_form_of_the_same_lists_gives_the_same_puzzles() {
    let clean = generate("lists.txt", CLEAN, "").ok().stdout;
    let utf16 = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let columns = "Pets,Fruit\ncat,apple\nguinea pig,pear\nrabbit,\n";
    let mut forms = Vec::from(
        [
            (
                "a.txt",
                "\u{feff}\r\n Pets \r\nrabbit\r\n\tcat\r\nguinea\u{a0} pig\r\nCAT\r\n \r\n\r\nFruit\r\napple\r\n\
                pear",
            ),
            ("a.txt", "Pets:\rcat, guinea pig,\rrabbit\r\rFruit:\rapple; pear"),
            ("a.md", "# Pets\n- cat\n- guinea pig\n- rab\u{ad}bit\n- guinea-pig\n\n## Fruit\n1. apple\n2) pear\n"),
            ("a.csv", columns),
            ("a.txt", "Pets\u{b}o\tcat\u{b}b) “guinea pig”\nrabbit\n\u{c}Fruit\napple\npear"),
            ("a.csv", "Theme,Word 1,Word 2\nPets,cat,guinea pig\nPets,rabbit\nFruit,apple,pear"),
            (
                "a.CSV",
                "sep=;\nMy lists;;\n;;\n\"Pets\";;\"Fruit\"\ncat;;\n;;\n guinea pig ;;apple\nrabbit;;pear\n\
                cat;;\n",
            ),
            ("a.csv", "No.|Pets|Fruit\n1|cat|apple\n2|guinea pig|pear\n3|rabbit\n"),
            ("a.csv", "theme,word\nPets,cat\nFruit,apple\npets,guinea pig\nFruit,pear\nPets,rabbit\nPets,\n"),
            (
                "a.tsv",
                "Spring term\n\nWord\tClue\tTheme\ncat\tIt purrs, mostly\tPets\nguinea pig\nrabbit\n\
                apple\t\tFruit\npear\n",
            ),
            ("a.csv", "Thema;Wort\nPets;cat\n;guinea pig\n;rabbit\nFruit;apple\n;pear\n"),
        ]
        .map(|(name, text)| (name, text.as_bytes().to_vec())),
    );
    forms.push(("a.txt", utf16(&columns.replace(',', "\t"))));
    for (name, bytes) in forms {
        assert_eq!(generate(name, &bytes, "").ok().stdout, clean, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_folder_has_a_list_in_each_text_file_in_counting_order() {
    let folder = Folder::new();
    folder.write("lists/Week 10.txt", "Week 10\nsun\n\nmoon\n");
    folder.write("lists/week 2.TXT", "Week 2\ncat, dog\n");
    folder.write("lists/Zoo.txt", "Zoo\n- yak\n- emu\n");
    folder.write("lists/Apple.txt", "apple\ncore\n");
    folder.write("lists/avoid.txt", "boo\nhiss");
    folder.write("lists/.DS_Store", [0, 255]);
    let line = "generate word-search --lists lists --block lists/avoid.txt";
    let records = folder.run(line).ok().records();
    assert_eq!(column(&records, "title"), ["Apple", "week 2", "Week 10", "Zoo"]);
    assert_eq!(
        Vec::from_iter(records.iter().flat_map(|it| words(it, "text"))).join(" "),
        "apple core cat dog moon sun emu yak"
    );
    folder.write("lists/Week 3.docx", "PK");
    folder.run(line).exits(2).says(&["Week 3.docx", "not a .txt file"]);
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let many =
        String::from_iter((0..101u8).map(|at| format!("x{}{}\n", (b'a' + at / 26) as char, (b'a' + at % 26) as char)));
    let cases = [
        ("a.txt", "My lists\n\nPets\ncat\ndog", "a.txt:1: the list \"My lists\" has 0 words"),
        ("a.txt", "Pets\ncat\ndog\n\npig\nhen\ncow", "a.txt:5: `pig` follows a blank line"),
        ("a.txt", "Pets\n- cat\n- dog\nFarm\n- pig\n- hen", "a.txt:4: `Farm` may be a word, or the title"),
        ("a.txt", "Pets\n1. cat\n2. dog\nFarm\n1. pig\n2. hen", "a.txt:4: `Farm` may be a word, or the title"),
        ("a.txt", "Pets\ncat\ndog\nFarm:\npig\nhen", "a.txt:4: `Farm:` may be a word, or the title"),
        ("a.txt", "Pets\ncat dog pig", "a line or a cell of its own"),
        ("a.txt", "Cities\nRome\nWashington, D.C.\nOslo", "a.txt:3: `Washington, D.C.` may be one phrase"),
        ("a.txt", "Pets,Fruit\ncat,apple\ndog,pear", "ends in .csv"),
        ("a.txt", "Robots\nR2D2\nRobby", "a.txt:2: `R2D2` holds `2`"),
        ("a.txt", "Fish\ncod\nbass (sea)", "a.txt:3: `bass (sea)` holds `(`"),
        ("a.txt", "Hindi\nकिताब\nघर", "a.txt:2"),
        ("a.txt", "Small\nI\nme\nmy", "a.txt:2: `I` is too short"),
        ("a.txt", "Long\ncat\nabcdefghijklmnopqrstuvwxyz", "a.txt:3: `abcdefghijklmnopqrstuvwxyz` has 26 letters"),
        ("a.txt", "Spelling\nwere\nwhere\nwe're", "a.txt:4: `we're` and `were`, on line 2, are both WERE"),
        ("a.txt", "Pets\ncat\ndog\n\nPets\npig\nhen", "a.txt:5: the list at a.txt:1 has the title"),
        ("a.txt", &format!("Many\n{many}"), "has 101 words, and a puzzle holds at most 100"),
        ("a.txt", &"Pets\ncat\ndog\n\n".repeat(400_000), "over the limit of 4 MB"),
        ("a.txt", " \n", "holds no list"),
        ("a.xlsx", "PK\u{3}\u{4}", "save the sheet as CSV"),
        ("a.csv", "Pets,\ncat,apple\ndog,pear", "a.csv:2: `apple` is in column 2, which has no title"),
        ("a.csv", "Pets,cat\nPets,dog\nPets,pig\nFruit,fig\nFruit,pear", "head the columns `theme` and `word`"),
        ("a.csv", "Word,Meaning\ncat,a pet\nfig,a fruit", "has no column `theme`"),
        ("a.csv", "Theme\nPets\nPets\nFruit", "has no column `word`"),
        ("a.csv", "Pets\n\"cat\ndog\"\npig", "a.csv:2: the cell `cat dog` has several lines"),
        ("a.csv", "theme,word\nPets,cat,dog\nPets,pig", "a.csv:2: `dog` is in a column that has no heading"),
        ("a.csv", "Pets,cat,dog\nFruit,fig,pear\nSky,sun,moon", "a.csv:1: `cat` heads a column"),
        ("a.csv", "Pets,Fruit\ncat,fig\ndog,pear\n,\nSky,Trees\nsun,oak", "a.csv:5: this row may hold words, or"),
        ("a.csv", "My list\n\nPets\ncat\ndog", "a.csv:1: a blank row follows"),
        ("a.csv", "theme,word\r\n\r\n,cat", "a.csv:3: `cat` has no theme"),
    ];
    for (name, text, message) in cases {
        generate(name, text, "").exits(2).says(&[message]);
    }
    let pasted = generate("a.txt", "Table\nspoon    fork\nknife    soup bowl\nplate", "").ok().records();
    assert_eq!(words(&pasted[0], "text"), ["fork", "knife", "plate", "soup bowl", "spoon"]);
    for (name, first) in [("a.txt", "because"), ("a.txt", "ice cream"), ("a.txt", "1. because"), ("a.csv", "because")] {
        let place = format!("{name}:1: \"{first}\"");
        generate(name, format!("{first}\nfriend\npeople"), "").exits(2).says(&[&place, "put a title above it"]);
    }
    for (text, title) in [
        ("pets:\ncat\ndog", "pets"),
        ("# pets\ncat\ndog", "pets"),
        ("pets\nCAT\nDOG", "pets"),
        ("week 1\ncat\ndog", "week 1"),
    ] {
        assert_eq!(column(&generate("a.txt", text, "").ok().records(), "title"), [title]);
    }
    let quoted = generate("a.txt", "Cities\nRome\n\"Washington, D.C.\"\nOslo", "").ok().records();
    assert_eq!(words(&quoted[0], "text"), ["Oslo", "Rome", "Washington, D.C."]);
}

#[test]
fn a_long_list_is_dealt_out_evenly_and_a_typo_changes_one_puzzle() {
    let all = Vec::from_iter(THEMES.lines().filter(|line| line.starts_with(char::is_lowercase)));
    let list = format!("Mixed\n{}\n\nShort\nsun\nmoon", all[1..].join("\n"));
    let records = generate("a.txt", &list, "--per-puzzle 7").ok().records();
    assert_eq!(column(&records, "title"), ["Mixed (1)", "Mixed (2)", "Mixed (3)", "Mixed (4)", "Short"]);
    let dealt = Vec::from_iter(records[..4].iter().map(|record| words(record, "text")));
    assert_eq!(Vec::from_iter(dealt.iter().map(Vec::len)), [6, 6, 6, 5]);
    assert_eq!(BTreeSet::from_iter(dealt.concat()), all[1..].iter().map(|word| word.to_string()).collect());
    let mended = generate("a.txt", list.replace("willow", "alder"), "--per-puzzle 7").ok().records();
    assert_eq!(records.iter().zip(&mended).filter(|(old, new)| old != new).count(), 1);
}

#[test]
fn counts_take_the_first_lists_in_their_order_as_generate_does() {
    let folder = book("", "counts = { hard = 1, kids = 2 }");
    let records = folder.build("--strict");
    assert_eq!(column(&records, "title"), ["Pets", "Fruit", "Chess"]);
    assert_eq!(column(&records, "difficulty"), ["kids", "kids", "hard"]);
    let made =
        folder.run("generate word-search --lists themes.txt --difficulty kids --count 2 --seed 1").ok().records();
    assert_eq!(column(&made, "fingerprint"), column(&records[..2], "fingerprint"));
    folder.edit("book.toml", "counts", "first_list = 'fruit'\ncounts");
    let later = folder.build("--strict");
    assert_eq!(
        (column(&later, "title").join(" "), &later[0]["grid"]),
        ("Fruit Chess Trees".into(), &records[1]["grid"])
    );
    folder.edit("book.toml", "'fruit'", "'fruits'");
    folder.run("check book.toml").exits(2).says(&["no list with the title", "did you mean `Fruit`?"]);
    folder.edit("book.toml", "first_list = 'fruits'", "");
    folder.edit("book.toml", "hard = 1", "hard = 3");
    folder.run("check book.toml").exits(1).says(&["5 puzzles are asked for", "has the words for 4 puzzles"]);
}

#[test]
fn slips_in_a_section_are_named() {
    bookgen("generate word-search").exits(2).says(&["needs --lists"]);
    bookgen("generate sudoku --lists a.txt").exits(2).says(&["`lists` does not apply to sudoku"]);
    book("", "min_score = 5").run("check book.toml").exits(2).says(&["does not apply", "lists, per_puzzle, block"]);
    book("", "block = 'avoid.txt'").run("check book.toml").exits(2).says(&["avoid.txt does not exist", "book.toml:7"]);
    let folder = book("", "");
    folder.write("themes.txt", "Pets\ncat\nחתול");
    folder.run("check book.toml").exits(1).says(&["themes.txt:3", "cannot show"]);
    folder.edit("book.toml", "lists = 'themes.txt'", "");
    folder.run("check book.toml").exits(2).says(&["a word-search needs `lists`"]);
    assert!(bookgen::generate(bookgen::Kind::WordSearch, 10, bookgen::Band::Easy, 1, "").is_err());

    let folder = book("language = 'old.toml'", "");
    let old = crate::support::words("en")
        .into_iter()
        .filter(|(key, _)| key.starts_with("name-") || key.starts_with("rules-"));
    folder.write("old.toml", String::from_iter(old.map(|(key, _)| format!("{key} = 'Vertaald'\n"))));
    folder.run("check book.toml").exits(1).says(&["has no `alphabet`", "`bookgen words`"]);

    let folder = book("", "");
    folder.edit("book.toml", "themes.txt", "stats.csv");
    folder.write("stats.csv", "Pets\ncat\ndog");
    folder.run("build book.toml --out .").exits(1).says(&["the recipe reads", "stats.csv"]);
}
