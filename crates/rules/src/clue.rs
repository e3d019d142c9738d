use ninefold_grid::{Cell, Digit};
use serde::{Deserialize, Serialize};

use crate::Rule;

/// The most clues that a puzzle may have.
pub const MAX_CLUES: usize = 2000;

/// One use of a rule. Every rule has this one form, so saves and the editor know none of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clue {
    /// What it asks.
    pub rule: Rule,
    /// Where, in the rule's [`Shape`](crate::Shape).
    pub cells: Vec<Cell>,
    /// Its total, its setting or its digits: see [`Numbers`](crate::Numbers).
    pub numbers: Vec<u32>,
}

/// A clue that no board of its size can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("a clue of the rule {} {misfit}", rule.id())]
pub struct BadClue {
    /// Its rule.
    pub rule: Rule,
    /// What is wrong with it.
    pub misfit: Misfit,
}

/// What can be wrong with a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Misfit {
    /// Its cells are not of the rule's shape.
    #[error("has cells that do not suit it")]
    Cells,
    /// It lacks a number, or has one that makes no sense.
    #[error("has a number that is missing or does not suit it")]
    Numbers,
    /// It is a region that shares a cell with another.
    #[error("overlaps another")]
    Overlap,
    /// Only classic puzzles are larger than 16×16.
    #[error("is on a board larger than 16×16")]
    Size,
    /// It speaks of boxes, and the board has none.
    #[error("is on a board with no boxes")]
    NoBoxes,
    /// There are too many clues.
    #[error("is past the limit of {MAX_CLUES} clues")]
    TooMany,
}

impl Clue {
    /// A clue, which [`Rules::new`](crate::Rules::new) will check.
    pub fn new(rule: Rule, cells: impl Into<Vec<Cell>>, numbers: impl Into<Vec<u32>>) -> Self {
        Self { rule, cells: cells.into(), numbers: numbers.into() }
    }

    /// Its total or its setting.
    pub fn number(&self) -> Option<u32> {
        self.numbers.first().copied()
    }

    /// The same, of a checked clue whose rule always has one, to reckon with.
    pub(crate) fn amount(&self) -> i32 {
        self.numbers[0] as i32
    }

    /// Its numbers, where they are digits.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        self.numbers.iter().filter_map(|&number| Digit::new(number.try_into().ok()?))
    }
}

/// The clue of a rule that is about the whole board.
impl From<Rule> for Clue {
    fn from(rule: Rule) -> Self {
        Self::new(rule, [], [])
    }
}
