//! Reads recipes, templates and language files, which are TOML as people type it.
//!
//! A type that a key can hold is a [`Setting`]. Every [`Word`](crate::common::word::Word) is one, and [`table!`]
//! declares a table of them. The reader, its errors and the JSON Schema all follow from those declarations.

mod extends;
mod file;
mod setting;
mod slips;
mod table;
mod value;

pub use extends::{Extending, Layer, follow};
pub use file::{Place, Placed, SettingsFile, Text, is_path};
pub use setting::{Entries, Setting, WordOrTable, merged};
pub(crate) use table::table;
pub use table::{Fields, KeySchema, describe, table_schema};
pub use value::Value;
