//! The integration tests, as one binary with a module a topic.
#![allow(dead_code)]

mod archive;
mod building;
mod commands;
mod folders;
mod newspapers;
mod notations;
mod peers;
mod print;
mod recipes;
mod support;
