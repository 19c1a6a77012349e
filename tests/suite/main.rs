//! The integration tests, as one binary with a module a topic.

mod archive;
mod building;
mod commands;
mod folders;
mod generation;
mod grading;
mod naive;
mod newspapers;
mod notations;
mod peers;
mod print;
mod recipes;
mod support;
