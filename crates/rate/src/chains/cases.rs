//! Chains that branch: contradictions, and what every case of a mark, a cell or a house agrees on.

use super::closure::Closures;
use super::findings::{Branch, Findings, Keep, Kind};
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
    /// By [`Board::unit_index`], whether the options could agree, if [`Closures`] can tell.
    agreements: Option<Vec<bool>>,
}

pub(super) fn search(
    chains: &mut Chains,
    board: &Board,
    rule: Forcing,
    findings: &mut Findings,
) -> Result<(), Cancelled> {
    let mut cases = Cases::new(chains, board, rule, findings);
    // Only nested searches gain. One for a step finds many chains, and traces most marks anyway.
    if cases.findings.keep == Keep::BestForEachVictim && !cases.foresee()? {
        return Ok(());
    }
    // A static chain splits no house whose first place is in a cell with two digits. Closures cover
    // every house, so the return above misses nothing.
    cases.findings.may_have_missed = rule == Forcing::Static;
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
        // A house is split at its first place, so no later one needs these but to see a clash.
        let is_spent = |trace: &mut Box<Trace>| trace.clash.is_none();
        let marks = board.marks_of(Unit::Cell(cell));
        cases
            .chains
            .spare
            .extend(marks.filter_map(|it| cases.traces[it.index()].take_if(is_spent)));
    }
    cases.chains.spare.extend(cases.traces.into_iter().flatten());
    Ok(())
}

impl<'a, 'b, 'c> Cases<'a, 'b, 'c> {
    fn new(
        chains: &'a mut Chains<'b>,
        board: &'a Board,
        rule: Forcing,
        findings: &'a mut Findings<'c>,
    ) -> Self {
        let traces = std::iter::repeat_with(|| None).take(board.mark_limit()).collect();
        Self { chains, findings, board, rule, traces, agreements: None }
    }

    /// Learns from [`Closures`] which cases could prove anything, and says whether any could.
    fn foresee(&mut self) -> Result<bool, Cancelled> {
        let Some(mut closures) = Closures::of(self.board, self.rule) else { return Ok(true) };
        let clashing = closures.clashing();
        for &mark in &clashing {
            closures.add_clashing(self.trace(mark)?);
        }
        let agreements = self.agreements.insert(closures.agreements());
        Ok(!clashing.is_empty() || agreements.contains(&true))
    }

    fn trace(&mut self, mark: Mark) -> Result<&Trace, Cancelled> {
        Ok(match &mut self.traces[mark.index()] {
            Some(trace) => trace,
            none => none.insert(self.chains.propagate(self.board, self.rule, Literal::on(mark))?),
        })
    }

    fn trace_options(&mut self, unit: Unit) -> Result<(), Cancelled> {
        self.board.marks_of(unit).try_for_each(|mark| self.trace(mark).map(drop))
    }

    fn traced(&self, mark: Mark) -> Option<&Trace> {
        self.traces[mark.index()].as_deref()
    }

    fn could_agree(&self, unit: Unit) -> bool {
        self.agreements.as_ref().is_none_or(|it| it[self.board.unit_index(unit)])
    }

    /// Whether supposing a mark off could end in a clash, or agree with supposing it on.
    fn is_worth_denying(&mut self, mark: Mark) -> Result<bool, Cancelled> {
        let board = self.board;
        if self.rule == Forcing::Nishio {
            return Ok(true);
        }
        if self.agreements.is_some() {
            // Putting a mark off only puts on the other option of a pair. Every clash has been traced.
            let clashes = |mark: Mark| self.traced(mark).is_some_and(|it| it.clash.is_some());
            return Ok(board.units_of(mark).into_iter().any(|(unit, _)| {
                board.options(unit).is_pair()
                    && (self.could_agree(unit) || board.marks_of(unit).any(clashes))
            }));
        }
        // Any other digit of the cell puts the mark off, so its trace holds all that would follow.
        self.trace_options(Unit::Cell(mark.cell))?;
        let others = board.marks_of(Unit::Cell(mark.cell)).filter(|&it| it != mark);
        let is_whole = |trace: &&Trace| trace.clash.is_none() && !trace.may_have_missed;
        let bounds = Vec::from_iter(others.filter_map(|it| self.traced(it)).filter(is_whole));
        let mut entries = self.traced(mark).into_iter().flat_map(|trace| &trace.entries);
        Ok(entries.any(|entry| bounds.iter().all(|bound| bound.find(entry.node).is_some())))
    }

    fn split_mark(&mut self, mark: Mark) -> Result<(), Cancelled> {
        if self.rule == Forcing::Static {
            return Ok(());
        }
        let mut off = None;
        if self.is_worth_denying(mark)? {
            self.trace(mark)?;
            off = Some(self.chains.propagate(self.board, self.rule, Literal::off(mark))?);
        }
        let (on, base) = (self.traces[mark.index()].as_deref(), self.rule.base());
        for trace in on.into_iter().chain(off.as_deref()) {
            if let Some(clash) = trace.clash {
                let conclusion = trace.entries[0].node.opposite();
                let branches = clash.map(|end| (trace, end));
                self.findings.offer((base, Kind::Contradiction), conclusion, None, &branches);
            }
        }
        if let (Some(on), Some(off)) = (on, &off)
            && self.rule != Forcing::Nishio
            && self.board.digits(mark.cell).len() > 2
        {
            offer_agreements(self.findings, (base, Kind::Double), None, &[on, off]);
        }
        self.chains.spare.extend(off);
        Ok(())
    }

    fn split_unit(&mut self, unit: Unit, kind: Kind) -> Result<(), Cancelled> {
        let board = self.board;
        if self.rule == Forcing::Nishio
            || !board.options(unit).has_several()
            || !self.could_agree(unit)
        {
            return Ok(());
        }
        self.trace_options(unit)?;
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

#[cfg(test)]
mod tests {
    use super::super::samples::{boards, marks};
    use super::*;

    #[test]
    fn a_mark_that_is_not_worth_denying_would_prove_nothing_by_it() {
        let (mut chains, mut spared) = (Chains::new(&|| false), [0; 4]);
        let kinds = [(0, true), (0, false), (1, false), (2, false)];
        for board in boards().filter(|board| marks(board).len() < 250) {
            for ((level, has_closures), spared) in kinds.into_iter().zip(&mut spared) {
                let (rule, findings) =
                    (Forcing::Dynamic(level), &mut Findings::new(&board, Keep::Best));
                let mut cases = Cases::new(&mut chains, &board, rule, findings);
                if has_closures {
                    cases.foresee().unwrap();
                }
                for mark in marks(&board) {
                    if !cases.is_worth_denying(mark).unwrap() {
                        let off = cases.chains.propagate(&board, rule, Literal::off(mark)).unwrap();
                        let on = cases.trace(mark).unwrap();
                        assert!(off.clash.is_none());
                        assert!(off.entries.iter().all(|entry| on.find(entry.node).is_none()));
                        *spared += 1;
                    }
                }
            }
        }
        assert!(spared.iter().all(|&count| count > 0), "{spared:?}");
    }
}
