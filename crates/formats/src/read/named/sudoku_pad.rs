//! The links of SudokuPad: its own JSON, in full or shortened, and a short code for a 9×9.

use ninefold_grid::{Grid, Layout, SmallCellSet};
use serde_json::Value;

use super::f_puzzles::{cells, digit_in, has_content, notes, parse, under_rules};
use super::{link, lz_string};
use crate::read::documents::json::has_members;
use crate::read::flaw::MAX_UNPACKED_BYTES;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, Variant};

const FORMAT: &str = "SudokuPad";
const DRAWINGS: [&str; 7] =
    ["lines", "arrows", "overlays", "underlays", "global", "foglight", "triggereffect"];
/// What the shortened form calls the members that are read here.
const SHORT_NAMES: [(&str, &str); 8] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
];

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    let read = |text: &str| parse(text, FORMAT).or_else(|_| parse(&lengthened(text), FORMAT));
    if line.text.starts_with('{') && line.text.contains("ce:[[") {
        return Some(entry(line.number, read(line.original())));
    }
    if let Some(packed) =
        link::packed_after(line, &["scl", "ctc"]).filter(|it| it.starts_with("N4"))
    {
        return Some(entry(
            line.number,
            lz_string::unpack(&packed, FORMAT).and_then(|it| read(&it)),
        ));
    }
    let address = link::on(line)
        .filter(|it| it.contains("sudokupad") || it.contains("crackingthecryptic"))?;
    let code = address.split_once("/scf")?.1.split(['?', '#']).next()?;
    let (givens, options) = code.split_once('*').unwrap_or((code, ""));
    let puzzle = match options.bytes().next() {
        Some(b'x') => Err(Variant::Diagonal.into()),
        Some(b'w') => Err(Variant::Hyper.into()),
        _ => link::short_code(givens, FORMAT),
    };
    Some(Entry::new(line.number, puzzle))
}

pub(crate) fn is_json(document: &str) -> bool {
    document.len() <= MAX_UNPACKED_BYTES && has_members(document, &["cells", "regions"])
}

pub(crate) fn read_json(document: &str, search: &mut Search) -> Result<(), ReadError> {
    search.add(entry(1, parse(document, FORMAT)))
}

fn entry(line: usize, puzzle: Result<Value, Flaw>) -> Entry {
    let title = puzzle.as_ref().ok().and_then(|it| stated(it, "title"));
    Entry::game(line, puzzle.and_then(|it| game(&it))).titled(title.as_deref())
}

/// A fact about the puzzle is in its metadata, or in a cage that has no cells.
fn stated(puzzle: &Value, name: &str) -> Option<String> {
    let in_cage = |cage: &Value| {
        Some(cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':')?.to_owned())
    };
    let in_metadata = Some(&puzzle["metadata"][name]).filter(|it| has_content(it));
    let in_metadata =
        in_metadata.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned));
    in_metadata.or_else(|| puzzle["cages"].as_array()?.iter().find_map(in_cage))
}

fn game(puzzle: &Value) -> Result<Played, Flaw> {
    let items = |name: &str| puzzle[name].as_array().into_iter().flatten();
    let is_switched_on = |name: &str| stated(puzzle, name).is_some();
    if items("cages").any(|cage| has_content(&cage["cells"]) && cage["type"] != "rowcol")
        || DRAWINGS.iter().any(|&name| has_content(&puzzle[name]))
        || ["antiknight", "antiking", "foglight"].into_iter().any(is_switched_on)
    {
        return Err(Flaw::OtherRules);
    }
    let (size, cells) = cells(&puzzle["cells"], FORMAT)?;
    let is_house = |region: &Value| {
        let place =
            |place: &Value| size.cell(place[0].as_u64()? as usize, place[1].as_u64()? as usize);
        let region: Option<SmallCellSet> =
            region.as_array().and_then(|it| it.iter().map(place).collect());
        Layout::classic(size).houses()[size.side() * 2..]
            .iter()
            .any(|house| Some(house.set()) == region)
    };
    if items("regions").filter(|region| is_house(region)).count() != size.side() {
        return Err(Variant::Jigsaw.into());
    }
    let mut played = Played::from(Grid::empty(size));
    for (cell, content) in cells {
        played.give(cell, digit_in(&content["value"], size, cell)?);
        *played.notes(cell) =
            notes(&[&content["centremarks"], &content["pencilMarks"]], size, cell);
    }
    under_rules(played, is_switched_on("rules"))
}

/// The shortened form has bare names, single quotes and nothing for an empty object in a list.
fn lengthened(mut text: &str) -> String {
    let (mut json, quote) = (String::new(), if text.contains('"') { '"' } else { '\'' });
    while let Some(first) = text.chars().next() {
        let mut is_escaped = true;
        let mut closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == quote && !was_escaped
        };
        let length = match first {
            _ if first == quote => text.find(&mut closes).map_or(text.len(), |end| end + 1),
            _ => text.find(['{', '}', '[', ']', ',', ':']).unwrap_or(text.len()).max(1),
        };
        let (token, rest) = text.split_at(length);
        let string = |text: &str| Value::from(text).to_string();
        json += &match token {
            "," | "]" if json.ends_with(',') || json.ends_with('[') && token == "," => {
                format!("{{}}{token}")
            }
            "{" | "}" | "[" | "]" | "," | ":" => token.to_owned(),
            _ if first == quote => string(&token.trim_matches(quote).replace("\\'", "'")),
            _ if rest.starts_with(':') => {
                string(SHORT_NAMES.iter().find(|it| it.0 == token).map_or(token, |it| it.1))
            }
            "t" | "f" => (token == "t").to_string(),
            _ => token.parse::<u32>().map_or_else(|_| string(token), |number| number.to_string()),
        };
        text = rest;
    }
    json
}
