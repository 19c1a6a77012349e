//! The puzzle record: one JSON object, which can hold any puzzle and everything known about it.

mod read;
mod write;

pub use read::{parse, read, seek_start};
pub use write::Record;
