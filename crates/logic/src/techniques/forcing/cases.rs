//! One candidate of a cell is true, and so is one place of a digit in a house. If a plain chain
//! leads from each of them to the same fact, that fact holds.
//!
//! It takes three cases or more, since two make one ordinary chain.

use super::engine::{Engine, Support};
use super::table::{CandidateId, Set, Table};
use super::trace::Trace;
use crate::finder::{Finder, Goal};
use crate::{Cancelled, Constraint, Fact, Inference, Position, Rule, Technique};

/// The number of links to a fact that no chain reaches.
const UNREACHED: u16 = u16::MAX;

/// A fact that every case of a constraint reaches. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Agreement {
    links: u16,
    is_off: bool,
    node: CandidateId,
    set: Set,
}

pub(super) fn search(
    finder: &mut Finder<'_, Position>,
    mut engine: Engine<'_>,
) -> Result<(), Cancelled> {
    let table = engine.table;
    let mut links_from = Vec::new();
    for node in table.nodes() {
        finder.proceed()?;
        links_from.push(links_to_each_fact(&mut engine, node));
    }
    let wants_cells = finder.technique == Technique::CellForcingChain;
    let is_wanted = |&set: &Set| {
        table.members(set).len() > 2
            && matches!(table.constraint(set), Constraint::Cell(_)) == wants_cells
    };
    let mut best: Vec<Option<Agreement>> = vec![None; 2 * table.nodes().len()];
    for set in table.sets().filter(is_wanted) {
        for found in agreements(table, set, &links_from) {
            let best = &mut best[fact_index(found.node, found.is_off)];
            *best = Some(best.map_or(found, |earlier| earlier.min(found)));
        }
    }
    let mut best: Vec<Agreement> = best.into_iter().flatten().collect();
    best.sort_unstable();
    if finder.goal == Goal::Shortest {
        best.truncate(1);
    }
    best.into_iter().for_each(|agreement| offer(finder, &mut engine, agreement));
    Ok(())
}

fn fact_index(node: CandidateId, is_off: bool) -> usize {
    2 * usize::from(node) + usize::from(is_off)
}

fn follow_case(engine: &mut Engine<'_>, case: CandidateId) {
    engine.undo(0);
    let outcome = engine.suppose(case);
    debug_assert!(outcome.is_ok(), "fixed links look for no contradiction");
}

/// How many candidates the chain from a case turns on, on its way to each fact.
fn links_to_each_fact(engine: &mut Engine<'_>, case: CandidateId) -> Vec<u16> {
    follow_case(engine, case);
    let mut links = vec![UNREACHED; 2 * engine.table.nodes().len()];
    for entry in engine.trail() {
        links[fact_index(entry.node, !entry.is_on())] = match entry.reason {
            Support::Clash(on) => links[fact_index(on, false)],
            Support::Last(set) => {
                let lost = engine.table.members(set).iter().find(|&&node| node != entry.node);
                lost.map_or(UNREACHED, |&lost| links[fact_index(lost, true)] + 1)
            }
            _ => 0,
        };
    }
    links
}

fn agreements(
    table: &Table<'_>,
    set: Set,
    links_from: &[Vec<u16>],
) -> impl Iterator<Item = Agreement> {
    let cases = table.members(set);
    let mut totals = vec![0_u16; 2 * table.nodes().len()];
    for &case in cases {
        for (total, &links) in totals.iter_mut().zip(&links_from[usize::from(case)]) {
            *total = total.saturating_add(links);
        }
    }
    // With no link it is locked candidates, and a case that strikes itself needs no others.
    (0..)
        .zip(totals)
        .filter(|&(_, links)| links != 0 && links != UNREACHED)
        .map(move |(index, links)| Agreement {
            links,
            is_off: index % 2 == 1,
            node: index / 2,
            set,
        })
        .filter(|agreement| !cases.contains(&agreement.node))
}

fn offer(finder: &mut Finder<'_, Position>, engine: &mut Engine<'_>, agreement: Agreement) {
    let Agreement { is_off, node, set, .. } = agreement;
    let table = engine.table;
    let (mut premises, mut cases) = (Vec::new(), Vec::new());
    for &case in table.members(set) {
        follow_case(engine, case);
        let end = if is_off { engine.off_at(node) } else { engine.on_at(node) };
        let trace = Trace::to_entries(engine, 0, end);
        premises.extend(trace.candidates(table));
        cases.push((Fact::On(table.candidate(case)), trace.inferences(table)));
    }
    let fact = if is_off { Fact::Off } else { Fact::On }(table.candidate(node));
    finder.offer(premises, vec![Inference::new(Rule::Cases(cases), [fact])]);
}
