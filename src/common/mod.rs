//! What all three wings use. Nothing here knows a kind or a page.

pub mod diagnostic;
pub mod disk;
mod distinct;
pub mod error;
pub mod message;
pub mod settings;
pub mod sketch;
pub mod source;
pub mod word;

pub use distinct::distinct;
