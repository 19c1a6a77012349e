//! Turns a recipe into a print-ready puzzle book.
#![allow(dead_code, unused_imports)]

mod batch;
mod design;
mod engine;
mod error;
mod export;
mod frame;
mod grade;
mod kinds;
mod notation;
mod puzzle;
mod rng;
mod source;
mod typeset;
