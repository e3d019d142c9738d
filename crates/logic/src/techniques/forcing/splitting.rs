//! Nested suppositions for puzzles with clues, where following one costs far more, and where
//! there are hundreds to try at every turn.
//!
//! So each turn looks only at the constraints with fewest candidates. It strikes those that fail
//! at once, and otherwise takes the constraint whose cases force the most, a case at a time.

use std::cmp::Reverse;
use std::rc::Rc;

use super::contradiction::offer;
use super::engine::{Conflict, Engine, Support};
use super::solution::only_solution;
use super::table::{CandidateId, Set};
use super::trace::Trace;
use crate::finder::Finder;
use crate::{Cancelled, Candidate, Position};

/// How many candidates are tried at each turn.
const MOST_TRIES: usize = 60;

pub(super) fn search(
    finder: &mut Finder<'_, Position>,
    mut engine: Engine<'_>,
) -> Result<(), Cancelled> {
    // The search is sure to end in a contradiction only if what is supposed is false. The solution
    // picks what to try, and has no part in the proof.
    let Some(solution) = only_solution(finder.position, || finder.proceed())? else {
        return Ok(());
    };
    let table = engine.table;
    let is_false = |&node: &CandidateId| {
        let Candidate { cell, digit } = table.candidate(node);
        solution[cell] != Some(digit)
    };
    let trace = match look_ahead(finder, &mut engine, usize::MAX)? {
        Outlook::Refuted(trace) => Some(trace),
        Outlook::Split(cases) => match cases.into_iter().find(is_false) {
            Some(node) => refute(finder, &mut engine, node)?,
            None => None,
        },
    };
    offer(finder, table, Vec::from_iter(trace));
    Ok(())
}

/// What trying some candidates shows.
enum Outlook {
    Refuted(Trace),
    /// None fails. These are the cases to take, the one that forces most first.
    Split(Vec<CandidateId>),
}

/// There is no trace only if the candidate is part of a solution.
fn refute(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    node: CandidateId,
) -> Result<Option<Trace>, Cancelled> {
    let start = engine.trail().len();
    let mut outcome = suppose(engine, node);
    while outcome.is_ok() {
        let inner = match look_ahead(finder, engine, MOST_TRIES)? {
            Outlook::Refuted(trace) => Some(trace),
            Outlook::Split(cases) if cases.is_empty() => None,
            Outlook::Split(cases) => refute(finder, engine, cases[0])?,
        };
        let (Some(inner), next) = (inner, engine.trail().len()) else { break };
        outcome = engine.strike([inner.supposed], &Support::Refuted(Rc::new(inner)));
        outcome = outcome.and_then(|()| engine.apply_patterns(next));
    }
    let trace = outcome.err().map(|conflict| Trace::to_contradiction(engine, start, conflict));
    engine.undo(start);
    Ok(trace)
}

fn suppose(engine: &mut Engine<'_>, node: CandidateId) -> Result<(), Conflict> {
    let start = engine.trail().len();
    engine.suppose(node).and_then(|()| engine.apply_patterns(start))
}

fn look_ahead(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    most_tries: usize,
) -> Result<Outlook, Cancelled> {
    let (table, start) = (engine.table, engine.trail().len());
    let mut sets = Vec::from_iter(table.sets().filter(|&set| engine.count_left(set) > 1));
    sets.sort_by_key(|&set| engine.count_left(set));
    let (mut forced, mut tries) = (vec![0; table.nodes().len()], 0);
    let mut best: Option<(u64, Set)> = None;
    for set in sets {
        for node in engine.left(set) {
            if forced[usize::from(node)] == 0 {
                finder.proceed()?;
                let conflict = suppose(engine, node).err();
                let trace = conflict.map(|it| Trace::to_contradiction(engine, start, it));
                (forced[usize::from(node)], tries) = (engine.trail().len() - start, tries + 1);
                engine.undo(start);
                if let Some(trace) = trace {
                    return Ok(Outlook::Refuted(trace));
                }
            }
        }
        let left = engine.left(set).map(|node| work_left(forced[usize::from(node)])).sum();
        best = Some(best.map_or((left, set), |best| best.min((left, set))));
        if tries >= most_tries {
            break;
        }
    }
    let mut cases = Vec::from_iter(best.into_iter().flat_map(|(_, set)| engine.left(set)));
    cases.sort_by_key(|&node| Reverse(forced[usize::from(node)]));
    Ok(Outlook::Split(cases))
}

/// A guess at the share of the search that a case leaves, in whole numbers so that every machine
/// searches alike.
fn work_left(forced: usize) -> u64 {
    const HALVING: u64 = 30;
    let forced = forced as u64;
    ((2 * HALVING - forced % HALVING) << 32).unbounded_shr((forced / HALVING) as u32)
}
