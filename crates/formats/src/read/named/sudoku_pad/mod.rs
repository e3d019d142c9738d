//! The links of SudokuPad: its own JSON, in full or shortened, and a short code for a 9×9.

mod drawing;
mod short;

use ninefold_grid::{Digit, Grid};
use ninefold_rules::{Clue, Rule};
use serde_json::Value;

use self::drawing::Frame;
use self::short::lengthened;
use super::f_puzzles::{digit_in, has_content, items, notes, parse, text_of};
use super::{link, lz_string};
use crate::read::documents::json::has_members;
use crate::read::flaw::MAX_UNPACKED_BYTES;
use crate::read::setting::{DIAGONALS, Setting};
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, inference};

const FORMAT: &str = "SudokuPad";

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
    let switches = options.split(['t', 'a']).next().unwrap_or_default();
    let rules = switches.chars().flat_map(|letter| match letter {
        'x' => DIAGONALS,
        'w' => &[Rule::Windoku],
        _ => &[],
    });
    let setting = link::short_code(givens, FORMAT)
        .map(|it| Setting::from(it).with(&Vec::from_iter(rules.copied())));
    Some(Entry::of(line.number, setting.and_then(Setting::into_puzzle)))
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
    let frame = Frame::of(puzzle)?;
    let (size, is_on) = (frame.size, |name: &str| stated(puzzle, name).is_some());
    if is_on("foglight")
        || has_content(&puzzle["foglight"])
        || has_content(&puzzle["triggereffect"])
    {
        return Err(Flaw::rule("fog"));
    }
    let mut setting = Setting::new(size);
    for cell in size.cells() {
        setting.givens[cell] = digit_in(&frame.content(puzzle, cell)["value"], size, cell)?;
    }
    for region in items(&puzzle["regions"]).iter().filter(|region| has_content(region)) {
        setting.add(Clue::new(Rule::Region, frame.cells(region).ok_or(Flaw::OtherRules)?, []));
    }
    for (name, rule) in [("antiknight", Rule::AntiKnight), ("antiking", Rule::AntiKing)] {
        if is_on(name) || items(&puzzle["global"]).iter().any(|it| it == name) {
            setting.add(rule.into());
        }
    }
    for cage in items(&puzzle["cages"])
        .iter()
        .filter(|it| has_content(&it["cells"]) && it["type"] != "rowcol")
    {
        // What is no cage of ours may be decoration. If it is not, the puzzle will show a lack.
        let Some(cells) = frame.cells(&cage["cells"]).filter(|it| it.len() <= size.side()) else {
            continue;
        };
        let (total, is_hidden) = (text_of(&cage["value"]), cage["hidden"] == true);
        if cage["style"] == "extraregion" || is_hidden && cage["unique"] == true && total.is_empty()
        {
            setting.add(Clue::new(Rule::ExtraRegion, cells, []));
        } else if !is_hidden && (total.is_empty() || total.parse::<u32>().is_ok()) {
            setting.add(Clue::new(
                Rule::Cage,
                cells,
                Vec::from_iter(total.parse().ok().filter(|&it| it > 0)),
            ));
        }
    }
    let solution = stated(puzzle, "solution").and_then(|text| {
        let symbols = Vec::from_iter(text.trim().trim_matches('"').chars());
        let grid = Grid::from_fn(size, |cell| Digit::from_symbol(*symbols.get(frame.rank(cell))?));
        grid.blanks().next().is_none().then_some(grid.clone())
    });
    let prose = stated(puzzle, "rules").unwrap_or_default();
    let mut played =
        Played::from(inference::infer(setting, &frame.drawing(puzzle), &prose, solution.as_ref())?);
    for cell in size.cells() {
        let content = frame.content(puzzle, cell);
        *played.notes(cell) =
            notes(&[&content["centremarks"], &content["pencilMarks"]], size, cell);
    }
    Ok(played)
}
