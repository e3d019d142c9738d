//! Sudoku as an exact cover, solved by Knuth's Algorithm X.
//!
//! Each candidate is a row of a matrix. Each need, "this cell has a digit" or "this house has
//! this digit", is a column. A solution is a set of rows that meets every column once.

mod matrix;

use std::sync::LazyLock;

use ninefold_grid::{Candidates, Cell, ClassicRules, Digit, Grid, Layout};

use self::matrix::Matrix;
use crate::{About, Search, Solver, Stop};

/// Algorithm X on dancing links.
#[derive(Clone, Copy, Debug)]
pub struct DancingLinks;

impl Solver for DancingLinks {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> = LazyLock::new(|| About::built_in("dlx", "Dancing Links"));
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        Cover::new(candidates).extend(search)
    }
}

struct Cover {
    matrix: Matrix<(Cell, Digit)>,
    grid: Grid,
    chosen: usize,
    givens: usize,
}

impl Cover {
    fn new(candidates: &Candidates) -> Self {
        let size = candidates.size();
        let layout = Layout::classic(size);
        let givens = candidates.settled();
        let mut matrix = Matrix::with_columns(size.area() + layout.houses().len() * size.side());
        for cell in size.cells() {
            // A row that clashes with a given could never be chosen, so it is not linked at all.
            for digit in candidates[cell].iter().filter(|&digit| !givens.sees(cell, digit)) {
                let in_houses = layout
                    .houses_of(cell)
                    .map(|house| size.area() + house.index() * size.side() + digit.index());
                matrix.add_row((cell, digit), in_houses.chain([cell.index()]));
            }
        }
        Self { matrix, chosen: 0, givens: givens.filled().count(), grid: givens }
    }

    fn extend(&mut self, search: &mut Search<'_>) -> Result<(), Stop> {
        let Some(column) = self.matrix.shortest_column() else {
            return search.found(|| self.grid.clone());
        };
        search
            .reach(self.chosen.saturating_sub(self.givens), self.grid.size().area() - self.givens);
        let is_forced = self.matrix.height(column) == 1;
        self.matrix.cover(column);
        self.chosen += 1;
        let mut node = self.matrix.below(column);
        while node != column {
            if !is_forced {
                search.guess()?;
            }
            let (cell, digit) = self.matrix.row_of(node);
            self.grid[cell] = Some(digit);
            self.matrix.cover_rest_of_row(node);
            self.extend(search)?;
            self.matrix.uncover_rest_of_row(node);
            node = self.matrix.below(node);
        }
        self.chosen -= 1;
        self.matrix.uncover(column);
        Ok(())
    }
}
