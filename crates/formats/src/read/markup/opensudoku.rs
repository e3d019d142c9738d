//! The files of OpenSudoku: `game` elements, perhaps in folders.

use std::time::Duration;

use ninefold_grid::{DigitSet, Grid, Size};

use super::Stop;
use super::nodes::{Element, Nodes, XmlNode};
use crate::read::entry::Played;
use crate::read::symbols::{each_character, whole_grid};
use crate::read::{Entry, Flaw};

pub(super) const FORMAT: &str = "OpenSudoku";
const SIZE: Size = Size::NINE;

/// A game is called by its own note, or else after its folder or its file.
pub(super) fn read(document: &str, entries: &mut Vec<Entry>) -> Result<(), Stop> {
    let (mut name, mut is_in_name) = (String::new(), false);
    for node in Nodes::of_xml(document) {
        match node? {
            XmlNode::Open(element) => match element.name.as_str() {
                "name" => (name, is_in_name) = (String::new(), true),
                "folder" => name = element.attribute("name").unwrap_or_default(),
                "game" => {
                    let mut notes =
                        ["user_note", "note"].iter().filter_map(|it| element.attribute(it));
                    let note = notes.find(|note| !note.trim().is_empty());
                    let entry = Entry::game(element.line, game(&element));
                    entries.push(entry.titled(note.as_deref().or(Some(&name))));
                }
                _ => {}
            },
            XmlNode::Text(text, _) if is_in_name => name += &text,
            XmlNode::Text(..) => {}
            XmlNode::Close(_) => is_in_name = false,
        }
    }
    Ok(())
}

fn game(element: &Element<'_>) -> Result<Played, Flaw> {
    let data = ["data", "cells_data"].iter().find_map(|name| element.attribute(name));
    let data = data.ok_or(Flaw::Damaged(FORMAT))?;
    let mut played = match data.trim().strip_prefix("version:") {
        Some(versioned) => cells(versioned.trim_start())?,
        None => whole_grid(&each_character(data.trim()))?.into(),
    };
    let millis = element.attribute("time").and_then(|time| time.parse().ok());
    played.progress.elapsed = millis.map(Duration::from_millis);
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
    let fields: Vec<&str> = data.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    if fields.len() != SIZE.area() * fields_a_cell {
        return Err(Flaw::CellCount { found: fields.len() / fields_a_cell, size: SIZE });
    }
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
