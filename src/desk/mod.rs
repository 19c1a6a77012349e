//! The wing that joins the other two: it takes a recipe to a folder of files, and keeps the archive.

pub mod archive;
pub mod batch;
pub mod build;
pub mod compose;
pub mod output;
pub mod recipe;
pub mod report;
pub mod schedule;
pub mod web;
