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
    let traces = std::iter::repeat_with(|| None).take(board.mark_limit()).collect();
    let keep = findings.keep;
    let mut cases = Cases { chains, findings, board, rule, traces, agreements: None };
    // A search for a step mostly finds many, and would trace those marks all the same.
    if keep == Keep::BestForEachVictim
        && let Some(mut closures) = Closures::of(board, rule)
    {
        let clashing = closures.clashing();
        for &mark in &clashing {
            closures.add(cases.trace(mark)?);
        }
        let agreements = cases.agreements.insert(closures.agreements());
        if clashing.is_empty() && !agreements.contains(&true) {
            return Ok(());
        }
    }
    // A static chain splits no house whose first place is in a cell with two digits.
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
    }
    cases.chains.spare.extend(cases.traces.into_iter().flatten());
    Ok(())
}

impl Cases<'_, '_, '_> {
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
            // It leads where the other option of a pair does, and every clash has been traced.
            let clashes = |mark: Mark| self.traced(mark).is_some_and(|it| it.clash.is_some());
            return Ok(board.units_of(mark).into_iter().any(|(unit, _)| {
                board.options(unit).is_pair()
                    && (self.could_agree(unit) || board.marks_of(unit).any(clashes))
            }));
        }
        // Any other digit of its cell puts it off, and so reaches all that this would.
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
