//! A puzzle on one line, exactly as it is. Saves and links use it, so it never changes.
//!
//! The givens come first, as a plain line. Each clue follows after `_`: its rule's id, its numbers
//! and its cells, with `~` between them, as in `_cage~10~r1c1~r1c2`.

use std::fmt;
use std::str::FromStr;

use ninefold_grid::{Cell, Grid, Size};

use crate::{BadClue, Clue, MAX_CLUES, Puzzle, Rule, Rules};

/// Why a line is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePuzzleError {
    /// This part of it is miswritten.
    #[error("{0:?} is miswritten")]
    Miswritten(String),
    /// It has a rule that this version lacks.
    #[error("there is no rule {0:?}")]
    UnknownRule(String),
    /// A clue does not suit the board.
    #[error(transparent)]
    Clue(#[from] BadClue),
}

impl Clue {
    /// Its part of the line.
    pub fn written(&self, size: Size) -> String {
        let cells = self.cells.iter().map(|&cell| size.row_and_column(cell));
        let cells = cells.map(|(row, column)| format!("~r{}c{}", row + 1, column + 1));
        let numbers = self.numbers.iter().map(|number| format!("~{number}"));
        [self.rule.id().to_owned()].into_iter().chain(numbers).chain(cells).collect()
    }

    /// Reads that back.
    pub fn read(text: &str, size: Size) -> Result<Self, ParsePuzzleError> {
        let mut parts = text.split('~');
        let id = parts.next().unwrap_or_default();
        let mut clue =
            Self::from(Rule::find(id).ok_or_else(|| ParsePuzzleError::UnknownRule(id.to_owned()))?);
        for part in parts {
            match (part.parse(), cell(part, size)) {
                (Ok(number), _) => clue.numbers.push(number),
                (_, Some(cell)) => clue.cells.push(cell),
                _ => return Err(ParsePuzzleError::Miswritten(part.to_owned())),
            }
        }
        Ok(clue)
    }
}

fn cell(name: &str, size: Size) -> Option<Cell> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let rank = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    size.cell(rank(row)?, rank(column)?)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens().fmt(f)?;
        self.rules().clues().iter().try_for_each(|clue| write!(f, "_{}", clue.written(self.size())))
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    /// A blank may also be `0`, as links have it.
    fn from_str(line: &str) -> Result<Self, ParsePuzzleError> {
        let mut parts = line.split('_');
        let cells = parts.next().unwrap_or_default();
        let givens: Grid = cells
            .replace('0', ".")
            .parse()
            .map_err(|_| ParsePuzzleError::Miswritten(cells.to_owned()))?;
        let clues = parts.take(MAX_CLUES + 1).map(|part| Clue::read(part, givens.size()));
        Ok(Self::new(Rules::new(givens.size(), clues.collect::<Result<Vec<_>, _>>()?)?, givens))
    }
}
