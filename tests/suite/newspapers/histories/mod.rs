//! Random histories at a careless puzzle desk, with default flags. Only what its readers get is judged, as read from
//! the panels' PDFs.

mod desk;
mod readers;
mod recipe;
mod remedies;
mod slips;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use desk::{Desk, Tally};

const START: Date = date(2027, 1, 4);
const STEPS: usize = 40;

/// Days are counted from `START`.
fn day(offset: usize) -> Date {
    START + (offset as i64).days()
}

fn offset(date: &str) -> usize {
    (date.parse::<Date>().unwrap() - START).get_days() as usize
}

/// `BOOKGEN_HISTORIES=200 cargo test histories -- --nocapture` plays more of them, and `17..18` plays only one.
#[test]
fn whatever_reaches_readers_is_numbered_solved_and_new() {
    let asked = std::env::var("BOOKGEN_HISTORIES").unwrap_or("6".into());
    let (first, end) = asked.split_once("..").unwrap_or(("0", &asked));
    let seeds = first.parse::<usize>().unwrap()..end.parse().unwrap();
    let mut tally = Tally::default();
    for seed in seeds.clone() {
        let mut desk = Desk::new(seed as u64, tally);
        (0..STEPS).for_each(|_| desk.step());
        tally = desk.finish();
    }
    println!("{tally:#?}");
    let Tally { publications, panels, sent_again, client_panels, refusals } = tally;
    let count = seeds.len();
    assert!(publications >= 8 * count && panels >= 25 * count && refusals.values().sum::<usize>() >= 3 * count);
    assert!(sent_again >= count / 2 && client_panels >= count);
}
