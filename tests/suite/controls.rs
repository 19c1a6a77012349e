//! The options that bound a solve and its clues: `up_to`, `min_score`, `max_score`, `givens` and `min_cage`.

use serde_json::Value;

use crate::generation::assert_unique;
use crate::grading::steps;
use crate::naive::{cells, digits, groups};
use crate::presets::generate;
use crate::support::{Folder, bookgen};

#[test]
fn up_to_keeps_every_step_at_or_below_its_technique() {
    let list = bookgen("list").ok().stdout;
    let rung = |name: &str| list.lines().position(|line| line.split_whitespace().next() == Some(name)).unwrap();
    for (kind, size, band, up_to) in [
        ("sudoku", 9, "expert", "x-wing"),
        ("sudoku", 9, "hard", "naked-pair"),
        ("killer", 9, "medium", "sum-combination"),
        ("calcudoku", 6, "hard", "line-cage"),
        ("kakuro", 9, "hard", "run-matching"),
        ("futoshiki", 6, "expert", "xy-wing"),
        ("suguru", 6, "easy", "chain"),
    ] {
        for record in generate(kind, size, band, 3, &format!("--up-to {up_to}")) {
            assert_eq!(record["difficulty"], band);
            assert!(steps(&record).iter().all(|step| rung(step["technique"].as_str().unwrap()) <= rung(up_to)));
        }
    }
}

#[test]
fn scores_stay_within_their_bounds() {
    for (kind, size, band) in [
        ("sudoku", 9, "medium"),
        ("killer", 9, "hard"),
        ("calcudoku", 6, "easy"),
        ("kakuro", 8, "medium"),
        ("futoshiki", 5, "medium"),
        ("suguru", 6, "hard"),
    ] {
        let scores = |flags: &str| {
            let records = generate(kind, size, band, 12, flags);
            let mut scores = Vec::from_iter(records.iter().map(|record| record["score"].as_f64().unwrap()));
            scores.sort_by(f64::total_cmp);
            scores
        };
        // Left to themselves, most fall outside these bounds.
        let free = scores("");
        let (least, most) = (free[7], free[10]);
        let bounded = scores(&format!("--min-score {least} --max-score {most}"));
        assert!(bounded.iter().all(|score| (least..=most).contains(score)), "{kind}: {bounded:?}");
        assert!(scores(&format!("--max-score {}", free[2]))[11] <= free[2], "{kind}");
    }
}

#[test]
fn givens_are_as_many_as_asked_give_or_take_one_for_symmetry() {
    let given = |record: &Value| digits(&record["givens"]).concat().iter().filter(|&&digit| digit != 0).count();
    for (kind, size, band, wanted, flags, spare) in [
        ("sudoku", 9, "easy", 36, "", 1),
        ("sudoku", 9, "hard", 34, "--symmetry false", 0),
        ("sudoku", 9, "medium", 24, "", 1),
        ("sudoku-x", 9, "medium", 30, "", 1),
        ("jigsaw", 7, "easy", 18, "", 1),
        ("windoku", 9, "easy", 25, "", 0),
        ("samurai", 21, "easy", 160, "", 1),
        ("suguru", 8, "easy", 20, "", 0),
        ("killer", 9, "medium", 6, "", 0),
    ] {
        for record in generate(kind, size, band, 3, &format!("--givens {wanted} {flags}")) {
            assert!(given(&record).abs_diff(wanted) <= spare && record["difficulty"] == band, "{record}");
            assert_unique(&record);
        }
    }
}

#[test]
fn min_cage_binds_every_cage_and_raises_the_mean_to_suit() {
    for (kind, size, band, least) in
        [("calcudoku", 4, "easy", 2), ("calcudoku", 6, "medium", 3), ("killer", 9, "hard", 3)]
    {
        for record in generate(kind, size, band, 4, &format!("--min-cage {least}")) {
            assert!(groups(&record).iter().all(|cage| cells(cage).len() >= least), "{record}");
            assert_unique(&record);
        }
    }
}

#[test]
fn bounds_that_contradict_each_other_are_refused_at_their_key() {
    for (keys, cause) in [
        (
            "kind = 'sudoku'\nup_to = 'naked-single'",
            "no hard sudoku can be solved with the techniques up to naked-single",
        ),
        ("kind = 'sudoku'\nup_to = 'naked-pair'\nneeds = 'hidden-pair'", "rules out hidden-pair"),
        ("kind = 'sudoku'\nmin_score = 90\nmax_score = 40", "above the `max_score` of 40"),
        ("kind = 'sudoku'\nmax_score = -1", "`max_score` cannot be -1"),
        ("kind = 'sudoku'\ngivens = 16", "`givens` cannot be 16"),
        ("kind = 'sudoku'\ngivens = 80", "`givens` cannot be 80"),
        ("kind = 'kakuro'\ngivens = 3", "`givens` does not apply to kakuro"),
        ("kind = 'killer'\nmin_cage = 4\nmax_cage = 3", "`min_cage` cannot be 4"),
        ("kind = 'killer'\nmin_cage = 2\nmax_cage = 2", "81 cells cannot be cut"),
    ] {
        let folder = Folder::with_recipe(&format!("title = 'T'\n[[section]]\n{keys}\ncounts.hard = 1"));
        folder.run("check book.toml").exits(2).says(&[cause, "book.toml:4:"]);
    }
}

#[test]
fn a_mix_that_allows_no_puzzle_is_refused_with_the_options_to_relax() {
    let line = "generate calcudoku --size 8 --difficulty easy --hide-operations --max-target 12 --mean-cage 4 --seed 1";
    assert_eq!(bookgen(line).exits(1).says(&["found 0", "mean_cage"]).stdout, "");
}
