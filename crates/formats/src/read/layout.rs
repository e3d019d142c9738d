//! Decides what an input is, from as little of it as will do: a collection must stream.
//!
//! Some lines could belong to a collection or to a grid, and the lines after them decide. If the
//! writer pauses instead, it is waiting for an answer, and they are a collection.

use std::collections::VecDeque;
use std::io::Cursor;

use ninefold_grid::{Grid, Size};

use super::line::{self, OneLine, Tally};
use super::lines::{Line, Lines};
use super::symbols::uncommented;
use super::{
    Entry, Flaw, ReadError, Rest, Stored, broken_lines, grids, headings, json, markup, respelling,
    row, solo,
};

/// Reads as far as the first puzzle of a collection, or else the whole document.
pub(super) fn begin<'a>(
    mut lines: Lines<'a>,
    ready: &mut VecDeque<Entry>,
) -> Result<Rest<'a>, ReadError> {
    let mut first = lines.first()?.ok_or(ReadError::NoPuzzle)?;
    if is_code_fence(&first.text) {
        first = lines.first()?.ok_or(ReadError::NoPuzzle)?;
    }
    let opening = first.original().trim_start();
    let read: fn(&str) -> Result<Option<Vec<Entry>>, ReadError> = if markup::opens(opening) {
        |document| markup::read(document).map(Some)
    } else if solo::opens_save(opening) {
        |document| Ok(Some(vec![solo::read_save(document)]))
    } else if json::may_open(opening) {
        json::read
    } else {
        return begin_text(first, lines, ready);
    };
    let document = lines.into_document(&first)?;
    if let Some(entries) = read(document.trim_end().trim_end_matches('`'))? {
        return finish(entries, ready);
    }
    let mut lines = Lines::new(Box::new(Stored(Cursor::new(document))))?;
    begin_text(lines.first()?.ok_or(ReadError::NoPuzzle)?, lines, ready)
}

/// The line with which Markdown opens a block of code.
fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|rest| rest.trim().chars().all(char::is_lowercase))
}

fn begin_text<'a>(
    first: Line,
    mut lines: Lines<'a>,
    ready: &mut VecDeque<Entry>,
) -> Result<Rest<'a>, ReadError> {
    let (mut opening, mut tally) = (Vec::new(), Tally::default());
    let mut next = Some(first);
    while let Some(line) = next {
        tally.count(&line.text);
        let entry = line::sure_entry(&line, tally.is_surely_of_small_puzzles()).or_else(|| {
            let is_likely = tally.is_of_small_puzzles() || is_miswritten_puzzle(&line);
            let entry = is_likely.then(|| line::entry(&line))??;
            lines.has_paused().then_some(entry)
        });
        push(&mut opening, line);
        if let Some(entry) = entry {
            let above = &opening[..opening.len() - 1];
            if !tally.is_of_small_puzzles() && grids::are_in(above) {
                return finish(grids::read(&with_the_rest(opening, lines)?), ready);
            }
            let size = entry.puzzle.as_ref().map_or(Size::NINE, Grid::size);
            if let Some(refusal) = headings::refusal(above) {
                return finish(vec![refusal], ready);
            }
            ready.extend(as_collection(&opening, size));
            return Ok(Rest::AfterFirst(lines, LookAhead::after(entry)));
        }
        next = lines.next_of_document()?;
    }
    let entries = as_document(&opening, &tally);
    finish(reread(&opening, &entries).unwrap_or(entries), ready)
}

/// Whether a line has about the cells of a 9×9 or more, and is no part of a grid.
fn is_miswritten_puzzle(line: &Line) -> bool {
    let is_long = |found: OneLine<'_>| found.cells() * 10 >= Size::NINE.area() * 9;
    !may_be_row(line) && OneLine::find(&line.text).is_some_and(is_long)
}

fn may_be_row(line: &Line) -> bool {
    let text = uncommented(&line.text);
    let is_a_side = |cells: Vec<&str>| Size::ALL.iter().any(|size| size.side() == cells.len());
    row::is_border(text)
        || grids::is_row_of_marks(text)
        || row::symbols(text).is_some_and(is_a_side)
}

/// Another reading of lines in which the usual one found no puzzle.
fn reread(lines: &[Line], entries: &[Entry]) -> Option<Vec<Entry>> {
    let all_fail = |test: fn(&Flaw) -> bool| {
        entries.iter().all(|entry| entry.puzzle.as_ref().is_err_and(test))
    };
    let respelt = all_fail(Flaw::is_miswriting).then(|| respelt(lines)).flatten();
    let names_no_variant = all_fail(|flaw| !matches!(flaw, Flaw::Variant(_)));
    respelt.or_else(|| names_no_variant.then(|| broken_lines::read(lines))?)
}

fn respelt(lines: &[Line]) -> Option<Vec<Entry>> {
    let read = |lines: Vec<Line>| match &lines[..] {
        [line] => line::entry(line).into_iter().collect(),
        _ => grids::read(&lines),
    };
    respelling::of(lines)
        .map(read)
        .find(|entries| matches!(&entries[..], [Entry { puzzle: Ok(_), .. }]))
}

/// A look a little past the first puzzle, which has been handed out already. Grids may follow it,
/// as in a forum post, or each puzzle may have its solution under it.
pub(super) struct LookAhead {
    lines: Vec<Line>,
    /// The first puzzle, and those that are surely on the lines.
    entries: Vec<Entry>,
}

impl LookAhead {
    const MOST_LINES: usize = 64;
    /// Two puzzles, each with its solution.
    const TWO_PAIRS: usize = 4;

    fn after(first: Entry) -> Self {
        Self { lines: Vec::new(), entries: vec![first] }
    }

    /// Reads one more line, and decides if it can.
    pub(super) fn advance<'a>(
        mut self,
        mut lines: Lines<'a>,
        ready: &mut VecDeque<Entry>,
    ) -> Result<Rest<'a>, ReadError> {
        let line = match lines.next() {
            Ok(Some(line)) => line,
            Ok(None) => return self.decide(None, ready),
            Err(error) => {
                self.hand_out(ready);
                return Ok(Rest::Failed(error));
            }
        };
        let entry = line::sure_entry(&line, true);
        let wants_answer = entry.is_some() || !may_be_row(&line) && line::entry(&line).is_some();
        self.entries.extend(entry);
        self.lines.push(line);
        let is_in_doubt = self.lines.len() < Self::MOST_LINES
            && self.entries.len() < Self::TWO_PAIRS
            && alternate_with_answers(&self.entries);
        if is_in_doubt && !(wants_answer && lines.has_paused()) {
            return Ok(Rest::AfterFirst(lines, self));
        }
        self.decide(Some(lines), ready)
    }

    fn decide<'a>(
        self,
        rest: Option<Lines<'a>>,
        ready: &mut VecDeque<Entry>,
    ) -> Result<Rest<'a>, ReadError> {
        if grids::are_in(&self.lines) {
            let document = match rest {
                Some(lines) => with_the_rest(self.lines, lines)?,
                None => self.lines,
            };
            ready.extend(grids::read_after(&self.entries[0], &document));
            return Ok(Rest::Nothing);
        }
        let latest = self.hand_out(ready);
        Ok(match rest {
            None => Rest::Nothing,
            Some(lines) if self.is_answered() => Rest::Answered(lines, latest),
            Some(lines) => Rest::Collection(lines),
        })
    }

    /// Reads the lines as those of a collection, and gives the puzzle whose solution may be next.
    fn hand_out(&self, ready: &mut VecDeque<Entry>) -> Option<Grid> {
        let (mut latest, is_answered) = (self.entries[0].puzzle.clone().ok(), self.is_answered());
        ready.extend(self.lines.iter().filter_map(|line| {
            if is_answered {
                line::entry_unless_answer(line, &mut latest)
            } else {
                line::entry(line)
            }
        }));
        latest
    }

    fn is_answered(&self) -> bool {
        self.entries.len() == Self::TWO_PAIRS && alternate_with_answers(&self.entries)
    }
}

fn alternate_with_answers(entries: &[Entry]) -> bool {
    let (pairs, _) = entries.as_chunks();
    pairs.iter().all(|[entry, next]| entry.puzzle.as_ref().is_ok_and(|puzzle| next.answers(puzzle)))
}

/// One empty line says as much as many.
fn push(lines: &mut Vec<Line>, line: Line) {
    if !line.text.is_empty() || lines.last().is_some_and(|last| !last.text.is_empty()) {
        lines.push(line);
    }
}

fn with_the_rest(mut document: Vec<Line>, mut lines: Lines<'_>) -> Result<Vec<Line>, ReadError> {
    while let Some(line) = lines.next_of_document()? {
        push(&mut document, line);
    }
    Ok(document)
}

fn finish<'a>(entries: Vec<Entry>, ready: &mut VecDeque<Entry>) -> Result<Rest<'a>, ReadError> {
    ready.extend(entries);
    if ready.is_empty() { Err(ReadError::NoPuzzle) } else { Ok(Rest::Nothing) }
}

/// Titles and headers above the first puzzle are passed over, unless nearly as long as one.
fn as_collection(lines: &[Line], size: Size) -> Vec<Entry> {
    let is_of_links = lines.last().is_some_and(line::is_link);
    let is_attempt = |line: &Line| {
        let is_long = |found: OneLine<'_>| found.cells() * 4 > size.area() * 3;
        line::sure_entry(line, true).is_some()
            || is_of_links && line::is_link(line)
            || !row::is_border(&line.text) && OneLine::find(&line.text).is_some_and(is_long)
    };
    let (above, lines) = lines.split_at(lines.iter().position(is_attempt).unwrap_or(lines.len()));
    match headings::refusal(above) {
        Some(refusal) if !lines.is_empty() => vec![refusal],
        _ => lines.iter().filter_map(line::entry).collect(),
    }
}

/// Reads an input in which no line is surely a whole puzzle.
fn as_document(lines: &[Line], tally: &Tally) -> Vec<Entry> {
    if tally.is_of_small_puzzles() {
        return as_collection(lines, Size::FOUR);
    }
    let grids = grids::read(lines);
    let is_long = |line: &Line| {
        let text = uncommented(&line.text);
        !row::is_border(text)
            && !grids::is_row_of_marks(text)
            && OneLine::find(text).is_some_and(|found| found.cells() > Size::SIX.area() * 3 / 4)
    };
    if grids.iter().any(|entry| !entry.puzzle.as_ref().is_err_and(Flaw::is_miswriting)) {
        grids
    } else if lines.iter().any(is_long) {
        as_collection(lines, Size::SIX)
    } else if !grids.is_empty() {
        grids
    } else {
        let entries = as_collection(lines, Size::FOUR);
        if entries.is_empty() {
            lines.iter().filter_map(line::last_resort).collect()
        } else {
            entries
        }
    }
}
