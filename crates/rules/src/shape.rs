//! The cells and the numbers that a rule takes.

use std::collections::BTreeSet;

use ninefold_grid::{Cell, CellSet, Size};

use crate::Misfit;

/// No total is larger: it is that of a diagonal of the highest digits.
const MAX_NUMBER: u32 = 16 * 16;

/// The cells that a clue takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// None: the rule is about the whole board.
    Board,
    /// One.
    Cell,
    /// Two that share an edge, in either order.
    Neighbours,
    /// The same, where the order matters.
    OrderedNeighbours,
    /// From one to as many as there are digits.
    Group,
    /// As many as there are digits.
    House,
    /// Two or more, in order. It may come back to a cell.
    Path,
    /// One group and then another as large, paired by their order.
    TwoGroups,
    /// Four round a corner.
    Square,
    /// A whole row or column, from the end where its number stands.
    Line,
    /// A whole diagonal, from the end where its number stands.
    Diagonal,
}

/// The numbers that a clue takes.
#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    /// None.
    None,
    /// One total.
    Total,
    /// One total, or none.
    OptionalTotal,
    /// One number that changes what the rule says.
    Setting {
        /// What it is if none is given.
        usual: fn(Size) -> u32,
        /// Whether a number makes sense for a clue of this many cells.
        fits: fn(u32, usize, Size) -> bool,
    },
    /// From one to this many digits.
    Digits(usize),
}

impl Shape {
    /// Checks some cells, and sorts them where their order means nothing.
    pub(crate) fn tidy(self, cells: &mut [Cell], size: Size) -> Result<(), Misfit> {
        if cells.len() > size.area() + 1 || cells.iter().any(|cell| cell.index() >= size.area()) {
            return Err(Misfit::Cells);
        }
        if matches!(self, Self::Neighbours | Self::Group | Self::House | Self::Square) {
            cells.sort_unstable();
        }
        let count = cells.len();
        let are_different = || CellSet::from_iter(cells.iter().copied()).len() == count;
        let fits = match self {
            Self::Board => count == 0,
            Self::Cell => count == 1,
            Self::Neighbours | Self::OrderedNeighbours => {
                count == 2 && size.neighbours(cells[0]).any(|cell| cell == cells[1])
            }
            Self::Group => (1..=size.side()).contains(&count) && are_different(),
            Self::House => count == size.side() && are_different(),
            Self::Path => count >= 2 && cells.windows(2).all(|pair| pair[0] != pair[1]),
            Self::TwoGroups => {
                let (one, other) = cells.split_at(count / 2);
                count >= 2
                    && one.len() == other.len()
                    && one.iter().zip(other).all(|(one, other)| one != other)
            }
            Self::Square | Self::Line | Self::Diagonal => {
                self.complete(cells, size) == Some(cells.to_vec())
            }
        };
        fits.then_some(()).ok_or(Misfit::Cells)
    }

    /// The whole square, line or diagonal that begins like these cells, or two groups that look alike,
    /// paired place by place. Other shapes are as chosen.
    pub fn complete(self, cells: &[Cell], size: Size) -> Option<Vec<Cell>> {
        let direction = || match *cells {
            [first, second, ..] => Some(size.direction(first, second)).filter(|&it| it != (0, 0)),
            _ => None,
        };
        let is_corner = |cell: Cell| size.neighbours(cell).count() == 2;
        let whole = match (self, cells) {
            (Self::Square, _) => {
                let first = *cells.iter().min()?;
                let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
                steps.into_iter().map(|step| size.step(first, step)).collect::<Option<_>>()?
            }
            (Self::Line, _) => size.line_through(
                *cells.first()?,
                direction().filter(|(down, across)| down * across == 0)?,
            ),
            (Self::Diagonal, &[only]) if is_corner(only) => vec![only],
            (Self::Diagonal, _) => size.line_through(
                *cells.first()?,
                direction().filter(|(down, across)| down * across != 0)?,
            ),
            (Self::TwoGroups, _) => {
                let mut cells = cells.to_vec();
                let half = cells.len() / 2;
                let (one, other) = cells.split_at_mut(half);
                one.sort_unstable();
                other.sort_unstable();
                let shift = |(&from, &to): (&Cell, &Cell)| {
                    let (from, to) = (size.row_and_column(from), size.row_and_column(to));
                    (to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1))
                };
                let shifts = BTreeSet::from_iter(one.iter().zip(&*other).map(shift));
                return (shifts.len() == 1).then_some(cells);
            }
            _ => return Some(cells.to_vec()),
        };
        cells.iter().all(|cell| whole.contains(cell)).then_some(whole)
    }
}

impl Numbers {
    /// Checks some numbers, fills in the usual one, and sorts digits.
    pub(crate) fn tidy(
        self,
        numbers: &mut Vec<u32>,
        cells: usize,
        size: Size,
    ) -> Result<(), Misfit> {
        match self {
            Self::Setting { usual, .. } if numbers.is_empty() => numbers.push(usual(size)),
            Self::Digits(_) => numbers.sort_unstable(),
            _ => {}
        }
        let fits = match (self, &numbers[..]) {
            (Self::None | Self::OptionalTotal, []) => true,
            (Self::Total, &[total]) => total <= MAX_NUMBER,
            (Self::OptionalTotal, &[total]) => (1..=MAX_NUMBER).contains(&total),
            (Self::Setting { fits, .. }, &[number]) => fits(number, cells, size),
            (Self::Digits(most), &[lowest, ..]) => {
                numbers.len() <= most
                    && lowest > 0
                    && numbers.iter().all(|&it| it as usize <= size.side())
            }
            _ => false,
        };
        fits.then_some(()).ok_or(Misfit::Numbers)
    }
}
