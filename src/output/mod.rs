//! A build's folder: staging and swapping it, comparing it with a fresh build, and publishing it.

mod manifest;
mod publish;
mod stage;
mod swap;
mod verify;

pub use manifest::{Manifest, PUZZLES, Sink};
pub use publish::{expect_unpublished, publish, withdraw};
pub use stage::Stage;
pub use verify::{Comparison, built_window, compare, expect_folder};
