use ninefold_grid::{CellSet, Digit, Size};

use super::Board;

/// Which cells stay tinted while the player works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Those where this digit can go.
    Digit(Digit),
    /// Those with two candidates.
    Pairs,
}

impl Filter {
    /// The cells that it tints.
    pub fn cells(self, board: &Board) -> CellSet {
        let passes = |&cell: &_| match self {
            Self::Digit(digit) => board.candidates(cell).contains(digit),
            Self::Pairs => board.candidates(cell).len() == 2,
        };
        board.digits().blanks().filter(passes).collect()
    }

    /// Goes round the digits, then the pairs, then none.
    pub(crate) fn step(filter: Option<Self>, size: Size, is_forward: bool) -> Option<Self> {
        let all = Vec::from_iter(
            size.digits().iter().map(Self::Digit).chain([Self::Pairs]).map(Some).chain([None]),
        );
        let at = all.iter().position(|&it| it == filter)?;
        all[(at + if is_forward { 1 } else { all.len() - 1 }) % all.len()]
    }
}
