//! SudokuPad's own format, which lists what is drawn.

use serde_json::Value;

use super::cages;
use super::json::{self, Result, excerpt, is_void, list, unaccounted};
use super::linked::Linked;
use crate::puzzles::grid::Cell;

pub fn read(puzzle: &Value) -> Result<Linked> {
    let (mut linked, cells) = Linked::of_rows(puzzle, "cells")?;
    for (cell, fields) in cells {
        for (key, value) in json::fields(fields) {
            match key {
                "value" if fields["given"] != false => linked.give(cell, value)?,
                "given" => {}
                _ => return Err(unaccounted(format_args!("`{}` at {cell}", excerpt(key)))),
            }
        }
    }
    for (key, value) in json::fields(puzzle) {
        let items = || Result::Ok(list(value, key)?.iter().filter(|item| !is_void(item)));
        match key {
            "cells" | "cellSize" | "settings" | "videos" => {}
            "regions" => linked.regions = items()?.map(|it| json::cells(it, linked.size())).collect::<Result<_>>()?,
            "cages" => cages::add(&mut linked, value, false)?,
            "lines" => items()?.try_for_each(|line| add_line(&mut linked, line))?,
            "underlays" | "overlays" => items()?.try_for_each(|shape| add_shape(&mut linked, shape))?,
            "global" => return Err(json::unknown_field(&json::text(value))),
            _ => linked.describe(key, value)?,
        }
    }
    Ok(linked)
}

/// A point is so many cells down and across from the top left corner.
fn point(value: &Value) -> Option<[f64; 2]> {
    serde_json::from_value(value.clone()).ok()
}

/// Where a point is, for a message.
fn place(point: Option<[f64; 2]>, size: usize) -> String {
    match point {
        Some([down, across]) if [down, across].iter().all(|it| (0.0..size as f64).contains(it)) => {
            format!(" at {}", Cell::new(down as usize, across as usize))
        }
        Some(_) => " outside the grid".into(),
        None => String::new(),
    }
}

/// Only a straight line from corner to corner is known to mean a house.
fn add_line(linked: &mut Linked, line: &Value) -> Result<()> {
    let points: Vec<[f64; 2]> = serde_json::from_value(line["wayPoints"].clone()).unwrap_or_default();
    let side = linked.size() as f64;
    let spans = [0.0, side].iter().all(|&edge| points.iter().any(|point| point[0] == edge));
    let is_rising = points.iter().all(|[down, across]| down + across == side);
    if !spans || !is_rising && points.iter().any(|[down, across]| down != across) {
        return Err(unaccounted(format_args!("a line{}", place(points.first().copied(), linked.size()))));
    }
    linked.add_diagonal(is_rising);
    Ok(())
}

/// Only a plain rectangle that fills whole cells is shading.
fn add_shape(linked: &mut Linked, shape: &Value) -> Result<()> {
    let (centre, size) = (point(&shape["center"]), linked.size());
    let span = |middle: f64, length: &Value| {
        let (start, length) = (middle - length.as_f64()? / 2.0, length.as_f64()?);
        let is_whole = start.fract() == 0.0 && length.fract() == 0.0 && length > 0.0;
        (is_whole && start >= 0.0 && start + length <= size as f64).then_some((start as usize, length as usize))
    };
    let spans = centre.and_then(|[down, across]| span(down, &shape["height"]).zip(span(across, &shape["width"])));
    let what = match spans {
        _ if !is_void(&shape["text"]) => format!("the text `{}`", excerpt(&json::text(&shape["text"]))),
        _ if !is_void(&shape["rounded"]) => "a circle".into(),
        Some(((top, tall), (left, wide))) if shape["angle"].as_f64().is_none_or(|angle| angle == 0.0) => {
            linked.shaded.extend(Cell::rectangle((top, left), (tall, wide)));
            return Ok(());
        }
        _ => "a shape".into(),
    };
    Err(unaccounted(what + &place(centre, size)))
}
