//! Searches lines a passage at a time, so that a document of any length takes little memory.

use std::collections::VecDeque;

use ninefold_grid::Size;

use super::cut::is_row;
use super::one_line::Layouts;
use super::sheet::{Found, LOOK_AHEAD, Shape, Sheet};
use super::states::States;
use super::{grids, headings, leftover, notes};
use crate::read::flaw::MAX_LINE_BYTES;
use crate::read::symbols::is_delimiter;
use crate::read::{Entry, Line, MAX_PUZZLES, ReadError};

const PASSAGE: usize = 4096;
/// What starts this near the end of a passage waits for the next. It is room for the largest board at one cell a line.
const MARGIN: usize = Size::TWENTY_FIVE.area() + LOOK_AHEAD;

pub(crate) struct Search {
    layouts: Layouts,
    lines: Vec<Line>,
    states: States,
    has_grids: bool,
    /// The variant that the latest heading announced. It holds until the usual rules return.
    refusal: Option<Entry>,
    /// The first thing that may not be meant as a puzzle, to be reported if there is nothing else.
    last_resort: Option<Entry>,
}

impl Search {
    pub(crate) fn new(layouts: Layouts) -> Self {
        Self {
            layouts,
            lines: Vec::new(),
            states: States::default(),
            has_grids: false,
            refusal: None,
            last_resort: None,
        }
    }

    pub(crate) fn layouts(&self) -> &Layouts {
        &self.layouts
    }

    pub(crate) fn has_grids(&self) -> bool {
        self.has_grids
    }

    pub(crate) fn is_full(&self) -> bool {
        self.lines.len() >= PASSAGE
    }

    /// Takes a line of a document that is read whole.
    pub(crate) fn push(&mut self, line: Line) -> Result<(), ReadError> {
        self.push_only(line);
        if self.is_full() {
            self.search(MARGIN);
        }
        self.check_limit()
    }

    /// Takes a text that holds no cells. Its figures are kept as a comment, since they may be a puzzle.
    pub(crate) fn pass_over(&mut self, number: usize, text: &str) -> Result<(), ReadError> {
        const MARK: &str = "// ";
        let figures = text.chars().filter(char::is_ascii_digit);
        let comment = self
            .lines
            .pop_if(|line| line.text.starts_with(MARK))
            .map_or(MARK.to_owned(), |it| it.text);
        let comment: String = comment.chars().chain(figures).take(Size::NINE.area()).collect();
        if comment == MARK { Ok(()) } else { self.push(Line::new(number, comment)) }
    }

    /// Takes a line, and leaves the searching to the caller. One empty line says as much as many,
    /// and so do a board's worth of empty rows, of which a spreadsheet may write a million.
    pub(crate) fn push_only(&mut self, line: Line) {
        let enough = if line.text.is_empty() { 1 } else { Size::TWENTY_FIVE.side() };
        let is_repeat = line.text.chars().all(is_delimiter)
            && (line.text.is_empty() || self.lines.len() >= enough)
            && self.lines.iter().rev().take(enough).all(|it| it.text == line.text);
        if !is_repeat && line.text.len() <= MAX_LINE_BYTES {
            self.lines.push(line);
        }
    }

    /// Takes a puzzle that needed no search.
    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), ReadError> {
        self.search(0);
        self.states.flush();
        self.states.release(entry);
        self.check_limit()
    }

    fn check_limit(&self) -> Result<(), ReadError> {
        if self.states.ready.len() > MAX_PUZZLES { Err(ReadError::TooMany) } else { Ok(()) }
    }

    /// Hands out what is certain, or all there is if the writer is waiting.
    pub(crate) fn read(&mut self, is_awaited: bool, ready: &mut VecDeque<Entry>) {
        if is_awaited {
            self.search(0);
            self.states.flush();
        } else if self.is_full() {
            self.search(MARGIN);
        }
        ready.append(&mut self.states.ready);
    }

    /// Hands out the rest, and says whether there ever was anything.
    pub(crate) fn finish(&mut self, ready: &mut VecDeque<Entry>) -> bool {
        self.read(true, ready);
        let last_resort = self.last_resort.take().filter(|_| !self.states.has_released);
        let has_any = self.states.has_released || last_resort.is_some();
        ready.extend(last_resort);
        has_any
    }

    /// Whether the latest line may be meant as a whole puzzle. In a collection, any that is no row is.
    pub(crate) fn wants_answer(&self, is_in_collection: bool) -> bool {
        self.lines.iter().rfind(|line| !line.is_empty()).is_some_and(|line| {
            match self.layouts.attempt(line, false) {
                Some(entry) => {
                    !entry.puzzle.is_err_and(|it| it.may_be_no_puzzle()) || !is_row(line.content())
                }
                None => is_in_collection && !is_row(line.content()) && !line.is_rule(),
            }
        })
    }

    /// Takes the lines as those of a collection, unless they hold a grid or no puzzle, or are a
    /// post: some words, and then one puzzle. The title of a variant refuses them all.
    pub(crate) fn take_collection(
        &mut self,
        has_begun: bool,
        may_be_post: bool,
    ) -> Result<Option<Vec<Entry>>, Box<Entry>> {
        let all = find(&Sheet::new(&self.lines, &self.layouts));
        let count = |test: fn(&Found) -> bool| all.iter().filter(|found| test(found)).count();
        let flawed_grids = count(|it| it.shape != Shape::Line && !it.is_faint());
        let has_lines =
            has_begun || count(|it| it.shape == Shape::Line && it.entry.puzzle.is_ok()) > 0;
        self.has_grids = count(|it| it.shape != Shape::Line && it.entry.puzzle.is_ok()) > 0
            || flawed_grids > 0 && !has_lines;
        let all: Vec<&Found> = all.iter().filter(|found| found.shape == Shape::Line).collect();
        let start = if has_begun { Some(0) } else { first_of_collection(&all, &self.lines) };
        let Some(start) = start.filter(|_| !self.has_grids) else { return Ok(None) };
        let has_words = |line: &Line| {
            line.content()
                .contains(|c: char| c.is_alphabetic() && !c.is_ascii_uppercase() && c != 'x')
        };
        let is_one = match all[..] {
            [only] => only.entry.puzzle.is_ok(),
            [puzzle, next] => puzzle.entry.grid().is_some_and(|it| next.entry.answers(it)),
            _ => false,
        };
        if may_be_post && is_one && self.lines[..all[all.len() - 1].span.end].iter().any(has_words)
        {
            return Ok(None);
        }
        let lines = std::mem::take(&mut self.lines);
        let mut entries =
            lines[start..].iter().filter_map(|it| self.layouts.entry_of(it, true)).peekable();
        match headings::refusal(&lines[..start]) {
            Some(refusal) if !entries.peek().is_some_and(has_rules) => Err(Box::new(refusal)),
            _ => Ok(Some(entries.collect())),
        }
    }

    /// Reads the puzzles that start before the margin, each with what the lines round it say.
    fn search(&mut self, margin: usize) {
        let (lines, limit) = (&self.lines, self.lines.len() - margin);
        let (faint, all): (Vec<Found>, Vec<Found>) =
            find(&Sheet::new(lines, &self.layouts)).into_iter().partition(Found::is_faint);
        self.last_resort = self.last_resort.take().or(faint.into_iter().next().map(|it| it.entry));
        let starts: Vec<usize> =
            all.iter().skip(1).map(|next| next.span.start).chain([lines.len()]).collect();
        let mut end = 0;
        for (mut found, next) in
            all.into_iter().zip(starts).take_while(|(it, _)| it.span.start < limit)
        {
            let above = lines.get(end..found.span.start).unwrap_or_default();
            let below = lines.get(found.span.end..next).unwrap_or_default();
            end = found.span.end;
            self.has_grids |= found.shape != Shape::Line;
            self.refusal = (headings::refusal(above).or_else(|| headings::cages(below)))
                .or_else(|| self.refusal.take().filter(|_| !headings::announce_classic(above)));
            match above.iter().rev().find_map(|line| headings::section(&line.text)) {
                Some("Colours" | "Colors") => continue,
                Some("State") => found.shape = Shape::State,
                _ => {}
            }
            found.record = lines[found.span.start].record;
            found.unread += headings::figures(above) + headings::figures(below);
            let own_title = found.entry.title.take();
            let entry =
                self.refusal.clone().filter(|_| !has_rules(&found.entry)).unwrap_or(found.entry);
            found.entry = entry.titled(own_title.as_deref().or_else(|| headings::title(above)));
            self.states.push(found);
        }
        // The next puzzle keeps its headings.
        self.lines.drain(..end.max(limit.saturating_sub(margin)));
    }
}

/// Everything on a sheet that may be a puzzle, in order.
fn find(sheet: &Sheet<'_>) -> Vec<Found> {
    let on_line =
        |at: usize| sheet.entry(at).map(|it| Found::new(it.clone(), Shape::Line, at..at + 1));
    let flawed = |mut at: usize, end: usize| {
        std::iter::from_fn(move || {
            let found = (at..end)
                .find_map(|at| leftover::flawed_grid(sheet, at..end).or_else(|| on_line(at)))?;
            at = found.span.end;
            Some(found)
        })
    };
    let (mut all, mut floor) = (Vec::new(), 0);
    for (at, line) in sheet.lines.iter().enumerate() {
        let found = match at {
            _ if at < floor => continue,
            _ if sheet.layouts.is_surely_puzzle(line) => Vec::from_iter(on_line(at)),
            _ if line.is_empty() => continue,
            _ => match notes::read(sheet.lines, at).or_else(|| leftover::samurai(sheet, at)) {
                Some(found) => vec![found],
                None => grids::find(sheet, at, floor),
            },
        };
        let found = if found.is_empty() {
            Vec::from_iter(leftover::joined(sheet, at, floor))
        } else {
            found
        };
        if let Some(start) = found.iter().map(|it| it.span.start).min() {
            all.extend(flawed(floor, start));
            floor = found.iter().map(|it| it.span.end).max().unwrap_or(at);
            all.extend(found);
        }
    }
    all.extend(flawed(floor, sheet.lines.len()));
    all
}

/// The first line of a collection. Above it are titles, and faint entries unless they are like it.
fn first_of_collection(all: &[&Found], lines: &[Line]) -> Option<usize> {
    let Some(sure) = all.iter().position(|found| !found.is_faint()) else {
        return all.first().map(|found| found.span.start);
    };
    let is_link = |found: &Found| lines[found.span.start].text.contains("://");
    let is_alike = |found: &&&Found| {
        found.entry.puzzle.is_ok()
            || found.entry.size() == all[sure].entry.size()
            || is_link(found) && is_link(all[sure])
    };
    all[..=sure].iter().find(is_alike).map(|found| found.span.start)
}

/// A heading that announces a variant is no reason to refuse one that has been read as such.
fn has_rules(entry: &Entry) -> bool {
    entry.puzzle.as_ref().is_ok_and(|puzzle| !puzzle.rules().is_classic())
}
