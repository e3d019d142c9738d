//! What each line is to a grid of one size, under one way of cutting.

use ninefold_grid::Size;

use super::cut::{Cut, Token};
use super::sheet::Sheet;
use super::{labels, marks};
use crate::read::symbols::{is_blank, is_cell, is_most_of};

/// A line, and the token on it with which a row's cells begin.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    /// Cells, from this token on.
    Cells(usize),
    /// `,,,,,,,,` or `---------`, which may be a row of such blanks or no row at all.
    Doubtful(&'static str),
    /// `,,,Monday,,,,,`
    Title,
    Gap,
    Rule,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Columns<'s, 'a> {
    pub(super) sheet: &'s Sheet<'a>,
    pub(super) cut: Cut,
    pub(super) size: Size,
    /// The lines before this one are taken.
    pub(super) floor: usize,
}

impl<'s, 'a> Columns<'s, 'a> {
    pub(super) fn tokens(self, at: usize) -> &'s [Token<'a>] {
        self.sheet.tokens(at, self.cut)
    }

    pub(super) fn symbols(self, (at, offset): Place) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens(at).iter().skip(offset).take(self.size.side()).map(|token| token.text)
    }

    pub(super) fn is_cell(self, text: &str) -> bool {
        match self.cut {
            Cut::Marks => marks::is_mark(text, self.size),
            _ => is_cell(text, self.size.side()),
        }
    }

    /// Whether what stands before these rows counts up.
    pub(super) fn are_labelled(self, rows: &[Place]) -> bool {
        let label =
            |&(at, offset): &Place| self.tokens(at)[..offset].iter().map(|it| it.text).collect();
        labels::count_up(rows.iter().map(label))
    }

    /// Whether a row may begin here, even if no label is before it.
    pub(super) fn has_edge_before(self, (at, offset): Place) -> bool {
        offset == 0 || self.is_edge(self.tokens(at), offset, offset - 1)
    }

    fn is_edge(self, tokens: &[Token<'_>], later: usize, outer: usize) -> bool {
        tokens.get(later).is_none_or(|token| token.gap > 0)
            || tokens[outer].text.is_empty()
            || !self.is_cell(tokens[outer].text)
    }

    /// A row's worth of tokens, if they stand apart and are cells but for one kind of symbol.
    pub(super) fn window(self, place @ (at, offset): Place) -> Option<&'s [Token<'a>]> {
        let (tokens, end) = (self.tokens(at), offset + self.size.side());
        let window = tokens.get(offset..end)?;
        // The first token may be the row's label, which only the whole column can show.
        if offset > 1 && !self.has_edge_before(place) || !self.is_edge(tokens, end, end) {
            return None;
        }
        // Spaces alone could cut a block of any kind out of a larger one.
        if matches!(self.cut, Cut::Pitch(_))
            && tokens[..offset].iter().chain(&tokens[end..]).any(|it| !it.text.is_empty())
        {
            return None;
        }
        // The bars of two grids side by side are no edges, since the room between the grids is wider.
        let gap_at =
            |place: usize| tokens.get(place).filter(|_| place > 0).map_or(usize::MAX, |it| it.gap);
        if window[1..].iter().any(|token| token.gap > gap_at(offset).max(gap_at(end))) {
            return None;
        }
        let mut misfits = window.iter().filter(|token| !self.is_cell(token.text));
        let first = misfits.next();
        first.is_none_or(|first| misfits.all(|it| it.text == first.text)).then_some(window)
    }

    /// Beside something written, a grid may start with an empty row.
    pub(super) fn may_start_at(self, place @ (at, offset): Place) -> bool {
        match self.window(place).map(|_| self.row(place)) {
            Some(Row::Doubtful("")) => self.sheet.lines[at].content().contains(char::is_numeric),
            row => row == Some(Row::Cells(offset)),
        }
    }

    pub(super) fn is_doubtful(self, place: Place, blank: &'static str) -> bool {
        self.symbols(place).all(|symbol| symbol == blank) && self.row(place) == Row::Doubtful(blank)
    }

    /// What a line is to a grid whose first column is in this place.
    pub(super) fn row(self, place @ (at, offset): Place) -> Row {
        let (line, is_window) = (&self.sheet.lines[at], self.window(place).is_some());
        let mut written = self.symbols(place).filter(|symbol| !symbol.is_empty());
        match (is_window, written.next(), written.next()) {
            (true, ..)
                if line.is_rule()
                    && !line.text.contains('+')
                    && self.symbols(place).all(|it| it == "-") =>
            {
                Row::Doubtful("-")
            }
            _ if line.is_rule() && !(is_window && self.symbols(place).all(|it| it == "~")) => {
                Row::Rule
            }
            (true, None, _) => Row::Doubtful(""),
            (true, Some(only), None) if !self.is_cell(only) => Row::Title,
            (true, ..) => Row::Cells(offset),
            _ if line.is_empty() => Row::Gap,
            _ if self.is_decoration(at) => Row::Rule,
            _ => self.shifted(at).map_or(Row::Other, Row::Cells),
        }
    }

    /// A bracket or a spacer, but not a miswritten row of blanks.
    fn is_decoration(self, at: usize) -> bool {
        let blanks = self.tokens(at).iter().filter(|it| !it.text.is_empty() && is_blank(it.text));
        !self.sheet.lines[at].content().contains(char::is_alphanumeric)
            && !is_most_of(blanks.count(), self.size.side())
    }

    /// Where the cells are on a line that has words before them, such as the first of a list in a program.
    fn shifted(self, at: usize) -> Option<usize> {
        let has_gap_at = |place: usize| self.tokens(at).get(place).is_none_or(|it| it.gap > 0);
        let is_start = |&offset: &usize| {
            (offset == 0 || has_gap_at(offset))
                && has_gap_at(offset + self.size.side())
                && self.symbols((at, offset)).filter(|it| self.is_cell(it)).count()
                    == self.size.side()
        };
        let mut starts = (0..self.tokens(at).len()).filter(is_start);
        let first = matches!(self.cut, Cut::Words | Cut::Characters).then(|| starts.next())??;
        starts.next().is_none().then_some(first)
    }
}
