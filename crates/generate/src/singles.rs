//! The first deductions that a player learns, kept cheap enough to try before any search.

use std::sync::OnceLock;

use ninefold_grid::{Cell, Digit, Grid, Size};

const MOST_SIDE: usize = Size::SIXTEEN.side();

/// A set of places, digits or houses for each row, column and box.
type ByKind = [[u16; MOST_SIDE]; 3];

/// A grid that knows which digits each cell sees. It is small, since hundreds are dug in turn and
/// must all stay in the cache.
#[derive(Clone)]
pub(crate) struct Singles {
    grid: Grid,
    seats: &'static [Seats],
    /// The blank places of each house.
    blanks: ByKind,
    /// The digits that each house lacks.
    missing: ByKind,
    /// The houses that lack each digit.
    lacking: ByKind,
}

/// Where a cell is.
#[derive(Clone, Copy)]
struct Seats {
    band: u8,
    stack: u8,
    /// Its row, column and box.
    houses: [u8; 3],
    /// Its place in each of them.
    places: [u8; 3],
}

impl Seats {
    /// Those of each cell, worked out once, since dividing is slow.
    fn all(size: Size) -> &'static [Self] {
        static BY_SIDE: [OnceLock<Vec<Seats>>; MOST_SIDE + 1] = [const { OnceLock::new() }; _];
        let (high, wide) = (size.box_rows() as u8, size.box_columns() as u8);
        let seats = |cell: Cell| {
            let [row, column] = <[usize; 2]>::from(size.row_and_column(cell)).map(|it| it as u8);
            let (band, stack, place) =
                (row / high, column / wide, row % high * wide + column % wide);
            Self {
                band,
                stack,
                houses: [row, column, band * high + stack],
                places: [column, row, place],
            }
        };
        BY_SIDE[size.side()].get_or_init(|| size.cells().map(seats).collect())
    }

    /// The remainder spares a check of the index.
    #[inline]
    fn house(self, kind: usize) -> usize {
        usize::from(self.houses[kind]) % MOST_SIDE
    }
}

impl Singles {
    pub(crate) fn of_solved(grid: Grid) -> Self {
        let none = [[0; MOST_SIDE]; 3];
        Self { seats: Seats::all(grid.size()), grid, blanks: none, missing: none, lacking: none }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn into_grid(self) -> Grid {
        self.grid
    }

    /// Blanks a cell, or gives a blank one a digit that breaks no rule.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if let Some(changed) = self.grid[cell].xor(digit) {
            self.grid[cell] = digit;
            let seats = self.seats[cell.index()];
            for kind in 0..3 {
                self.blanks[kind][seats.house(kind)] ^= 1 << seats.places[kind];
                self.missing[kind][seats.house(kind)] ^= 1 << changed.index();
                self.lacking[kind][changed.index()] ^= 1 << seats.house(kind);
            }
        }
    }

    /// Whether a blank cell has room for one digit only.
    #[inline]
    pub(crate) fn is_naked(&self, cell: Cell) -> bool {
        let [row, column, r#box] = [0, 1, 2].map(|kind| self.seats[cell.index()].house(kind));
        (self.missing[0][row] & self.missing[1][column] & self.missing[2][r#box]).is_power_of_two()
    }

    /// Whether a blank cell, which has room for the digit, is its only place in one of its houses.
    #[inline]
    pub(crate) fn is_hidden(&self, cell: Cell, digit: Digit) -> bool {
        let size = self.grid.size();
        let (seats, high, wide) = (self.seats[cell.index()], size.box_rows(), size.box_columns());
        let (band, stack) = (usize::from(seats.band), usize::from(seats.stack));
        let [rows, columns, boxes] = self.lacking.each_ref().map(|it| it[digit.index()]);
        // The places of one part of a house, if the house that crosses it there lacks the digit.
        let part = |crossing: u16, rank: usize, length: usize| {
            ((crossing & 1) * ((1 << length) - 1)) << (rank * length)
        };
        let mut room = [0; 3];
        for rank in 0..high {
            room[0] |= part(boxes >> (band * high + rank), rank, wide) & columns;
            room[2] |= part(rows >> (band * high + rank), rank, wide)
                & columns >> (stack * wide) << (rank * wide);
        }
        for rank in 0..wide {
            room[1] |= part(boxes >> (rank * high + stack), rank, high) & rows;
        }
        // A test of all three is quicker than a stop that cannot be predicted.
        (0..3).fold(false, |any, kind| {
            any | (room[kind] & self.blanks[kind][seats.house(kind)]).is_power_of_two()
        })
    }

    /// Whether hidden singles alone put back these cells of the solution, filling only cells `within` reach.
    pub(crate) fn restore(&self, solution: &Grid, cells: &[Cell], within: &[Cell]) -> bool {
        let mut trial = self.clone();
        loop {
            let mut has_advanced = false;
            for &cell in within {
                if trial.grid[cell].is_none()
                    && solution[cell].is_some_and(|digit| trial.is_hidden(cell, digit))
                {
                    trial.set(cell, solution[cell]);
                    has_advanced = true;
                }
            }
            let is_restored = cells.iter().all(|&cell| trial.grid[cell].is_some());
            if is_restored || !has_advanced {
                return is_restored;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_grid::{DigitSet, Layout};

    use super::*;
    use crate::fill::solved_grid;
    use crate::{Seed, Symmetry};

    #[test]
    fn singles_are_what_their_definitions_say() {
        for size in Size::UP_TO_SIXTEEN {
            let (random, layout) = (&mut Seed::new(1).stream(), Layout::classic(size));
            let solution = solved_grid(size, random);
            let mut singles = Singles::of_solved(solution.clone());
            for [cell, _] in Symmetry::None.shuffled_pairs(size, random) {
                singles.set(cell, None);
                let (grid, digit) = (singles.grid(), solution[cell].unwrap());
                let room = |cell: Cell| match grid[cell] {
                    None => layout
                        .houses_of(cell)
                        .fold(size.digits(), |all, it| all - grid.digits_in(it)),
                    Some(_) => DigitSet::EMPTY,
                };
                let mut places = layout.houses_of(cell).map(|house| {
                    house.cells().iter().filter(|&&it| room(it).contains(digit)).count()
                });
                assert_eq!(singles.is_naked(cell), room(cell).len() == 1);
                assert_eq!(singles.is_hidden(cell, digit), places.any(|count| count == 1));
            }
        }
    }
}
