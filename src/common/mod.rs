//! What all three wings use. Nothing here knows a kind or a page.

pub mod diagnostic;
pub mod disk;
pub mod error;
pub mod source;
pub mod word;
