//! Turns a `Message` into text.

use super::blanks::fill_blanks;
use super::words::Words;
use crate::common::message::{Joint, Message, Value};

impl Words {
    /// A message as text. One that has the blank `symbols` prefers the key `<key>-symbols`, where the language has one.
    pub fn say(&self, message: &Message) -> String {
        let mut text = String::new();
        self.write_message(message, &mut text);
        text
    }

    /// Messages that are whole sentences, as one paragraph.
    pub fn sentences<'a>(&self, messages: impl IntoIterator<Item = &'a Message>) -> String {
        let mut text = String::new();
        for message in messages {
            if !text.is_empty() {
                text.push(' ');
            }
            let start = text.len();
            self.write_message(message, &mut text);
            // A single letter is part of a cell's name or is a puzzle's symbol, so it keeps its case.
            let mut letters = text[start..].chars();
            if let (Some(first), Some(second)) = (letters.next(), letters.next())
                && (second.is_alphabetic() || second == '’')
            {
                text.replace_range(start..start + first.len_utf8(), &first.to_uppercase().to_string());
            }
        }
        text
    }

    /// The paragraphs of a story, each after its number.
    pub fn numbered(&self, story: &[Vec<Message>]) -> impl Iterator<Item = String> {
        (1..).zip(story).map(|(number, sentences)| format!("{number}. {}", self.sentences(sentences)))
    }

    fn write_message(&self, Message { key, blanks }: &Message, text: &mut String) {
        let value_of = |name: &str| blanks.iter().find(|(blank, _)| *blank == name).map(|(_, value)| value);
        let pattern = value_of("symbols").and_then(|_| self.for_symbols(key)).unwrap_or_else(|| self.get(key));
        fill_blanks(pattern, text, |name, text| value_of(name).map(|value| self.write_value(value, text)));
    }

    fn write_value(&self, value: &Value, text: &mut String) {
        match value {
            Value::Number(number) => write_number(*number, text),
            Value::Text(own) => text.push_str(own),
            &Value::Cell(row, column) => fill_blanks(self.get("cell-name"), text, |name, text| {
                write_number(u64::from(if name == "row" { row } else { column }) + 1, text);
                Some(())
            }),
            Value::Message(message) => self.write_message(message, text),
            Value::List(joint, items) => {
                for (at, item) in items.iter().enumerate() {
                    match joint {
                        _ if at == 0 => {}
                        Joint::Sign(sign) => text.push_str(sign),
                        Joint::Key(key) => text.push_str(self.get(key)),
                        _ if at + 1 < items.len() => text.push_str(", "),
                        Joint::And => text.extend([" ", self.get("and"), " "]),
                        Joint::Or => text.extend([" ", self.get("or"), " "]),
                        Joint::Nor => text.extend([" ", self.get("nor"), " "]),
                    }
                    self.write_value(item, text);
                }
            }
        }
    }
}

/// A large book's solving paths have millions of small numbers, for which this is much quicker than `write!`.
fn write_number(number: u64, text: &mut String) {
    if number >= 10 {
        write_number(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
