//! The integration tests, as one binary with a module a topic.
#![allow(dead_code)]

mod print;
mod support;
