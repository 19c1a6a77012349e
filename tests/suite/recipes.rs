//! Recipes as people type them, and as they get them wrong.

use crate::support::{Dice, Folder, bookgen};

const HEAD: &str = "title = \"Test\"\nseed = 7\n";

fn section(keys: &str) -> String {
    format!("{HEAD}[[section]]\n{keys}\n")
}

fn puzzles(recipe: &str) -> String {
    let folder = Folder::with_recipe(recipe);
    folder.run("build book.toml").ok();
    folder.read("output/book/puzzles.jsonl")
}

#[test]
fn spellings_give_the_same_book() {
    let clean = section(
        "kind = \"calcudoku\"\nsize = 4\noperations = \"+*\"\nmean_cage = 2.5\ncounts = { medium = 2 }\n\
         [[section]]\nkind = \"killer\"\nsize = 6\ncounts = { easy = 1 }",
    );
    let typed = "\u{feff}Title = 'Test'\r\nSEED = \"7\"\r\n\r\n[[section]]\r\nKind = \"KenKen\"\r\nsize = \"4x4\"\r\n\
         operations = \"× +\"\r\nmean_cage = \"2,5\"\r\nhide_operations = \"No\"\r\n[section.counts]\r\n\
         Medium = \"2\"\r\n\
         [[section]]\r\nkind = \"Killer Sudoku\"\r\nsize = \"6 × 6\"\r\ndifficulty = \"Easy\"\r\ncount = 1";
    assert_eq!(puzzles(typed), puzzles(&clean));
    let dated = |start: &str, week: &str| {
        format!(
            "{HEAD}[calendar]\nstart = {start}\ndays = 2\n[[section]]\nkind = \"calcudoku\"\nsize = 4\nweek = {week}"
        )
    };
    let clean = puzzles(&dated("2027-01-04", r#"{ mon = "easy", tue = "hard" }"#));
    let week = r#"{ Monday = "EASY", TUES = { Difficulty = "Hard", size = "4×4" } }"#;
    for start in ["\"2027-01-04\"", "\"2027/1/4\"", "2027-01-04T00:00:00"] {
        assert_eq!(puzzles(&dated(start, week)), clean);
    }
}

#[test]
fn an_error_shows_place_text_and_hint() {
    let sudoku = |keys: &str| section(&format!("kind = \"sudoku\"\n{keys}"));
    let counted = |keys: &str| sudoku(&format!("{keys}\ncounts = {{ easy = 1 }}"));
    let top = |keys: &str| format!("{keys}\n{}", counted(""));
    let dated = |keys: &str| format!("{}\n[calendar]\nstart = 2027-01-04", sudoku(keys));
    let cases: &[(String, &[&str])] = &[
        (sudoku("dificulty = \"easy\""), &["book.toml:5:1", "dificulty = \"easy\"", "did you mean `difficulty`?"]),
        (counted("size = 10"), &["book.toml:5:8", "size = 10", "4, 6, 8, 9, 12 and 16"]),
        (sudoku("counts = { easy = -2 }"), &["book.toml:5:19", "negative", "help"]),
        (sudoku("counts = { eazy = 2 }"), &["book.toml:5:12", "`easy`"]),
        (sudoku("counts = { easy = 2.5 }"), &["not a whole number"]),
        (sudoku("counts = { easy = 100001 }"), &["over the limit"]),
        (sudoku("counts = { easy = 60000, hard = 60000 }"), &["at most 100000"]),
        (sudoku("counts = { easy = 1, Easy = 2 }"), &["stands twice"]),
        (sudoku(""), &["book.toml:3:1", "asks for no puzzles"]),
        (sudoku("count = 3"), &["go together"]),
        (counted("max_cage = 3"), &["book.toml:5:12", "does not apply to sudoku"]),
        (counted("needs = \"xwnig\""), &["`x-wing`"]),
        (counted("rows = 9"), &["`rows` and `cols` go together"]),
        (counted("id = \"../up\""), &["book.toml:5:6", "file name"]),
        (counted("id = \"panel\""), &["another asset"]),
        (counted("id = \"a\"") + "[[section]]\nid = \"A\"", &["another section"]),
        (counted("week = { mon = \"easy\" }"), &["no calendar"]),
        (section("kind = \"sodoku\""), &["book.toml:4:8", "`sudoku`"]),
        (section("file = \"nowhere.txt\""), &["book.toml:4:8", "nowhere.txt"]),
        (counted("").replace("[[section]]", "[section]"), &["double brackets"]),
        (HEAD.to_owned(), &["no sections"]),
        (top("name = \"../up\""), &["book.toml:1:8", "cannot name a folder"]),
        (top("name = \"..\""), &["cannot name a folder"]),
        (top("edition = 2027.10"), &["quotes"]),
        (top("reject = [\"3fa\"]"), &["book.toml:1:11", "at least 6"]),
        (top("subtitle = “Curly”"), &["book.toml:1:12", "curly quote"]),
        (top("subtitle = \"unclosed"), &["book.toml:1:"]),
        (dated("counts = { easy = 1 }"), &["has a `week`"]),
        (dated("week = { mon = \"esy\" }"), &["book.toml:5:16", "`easy`"]),
        (dated("week = { mon = { size = 5, difficulty = \"easy\" } }"), &["book.toml:5:25"]),
        (dated("week = { mon = \"easy\", monday = \"hard\" }"), &["book.toml:5:24", "stands twice"]),
        (sudoku("counts = { kids = 1, beginner = 2 }"), &["stands twice"]),
        (sudoku("counts = 4"), &["book.toml:5:10", "must be a table, not a number", "{ easy = 4, hard = 2 }"]),
        (dated("week = { mon = { size = 6 } }"), &["book.toml:5:16", "missing key `difficulty`"]),
        (counted("") + "[calendar]\nstrat = 2027-01-04", &["book.toml:8:1", "did you mean `start`?"]),
        (top("cover = { color = '#000000', colour = '#ffffff' }"), &["book.toml:1:30", "another name for `color`"]),
        (top("design.extends = 'a4'"), &["book.toml:1:8", "with `template`"]),
        (top("design.printer.max_pages = { white = 9 }"), &["missing key `cream`", "white = 828"]),
        (top("copies = '1,000'"), &["not a whole number"]),
        (dated("difficulty = \"easy\"") + "\ndays = 4000", &["over the limit", "3660"]),
        (dated("difficulty = \"easy\"").replace("2027-01-04", "\"01/04/2027\""), &["year-month-day"]),
        ("#".repeat(2 << 20), &["limit of 1 MB"]),
    ];
    for (recipe, phrases) in cases {
        let folder = Folder::with_recipe(recipe);
        folder.run("build book.toml").exits(2).says(phrases);
        assert_eq!(folder.snapshot("").len(), 1);
    }
    Folder::with_recipe(&counted("")).run("check book.toml --days 3").exits(2).says(&["[calendar]"]);
}

#[test]
fn check_prints_the_plan_and_writes_nothing() {
    let twice = "[[section]]\nkind = \"kakuro\"\nrows = 8\ncols = 6\ncounts = { kids = 2, hard = 3 }\n".repeat(2);
    let folder = Folder::with_recipe(&format!("{HEAD}{twice}"));
    let plan = folder.run("check book.toml").ok().says(&["warning", "no kids"]).stdout;
    for phrase in ["10 puzzles", "section 1 (kakuro-8x6)", "section 2 (kakuro-8x6-2)", "2  8×6 easy kakuro"] {
        assert!(plan.contains(phrase), "{plan}");
    }
    folder.run("check book.toml --strict").exits(1);
    assert_eq!(folder.snapshot("").len(), 1);
}

#[test]
fn every_example_is_offered_by_init_and_checks_cleanly() {
    let folder = Folder::new();
    for entry in std::fs::read_dir(crate::support::project("recipes")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|end| end == "toml") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let example = std::fs::read_to_string(&path).unwrap();
            let seed = example.parse::<toml::Table>().unwrap()["seed"].to_string().replace('"', "");
            folder.run(&format!("init --from {name} --seed {seed}")).ok();
            assert_eq!(folder.read(&format!("{name}.toml")), example);
            folder.run(&format!("check {name}.toml --strict")).ok().never_says("note:");
        }
    }
    // Only a class set is expected to leave its solutions out.
    folder.edit("class-set.toml", "copies = 30", "");
    folder.run("check class-set.toml").ok().says(&["note: `parts` does not list \"solutions\""]);
    folder.write("mine.toml", "precious");
    folder.run("init mine.toml").exits(2).says(&["never overwrites"]);
    assert_eq!(folder.read("mine.toml"), "precious");
    folder.run("init --from weakly").exits(2).says(&["`weekly`"]);
}

#[test]
fn no_recipe_makes_the_reader_panic() {
    let samples = ["weekly", "daily", "classroom", "variety"]
        .map(|name| std::fs::read_to_string(crate::support::project(&format!("recipes/{name}.toml"))).unwrap());
    let values: Vec<&str> = "0|-1|1|3|9|31|1000|100000|9223372036854775807|0.5|1e300|nan|-inf|true|\"\"|\"é\"|\"0x0\"|\
        \"65535x1\"|\"easy\"|\"kakuro\"|\"+\"|[]|[[]]|{}|{ easy = 0 }|0000-01-01|9000-12-31|9999-12-31|07:00:00"
        .split('|')
        .collect();
    let keys: Vec<&str> = "kind size rows cols counts count difficulty week file id title per_page needs operations \
        max_cage mean_cage max_target block_density symmetry start days first_number mon name reject archive \
        skip dates dates.2027-01-05 dates.12-25 solution_after reprint givens symbols volume series extends"
        .split(' ')
        .collect();
    let (folder, mut dice, mut accepted) = (Folder::new(), Dice::new(8), 0);
    for _ in 0..1500 {
        let sample =
            samples[dice.below(samples.len())].lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut lines: Vec<String> = sample.map(str::to_owned).collect();
        for _ in 0..=dice.below(2) {
            let (at, value) = (dice.below(lines.len()), dice.pick(&values));
            match (dice.below(4), lines[at].split_once('=')) {
                (0, _) => drop(lines.remove(at)),
                (1 | 2, Some((key, _))) => lines[at] = format!("{key}= {value}"),
                _ => lines.insert(at, format!("{} = {value}", dice.pick(&keys))),
            }
        }
        folder.write("book.toml", lines.join("\n"));
        accepted += usize::from(bookgen::Recipe::load(folder.path("book.toml")).is_ok());
    }
    assert!((100..1400).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn any_section_options_give_puzzles_that_obey_them_or_a_refusal() {
    let (mut dice, mut made) = (Dice::new(5), 0);
    let cages = ["max-cage 1 2 3 5 9 1000", "mean-cage 0 1 1.5 2.25 3 5 1e9"];
    let kinds: [(&str, &[&str], &[&str]); 4] = [
        (
            "calcudoku",
            &["3", "4", "5", "6", "9"],
            &[
                cages[0],
                cages[1],
                "max-target 1 9 30 1000000000",
                "operations + * +- */ -/ +-*/",
                "hide-operations true",
            ],
        ),
        ("killer", &["4", "6", "9"], &[cages[0], cages[1], "symmetry true false"]),
        ("kakuro", &["4", "5", "5x31", "8", "9x6"], &["block-density -1 0 0.2 0.35 0.6 1", "symmetry true false"]),
        ("sudoku", &["4", "6", "9"], &["symmetry true false", "needs last-cell naked-pair sum-bounds"]),
    ];
    for _ in 0..60 {
        let (kind, sizes, options) = dice.pick(&kinds);
        let band = dice.pick(&["kids", "easy", "medium", "hard", "expert"]);
        let mut line = format!("generate {kind} --size {} --difficulty {band}", dice.pick(sizes));
        let mut bounds = [u64::MAX; 2];
        for option in options {
            let words: Vec<&str> = option.split(' ').collect();
            let value = dice.pick(&words[1..]);
            if dice.below(3) == 0 {
                line += &format!(" --{}={value}", words[0]);
                if let Some(at) = ["max-cage", "max-target"].iter().position(|&name| name == words[0]) {
                    bounds[at] = value.parse().unwrap();
                }
            }
        }
        let run = bookgen(&line);
        assert!(
            run.code == Some(0) || (matches!(run.code, Some(1 | 2)) && run.stderr.contains("help")),
            "{line}\n{run:?}"
        );
        for record in run.records() {
            made += 1;
            for cage in record["cages"].as_array().into_iter().flatten() {
                let figures = [cage["cells"].as_array().unwrap().len() as u64, cage["target"].as_u64().unwrap()];
                assert!(figures[0] <= bounds[0] && figures[1] <= bounds[1], "{line}\n{cage}");
            }
        }
    }
    assert!(made >= 20, "only {made} gave a puzzle");
}

#[test]
fn slips_of_toml_get_a_hint() {
    let section = "[[section]]\nkind = 'sudoku'\ncounts.easy = 1\n";
    for (recipe, hint) in [
        (format!("{section}archive = 'archive'"), "top of the recipe"),
        (format!("reject = 'abcdef12'\n{section}"), "square brackets"),
        (format!("title = 2027\n{section}"), "in quotes"),
        (format!("seed = 18446744073709551615\n{section}"), "in quotes"),
        (format!("archive = \"C:\\puzzles\"\n{section}"), "single quotes"),
    ] {
        Folder::with_recipe(&recipe).run("check book.toml").exits(2).says(&[hint]);
    }
}
