//! What a build says about its puzzles: the records, the statistics, the merge file and the proof sheet.

pub mod merge;
pub mod paths;
pub mod proof;
pub mod tables;
