use crate::Puzzle;

/// The signal that a search ends before it has seen everything. Pass it up with `?`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stop;

/// Where a solver tells what it finds.
///
/// The game stops a plug-in when it has enough solutions, when the budget is spent and on Cancel,
/// so a solver checks for none of these.
#[derive(Debug)]
pub struct Report {
    area: usize,
    limit: usize,
    listener: Listener,
}

#[derive(Debug)]
pub(crate) enum Listener {
    #[cfg(target_arch = "wasm32")]
    Game,
    Test(Outcome),
}

/// What a solver reported to [`run`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The solutions, in order and unchecked.
    pub solutions: Vec<Vec<u8>>,
    /// The number of guesses.
    pub guesses: u64,
    /// Whether the solver gave up.
    pub gave_up: bool,
}

impl Report {
    pub(crate) fn new(puzzle: &Puzzle, limit: usize, listener: Listener) -> Self {
        Self { area: puzzle.candidates().len(), limit, listener }
    }

    /// The most solutions that are wanted.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Reports a solution not reported before: one digit a cell, row by row, counted from 1.
    ///
    /// # Panics
    ///
    /// Unless there are as many digits as cells.
    pub fn solution(&mut self, digits: &[u8]) -> Result<(), Stop> {
        assert!(digits.len() == self.area, "a solution needs one digit a cell");
        match &mut self.listener {
            #[cfg(target_arch = "wasm32")]
            Listener::Game => crate::host::report_solution(digits),
            Listener::Test(outcome) => {
                outcome.solutions.push(digits.to_vec());
                if outcome.solutions.len() >= self.limit {
                    return Err(Stop);
                }
            }
        }
        Ok(())
    }

    /// Counts one choice that was not forced.
    pub fn guess(&mut self) {
        match &mut self.listener {
            #[cfg(target_arch = "wasm32")]
            Listener::Game => crate::host::guess(),
            Listener::Test(outcome) => outcome.guesses += 1,
        }
    }

    /// Moves the player's progress bar to `done` out of `total`, in any unit.
    pub fn progress(&mut self, done: usize, total: usize) {
        match self.listener {
            #[cfg(target_arch = "wasm32")]
            Listener::Game => crate::host::progress(done, total),
            Listener::Test(_) => _ = (done, total),
        }
    }

    /// Admits that there may be more solutions: `return report.give_up()`.
    pub fn give_up(&mut self) -> Result<(), Stop> {
        Err(Stop)
    }
}

/// Runs a solver without the game, for a test, until it has reported `limit` solutions.
pub fn run(
    solve: impl FnOnce(&Puzzle, &mut Report) -> Result<(), Stop>,
    puzzle: &Puzzle,
    limit: usize,
) -> Outcome {
    let mut report = Report::new(puzzle, limit, Listener::Test(Outcome::default()));
    let stopped = limit > 0 && solve(puzzle, &mut report).is_err();
    match report.listener {
        #[cfg(target_arch = "wasm32")]
        Listener::Game => unreachable!("the listener never changes"),
        Listener::Test(outcome) => {
            Outcome { gave_up: stopped && outcome.solutions.len() < limit, ..outcome }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn empty() -> Puzzle {
        Puzzle::new(2, 2, vec![0b1111; 16])
    }

    #[test]
    fn reaching_the_limit_is_not_giving_up() {
        let outcome =
            run(|_, report| (0..9).try_for_each(|_| report.solution(&[1; 16])), &empty(), 2);
        assert_eq!((outcome.solutions.len(), outcome.gave_up), (2, false));
    }

    #[test]
    fn giving_up_differs_from_finding_nothing() {
        assert!(run(|_, report| report.give_up(), &empty(), 2).gave_up);
        assert!(!run(|_, _| Ok(()), &empty(), 2).gave_up);
    }

    #[test]
    #[should_panic(expected = "one digit a cell")]
    fn a_short_solution_is_refused() {
        run(|_, report| report.solution(&[1; 15]), &empty(), 2);
    }
}
