//! Where a supposition stalls, further suppositions inside it strike candidates, until it ends in
//! a contradiction. Deep enough, this refutes any false candidate, so there is always a next step.
//!
//! Comparing every such proof would take too long. The candidates that force the most are tried
//! first, and the next step is the shortest of the first few found.

use std::cmp::Reverse;
use std::rc::Rc;

use super::contradiction::offer;
use super::engine::{Conflict, Engine, Support};
use super::solution::only_solution;
use super::table::CandidateId;
use super::trace::Trace;
use crate::finder::{Finder, Goal};
use crate::{Cancelled, Candidate, Position};

/// How many proofs are compared for the next step.
const PROOFS_COMPARED: usize = 4;
/// How many candidates are tried for the next step before going deeper.
const OUTER_TRIES: usize = 96;
/// The same, for an inner supposition that has others inside it.
const INNER_TRIES: usize = 8;

pub(super) fn search(
    finder: &mut Finder<'_, Position>,
    mut engine: Engine<'_>,
) -> Result<(), Cancelled> {
    let mut suspects = suspects(finder, &mut engine)?;
    let mut traces = refute_some(finder, &mut engine, &suspects, 1)?;
    // Going deeper is sure to end only if what is supposed is false. The solution picks what to
    // try, and has no part in the proof.
    if traces.is_empty()
        && let Some(solution) = only_solution(finder.position, || finder.proceed())?
    {
        let is_false = |Candidate { cell, digit }| solution[cell] != Some(digit);
        suspects.retain(|&node| is_false(engine.table.candidate(node)));
        let mut depth = 1;
        while traces.is_empty() && !suspects.is_empty() {
            depth += 1;
            traces = refute_some(finder, &mut engine, &suspects, depth)?;
        }
    }
    offer(finder, engine.table, traces);
    Ok(())
}

/// The candidates that no easier chain refutes, those that force the most first.
fn suspects(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
) -> Result<Vec<CandidateId>, Cancelled> {
    let mut ranked = Vec::new();
    for node in engine.table.nodes() {
        finder.proceed()?;
        if engine.suppose(node).and_then(|()| engine.apply_patterns(0)).is_ok() {
            ranked.push((Reverse(engine.trail().len()), node));
        }
        engine.undo(0);
    }
    ranked.sort_unstable();
    Ok(ranked.into_iter().map(|(_, node)| node).collect())
}

fn refute_some(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    suspects: &[CandidateId],
    depth: usize,
) -> Result<Vec<Trace>, Cancelled> {
    let mut traces = Vec::new();
    for (tries, &node) in suspects.iter().enumerate() {
        // The longer the search has gone on, the fewer proofs it waits for.
        let effort = traces.len() * OUTER_TRIES / PROOFS_COMPARED * depth.pow(2) + tries;
        if finder.goal == Goal::Shortest && effort >= OUTER_TRIES {
            break;
        }
        traces.extend(refute(finder, engine, node, depth)?);
    }
    Ok(traces)
}

/// Looks for a contradiction, with suppositions inside this one up to a depth.
fn refute(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    node: CandidateId,
    depth: usize,
) -> Result<Option<Trace>, Cancelled> {
    let start = engine.trail().len();
    let mut outcome = engine.suppose(node).and_then(|()| engine.apply_patterns(start));
    while outcome.is_ok() {
        let inner = inner_refutations(finder, engine, depth)?;
        if inner.is_empty() {
            break;
        }
        outcome = strike_refuted(engine, inner);
    }
    let trace = outcome.err().map(|emptied| Trace::to_contradiction(engine, start, emptied));
    engine.undo(start);
    Ok(trace)
}

fn strike_refuted(engine: &mut Engine<'_>, mut traces: Vec<Trace>) -> Result<(), Conflict> {
    traces.sort_by_key(|trace| trace.length);
    traces.into_iter().try_for_each(|trace| {
        let start = engine.trail().len();
        engine.strike([trace.supposed], &Support::Refuted(Rc::new(trace)))?;
        engine.apply_patterns(start)
    })
}

/// All that singles refute here, or failing that, one refutation with less depth than this.
fn inner_refutations(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    depth: usize,
) -> Result<Vec<Trace>, Cancelled> {
    finder.proceed()?;
    let (start, nodes) = (engine.trail().len(), engine.table.nodes());
    let (mut traces, mut survivors) = (Vec::new(), Vec::new());
    // What a harmless candidate forces is harmless too.
    let mut is_harmless = vec![false; nodes.len()];
    for node in nodes {
        if is_harmless[usize::from(node)] || !engine.is_undecided(node) {
            continue;
        }
        if let Err(emptied) = engine.suppose(node) {
            traces.push(Trace::to_contradiction(engine, start, emptied));
        } else {
            for entry in &engine.trail()[start..] {
                is_harmless[usize::from(entry.node)] |= entry.is_on();
            }
            survivors.push((Reverse(engine.trail().len()), node));
        }
        engine.undo(start);
    }
    if traces.is_empty() && depth > 1 {
        survivors.sort_unstable();
        for &(_, node) in survivors.iter().take(INNER_TRIES) {
            if let Some(trace) = refute(finder, engine, node, depth - 1)? {
                return Ok(vec![trace]);
            }
        }
    }
    Ok(traces)
}
