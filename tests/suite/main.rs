//! The integration tests, as one binary with a module a topic.

mod architecture;
mod archive;
mod building;
mod commands;
mod editions;
mod folders;
mod generation;
mod grading;
mod json;
mod lookup;
mod naive;
mod newspapers;
mod notations;
mod peers;
mod print;
mod proof;
mod recipes;
mod sat;
mod support;
mod variants;
