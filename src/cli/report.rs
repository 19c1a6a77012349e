//! The one object that `--json` prints.

use serde_json::{Map, Value, json};

use crate::common::{Diagnostic, Error, Location, Severity};

#[derive(Default)]
pub struct JsonReport {
    pub diagnostics: Vec<Diagnostic>,
    /// The fields that the command adds, such as the number of pages.
    pub facts: Map<String, Value>,
}

fn item(diagnostic: &Diagnostic) -> Value {
    let mut item = json!({ "message": diagnostic.text(), "hints": diagnostic.hints });
    if let Some(Location { file, line, column, .. }) = &diagnostic.position {
        item["place"] = json!(format!("{file}:{line}:{column}"));
        item["file"] = json!(file);
        item["line"] = json!(line);
        item["column"] = json!(column);
    }
    item
}

impl JsonReport {
    /// The object as one line of JSON, with its line end.
    pub fn line(&self, error: Option<&Error>) -> String {
        let items = |severity| {
            let own = self.diagnostics.iter().filter(|one| one.severity == severity);
            Value::from_iter(own.map(item))
        };
        let mut object = Value::Object(self.facts.clone());
        object["ok"] = json!(error.is_none());
        object["errors"] = Value::from_iter(error.map(Error::diagnostic).map(item));
        object["warnings"] = items(Severity::Warning);
        object["notes"] = items(Severity::Note);
        format!("{object}\n")
    }
}
