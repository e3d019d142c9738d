use ninefold_grid::{Cell, DigitSet};

/// One of the things that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// The entry: one digit or none.
    Digit,
    /// Pencil marks that claim to be all the cell's candidates.
    Centre,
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
}
