use ninefold_grid::{Cell, Size};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// The pattern that the givens keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    /// No pattern.
    None,
    /// The same after half a turn.
    Rotational,
    /// The same from left to right.
    Mirror,
    /// The same across the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// Each cell with its partner, which may be itself, in random order.
    pub(crate) fn shuffled_pairs(self, size: Size, random: &mut impl Rng) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::from_iter(size.cells().map(|cell| [cell, self.partner(size, cell)]));
        pairs.retain(|[cell, partner]| cell <= partner);
        pairs.shuffle(random);
        pairs
    }

    /// The cell that is given whenever this one is. It may be the cell itself.
    #[inline]
    pub fn partner(self, size: Size, cell: Cell) -> Cell {
        if self == Self::None {
            return cell;
        }
        let (row, column) = size.row_and_column(cell);
        let last = size.side() - 1;
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotational => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        };
        size.cell(row, column).expect("a reflection stays on the board")
    }
}
