//! Chains that branch: contradictions, and what every case of a mark, a cell or a house agrees on.

use super::findings::{Branch, Findings, Kind};
use super::trace::{Literal, Trace};
use super::{Chains, Forcing};
use crate::Rating;
use crate::bits::MAX_SIDE;
use crate::board::Board;
use crate::mark::{Mark, Unit};
use ninefold_solve::Cancelled;

struct Cases<'a, 'b, 'c> {
    chains: &'a mut Chains<'b>,
    findings: &'a mut Findings<'c>,
    board: &'a Board,
    rule: Forcing,
    /// What follows from each mark being on, which up to four units ask for.
    traces: Vec<Option<Box<Trace>>>,
}

pub(super) fn search(
    chains: &mut Chains,
    board: &Board,
    rule: Forcing,
    findings: &mut Findings,
) -> Result<(), Cancelled> {
    let traces = std::iter::repeat_with(|| None).take(board.mark_limit()).collect();
    let mut cases = Cases { chains, findings, board, rule, traces };
    let too_few_digits = if rule == Forcing::Static { 2 } else { 1 };
    for cell in board.cells_where(|digits| !digits.has_at_most(too_few_digits)) {
        for mark in board.marks_of(Unit::Cell(cell)) {
            if (cases.chains.is_cancelled)() {
                return Err(Cancelled);
            }
            cases.split_mark(mark)?;
            for &(house, place) in &board.units_of(mark)[1..] {
                if board.options(house).first() == Some(place) {
                    cases.split_unit(house, Kind::House)?;
                }
            }
        }
        cases.split_unit(Unit::Cell(cell), Kind::Cell)?;
        // A house is split at its first place, so no later one needs these.
        let spent =
            board.marks_of(Unit::Cell(cell)).filter_map(|it| cases.traces[it.index()].take());
        cases.chains.spare.extend(spent);
    }
    cases.chains.spare.extend(cases.traces.into_iter().flatten());
    Ok(())
}

impl Cases<'_, '_, '_> {
    fn trace(&mut self, mark: Mark) -> Result<(), Cancelled> {
        if self.traces[mark.index()].is_none() {
            let trace = self.chains.propagate(self.board, self.rule, Literal::on(mark))?;
            self.traces[mark.index()] = Some(trace);
        }
        Ok(())
    }

    fn split_mark(&mut self, mark: Mark) -> Result<(), Cancelled> {
        if self.rule == Forcing::Static {
            return Ok(());
        }
        self.trace(mark)?;
        let off = self.chains.propagate(self.board, self.rule, Literal::off(mark))?;
        let on = self.traces[mark.index()].as_deref().expect("it has just been traced");
        let traces = [on, &off];
        let base = self.rule.base();
        for trace in traces {
            if let Some(clash) = trace.clash {
                let conclusion = trace.entries[0].node.opposite();
                let branches = clash.map(|end| (trace, end));
                self.findings.offer((base, Kind::Contradiction), conclusion, None, &branches);
            }
        }
        if self.rule != Forcing::Nishio && self.board.digits(mark.cell).len() > 2 {
            offer_agreements(self.findings, (base, Kind::Double), None, &traces);
        }
        self.chains.spare.push(off);
        Ok(())
    }

    fn split_unit(&mut self, unit: Unit, kind: Kind) -> Result<(), Cancelled> {
        let board = self.board;
        if self.rule == Forcing::Nishio || !board.options(unit).has_several() {
            return Ok(());
        }
        board.marks_of(unit).try_for_each(|mark| self.trace(mark))?;
        let mut traces = Vec::with_capacity(MAX_SIDE);
        traces.extend(board.marks_of(unit).filter_map(|it| self.traces[it.index()].as_deref()));
        offer_agreements(self.findings, (self.rule.base(), kind), Some(unit), &traces);
        Ok(())
    }
}

/// Offers each node that every trace reaches: those on, and then those off.
fn offer_agreements(
    findings: &mut Findings,
    class: (Rating, Kind),
    split: Option<Unit>,
    traces: &[&Trace],
) {
    let Some(shortest) = traces.iter().min_by_key(|trace| trace.entries.len()) else { return };
    let nodes = shortest.entries.iter().map(|entry| entry.node);
    // Even the shortest is asked, since the entry that ends it in a clash does not count as reached.
    let mut agreed: Vec<Literal> =
        nodes.filter(|&node| traces.iter().all(|it| it.find(node).is_some())).collect();
    agreed.sort_unstable_by_key(|&node| (!node.is_on, traces[0].find(node)));
    let mut branches: Vec<Branch> = Vec::new();
    for node in agreed {
        branches.clear();
        branches.extend(traces.iter().filter_map(|&trace| Some((trace, trace.find(node)?))));
        findings.offer(class, node, split, &branches);
    }
}
