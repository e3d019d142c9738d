//! The JSON of f-puzzles, which its links and those of SudokuPad pack with lz-string.

pub(crate) mod clues;

use ninefold_grid::{Cell, Digit, DigitSet, Size};
use ninefold_rules::Rule;
use serde_json::Value;

use super::{link, lz_string};
use crate::read::documents::json::has_members;
use crate::read::flaw::MAX_UNPACKED_BYTES;
use crate::read::setting::{Setting, any_size};
use crate::read::symbols::digit;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, inference};

const FORMAT: &str = "f-puzzles";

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
    let mut setting = Setting::new(size);
    for &(cell, content) in &cells {
        setting.givens[cell] =
            digit_in(&content["value"], size, cell)?.filter(|_| content["given"] == true);
        let listed = notes(&[&content["givenPencilMarks"]], size, cell);
        if !listed.is_empty() {
            setting.limit(cell, listed);
        }
    }
    if cells.iter().any(|(_, content)| content.get("region").is_some()) {
        let region = |&(cell, content): &(Cell, &Value)| {
            content.get("region").map_or(Some(size.box_of(cell) as u64), Value::as_u64)
        };
        setting.add_regions(Rule::Region, cells.iter().map(region));
        if !setting.has(Rule::Region) {
            setting.drop_boxes();
        }
    }
    let has_drawings = clues::add_all(puzzle, &mut setting)?;
    let read = setting.into_puzzle()?;
    if has_drawings || has_content(&puzzle["ruleset"]) || !read.rules().is_classic() {
        inference::check_stated(
            &read,
            puzzle["ruleset"].as_str().unwrap_or_default(),
            has_drawings,
        )?;
    }
    let mut played = Played::from(read);
    for (cell, content) in cells {
        played.enter(cell, digit_in(&content["value"], size, cell)?);
        *played.notes(cell) =
            notes(&[&content["centerPencilMarks"], &content["cornerPencilMarks"]], size, cell);
    }
    Ok(played)
}

pub(crate) fn has_content(value: &Value) -> bool {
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
    let size = any_size(rows.len())?;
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

/// The items of a list, or none of anything else.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A string, or a number as it is written.
pub(crate) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
