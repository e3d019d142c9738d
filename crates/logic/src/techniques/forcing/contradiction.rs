//! A candidate is false if supposing it leaves some constraint empty.
//!
//! *Nishio* follows one digit. A *dynamic* chain follows every single, and its *plus* form goes on
//! with simple patterns where the singles run out.

use super::engine::Engine;
use super::table::Table;
use super::trace::Trace;
use crate::finder::{Finder, Goal};
use crate::{Cancelled, Position, Technique};

/// How many of the traces that look shortest are told in full, to find the one that is.
const FINALISTS: usize = 8;

pub(super) fn search(
    finder: &mut Finder<'_, Position>,
    mut engine: Engine<'_>,
) -> Result<(), Cancelled> {
    let table = engine.table;
    let is_plus = finder.technique == Technique::DynamicForcingChainPlus;
    let mut traces = Vec::new();
    let mut is_harmless = vec![false; table.nodes().len()];
    for node in table.nodes() {
        if is_harmless[usize::from(node)] {
            continue;
        }
        finder.proceed()?;
        let singles = engine.suppose(node);
        // What fails with no pattern belongs to an easier technique.
        if !is_plus || singles.is_ok() {
            match if is_plus { engine.apply_patterns(0) } else { singles } {
                Ok(()) => engine.mark_harmless(0, &mut is_harmless),
                Err(conflict) => traces.push(Trace::to_contradiction(&engine, 0, conflict)),
            }
        }
        engine.undo(0);
    }
    // A plain chain belongs to an easier technique. But if the coach has come this far, that
    // technique has passed it over, and there must be a next step all the same.
    if finder.goal == Goal::Everything && !is_plus {
        traces.retain(|trace| trace.branches(table));
    }
    offer(finder, table, traces);
    Ok(())
}

/// Offers the steps that strike what these traces suppose.
pub(super) fn offer(finder: &mut Finder<'_, Position>, table: &Table<'_>, mut traces: Vec<Trace>) {
    if finder.goal == Goal::Shortest {
        traces.sort_by_key(|trace| trace.length);
        traces.truncate(FINALISTS);
    }
    for trace in traces {
        finder.offer(trace.candidates(table), vec![trace.refutation(table)]);
    }
}
