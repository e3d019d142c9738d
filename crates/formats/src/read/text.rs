//! Text that is read as it comes: grids a passage at a time, and a collection a line at a time.
//!
//! The first lines could belong to either, and those after them decide. If the writer pauses after
//! a line that may be a puzzle, it is waiting for an answer, and gets one.

use std::collections::VecDeque;

use ninefold_grid::{Grid, Grids};

use super::entry::Entry;
use super::flaw::ReadError;
use super::line::Line;
use super::lines::Lines;
use super::plain;
use super::search::Search;

/// So many puzzles on lines of their own make a collection. It has room for two with their solutions.
const OPENING: usize = 4;

/// Titles take time to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Givens,
    Everything,
}

enum Kind {
    /// Not yet known, after this many puzzles on lines of their own.
    Open(usize),
    Grids,
    Collection,
    /// A collection with a solution under each puzzle, and its latest puzzle.
    Answered(Option<Grid>),
}

pub(super) struct Text<'a> {
    first: Option<Line>,
    lines: Lines<'a>,
    search: Search,
    kind: Kind,
    /// Whether the lines of a collection have been handed out, so that a title is no longer expected.
    has_begun: bool,
}

impl<'a> Text<'a> {
    pub(super) fn new(first: Line, lines: Lines<'a>, search: Search) -> Self {
        Self { first: Some(first), lines, search, kind: Kind::Open(0), has_begun: false }
    }

    /// Whether more can be read without waiting for the writer.
    pub(super) fn can_advance(&mut self) -> bool {
        self.lines.has_line_at_hand()
    }

    /// Takes the commonest lines of a collection by a short cut, as far as they are at hand.
    pub(super) fn take_plain_lines(
        &mut self,
        puzzles: &mut Grids,
        numbers: &mut Vec<usize>,
        most: usize,
    ) {
        if matches!(self.kind, Kind::Collection) && self.search.layouts().has_lines {
            self.lines.take_while(numbers, most, |bytes| plain::read(bytes, puzzles));
        }
    }

    /// Reads a line, and says whether there may be more.
    pub(super) fn advance(
        &mut self,
        wanted: Wanted,
        ready: &mut VecDeque<Entry>,
    ) -> Result<bool, ReadError> {
        let line = self.first.take().map_or_else(|| self.lines.next(), |first| Ok(Some(first)));
        if matches!(self.kind, Kind::Collection | Kind::Answered(_)) {
            let Some(line) = line? else { return Ok(false) };
            let entry = self.search.layouts().entry_of(&line, wanted == Wanted::Everything);
            ready.extend(entry.filter(|entry| !self.is_answer(entry)));
            return Ok(true);
        }
        let Ok(Some(line)) = line else {
            self.hand_out(ready);
            let has_any = self.search.finish(ready) || self.has_begun;
            return line.and(if has_any { Ok(false) } else { Err(ReadError::NoPuzzle) });
        };
        self.lines.check_limit(matches!(self.kind, Kind::Grids))?;
        let mut is_due = false;
        if let Kind::Open(count) = &mut self.kind {
            *count += usize::from(self.search.layouts().is_surely_puzzle(&line));
            is_due = *count >= OPENING;
        }
        self.search.push_only(line);
        let is_awaited = !self.lines.has_line_at_hand()
            && self.search.wants_answer(self.has_begun)
            && self.lines.has_paused()?;
        if is_due || is_awaited || self.search.is_full() {
            if !self.hand_out(ready) {
                return Ok(false);
            }
            self.search.read(is_awaited, ready);
        }
        Ok(true)
    }

    /// Hands out the lines so far, if they are those of a collection. A variant's title ends the reading.
    fn hand_out(&mut self, ready: &mut VecDeque<Entry>) -> bool {
        let Kind::Open(count) = self.kind else { return true };
        let may_be_post = !self.has_begun && count < OPENING && !self.search.is_full();
        let entries = match self.search.take_collection(self.has_begun, may_be_post) {
            Ok(Some(entries)) => entries,
            Ok(None) => {
                if self.search.has_grids() {
                    self.kind = Kind::Grids;
                }
                return true;
            }
            Err(refusal) => {
                ready.push_back(*refusal);
                self.has_begun = true;
                return false;
            }
        };
        let count = entries.len().max(count + usize::from(self.has_begun));
        let puzzles: Vec<&Entry> =
            entries.iter().filter(|it| it.puzzle.is_ok()).take(OPENING).collect();
        let is_pair = |pair: &[&Entry]| pair[0].grid().is_some_and(|it| pair[1].answers(it));
        self.kind = match count {
            _ if puzzles.len() == OPENING && puzzles.chunks(2).all(is_pair) => Kind::Answered(None),
            OPENING.. => Kind::Collection,
            _ => Kind::Open(count),
        };
        self.has_begun = true;
        ready.extend(entries.into_iter().filter(|entry| !self.is_answer(entry)));
        true
    }

    fn is_answer(&mut self, entry: &Entry) -> bool {
        let Kind::Answered(latest) = &mut self.kind else { return false };
        let is_answer = latest.take().is_some_and(|puzzle| entry.answers(&puzzle));
        *latest = entry.grid().cloned().filter(|_| !is_answer);
        is_answer
    }
}
