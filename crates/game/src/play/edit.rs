use ninefold_grid::{Cell, DigitSet};
use ninefold_logic::Candidate;

use super::Sketch;

/// How many colours a cell can take. They go by the digits 1 to 9.
pub const COLOURS: usize = 9;

/// What a digit writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// An entry.
    #[default]
    Digit,
    /// A pencil mark at the edge of a cell. These are partial on purpose.
    Corner,
    /// A pencil mark among those that claim to be all the cell's candidates.
    Centre,
    /// A colour behind the cell.
    Colour,
}

impl Mode {
    /// Every mode, in the order of the cycle.
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    /// The mode that follows in the cycle.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn layer(self) -> Layer {
        match self {
            Self::Digit => Layer::Digit,
            Self::Corner => Layer::Corner,
            Self::Centre => Layer::Centre,
            Self::Colour => Layer::Colour,
        }
    }
}

/// One of the things that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// The entry: one digit or none.
    Digit,
    Corner,
    Centre,
    Colour,
    /// Candidates that a hint has proved false.
    Struck,
    /// The candidates that have this drawn on them.
    Sketch(Sketch),
}

impl Layer {
    pub(crate) const NOTES: [Self; 2] = [Self::Centre, Self::Corner];
}

/// A change to one layer of one cell. Unlike an action, it means the same in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) cell: Cell,
    pub(crate) layer: Layer,
    pub(crate) before: DigitSet,
    pub(crate) after: DigitSet,
}

impl Edit {
    pub(crate) fn reversed(self) -> Self {
        Self { before: self.after, after: self.before, ..self }
    }

    /// The digit that it writes as an entry, if it does.
    pub(crate) fn entry(&self) -> Option<Candidate> {
        let digit = self.after.only().filter(|_| self.layer == Layer::Digit)?;
        Some(Candidate::new(self.cell, digit))
    }
}
