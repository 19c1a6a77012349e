//! Suguru: its shape and its records.

use serde_json::{Value, json};

use crate::naive::{digits, extent, further_houses};
use crate::presets::digits::PRESETS;
use crate::presets::{BANDS, generate};
use crate::sat;
use crate::support::{bookgen, column, pipe};
use crate::variants::given_count;

#[test]
fn an_8x8_has_mostly_regions_of_five_and_from_hard_up_few_givens() {
    for (band, name) in BANDS.into_iter().enumerate() {
        for record in generate("suguru", 8, name, 25, "") {
            let sizes = Vec::from_iter(further_houses(&record)[0].iter().map(Vec::len));
            let fives = sizes.iter().filter(|&&size| size == 5).count();
            assert!(sizes.iter().all(|&size| size <= 5) && 10 * fives >= 7 * sizes.len(), "{record}");
            assert!(band < 3 || given_count(&record) <= 14, "{record}");
        }
    }
}

#[test]
fn rows_and_columns_may_differ_and_tectonic_is_read_as_suguru() {
    for (rows, cols) in [(5, 12), (12, 5), (11, 9)] {
        let record = bookgen(&format!("generate Tectonic --rows {rows} --cols {cols} --difficulty hard"))
            .ok()
            .records()
            .remove(0);
        assert!(record["kind"] == "suguru" && extent(&record) == (rows, cols));
        assert_eq!(sat::solutions(&record, 2), [digits(&record["solution"])]);
    }
    bookgen("generate suguru --size 13").exits(2).says(&["sizes 5 to 12"]);
    bookgen("generate suguru --format tatham").exits(2).says(&["cannot hold a suguru", "use `jsonl`"]);
    bookgen("generate suguru --size 12 --needs naked-triple").exits(2).says(&["suguru never needs naked-triple"]);
}

#[test]
fn its_row_in_a_table_is_read_back() {
    let table = bookgen("generate suguru --format csv").ok().stdout;
    let fingerprint = bookgen("generate suguru").ok().records().remove(0)["fingerprint"].take();
    let unsolved = table.rsplit_once(',').unwrap().0;
    for text in [&table, unsolved, &table.replace(',', ";")] {
        assert_eq!(pipe("grade - --format jsonl", text).ok().records()[0]["fingerprint"], fingerprint);
    }
}

fn record(regions: Value, givens: Value) -> String {
    json!({"kind": "suguru", "regions": regions, "givens": givens}).to_string()
}

#[test]
fn a_region_of_up_to_nine_cells_is_read_and_one_of_a_single_cell_is_a_step() {
    let regions = json!([[0, 0, 0, 1], [0, 0, 0, 2], [0, 0, 0, 2]]);
    let puzzle = record(regions, json!([[1, 2, 3, 0], [4, 5, 6, 0], [7, 8, 0, 0]]));
    assert_eq!(pipe("solve -", &puzzle).ok().stdout, "1 2 3 1\n4 5 6 2\n7 8 9 1\n");
    let steps = column(&pipe("explain - --format jsonl", &puzzle).ok().records(), "text");
    assert!(steps.contains(&"The region at r1c4 has one empty cell, so r1c4 is 1.".into()), "{steps:?}");
}

#[test]
fn a_malformed_record_gets_its_line_and_the_cause() {
    let blank = json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
    for (regions, givens, cause) in [
        (
            json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 1]]),
            &blank,
            "the region at r1c1 has 10 cells, and the most is 9",
        ),
        (json!([[0, 0, 1, 0], [2, 2, 1, 1], [2, 2, 1, 1]]), &blank, "in two pieces: r1c4"),
        (json!([[0, 1, 2, 3], [4, 4, 4, 4], [5, 5, 5, 5]]), &blank, "there cannot be 6 regions"),
        (
            json!([[0, 0, 1, 1], [2, 2, 1, 1], [2, 2, 2, 1]]),
            &json!([[3, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]),
            "the 3 at r1c1 is too large for a region of 2 cells",
        ),
    ] {
        pipe("solve -", &record(regions, givens.clone())).exits(2).says(&["standard input:1:", cause]);
    }
}

#[test]
fn other_givens_in_the_same_places_are_another_puzzle() {
    let fingerprint = |record: &Value| bookgen::read_puzzles(&record.to_string()).unwrap()[0].fingerprint();
    let mut record = PRESETS[&("suguru", 8, 0)][0].clone();
    let mut with_given = |digit: usize| {
        let (row, col) = further_houses(&record)[0].iter().find(|cells| cells.len() == 5).unwrap()[0];
        record["givens"] = json!(vec![vec![0; 8]; 8]);
        record["givens"][row][col] = json!(digit);
        fingerprint(&record)
    };
    assert_ne!(with_given(1), with_given(5));
}
