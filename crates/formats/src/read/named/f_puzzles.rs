//! The JSON of f-puzzles, which its links and those of SudokuPad pack with lz-string.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Size};
use serde_json::Value;

use super::{link, lz_string};
use crate::read::documents::json::has_members;
use crate::read::doubt::is_proper;
use crate::read::flaw::{MAX_UNPACKED_BYTES, size_with_side};
use crate::read::symbols::digit;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, Variant};

const FORMAT: &str = "f-puzzles";
/// The lists that say nothing about the answer. Any other list or switch is a rule or a drawing.
const HARMLESS: [&str; 5] =
    ["grid", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    let packed = link::packed_after(line, &["load=", "fpuzzles", "fpuz"])
        .filter(|it| it.starts_with("N4"))?;
    Some(entry(
        line.number,
        lz_string::unpack(&packed, FORMAT).and_then(|json| parse(&json, FORMAT)),
    ))
}

pub(crate) fn is_json(document: &str) -> bool {
    // Other programs have a size and a grid too, but other words for a given and for a rule's cells.
    let is_marked =
        ["\"given\"", "\"R1C", "\"ruleset\""].iter().any(|word| document.contains(word));
    document.len() <= MAX_UNPACKED_BYTES && is_marked && has_members(document, &["size", "grid"])
}

pub(crate) fn read_json(document: &str, search: &mut Search) -> Result<(), ReadError> {
    search.add(entry(1, parse(document, FORMAT)))
}

/// The limit keeps the tree small.
pub(super) fn parse(json: &str, format: &'static str) -> Result<Value, Flaw> {
    let json =
        Some(json).filter(|json| json.len() <= MAX_UNPACKED_BYTES).ok_or(Flaw::UnpacksTooFar)?;
    serde_json::from_str(json).map_err(|_| Flaw::Damaged(format))
}

fn entry(line: usize, puzzle: Result<Value, Flaw>) -> Entry {
    let title = puzzle.as_ref().ok().and_then(|it| it["title"].as_str().map(str::to_owned));
    Entry::game(line, puzzle.and_then(|it| game(&it))).titled(title.as_deref())
}

fn game(puzzle: &Value) -> Result<Played, Flaw> {
    let (size, cells) = cells(&puzzle["grid"], FORMAT)?;
    let is_rule = |(name, value): &(&String, &Value)| {
        !HARMLESS.contains(&name.as_str())
            && (value.is_array() || value.is_boolean())
            && has_content(value)
    };
    if let Some((name, _)) = puzzle.as_object().into_iter().flatten().find(is_rule) {
        let kind = name.trim_end_matches(['+', '-']).trim_end_matches("cage");
        return Err(Variant::called(kind).unwrap_or(Variant::other(name)).into());
    }
    let mut played = Played::from(Grid::empty(size));
    for (cell, content) in cells {
        let (row, column) = size.row_and_column(cell);
        let usual = row / size.box_rows() * size.box_rows() + column / size.box_columns();
        if content.get("region").is_some_and(|region| *region != usual) {
            return Err(Variant::Jigsaw.into());
        }
        if has_content(&content["givenPencilMarks"]) {
            return Err(Variant::other("givenPencilMarks").into());
        }
        let value = digit_in(&content["value"], size, cell)?;
        if content["given"] == true {
            played.give(cell, value)
        } else {
            played.enter(cell, value)
        }
        *played.notes(cell) =
            notes(&[&content["centerPencilMarks"], &content["cornerPencilMarks"]], size, cell);
    }
    under_rules(played, has_content(&puzzle["ruleset"]))
}

/// Prose may only repeat the usual rules, and then the givens are enough.
pub(super) fn under_rules(played: Played, has_prose: bool) -> Result<Played, Flaw> {
    if has_prose && !is_proper(&played.givens) { Err(Flaw::OtherRules) } else { Ok(played) }
}

pub(super) fn has_content(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => items.iter().any(has_content),
        Value::Object(members) => members.values().any(has_content),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

type Cells<'a> = Vec<(Cell, &'a Value)>;

/// The size of a list of rows, and what it has for each cell.
pub(super) fn cells<'a>(rows: &'a Value, format: &'static str) -> Result<(Size, Cells<'a>), Flaw> {
    let rows: Vec<&Vec<Value>> = rows
        .as_array()
        .and_then(|rows| rows.iter().map(Value::as_array).collect())
        .ok_or(Flaw::Damaged(format))?;
    if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
        return Err(Flaw::Shape { rows: rows.len(), columns: row.len() });
    }
    let size = size_with_side(rows.len())?;
    Ok((size, size.cells().zip(rows.into_iter().flatten()).collect()))
}

/// A digit is a number or a string.
pub(super) fn digit_in(value: &Value, size: Size, cell: Cell) -> Result<Option<Digit>, Flaw> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let read =
        text.parse().ok().and_then(|it| size.digit(it)).or_else(|| digit(text.parse().ok()?, size));
    if read.is_none() && has_content(value) {
        Err(Flaw::symbol(&text, size, cell))
    } else {
        Ok(read)
    }
}

pub(super) fn notes(lists: &[&Value], size: Size, cell: Cell) -> DigitSet {
    let marks = lists.iter().filter_map(|list| list.as_array()).flatten();
    marks.filter_map(|mark| digit_in(mark, size, cell).ok()?).collect()
}
