//! The one object that `--json` prints.

use serde_json::{Map, Value, json};

use crate::diagnostic::{Diagnostic, Position, Severity};
use crate::error::Error;

#[derive(Default)]
pub struct Report {
    pub diagnostics: Vec<Diagnostic>,
    /// What the command has to say besides.
    pub facts: Map<String, Value>,
}

fn item(message: &str, position: Option<&Position>) -> Value {
    match position {
        Some(Position { file, line, column }) => {
            let place = format!("{file}:{line}:{column}");
            json!({ "message": message, "place": place, "file": file, "line": line, "column": column })
        }
        None => json!({ "message": message }),
    }
}

impl Report {
    /// With its line end.
    pub fn line(&self, error: Option<&Error>) -> String {
        let items = |severity| {
            let own = self.diagnostics.iter().filter(|one| one.severity == severity);
            Value::from_iter(own.map(|one| item(&one.message, one.position.as_ref())))
        };
        let errors = Value::from_iter(error.map(Error::parts).map(|(message, position)| item(message, position)));
        let mut object = self.facts.clone();
        let outcome = [
            ("ok", error.is_none().into()),
            ("errors", errors),
            ("warnings", items(Severity::Warning)),
            ("notes", items(Severity::Note)),
        ];
        object.extend(outcome.map(|(key, value)| (key.to_owned(), value)));
        format!("{}\n", Value::Object(object))
    }
}
