//! What the desk does next, chosen by dice.

use super::day;
use super::desk::{Desk, flags};
use super::readers::Promise;
use super::recipe::Section;
use crate::newspapers::panel::{TITLES, digits};
use crate::support::bookgen;

const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

impl Desk {
    /// Writes the first section, and a client that prints on some of the days.
    pub fn open(&mut self) {
        self.add_section(None);
        let days = self.dice.pick(&["'sat'", "'mon', 'wed', 'fri'", "'mon', 'tue', 'wed', 'thu', 'fri', 'sat'"]);
        self.folder.write("client.toml", format!("extends = 'book.toml'\ntake.weekdays = [{days}]"));
        let section = &mut self.recipe.sections[0];
        if section.first_number > 1 && section.solution_after.is_some() {
            let previous = bookgen("generate sudoku --size 6 --seed previous").ok();
            self.folder.write("previous.jsonl", &previous.stdout);
            section.previous = true;
            self.promises.get_mut(section.title).unwrap().previous = Some(digits(&previous.records()[0], "solution"));
        }
    }

    fn week(&mut self) -> String {
        let (sure, mut days) = (self.dice.below(7), Vec::new());
        for (at, name) in WEEKDAYS.iter().enumerate() {
            if at == sure || self.dice.below(4) > 0 {
                days.push(format!("{name} = '{}'", self.dice.pick(&["kids", "kids", "expert"])));
            }
        }
        format!("week = {{ {} }}", days.join(", "))
    }

    fn add_section(&mut self, start: Option<usize>) {
        let Some(&title) = TITLES.get(self.promises.len()) else { return };
        let first_number = self.dice.pick(&[1, 1, 500]);
        let solution_after = self.dice.pick(&[Some(1), Some(1), Some(1), Some(0), Some(3), None]);
        let (week, dates) = match start.filter(|_| self.dice.below(2) == 0) {
            Some(at) => (String::new(), [(at, "'medium'".to_owned())].into()),
            None => (self.week(), Default::default()),
        };
        let (id, was, published_as, previous) = (title.to_lowercase(), None, None, false);
        let section =
            Section { title, id, was, published_as, week, start, first_number, solution_after, previous, dates };
        self.recipe.sections.push(section);
        self.promises
            .insert(title, Promise { first_number, prints_solutions: solution_after.is_some(), previous: None });
    }

    /// One edit of the recipe, about the day `at`, whether or not that has gone out.
    fn edit(&mut self, at: usize) {
        let (index, week, count) = (self.dice.below(self.recipe.sections.len()), self.week(), self.dice.below(1000));
        let section = &mut self.recipe.sections[index];
        match self.dice.below(12) {
            0 | 1 => drop(self.recipe.skip.insert(at)),
            2 => drop(self.recipe.skip.pop_last()),
            3 => section.week = week,
            4 | 5 => self.add_section([None, Some(at)][count % 2]),
            6 => drop(section.dates.insert(at, self.dice.pick(&["'skip'", "'medium'"]).into())),
            7 => {
                // So few seeds that a guest sometimes sends the same puzzle twice.
                let seed = count % 4;
                self.folder.write(
                    &format!("{seed}.jsonl"),
                    bookgen(&format!("generate sudoku --size 6 --seed {seed}")).stdout,
                );
                section.dates.insert(at, format!("{{ file = '{seed}.jsonl' }}"));
            }
            8 => {
                section.id = format!("id-{count}");
                section.was = self.dice.pick(&[&None, &section.published_as, &Some("typo".into())]).clone();
            }
            9 => section.solution_after = section.solution_after.map(|_| [0, 1, 2][count % 3]),
            10 => drop(section.dates.insert(at, format!("{{ difficulty = 'kids', solution_on = {} }}", day(at + 3)))),
            _ if index > 0 => drop(self.recipe.sections.remove(index)),
            _ => {}
        }
    }

    fn swap(&mut self, at: usize) {
        let puzzle = self.readers.0.get(&at).and_then(|issue| issue.puzzles.values().next());
        self.recipe.reject.extend(puzzle.map(|puzzle| puzzle.fingerprint[..12].to_owned()));
        if self.dice.below(3) > 0 {
            self.insist(&format!("publish book.toml --withdraw {}", flags(&(at..at + 1))));
        }
    }

    fn mistype(&mut self) {
        match self.dice.below(3) {
            0 => self.recipe.typos.archive = true,
            1 => self.recipe.typos.name = true,
            _ => self.recipe.typos.start = self.next,
        }
    }

    pub fn step(&mut self) {
        let (next, length) = (self.next, 1 + self.dice.below(5));
        let (near, past) = ((next + self.dice.below(9)).saturating_sub(4), next.saturating_sub(1 + self.dice.below(6)));
        let (coming, elsewhere) = (next..next + length, near..near + length);
        match self.dice.below(20) {
            0..5 => {
                // A first week in the wrong place looks like any first week, so only later ones are mistyped.
                if self.readers.0.len() > 7 && self.dice.below(3) == 0 {
                    self.mistype();
                }
                self.issue(&coming);
                self.recipe.typos = Default::default();
                self.next = coming.end;
            }
            5..8 => {
                // It is sent, and the recipe may change before anyone thinks of `publish`.
                let seed = self.dice.pick(&["", "", "", " --seed 99"]);
                if self.insist(&format!("build book.toml {}{seed}", flags(&coming))) && self.dice.below(3) > 0 {
                    self.edit(near);
                    if self.dice.below(2) == 0 {
                        self.insist(&format!("publish book.toml {}", flags(&coming)));
                    }
                }
                self.next = coming.end;
            }
            8 => self.issue(&elsewhere),
            9 => {
                let command = self.dice.pick(&["build client.toml", "build book.toml --draft", "build book.toml"]);
                self.run(&format!("{command} {}", flags(&elsewhere)));
                self.run("publish book.toml --as-built");
            }
            10 | 11 => self.supply_client(),
            12 => drop(self.run(&format!("cancel book.toml {}", day(past)))),
            13 => self.swap(past),
            14 => {
                self.insist(&format!("publish book.toml --withdraw {}", flags(&(past..past + 1 + length % 2))));
                self.edit(past);
            }
            _ => self.edit(near),
        }
        self.settle(0);
    }
}
