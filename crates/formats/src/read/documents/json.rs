//! JSON of any shape: a list of cells is a line, and so is a string.

use std::fmt;

use ninefold_grid::Size;
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::line_counter::LineCounter;
use crate::read::flaw::{MAX_LINE_BYTES, MAX_NESTING};
use crate::read::search::{Cut, spelled_out};
use crate::read::symbols::{CELL_BREAK, is_most_of};
use crate::read::{Entry, Flaw, Line, ReadError, Search, Variant};

/// Members that hold lists of figures which are no puzzle.
const PASSED_OVER: [&str; 8] =
    ["candidates", "history", "marks", "moves", "notes", "pencilmarks", "stack", "steps"];
/// The names under which an object that is a cell has its digit.
const DIGITS: [&str; 6] = ["value", "val", "v", "digit", "number", "num"];
/// The names under which it says whether it is given, each with the value that means yes.
const FLAGS: [(&str, bool); 8] = [
    ("given", true),
    ("fixed", true),
    ("clue", true),
    ("locked", true),
    ("initial", true),
    ("original", true),
    ("readonly", true),
    ("editable", false),
];

/// Whether a line is a list that holds one puzzle and nothing else.
pub(crate) fn is_one_puzzle(line: &Line) -> bool {
    let is_all = |size: Size| {
        [Cut::Fields, Cut::Characters]
            .iter()
            .any(|cut| cut.symbols(&line.text).len() == size.area())
    };
    !starts_as_object(&line.text)
        && !is_nested_too_deeply(&line.text)
        && spelled_out(line).and_then(|entry| entry.puzzle.ok()).is_some_and(|it| is_all(it.size()))
}

fn starts_as_object(text: &str) -> bool {
    let text = text.trim_start_matches(['[', ' ', '\t', '\n']);
    let name = text.strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"'));
    name.is_some_and(|it| it.split_once('"').is_none_or(|(_, rest)| !rest.starts_with([',', '}'])))
}

/// Lists in other languages, `[Puzzle]` and a grid with brackets round each cell start as JSON does.
pub(crate) fn is_json(document: &str) -> bool {
    let is_valid =
        || Deserializer::from_str(document).into_iter::<IgnoredAny>().all(|it| it.is_ok());
    starts_as_object(document)
        || is_nested_too_deeply(document)
        || document.contains(['"', ',']) && is_valid()
}

/// Whether a document is one object that has members of all these names, as a program's file has.
pub(crate) fn has_members(document: &str, names: &[&str]) -> bool {
    let mut missing = names.to_vec();
    if document.starts_with('{')
        && names.iter().all(|name| document.contains(name))
        && serde_json::from_str::<IgnoredAny>(document).is_ok()
    {
        for_each(document, |name, _| missing.retain(|other| !other.eq_ignore_ascii_case(name)));
    }
    missing.is_empty() && !is_nested_too_deeply(document)
}

/// Reads one value, or several in a row.
pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    if is_nested_too_deeply(document) {
        return Err(ReadError::TooDeep);
    }
    let squeezed = document.to_ascii_lowercase().replace([' ', '_'], "");
    let flag = FLAGS.into_iter().find(|(name, _)| squeezed.contains(&format!("{name}\":true")));
    let mut outline =
        Outline { document, counter: LineCounter::new(document), search, flag, records: 0 };
    for value in Deserializer::from_str(document).into_iter::<&RawValue>() {
        match value {
            Ok(value) => outline.add(value.get(), 0)?,
            Err(error) => {
                return outline
                    .search
                    .add(Entry::new(error.line().max(1), Err(Flaw::Damaged("JSON"))));
            }
        }
    }
    Ok(())
}

struct Outline<'a> {
    document: &'a str,
    counter: LineCounter<'a>,
    search: &'a mut Search,
    /// How the document marks its givens, if it does.
    flag: Option<(&'static str, bool)>,
    records: usize,
}

impl Outline<'_> {
    fn add(&mut self, json: &str, record: usize) -> Result<(), ReadError> {
        let number = self.counter.line_at(json.as_ptr().addr() - self.document.as_ptr().addr());
        let line = |text: &str| Line::new(number, text.to_owned()).in_record(record);
        match (json.bytes().next(), string(json)) {
            (Some(b'{'), _) => self.add_object(json, number),
            (Some(b'['), _) => match self.row(json) {
                Some(cells) => self.search.push(line(&cells.join(CELL_BREAK))),
                None => try_for_each(json, |_, item| self.add(item, record))
                    .and_then(|()| self.search.push(line(""))),
            },
            (_, Some(text)) => text.lines().map(line).try_for_each(|line| {
                match self.search.layouts().may_hold_cells(&line) {
                    true => self.search.push(line),
                    false => self.search.pass_over(number, &line.text),
                }
            }),
            _ => self.search.pass_over(number, json),
        }
    }

    fn add_object(&mut self, json: &str, number: usize) -> Result<(), ReadError> {
        let (mut announced, mut title) = (None, None);
        for_each(json, |name, value| {
            announced = announced.take().or_else(|| variant(name, value));
            title = string(value)
                .filter(|_| name == "title" || name == "name" && title.is_none())
                .or(title.take());
        });
        if let Some(variant) = announced {
            return self.search.add(Entry::new(number, Err(variant.into())));
        }
        if let Some(title) = title {
            self.search.push(Line::new(number, format!("#D {title}")))?;
        }
        self.records += 1;
        let record = self.records;
        try_for_each(json, |name, value| {
            // The rows of one member never continue those of another.
            if value.len() > Size::FOUR.side() {
                self.search.push(Line::new(number, "[member]".to_owned()))?;
            }
            if PASSED_OVER.contains(&name) { Ok(()) } else { self.add(value, record) }
        })
    }

    /// The symbols of a list, if it is one of cells.
    fn row(&self, list: &str) -> Option<Vec<String>> {
        let mut cells = Some(Vec::new());
        for_each(list, |_, item| {
            cells = cells.take().filter(|it| it.len() < MAX_LINE_BYTES).and_then(|mut cells| {
                cells.push(self.cell(item)?);
                Some(cells)
            });
        });
        let mut cells = cells?;
        let short = cells.iter().filter(|(_, symbol)| symbol.len() < Size::FOUR.side()).count();
        // Cells that say where they are must be all there, since nothing else tells the size.
        let is_placed = cells.iter().all(|(place, _)| place.is_some());
        cells.sort_by_key(|&(place, _)| place.filter(|_| is_placed));
        let rows = cells.chunk_by(|one, next| one.0.map(|it| it.0) == next.0.map(|it| it.0));
        let is_whole =
            rows.clone().count() == 1 || rows.clone().all(|row| row.len().pow(2) == cells.len());
        (is_whole && is_most_of(short, cells.len()))
            .then(|| cells.into_iter().map(|(_, it)| it).collect())
    }

    /// The row and the column that an item states, and its symbol, if it can be one cell.
    fn cell(&self, item: &str) -> Option<(Option<(u8, u8)>, String)> {
        if !item.starts_with('{') {
            return Some((None, symbol(item)?));
        }
        let (mut digit, mut row, mut column, mut is_flagged, mut has_grid) =
            (None, None, None, false, false);
        for_each(item, |name, value| match name {
            "row" | "r" => row = value.parse().ok(),
            "column" | "col" | "c" => column = value.parse().ok(),
            _ if DIGITS.contains(&name) => digit = symbol(value),
            _ if self.flag.is_some_and(|(flag, _)| name.ends_with(flag)) => {
                is_flagged = value == "true"
            }
            _ => has_grid |= value.len() >= Size::SIX.area(),
        });
        let is_given = self.flag.is_none_or(|(_, yes)| is_flagged == yes);
        let symbol = digit.filter(|it| is_given && it != "0").unwrap_or_else(|| ".".to_owned());
        (!has_grid).then_some((row.zip(column), symbol))
    }
}

fn string(json: &str) -> Option<String> {
    serde_json::from_str(Some(json).filter(|json| json.starts_with('"'))?).ok()
}

/// Truth values become a mask of ones and zeros.
fn symbol(json: &str) -> Option<String> {
    match json {
        "null" => Some(".".to_owned()),
        "true" | "false" => Some(u8::from(json == "true").to_string()),
        _ if json.starts_with(['[', '{']) => None,
        _ => Some(string(json).unwrap_or_else(|| json.to_owned()))
            .filter(|it| it.len() < Size::FOUR.area()),
    }
}

/// The variant that a member names, or whose rules it holds.
fn variant(name: &str, value: &str) -> Option<Variant> {
    let is_used = || {
        value == "true"
            || value.starts_with(['[', '"'])
                && value.contains(char::is_numeric)
                && value.contains('[')
    };
    match name {
        "type" | "variant" | "kind" => Variant::announced_by(&format!("{} sudoku", string(value)?)),
        "cages" | "killercage" | "killercages" => is_used().then_some(Variant::Killer),
        "x" => None,
        name => Variant::called(name.trim_end_matches(['+', '-'])).filter(|_| is_used()),
    }
}

fn try_for_each(
    json: &str,
    mut visit: impl FnMut(&str, &str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut outcome = Ok(());
    for_each(json, |name, value| {
        outcome = std::mem::replace(&mut outcome, Ok(())).and_then(|()| visit(name, value))
    });
    outcome
}

/// Visits the items of a list, or the members of an object with their names in lower case. It holds none of them.
fn for_each(json: &str, visit: impl FnMut(&str, &str)) {
    struct Each<F>(F);

    impl<'de, F: FnMut(&str, &str)> Visitor<'de> for Each<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list or an object")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
            while let Some(item) = list.next_element::<&RawValue>()? {
                self.0("", item.get());
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
            while let Some((name, value)) = object.next_entry::<String, &RawValue>()? {
                self.0(&name.to_lowercase().replace('_', ""), value.get());
            }
            Ok(())
        }
    }

    // It has been parsed once already. Only a name with half a character in it can fail, and end the visit.
    _ = Deserializer::from_str(json).deserialize_any(Each(visit));
}

/// Whether JSON nests deeper than any reader of ours allows. The parser puts no limit on what it
/// skips.
pub fn is_nested_too_deeply(json: &str) -> bool {
    let (mut depth, mut is_in_string) = (0_usize, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == MAX_NESTING => return true,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}
