//! The files of OpenSudoku: `game` elements, perhaps in folders.

use std::time::Duration;

use ninefold_grid::{DigitSet, Grid, Size};

use crate::read::documents::markup::{Dialect, Element, Node, nodes, root};
use crate::read::symbols::whole_grid;
use crate::read::{Entry, Flaw, Played, ReadError, Search};

const FORMAT: &str = "OpenSudoku";
const SIZE: Size = Size::NINE;

/// A fork of the program calls its root `opensudoku2`.
pub(crate) fn is_file(document: &str) -> bool {
    root(document).is_some_and(|name| name.starts_with("opensudoku"))
}

/// A game is called by its own note, or else after its folder or its file.
pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    let (mut name, mut is_in_name) = (String::new(), false);
    for node in nodes(document, Dialect::Xml) {
        match node? {
            Node::Open(element) => match element.name.as_str() {
                "name" => (name, is_in_name) = (String::new(), true),
                "folder" => {
                    name =
                        first_of(&element, ["name", "folder_name"]).unwrap_or_default().to_owned()
                }
                "game" => {
                    let title = first_of(&element, ["user_note", "note"]).or(Some(&name));
                    search.add(Entry::game(element.line, game(&element)).titled(title))?;
                }
                _ => {}
            },
            Node::Text(text, _) if is_in_name => name += &text,
            Node::Text(..) => {}
            Node::Close(_) => is_in_name = false,
            Node::Break(line) => search.add(Entry::new(line, Err(Flaw::Damaged(FORMAT))))?,
        }
    }
    Ok(())
}

fn first_of<'a>(element: &'a Element, names: [&str; 2]) -> Option<&'a str> {
    names.iter().filter_map(|name| element.attribute(name)).find(|value| !value.trim().is_empty())
}

fn game(element: &Element) -> Result<Played, Flaw> {
    let data = first_of(element, ["data", "cells_data"]).ok_or(Flaw::Damaged(FORMAT))?.trim();
    let mut played = match data.strip_prefix("version:") {
        Some(versioned) => cells(versioned.trim_start())?,
        None => whole_grid(data)?.into(),
    };
    played.progress.elapsed = element.number("time").map(Duration::from_millis);
    Ok(played)
}

/// A version, then for each cell its value, its notes and whether it is editable, between bars.
fn cells(versioned: &str) -> Result<Played, Flaw> {
    let (version, data) = versioned.split_once(char::is_whitespace).unwrap_or((versioned, ""));
    // Version 4 adds a second kind of notes, and version 5 a colour.
    let (kinds_of_notes, fields_a_cell) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return Err(Flaw::value(&format!("version: {version}"), FORMAT)),
    };
    let fields = data.split('|').map(str::trim).filter(|it| !it.is_empty());
    if fields.clone().count() != SIZE.area() * fields_a_cell {
        return Err(Flaw::Damaged(FORMAT));
    }
    let fields: Vec<&str> = fields.collect();
    let mut played = Played::from(Grid::empty(SIZE));
    for (cell, fields) in SIZE.cells().zip(fields.chunks(fields_a_cell)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| usize::from(value) <= SIZE.side());
        let digit = SIZE.digit(value.ok_or_else(|| Flaw::value(fields[0], FORMAT))?);
        match fields[fields_a_cell - 1] {
            "0" => played.give(cell, digit),
            "1" => played.enter(cell, digit),
            other => return Err(Flaw::value(other, FORMAT)),
        }
        for field in &fields[1..=kinds_of_notes] {
            let notes = if version == "1" { listed_notes(field) } else { masked_notes(field) };
            *played.notes(cell) |= notes.ok_or_else(|| Flaw::value(field, FORMAT))?;
        }
    }
    Ok(played)
}

fn listed_notes(field: &str) -> Option<DigitSet> {
    let values = field.split_terminator(',').filter(|&value| value != "-");
    values.map(|value| SIZE.digit(value.parse().ok()?)).collect()
}

fn masked_notes(field: &str) -> Option<DigitSet> {
    let bits = if field == "-" { 0 } else { field.parse().ok()? };
    (bits <= SIZE.digits().bits()).then_some(DigitSet::from_bits(bits))
}
