use std::convert::Infallible;

use ninefold_grid::{Cell, Grid, Size};
use ninefold_solve::{Sat, Solver, Unfinished, Watch};
use rand::seq::SliceRandom;

use crate::fill::solved_grid;
use crate::proof::is_still_unique;
use crate::{Seed, Symmetry, hidden_singles};

/// The guesses that a solver may spend on one removal. Almost every 9×9 removal takes far fewer.
/// On 16×16 it keeps out the proofs that would take minutes, and that no player could follow.
const GUESSES_PER_REMOVAL: u64 = 200;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The shape of the board.
    pub size: Size,
    /// Which givens may go.
    pub method: Method,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
}

/// The rule for removing a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A hidden single restores it at once. No solver is used.
    Quick,
    /// The solver proves it needless, and hidden singles still solve the whole puzzle.
    Easy,
    /// The solver proves it needless within a budget.
    Proved,
    /// It is needless. Where the solver spends its budget, SAT decides.
    Minimal,
}

impl Recipe {
    /// Makes the puzzle. It fails only if it is cancelled or the solver fails.
    pub fn make(&self, seed: Seed, solver: &dyn Solver, watch: &Watch) -> Result<Grid, Unfinished> {
        dig(self.size, self.symmetry, seed, |removal| {
            if watch.is_cancelled() {
                return Err(Unfinished::Cancelled);
            }
            watch.report(removal.tried, removal.total);
            self.method.allows(removal, solver, watch)
        })
    }
}

/// Makes the puzzle that [`Method::Quick`] does, which needs no solver and cannot fail.
pub fn quick_puzzle(size: Size, symmetry: Symmetry, seed: Seed) -> Grid {
    let Ok(puzzle) =
        dig(size, symmetry, seed, |removal| Ok::<_, Infallible>(removal.is_restored_at_once()));
    puzzle
}

impl Method {
    fn allows(
        self,
        removal: &Removal<'_>,
        solver: &dyn Solver,
        watch: &Watch,
    ) -> Result<bool, Unfinished> {
        let prove = |solver: &dyn Solver, guesses: u64| {
            is_still_unique(removal.puzzle, removal.solution, removal.cells, solver, guesses, watch)
        };
        match self {
            Self::Quick => Ok(removal.is_restored_at_once()),
            Self::Easy if !removal.is_restored_in_the_end() => Ok(false),
            Self::Easy | Self::Proved | Self::Minimal => match prove(solver, GUESSES_PER_REMOVAL) {
                // A solver that cannot put back the first removal would leave the board full.
                Err(Unfinished::GaveUp) if removal.tried == 0 => Err(Unfinished::GaveUp),
                Err(Unfinished::GaveUp) if self == Self::Minimal => prove(&Sat, u64::MAX),
                Err(Unfinished::GaveUp) => Ok(false),
                answer => answer,
            },
        }
    }
}

/// A removal on trial: `cells` are already blank in `puzzle`.
struct Removal<'a> {
    puzzle: &'a Grid,
    solution: &'a Grid,
    cells: &'a [Cell],
    tried: usize,
    total: usize,
}

impl Removal<'_> {
    fn is_restored_at_once(&self) -> bool {
        hidden_singles::restore(self.puzzle, self.solution, self.cells, self.cells)
    }

    fn is_restored_in_the_end(&self) -> bool {
        let blanks: Vec<Cell> = self.puzzle.blanks().collect();
        self.is_restored_at_once()
            || hidden_singles::restore(self.puzzle, self.solution, self.cells, &blanks)
    }
}

/// Tries once, in random order, to remove each group of givens from a solved grid.
fn dig<E>(
    size: Size,
    symmetry: Symmetry,
    seed: Seed,
    mut allows: impl FnMut(&Removal<'_>) -> Result<bool, E>,
) -> Result<Grid, E> {
    let mut random = seed.stream();
    let solution = solved_grid(size, &mut random);
    let mut orbits = symmetry.orbits(size);
    orbits.shuffle(&mut random);
    let mut puzzle = solution.clone();
    for (tried, cells) in orbits.iter().enumerate() {
        cells.iter().for_each(|&cell| puzzle[cell] = None);
        if !allows(&Removal {
            puzzle: &puzzle,
            solution: &solution,
            cells,
            tried,
            total: orbits.len(),
        })? {
            cells.iter().for_each(|&cell| puzzle[cell] = solution[cell]);
        }
    }
    Ok(puzzle)
}
