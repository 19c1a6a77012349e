//! A client that prints some of its master's sections, on some of the days.

use serde_json::Value;

use super::panel::{Panel, named_solution, read_in, solution_of};
use super::{EVERY_DAY, append, dates_of, paper, section};
use crate::print::reading::Pdf;
use crate::support::{Folder, column};

/// Two weeks of Alpha and Beta are published. Their records come too.
fn syndicate(client: &str) -> (Folder, Vec<Value>) {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", EVERY_DAY));
    folder.write("client.toml", format!("extends = 'book.toml'\n{client}"));
    let records = folder.issue("--days 14");
    (folder, records)
}

fn build(folder: &Folder, flags: &str) -> Vec<Value> {
    folder.run(&format!("build client.toml {flags}")).ok().never_says("warning");
    folder.records("output/client/puzzles.jsonl")
}

fn read(folder: &Folder, date: &str) -> Vec<(u32, Option<(u32, String)>)> {
    read_in(folder, "output/client", date).into_iter().map(|feature| (feature.number, feature.solution)).collect()
}

#[test]
fn a_saturday_paper_solves_the_saturday_before() {
    let (folder, master) = syndicate("[take]\nsections = ['beta']\nweekdays = ['Sat']");
    assert_eq!(column(&build(&folder, ""), "fingerprint"), column(&master[11..12], "fingerprint"));
    assert_eq!(read(&folder, "2027-01-09"), [(6, None)]);
    build(&folder, "--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-16"), [(13, solution_of(&master[11]))]);
    let files = folder.snapshot("output/client/assets");
    assert!(files.keys().all(|name| !name.contains("Alpha") && !name.starts_with("2027-01-15")), "{files:?}");
}

#[test]
fn a_clients_own_holiday_and_first_day_leave_out_those_solutions() {
    let (folder, master) = syndicate("[take]\nskip = [2027-01-08]\nstart = 2027-01-06");
    assert_eq!(
        Vec::from_iter(dates_of(&build(&folder, ""))),
        ["06", "07", "09", "10"].map(|it| format!("2027-01-{it}"))
    );
    assert_eq!(read(&folder, "2027-01-06"), [(3, None), (3, None)]);
    assert_eq!(read(&folder, "2027-01-09"), [6, 7].map(|at| (6, solution_of(&master[at]))));
}

#[test]
fn a_client_gets_the_last_solution_of_a_section_that_the_master_has_dropped() {
    let (folder, master) = syndicate("take = { sections = ['Alpha', 'Beta'], weekdays = ['sat'] }");
    folder.edit("book.toml", &section("Beta", EVERY_DAY), "");
    folder.issue("--start 2027-01-18");
    build(&folder, "--start 2027-01-18");
    let panel = Panel::read(&folder, "output/client", "2027-01-23");
    assert_eq!(
        (&panel.features[0].solution, panel.named),
        (&solution_of(&master[24]), vec![named_solution(&master[25])])
    );
}

#[test]
fn a_client_that_changes_its_choice_gets_the_solutions_to_what_it_had() {
    let (folder, master) = syndicate("[take]\nsections = ['Beta']\nweekdays = ['sat']");
    let before = folder.read("client.toml");
    build(&folder, "");
    for change in [before.replace("sat", "sun"), before.replace("'Beta'", "'Alpha', 'Beta'")] {
        folder.write("client.toml", change);
        folder.run("build client.toml --start 2027-01-11").exits(1).says(&["2027-01-09", "[take.from.2027-01-11]"]);
    }
    folder.write("client.toml", before + "\n[take.from.2027-01-11]\nsections = ['Alpha']\nweekdays = ['fri', 'sun']");
    build(&folder, "--start 2027-01-11");
    let first = Panel::read(&folder, "output/client", "2027-01-15");
    assert_eq!((first.features[0].number, first.solutions()), (12, vec![named_solution(&master[11])]));
    assert_eq!(read(&folder, "2027-01-17"), [(14, solution_of(&master[22]))]);
}

#[test]
fn a_client_that_has_missed_a_week_or_a_cancellation_is_built_again_from_there() {
    let (folder, master) = syndicate("take.weekdays = ['sat']");
    folder.issue("--start 2027-01-18");
    let catch_up = |cause: &str| {
        let refusal = folder.run("build client.toml --start 2027-01-18").exits(1).says(&[cause]);
        folder.run(refusal.command_with("build")).ok();
    };
    build(&folder, "");
    catch_up("ends before its puzzle of 2027-01-16");
    assert_eq!(read(&folder, "2027-01-16"), [10, 11].map(|at| (13, solution_of(&master[at]))));
    folder.run("cancel book.toml 2027-01-13").ok();
    catch_up("numbers of 2027-01-16 have changed");
    assert_eq!(read(&folder, "2027-01-16")[0].0, 12);
}

#[test]
fn a_client_is_built_again_if_its_last_build_solves_a_puzzle_that_has_been_swapped() {
    let (folder, master) = syndicate("take.weekdays = ['sat']");
    build(&folder, "--start 2027-01-11");
    folder.run("publish book.toml --withdraw --start 2027-01-09 --days 1").ok();
    folder.edit("book.toml", "reject = []", &format!("reject = [{}]", master[10]["fingerprint"]));
    let swapped = folder.issue("");
    let refusal = folder.run("build client.toml --start 2027-01-18").exits(1).says(&["of 2027-01-09 have changed"]);
    folder.run(refusal.command_with("build")).ok();
    assert_eq!(read(&folder, "2027-01-16")[0], (13, solution_of(&swapped[10])));
}

#[test]
fn a_client_without_a_puzzle_in_a_week_is_no_error_unless_its_sections_are_gone() {
    let (folder, master) = syndicate("take = { sections = ['Beta'], weekdays = ['sat'], skip = ['01-16'] }");
    build(&folder, "");
    for command in ["check", "build"] {
        folder.run(&format!("{command} client.toml --start 2027-01-11 --strict")).ok().says(&["nothing to print"]);
    }
    build(&folder, "--start 2027-01-18");
    assert_eq!(read(&folder, "2027-01-23"), [(20, solution_of(&master[11]))]);
    folder.edit("book.toml", &section("Beta", EVERY_DAY), "");
    folder.run("build client.toml --start 2027-01-18").exits(2).says(&["no section that the master still has"]);
}

#[test]
fn a_client_may_give_a_section_more_columns() {
    let digit_height = |take: &str| {
        let (folder, _) = syndicate(&format!("assets.panel_columns = 2\n[take]\nsections = ['Beta']\n{take}"));
        build(&folder, "--days 1");
        let words = Pdf::open(folder.path("output/client/assets/2027-01-04-panel.pdf")).words(1);
        words.iter().map(|word| word.area[3] - word.area[1]).fold(0.0, f32::max)
    };
    assert!(digit_height("span.beta = 2") > 1.5 * digit_height(""));
}

#[test]
fn slips_in_take_name_their_place() {
    let (folder, _) = syndicate("");
    for (keys, cause) in [
        ("sections = ['Betta']", "no section `Betta`"),
        ("weekdays = ['caturday']", "caturday"),
        ("span = { gamma = 1 }", "no section `gamma`"),
        ("days = ['sat']", "days"),
        ("from.soon.weekdays = ['sat']", "soon"),
    ] {
        folder.write("client.toml", format!("extends = 'book.toml'\n[take]\n{keys}"));
        folder.run("build client.toml").exits(2).says(&["client.toml:3", cause]);
    }
    append(&folder, "[take]\nweekdays = ['sat']");
    folder.run("build book.toml").exits(2).says(&["extends"]);
}
