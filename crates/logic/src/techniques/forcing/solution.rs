//! Finds out by trial and error whether a position has exactly one solution.

use super::engine::{Emptied, Engine};
use super::table::Set;
use crate::Cancelled;
use crate::hunt::Hunt;

/// Whether each candidate is true, if there is one solution and no other.
pub(super) fn only_solution(
    hunt: &Hunt<'_>,
    engine: &mut Engine<'_>,
) -> Result<Option<Vec<bool>>, Cancelled> {
    let mut search = Search { failures: vec![0; engine.table.sets().len()], solutions: Vec::new() };
    search.explore(hunt, engine)?;
    Ok(search.solutions.pop().filter(|_| search.solutions.is_empty()))
}

struct Search {
    /// How often each constraint was emptied. Trying those first keeps large boards quick.
    failures: Vec<u64>,
    solutions: Vec<Vec<bool>>,
}

impl Search {
    fn explore(&mut self, hunt: &Hunt<'_>, engine: &mut Engine<'_>) -> Result<(), Cancelled> {
        hunt.proceed()?;
        let Some(set) = self.tightest(engine) else {
            let nodes = engine.table.nodes();
            self.solutions.push(nodes.map(|node| engine.on_at(node).is_some()).collect());
            return Ok(());
        };
        let start = engine.trail().len();
        for node in engine.left(set) {
            match engine.suppose(node) {
                Ok(()) => self.explore(hunt, engine)?,
                Err(Emptied(emptied)) => self.failures[usize::from(emptied)] += 1,
            }
            engine.undo(start);
            if self.solutions.len() > 1 {
                break;
            }
        }
        Ok(())
    }

    /// The unmet constraint with the fewest candidates for its failures.
    fn tightest(&self, engine: &Engine<'_>) -> Option<Set> {
        let is_unmet = |&set: &Set| engine.left(set).take(1).all(|node| engine.is_undecided(node));
        engine.table.sets().filter(is_unmet).min_by_key(|&set| {
            (u64::from(engine.count_left(set)).pow(2) << 32) / (1 + self.failures[usize::from(set)])
        })
    }
}
