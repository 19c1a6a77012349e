//! The schema has the reader's keys, and refuses the values that the reader refuses.

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::support::{Folder, bookgen, project};

fn schema() -> Value {
    serde_json::from_str(&bookgen("schema").ok().stdout).unwrap()
}

/// Applies the keywords that a recipe's schema limits its values with.
fn allows(rule: &Value, value: &Value) -> bool {
    let (has, holds) = (|key: &Value| value.get(key.as_str().unwrap()).is_some(), |rule| allows(rule, value));
    let list = |rules: &Value| rules.as_array().cloned().unwrap_or_default();
    rule.as_object().into_iter().flatten().all(|(keyword, limit)| match (&**keyword, value) {
        ("enum", _) => list(limit).contains(value),
        ("anyOf", _) => limit.as_array().unwrap().iter().any(holds),
        ("propertyNames", Value::Object(fields)) => fields.keys().all(|key| allows(limit, &json!(key))),
        ("additionalProperties", Value::Object(fields)) => {
            let mut others = fields.iter().filter(|(key, _)| rule["properties"].get(key).is_none());
            others.all(|(_, field)| limit != false && allows(limit, field))
        }
        ("not", _) => !holds(limit),
        ("required", _) => list(limit).iter().all(has),
        ("items", Value::Array(items)) => items.iter().all(|item| allows(limit, item)),
        ("properties", Value::Object(fields)) => fields.iter().all(|(key, field)| allows(&limit[key], field)),
        ("dependencies", Value::Object(fields)) => {
            fields.keys().all(|key| list(&limit[key]).iter().all(has) && holds(&limit[key]))
        }
        ("pattern", Value::String(text)) => Regex::new(limit.as_str().unwrap()).unwrap().is_match(text),
        ("minimum", Value::Number(number)) => number.as_f64() >= limit.as_f64(),
        ("maximum", Value::Number(number)) => number.as_f64() <= limit.as_f64(),
        _ => true,
    })
}

#[test]
fn the_schema_and_the_reader_agree() {
    let section = |keys: &str| format!("[[section]]\n{keys}\n");
    let sudoku = |keys: &str| section(&format!("kind = 'sudoku'\ncounts = {{ easy = 1 }}\n{keys}"));
    let length = |value: &str| sudoku(&format!("[design.layout]\ngap = {value}"));
    let guests = "dates = { 2027-01-04 = { file = 'in.txt' } }\n[calendar]\nstart = '2027-01-04'";
    let mut recipes = vec![(section(guests), true), (section(&format!("difficulty = 'easy'\n{guests}")), false)];
    recipes
        .extend(["0", "'0'", "'0.25in'", "'6 MM'", "'1p6'", "'0,5 cm'", "'.2\"'"].map(|value| (length(value), true)));
    recipes.extend(["12", "0.5", "'12'", "'12 furlongs'", "'wide'"].map(|value| (length(value), false)));
    recipes.extend(["id = 'größe_2'", "id = 7", "needs = 'Box Single'"].map(|keys| (sudoku(keys), true)));
    let wrong = ["id = '-a'", "id = 'a b'", "needs = 'luck'", "rows = 9", "count = 2", "file = 'in.txt'"];
    recipes.extend(wrong.map(|keys| (sudoku(keys), false)));
    recipes.extend(
        ["file = 'in.txt'", "kind = 'Ken Ken'\ndifficulty = 'EASY'\ncount = 1"].map(|keys| (section(keys), true)),
    );
    recipes
        .extend(["counts = { easy = 1 }", "kind = 'sudoko'\ncounts = { easy = 1 }"].map(|keys| (section(keys), false)));
    let counts = [("beginner = 1", true), ("Easy = 1", true), ("eazy = 1", false), ("hard = -1", false)];
    recipes.extend(counts.map(|(keys, is_sound)| (section(&format!("kind = 'sudoku'\ncounts.{keys}")), is_sound)));
    let cover = [("colour = '#17456b'", true), ("paper = 'Cream'", true), ("paper = 'pink'", false), ("x = 1", false)];
    recipes.extend(cover.map(|(keys, is_sound)| (sudoku(&format!("[cover]\n{keys}")), is_sound)));
    recipes.push(("title = 'Empty'".into(), false));
    let schema = schema();
    for (recipe, is_sound) in recipes {
        let folder = Folder::with_recipe(&recipe);
        folder.write("in.txt", "2.43...21...42.1");
        folder.run("check book.toml").exits(if is_sound { 0 } else { 2 });
        assert_eq!(allows(&schema, &json!(recipe.parse::<toml::Table>().unwrap())), is_sound, "{recipe}");
    }
}

#[test]
fn the_schema_has_the_keys_and_no_others() {
    let schema = schema();
    let section = &schema["properties"]["section"]["items"];
    assert_eq!((&schema["additionalProperties"], &section["additionalProperties"]), (&false.into(), &false.into()));
    assert_eq!(section["properties"]["per_page"]["maximum"], 64);
    let manual = std::fs::read_to_string(project("docs/recipes.md")).unwrap();
    for table in [&schema, section, &schema["properties"]["calendar"]] {
        for key in table["properties"].as_object().unwrap().keys() {
            assert!(
                manual.contains(&format!("`{key}`")) || manual.contains(&format!("[{key}]")),
                "{key} is not in the manual"
            );
        }
    }
}
