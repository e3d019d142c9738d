//! Writes JSON out as lines, for the rules of grids to read: a list of cells is a line, and so is
//! a string.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::gnome;
use crate::read::line_counter::LineCounter;
use crate::read::lines::Line;
use crate::read::{Entry, Variant, grids, line, row};

/// Members that hold lists of figures which are no puzzle.
const PASSED_OVER: [&str; 8] =
    ["candidates", "history", "marks", "moves", "notes", "pencilmarks", "stack", "steps"];

/// The members of an object, in the order of the document.
type Members<'a> = Vec<(String, &'a RawValue)>;

pub(super) struct Outline<'a> {
    document: &'a str,
    counter: LineCounter<'a>,
    entries: Vec<Entry>,
    /// What has been written out since the last entry.
    lines: Vec<Line>,
}

impl<'a> Outline<'a> {
    pub(super) fn new(document: &'a str) -> Self {
        let counter = LineCounter::new(document);
        Self { document, counter, entries: Vec::new(), lines: Vec::new() }
    }

    pub(super) fn into_entries(mut self) -> Vec<Entry> {
        self.read_lines();
        self.entries
    }

    pub(super) fn add(&mut self, value: &'a RawValue) {
        let json = value.get();
        let number = self.counter.line_at(json.as_ptr().addr() - self.document.as_ptr().addr());
        if json.starts_with('{') {
            self.add_object(json, number);
        } else if json.starts_with('[') {
            self.add_list(serde_json::from_str(json).unwrap_or_default(), number);
        } else if let Some(text) = string(value) {
            let lines = text.lines().map(|text| Line::new(number, text.to_owned()));
            self.lines.extend(lines.filter(may_hold_cells));
        }
    }

    fn add_list(&mut self, items: Vec<&'a RawValue>, number: usize) {
        match items.iter().map(|item| cell(item)).collect::<Option<Vec<String>>>() {
            Some(cells) => self.lines.push(Line::new(number, cells.join(","))),
            None => {
                items.into_iter().for_each(|item| self.add(item));
                self.lines.push(Line::new(number, String::new()));
            }
        }
    }

    fn add_object(&mut self, json: &'a str, number: usize) {
        let members = members(json);
        let member =
            |name: &str| members.iter().find(|(it, _)| it == name).map(|&(_, value)| value);
        let entry = if member("cells").is_some_and(|cells| gnome::is_save(cells.get())) {
            Some(Entry::game(number, gnome::read(json)))
        } else {
            members.iter().find_map(variant).map(|variant| Entry::new(number, Err(variant.into())))
        };
        if let Some(entry) = entry {
            self.read_lines();
            return self.entries.push(entry);
        }
        if let Some(title) = member("title").or(member("name")).and_then(string) {
            self.lines.push(Line::new(number, format!("#D {title}")));
        }
        for (_, value) in members.iter().filter(|(name, _)| !PASSED_OVER.contains(&name.as_str())) {
            // The rows of one member never continue those of another.
            self.lines.push(Line::new(number, "[member]".to_owned()));
            self.add(value);
        }
    }

    fn read_lines(&mut self) {
        self.entries.extend(grids::read(&std::mem::take(&mut self.lines)));
    }
}

fn members(json: &str) -> Members<'_> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    let mut members: Members<'_> =
        members.into_iter().map(|(name, value)| (name.to_lowercase(), value)).collect();
    members.sort_by_key(|(_, value)| value.get().as_ptr());
    members
}

fn string(value: &RawValue) -> Option<String> {
    serde_json::from_str(Some(value.get()).filter(|json| json.starts_with('"'))?).ok()
}

/// The symbol of an item that can be one cell.
fn cell(item: &RawValue) -> Option<String> {
    match string(item) {
        Some(text) => (text.chars().count() <= 2).then_some(text),
        None => (!item.get().starts_with(['[', '{'])).then(|| item.get().to_owned()),
    }
}

fn may_hold_cells(line: &Line) -> bool {
    row::symbols(&line.text).is_some() || line::sure_entry(line, true).is_some()
}

/// The variant that a member names, or whose rules it holds.
fn variant((name, value): &(String, &RawValue)) -> Option<Variant> {
    let is_used = value.get().contains(|c: char| c.is_ascii_digit())
        && value.get().starts_with('[')
        || value.get() == "true";
    match name.as_str() {
        "type" | "variant" | "kind" => Variant::announced_by(&format!("{} sudoku", string(value)?)),
        "cages" | "killercage" => is_used.then_some(Variant::Killer),
        "x" => None,
        name => Variant::called(name.trim_end_matches(['+', '-'])).filter(|_| is_used),
    }
}
