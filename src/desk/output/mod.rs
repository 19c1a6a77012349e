//! A build's folder: staging and swapping it, comparing it with a fresh build, and publishing it.

mod built;
mod destination;
mod displaced;
mod manifest;
mod other_builds;
mod publish;
mod stage;
mod swap;
mod verify;

pub use built::{PUZZLES, expect_folder};
pub use destination::Destination;
pub use displaced::{keep_displaced, recall_displaced, unpublished_builds};
pub use manifest::{MANIFEST, Manifest, PUBLICATION, Sink, built_window};
pub use other_builds::heed_other_builds;
pub use publish::{as_built, expect_publishable, stale, withdraw};
pub use stage::Stage;
pub use verify::{Comparison, compare, compare_puzzles};
