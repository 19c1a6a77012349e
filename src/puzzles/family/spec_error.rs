//! Why a size or an option is refused.

use std::fmt::Display;

/// What is wrong with the recipe key or flag called `key`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpecError {
    pub key: &'static str,
    pub message: String,
    pub hint: String,
}

impl SpecError {
    pub fn unless(holds: bool, key: &'static str, message: String, hint: String) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { key, message, hint }) }
    }

    /// Refuses an option's value unless it is in range.
    pub fn check_value(is_in_range: bool, key: &'static str, value: impl Display, hint: String) -> Result<(), Self> {
        Self::unless(is_in_range, key, format!("`{key}` cannot be {value}"), hint)
    }
}
