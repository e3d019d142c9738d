//! Where a supposition stalls, further suppositions inside it strike candidates, until it ends in
//! a contradiction. Deep enough, this refutes any false candidate, so there is always a next step.
//!
//! Comparing every such proof would take too long. The most promising candidates are tried
//! first, and the next step is the shortest of the first few found.

use std::cmp::Reverse;
use std::rc::Rc;

use super::contradiction::offer;
use super::engine::{Conflict, Engine, Support};
use super::solution::only_solution;
use super::table::{CandidateId, Seat};
use super::trace::Trace;
use crate::finder::{Finder, Goal};
use crate::{Cancelled, Candidate, Position};

/// How many proofs are compared for the next step.
const PROOFS_COMPARED: usize = 4;
/// How many candidates are tried for the next step before going deeper, at most.
const OUTER_TRIES: usize = 96;
/// The same, for an inner supposition that has others inside it.
const INNER_TRIES: usize = 8;
/// Beyond this many candidates, about those of a hard 9×9, the outer tries fall with the square of
/// their number.
const MANY_CANDIDATES: usize = 230;
const FEWEST_OUTER_TRIES: usize = 8;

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

/// The candidates that no easier chain refutes, the most promising first. One that forces much
/// is easy to refute. Its loss counts for more if it has few rivals, or leaves one that forces much.
fn suspects(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
) -> Result<Vec<CandidateId>, Cancelled> {
    let (table, mut forced) = (engine.table, Vec::new());
    for node in table.nodes() {
        finder.proceed()?;
        let survives = engine.suppose(node).and_then(|()| engine.apply_patterns(0)).is_ok();
        forced.push(if survives { engine.trail().len() as u64 } else { 0 });
        engine.undo(0);
    }
    let forced = |node: CandidateId| forced[usize::from(node)];
    let promise = |node: CandidateId| {
        let sets = table.seats(node).iter().map(|seat| table.members(seat.set));
        // Each further member halves a constraint's weight.
        let tightness: u64 = sets.clone().map(|members| 64 >> members.len()).sum();
        let partners = sets.filter(|members| members.len() == 2).flatten();
        let gain = partners.filter(|&&it| it != node).map(|&it| forced(it)).max().unwrap_or(0);
        forced(node) * tightness.max(1) * (gain + 2)
    };
    let mut suspects = Vec::from_iter(table.nodes().filter(|&node| forced(node) > 0));
    suspects.sort_by_cached_key(|&node| Reverse(promise(node)));
    Ok(suspects)
}

fn refute_some(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    suspects: &[CandidateId],
    depth: usize,
) -> Result<Vec<Trace>, Cancelled> {
    // On a larger board each try costs more and each elimination counts for less, so a deeper
    // refutation of a likelier candidate makes the shorter solution.
    let candidates = engine.table.nodes().len().max(MANY_CANDIDATES);
    let most_tries =
        (OUTER_TRIES * MANY_CANDIDATES.pow(2) / candidates.pow(2)).max(FEWEST_OUTER_TRIES);
    let mut traces = Vec::new();
    for (tries, &node) in suspects.iter().enumerate() {
        // The longer the search has gone on, the fewer proofs it waits for.
        let effort = traces.len() * most_tries / PROOFS_COMPARED * depth.pow(2) + tries;
        if finder.goal == Goal::Shortest && effort >= most_tries {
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

/// The candidates that singles refute here, or failing that, one refutation with less depth.
fn inner_refutations(
    finder: &Finder<'_, Position>,
    engine: &mut Engine<'_>,
    depth: usize,
) -> Result<Vec<Trace>, Cancelled> {
    finder.proceed()?;
    let (table, start, nodes) = (engine.table, engine.trail().len(), engine.table.nodes());
    // A next step tries only those of the smallest constraints, which make the shortest proofs.
    let open = table.sets().map(|set| engine.count_left(set)).filter(|&left| left > 1);
    let most_left = open.min().filter(|_| finder.goal == Goal::Shortest).unwrap_or(u32::MAX);
    let (mut traces, mut survivors) = (Vec::new(), Vec::new());
    let mut is_harmless = vec![false; nodes.len()];
    for node in nodes {
        let is_tried = |seat: &Seat| engine.count_left(seat.set) <= most_left;
        if is_harmless[usize::from(node)]
            || !engine.is_undecided(node)
            || !table.seats(node).iter().any(is_tried)
        {
            continue;
        }
        if let Err(emptied) = engine.suppose(node) {
            traces.push(Trace::to_contradiction(engine, start, emptied));
        } else {
            engine.mark_harmless(start, &mut is_harmless);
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
