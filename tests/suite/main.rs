//! The integration tests, as one binary with a module a topic.

mod architecture;
mod archive;
mod building;
mod commands;
mod editions;
mod folders;
mod futoshiki;
mod generation;
mod grading;
mod json;
mod large_grids;
mod lookup;
mod naive;
mod newspapers;
mod notations;
mod peers;
mod print;
mod proof;
mod recipes;
mod sat;
mod suguru;
mod support;
mod symbols;
mod variants;
