//! What a recipe says about its cover. `typeset::cover` draws it.

mod keys;
mod lines;
mod load;
mod loaded;

pub use keys::{CoverKeys, Look, Side};
pub use lines::{Label, Line, LineStyle};
pub use loaded::Cover;
