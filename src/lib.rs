//! Turns a recipe into a print-ready book of Calcudoku, Futoshiki, Kakuro, Suguru, Sudoku and its variants, Star
//! Battle, Binary, Train Tracks, Bridges, Slitherlink and word searches.
//!
//! [`Recipe`] loads a recipe and builds its book. [`generate`] makes loose puzzles. [`read_puzzles`],
//! [`solve`] and [`grade()`] check puzzles made elsewhere.
//!
//! ```
//! use bookgen::{Band, Kind};
//!
//! let made = bookgen::generate(Kind::Sudoku, 9, Band::Medium, 1, "a seed")?;
//! let read = bookgen::read_puzzles(&made[0].record())?;
//! assert_eq!(bookgen::grade(&read[0])?.score(), made[0].score());
//! # Ok::<(), bookgen::Error>(())
//! ```
//!
//! Work runs on rayon's current pool, and no result depends on its size.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod api;
mod cli;
mod common;
mod desk;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod print;
mod puzzles;

pub use api::{Book, Graded, Recipe, generate, grade, read_puzzles, solve};
pub use common::{Error, ErrorKind, Result};
pub use puzzles::{Band, Fingerprint, Grid, Kind, Puzzle, Solutions};

/// The program's entry point, which is no part of the library's interface.
#[doc(hidden)]
pub use cli::run as run_command_line;
