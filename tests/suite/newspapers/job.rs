//! Runs the manual's CI job against a git remote in a scratch folder.
//!
//! Its `run` steps are run as they stand. The actions are played here, and so are `cargo` and the clock.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::Value;
use yaml_rust2::{Yaml, YamlLoader};

use super::panel::{read_in, solution_of};
use super::{EVERY_DAY, dates_of, head, section};
use crate::support::{Folder, Run, project};

const CARGO: &str = r#"#!/bin/sh
[ "$*" = "install --locked --path bookgen" ] && echo >> "$ROOT/installs" && ln -s "$PROGRAM" "$HOME/.cargo/bin/bookgen""#;
const DATE: &str = r#"#!/bin/sh
[ "$*" = "-d next monday +%F" ] && echo "$NEXT_MONDAY""#;

fn steps() -> Vec<Yaml> {
    let page = fs::read_to_string(project("docs/newspapers.md")).unwrap();
    let workflow = page.split_once("```yaml\n").unwrap().1.split_once("```").unwrap().0;
    YamlLoader::load_from_str(workflow).unwrap()[0]["jobs"]["week"]["steps"].as_vec().unwrap().clone()
}

/// The remote, the cache, and a runner that is new for each job.
struct Host(Folder);

impl Host {
    fn new() -> Self {
        let host = Self(Folder::new());
        host.0.write("desk/daily.toml", head("2027-01-04") + &section("Alpha", EVERY_DAY));
        host.0.write("desk/clients/herald.toml", "extends = '../daily.toml'\ntake.weekdays = ['sat']");
        host.0.write("tools/cargo", CARGO);
        host.0.write("tools/date", DATE);
        let script = "chmod +x ../tools/*; git init -q --bare -b main ../remote; git init -q -b main; git add .
            git update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,bookgen
            git -c user.name=desk -c user.email=desk@example.com commit -q -m Start; git push -q ../remote main";
        host.shell("desk", script, &BTreeMap::new());
        host
    }

    #[track_caller]
    fn shell(&self, folder: &str, script: &str, variables: &BTreeMap<String, String>) -> String {
        let root = self.0.path("").display().to_string();
        let mut bash = Command::new("bash");
        bash.args(["-e", "-c", script]).current_dir(self.0.path(folder)).env_clear().envs(variables);
        bash.env("PATH", format!("{root}/tools:{root}/runner/.cargo/bin:/usr/bin:/bin"));
        bash.env("HOME", self.0.path("runner")).env("GITHUB_ENV", self.0.path("runner/variables"));
        Run::of(bash.env("ROOT", root).env("PROGRAM", env!("CARGO_BIN_EXE_bookgen")), "").ok().stdout
    }

    fn commits(&self) -> Vec<String> {
        self.shell("remote", "git rev-list --reverse main", &BTreeMap::new()).lines().map(String::from).collect()
    }

    /// Runs the job for an event at `commit`, and uploads to the folder `artifact`. Returns the master's records.
    fn job(&self, commit: &str, next_monday: &str, artifact: &str) -> Vec<Value> {
        let mut variables = BTreeMap::from([("NEXT_MONDAY".to_owned(), next_monday.to_owned())]);
        self.shell("", "rm -rf runner; mkdir -p cache runner/work runner/.cargo/bin; : > runner/variables", &variables);
        let mut after = String::new();
        for step in steps() {
            let input = |name: &str| {
                let put = |text: String, (name, value): (&String, &String)| {
                    text.replace(&format!("${{{{ env.{name} }}}}"), value)
                };
                variables.iter().fold(step["with"][name].as_str().unwrap_or_default().to_owned(), put)
            };
            let script = match step["uses"].as_str().map(|action| action.split_once('@').unwrap().0) {
                None => step["run"].as_str().unwrap().to_owned(),
                // Without `ref`, the action puts the branch at the event's commit.
                Some("actions/checkout") => {
                    let at = if input("ref") == "${{ github.ref }}" { "origin/main" } else { commit };
                    format!("git clone -q ../../remote .; git checkout -q -B main {at}")
                }
                Some("actions/cache") => {
                    let (path, stored) = (input("path"), format!("\"$ROOT/cache/{}\"", input("key")));
                    after = format!("[ -e {stored} ] || cp -P {path} {stored}");
                    format!("[ ! -e {stored} ] || cp -P {stored} {path}")
                }
                Some("actions/upload-artifact") => format!("cp -R {} \"$ROOT/{artifact}\"", input("path")),
                Some(other) => panic!("nothing plays {other}"),
            };
            self.shell("runner/work", &script, &variables);
            let set = self.0.read("runner/variables");
            variables.extend(set.lines().filter_map(|line| line.split_once('=')).map(|(a, b)| (a.into(), b.into())));
        }
        self.shell("runner/work", &after, &variables);
        self.0.records(&format!("{artifact}/daily/puzzles.jsonl"))
    }
}

#[test]
fn the_documented_job_survives_a_re_run_and_a_missed_week() {
    let host = Host::new();
    let start = host.commits().remove(0);
    let first = host.job(&start, "2027-01-04", "first");
    assert_eq!(host.job(&start, "2027-01-04", "again"), first);
    assert_eq!(host.0.snapshot("again/daily/assets"), host.0.snapshot("first/daily/assets"));
    assert_eq!(host.commits().len(), 2);

    let late = host.job(&host.commits()[1], "2027-01-18", "late");
    assert_eq!(dates_of(&late).len(), 14);
    let panel = |out: &str, date: &str| {
        let feature = read_in(&host.0, out, date).remove(0);
        (feature.number, feature.solution)
    };
    assert_eq!(panel("late/daily", "2027-01-11"), (8, solution_of(&first[6])));
    assert_eq!(panel("late/daily", "2027-01-18"), (15, solution_of(&late[6])));
    assert_eq!(panel("late/herald", "2027-01-16"), (13, solution_of(&first[5])));

    host.job(&host.commits()[2], "2027-01-25", "next");
    assert_eq!(panel("next/daily", "2027-01-25"), (22, solution_of(&late[13])));
    assert_eq!((host.commits().len(), host.0.read("installs").len()), (4, 1));
}
