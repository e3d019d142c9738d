//! The first deductions that a player learns, kept cheap enough to try before any search.

use ninefold_grid::{Cell, Digit, Grid, Layout, Size};

/// Houses, one bit each.
type HouseSet = u64;

/// Stands for a house that holds every digit and every filled cell, so that "filled, or sees the
/// digit" is one test.
const FILLED: HouseSet = 1 << (HouseSet::BITS - 1);

/// A grid that knows which digits each cell sees.
#[derive(Clone)]
pub(crate) struct Singles {
    grid: Grid,
    layout: &'static Layout,
    houses_by_cell: Vec<HouseSet>,
    houses_by_digit: Vec<HouseSet>,
}

impl Singles {
    pub(crate) fn of_solved(grid: Grid) -> Self {
        const { assert!(3 * Size::SIXTEEN.side() < HouseSet::BITS as usize) };
        let (size, layout) = (grid.size(), Layout::classic(grid.size()));
        let houses_of =
            |cell: Cell| layout.house_indices(cell).fold(FILLED, |set, house| set | 1 << house);
        Self {
            grid,
            layout,
            houses_by_cell: size.cells().map(houses_of).collect(),
            houses_by_digit: vec![HouseSet::MAX; size.side()],
        }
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
            self.houses_by_cell[cell.index()] ^= FILLED;
            self.houses_by_digit[changed.index()] ^= self.houses_by_cell[cell.index()] & !FILLED;
        }
    }

    /// Whether a blank cell has room for one digit only.
    pub(crate) fn is_naked(&self, cell: Cell) -> bool {
        let houses = self.houses_by_cell[cell.index()];
        self.houses_by_digit.iter().filter(|&&holding| holding & houses == 0).count() == 1
    }

    /// Whether a blank cell, which has room for the digit, is its only place in one of its houses.
    pub(crate) fn is_hidden(&self, cell: Cell, digit: Digit) -> bool {
        let holding = self.houses_by_digit[digit.index()];
        let has_room = |other: &&Cell| self.houses_by_cell[other.index()] & holding == 0;
        // Counting to the end is quicker than a stop that cannot be predicted.
        self.layout.houses_of(cell).fold(false, |found, house| {
            found | (house.cells().iter().filter(has_room).count() == 1)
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
