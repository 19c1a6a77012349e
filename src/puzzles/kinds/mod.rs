//! The table of kinds. A kind is one row here, one folder beside this file, and its words in the language files.

mod calcudoku;
mod futoshiki;
mod jigsaw;
mod kakuro;
mod killer;
mod samurai;
mod sudoku;
mod sudoku_x;
mod suguru;
mod windoku;

mod definition;
mod kind;
mod naming;
mod order;
mod rules;
mod spec;
mod statistics;
#[cfg(test)]
mod tests;

pub use definition::{Definition, Sides, Sizes};
pub use naming::Naming;
pub use order::Order;
pub use rules::Usage;
pub use spec::Spec;
pub use statistics::GridStatistics;

use crate::puzzles::digits::puzzle::{CageType, Topology};
use Sides::{Between, Only};
use rules::{GIVENS, always};

kind::table! {
    /// A Latin square with arithmetic cages.
    Calcudoku => Definition {
        name: "calcudoku",
        aliases: &["kenken", "mathdoku"],
        sizes: Sizes { made: Between(3, 9), read: Between(1, 9), usual: 6, example: 4, are_square: true },
        topology: |size, _| Topology::latin(size),
        cages: Some(CageType::Arithmetic),
        has_givens: false,
        options: &["operations", "hide_operations", "min_cage", "max_cage", "mean_cage", "max_target"],
        is_symmetric: |_| false,
        rules: calcudoku::RULES,
        briefs: calcudoku::BRIEFS,
        maker: &calcudoku::Calcudoku,
    },
    /// Crossing runs of distinct digits with given sums.
    Kakuro => Definition {
        name: "kakuro",
        aliases: &[],
        sizes: Sizes { made: Between(5, 31), read: Between(2, 100), usual: 10, example: 5, are_square: false },
        topology: |rows, cols| Topology::open(rows, cols, 9),
        cages: Some(CageType::Run),
        has_givens: false,
        options: &["block_density", "symmetry"],
        is_symmetric: |_| true,
        rules: &[&[always("rules-kakuro")], &[always("rules-kakuro-clues")]],
        briefs: &[always("brief-kakuro")],
        maker: &kakuro::Kakuro,
    },
    /// Sudoku with sum cages in which no digit repeats.
    Killer => Definition {
        name: "killer",
        aliases: &["killer-sudoku"],
        sizes: Sizes { made: Only(&[4, 6, 9]), read: Only(&[4, 6, 9]), usual: 9, example: 4, are_square: true },
        topology: |size, _| Topology::boxed(size),
        cages: Some(CageType::Sum),
        has_givens: true,
        options: &["min_cage", "max_cage", "mean_cage", "symmetry", "givens"],
        is_symmetric: |_| false,
        rules: &[&[always("rules-boxes"), GIVENS], &[always("rules-killer")]],
        briefs: &[always("brief-killer")],
        maker: &killer::Killer,
    },
    /// Rows, columns and boxes, with given digits.
    Sudoku => Definition {
        name: "sudoku",
        aliases: &[],
        sizes: Sizes { made: sudoku::SIDES, read: sudoku::SIDES, usual: 9, example: 4, are_square: true },
        topology: |size, _| Topology::boxed(size),
        cages: None,
        has_givens: true,
        options: &["symmetry", "givens", "symbols"],
        is_symmetric: |_| true,
        rules: &[&[always("rules-boxes"), GIVENS]],
        briefs: &[always("brief-sudoku")],
        maker: &sudoku::Sudoku,
    },
    /// Sudoku whose two long diagonals hold every digit too.
    SudokuX => Definition {
        name: "sudoku-x",
        aliases: &["x-sudoku", "diagonal-sudoku"],
        sizes: Sizes { made: Only(&[6, 9]), read: Only(&[6, 9]), usual: 9, example: 6, are_square: true },
        topology: |size, _| sudoku_x::topology(size),
        cages: None,
        has_givens: true,
        options: &["symmetry", "givens", "symbols"],
        is_symmetric: |_| true,
        rules: &[&[always("rules-boxes"), always("rules-diagonals"), GIVENS]],
        briefs: &[always("brief-sudoku-x")],
        maker: &sudoku_x::SudokuX,
    },
    /// Sudoku with irregular regions in place of its boxes.
    Jigsaw => Definition {
        name: "jigsaw",
        aliases: &["jigsaw-sudoku", "irregular-sudoku"],
        sizes: Sizes { made: Between(5, 9), read: Between(4, 9), usual: 9, example: 5, are_square: true },
        topology: |size, _| jigsaw::topology(size),
        cages: None,
        has_givens: true,
        options: &["symmetry", "givens", "symbols"],
        // Only a handful of symmetric 5×5 regions can be filled.
        is_symmetric: |size| size > 5,
        rules: &[&[always("rules-regions"), GIVENS]],
        briefs: &[always("brief-jigsaw")],
        maker: &jigsaw::Jigsaw,
    },
    /// Sudoku with four more, shaded boxes.
    Windoku => Definition {
        name: "windoku",
        aliases: &["hyper-sudoku", "nrc-sudoku"],
        sizes: Sizes { made: Only(&[9]), read: Only(&[9]), usual: 9, example: 9, are_square: true },
        topology: |_, _| windoku::topology(),
        cages: None,
        has_givens: true,
        options: &["symmetry", "givens", "symbols"],
        is_symmetric: |_| false,
        rules: &[&[always("rules-boxes"), always("rules-windows"), GIVENS]],
        briefs: &[always("brief-windoku")],
        maker: &windoku::Windoku,
    },
    /// A Latin square with signs that say which of two neighbours is the greater.
    Futoshiki => Definition {
        name: "futoshiki",
        aliases: &["unequal"],
        sizes: Sizes { made: Between(4, 9), read: Between(3, 9), usual: 5, example: 4, are_square: true },
        topology: |size, _| Topology::latin(size).with_room_for_signs(),
        cages: None,
        has_givens: true,
        options: &["givens"],
        is_symmetric: |_| false,
        rules: &[&[always("rules-lines"), GIVENS], &[always("rules-signs")]],
        briefs: &[always("brief-futoshiki")],
        maker: &futoshiki::Futoshiki,
    },
    /// Small regions, each holding the digits up to its size, in which equal digits never touch.
    Suguru => Definition {
        name: "suguru",
        aliases: &["tectonic"],
        sizes: Sizes { made: Between(5, 12), read: Between(2, 21), usual: 8, example: 5, are_square: false },
        topology: suguru::topology,
        cages: None,
        has_givens: true,
        options: &["givens", "symbols"],
        is_symmetric: |_| false,
        rules: &[&[always("rules-suguru"), GIVENS], &[always("rules-touching")]],
        briefs: &[always("brief-suguru")],
        maker: &suguru::Suguru,
    },
    /// Five Sudokus, of which the middle one shares a box with each of the others.
    Samurai => Definition {
        name: "samurai",
        aliases: &["samurai-sudoku", "gattai-5"],
        sizes: Sizes { made: Only(&[21]), read: Only(&[21]), usual: 21, example: 21, are_square: true },
        topology: |_, _| samurai::topology(),
        cages: None,
        has_givens: true,
        options: &["symmetry", "givens", "symbols"],
        is_symmetric: |_| true,
        rules: &[&[always("rules-samurai"), GIVENS], &[always("rules-shared-boxes")]],
        briefs: &[always("brief-samurai")],
        maker: &samurai::Samurai,
    },
}
