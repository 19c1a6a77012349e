//! Something to say to a reader, in no language yet. `Words` turns it into text.

use std::borrow::Cow;

/// A key of the language files, and a value for each `{blank}` of its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub blanks: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Number(u64),
    /// What is the same in every language, such as a clue or a digit's symbol.
    Text(String),
    /// A row and a column, counted from 0.
    Cell(u8, u8),
    List(Joint, Vec<Value>),
    Message(Message),
}

/// What stands between the items of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    /// "Or" after a negation, for which some languages have a word of their own.
    Nor,
    /// The text of this key stands between each two items.
    Key(&'static str),
    /// This stands between each two items in every language, as ` + ` does.
    Sign(&'static str),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), blanks: Vec::new() }
    }

    pub fn with(mut self, blank: &'static str, value: impl Into<Value>) -> Self {
        self.blanks.push((blank, value.into()));
        self
    }

    /// Shows `visit` every value, however deep it lies, with the name of the blank that holds it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'static str, &'a Value)) {
        self.blanks.iter().for_each(|(blank, value)| value.walk(blank, visit));
    }

    /// Roughly how many words it takes. It is the same in every language.
    pub fn length(&self) -> usize {
        let mut length = 3;
        self.walk(&mut |_, value| length += if matches!(value, Value::Message(_)) { 3 } else { 1 });
        length
    }
}

impl Value {
    fn walk<'a>(&'a self, blank: &'static str, visit: &mut impl FnMut(&'static str, &'a Value)) {
        match self {
            Self::List(_, items) => items.iter().for_each(|item| item.walk(blank, visit)),
            Self::Message(message) => {
                visit(blank, self);
                message.walk(visit);
            }
            _ => visit(blank, self),
        }
    }
}

impl Joint {
    pub fn join(self, items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(self, items.into_iter().map(Into::into).collect())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}
