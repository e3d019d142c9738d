//! The general engine, reporting to a [`Search`].

use std::ops::ControlFlow;

use ninefold_general::{Engine, Listener};
use ninefold_grid::{Candidates, Grid};
use ninefold_rules::Rules;

use crate::{Search, Stop};

pub(crate) fn explore(
    rules: &Rules,
    candidates: &Candidates,
    search: &mut Search<'_>,
) -> Result<(), Stop> {
    let blanks = candidates.sets().iter().filter(|set| set.only().is_none()).count();
    Engine::new(rules)
        .explore(candidates, &mut Reporter { search, blanks })
        .break_value()
        .map_or(Ok(()), Err)
}

struct Reporter<'a, 'watch> {
    search: &'a mut Search<'watch>,
    blanks: usize,
}

impl Listener for Reporter<'_, '_> {
    type Stop = Stop;

    fn guess(&mut self, open: usize) -> ControlFlow<Stop> {
        self.search.reach(self.blanks - open, self.blanks);
        self.search.guess().map_or_else(ControlFlow::Break, ControlFlow::Continue)
    }

    fn found(&mut self, solution: &dyn Fn() -> Grid) -> ControlFlow<Stop> {
        self.search.found(solution).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    }
}
