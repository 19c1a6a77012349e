//! The notations that a kind may name. The module `notation` reads and writes them.

/// A way to write clues other than as a record. `--help` shows the comment of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// Calcudoku, Killer and Star Battle as people type them
    Letters,
    /// A grid of givens a line
    Line,
    /// Game IDs of Simon Tatham's Keen, Solo, Unequal, Unruly, Tracks, Bridges and Loopy
    Tatham,
    /// Kakuro, Binary, Train Tracks, Bridges and Slitherlink as tables
    Grid,
    /// Killer as JSudoku and the forums write it
    Jsudoku,
    /// An ipuz object a line
    Ipuz,
    /// An address of puzz.link
    Puzzlink,
}
