//! A whole puzzle on one line, perhaps among other fields such as a name, a rating or a solution.

use ninefold_grid::{Grid, Size};

use crate::symbols::{
    characters, grid_of, is_cell_symbol, is_delimiter, is_digit_or_blank, is_frame, nearest_size,
    uncommented,
};
use crate::{Flaw, row};

/// The symbols on a line that were meant as a puzzle, whether or not they make one.
pub(crate) struct OneLine<'a> {
    symbols: Vec<&'a str>,
}

impl<'a> OneLine<'a> {
    pub(crate) fn find(line: &'a str) -> Option<Self> {
        let line = uncommented(line);
        let fields = || {
            line.split(|c| is_frame(c) || is_delimiter(c)).filter(|field| is_run_of_cells(field))
        };
        let longest = fields().map(str::len).max().unwrap_or(0);
        // The first long field, not the longest: a puzzle that lacks a cell must not be passed over
        // for the solution beside it.
        let field = fields().find(|field| field.len() * 4 >= longest * 3);
        let field: Option<Vec<&str>> = field.map(|field| characters(field).collect());
        let is_whole = |symbols: &[&str]| Size::with_area(symbols.len()).is_some();
        let symbols = match field {
            Some(field) if field.len() > Size::SIXTEEN.side() => field,
            // The rows of a 12×12 or 16×16, set apart on one line, are each long enough for a field.
            Some(field) => row::symbols(line)
                .filter(|all| all.len() >= Size::TWELVE.area() && is_whole(all))
                .unwrap_or(field),
            None => row::symbols(line).filter(|all| all.len() >= Size::FOUR.area())?,
        };
        Some(Self { symbols })
    }

    pub(crate) fn cells(&self) -> usize {
        self.symbols.len()
    }

    pub(crate) fn read(&self) -> Result<Grid, Flaw> {
        let size = nearest_size(self.cells(), Size::area);
        if size.area() != self.cells() {
            return Err(Flaw::CellCount { found: self.cells(), size });
        }
        grid_of(size, &self.symbols)
    }
}

fn is_run_of_cells(field: &str) -> bool {
    let length = field.chars().count();
    let is_rule = field.chars().all(|character| matches!(character, '-' | '*' | '_'));
    let is_mostly_digits =
        field.chars().filter(|&character| is_digit_or_blank(character)).count() * 4 >= length * 3;
    let is_large_board = length > 100
        && field.chars().filter(|&character| is_cell_symbol(character)).count() * 10 >= length * 9;
    length >= 12 && !is_rule && (is_mostly_digits || is_large_board)
}
