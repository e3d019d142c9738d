//! Follows an assumption until it clashes or stalls.

use super::inner::Unseen;
use super::trace::{Node, Reason, Trace};
use super::{Chains, Forcing};
use crate::Cancelled;
use crate::rating::board::{Board, Mark};

impl Chains<'_> {
    pub(super) fn propagate(
        &mut self,
        root: &Board,
        rule: Forcing,
        assumption: Node,
    ) -> Result<Trace, Cancelled> {
        let mut trace = self.spare.pop().unwrap_or_default();
        trace.restart(root, assumption);
        let (mut board, mut unseen) = (root.clone(), Unseen::default());
        // Nishio keeps to one digit, so it skips a mark's first unit, the cell.
        let first_unit = usize::from(rule == Forcing::Nishio);
        let (mut next_on, mut next_off) = (0, 0);
        while trace.clash.is_none() {
            if let Some(node) = trace.next_waiting(&mut next_on, true) {
                trace.clash = follow_on(&board, node.mark, first_unit, &mut trace);
            } else if let Some(node) = trace.next_waiting(&mut next_off, false) {
                trace.clash = follow_off(root, &board, node.mark, first_unit, &mut trace);
                if rule != Forcing::Static {
                    board.strike(node.mark);
                }
            } else if !self.unstall(root, &mut board, &mut unseen, rule, &mut trace)? {
                break;
            }
        }
        Ok(trace)
    }
}

/// Puts off the rivals of a mark. Gives the clash, if there is one.
fn follow_on(
    board: &Board,
    mark: Mark,
    first_unit: usize,
    trace: &mut Trace,
) -> Option<[usize; 2]> {
    for &(unit, option) in &board.units_of(mark)[first_unit..] {
        for other in board.options(unit).without(option).iter() {
            let rival = Node::off(board.mark_at(unit, other));
            if let Some(on) = trace.find(rival.opposite()) {
                return Some([on, trace.end_with(rival, Reason::Link(unit), [Node::on(mark)])]);
            }
            if trace.find(rival).is_none() {
                trace.reach(rival, Reason::Link(unit), [Node::on(mark)]);
            }
        }
    }
    None
}

/// Puts on the last option of each unit of a mark. Gives the clash, if there is one.
fn follow_off(
    root: &Board,
    board: &Board,
    mark: Mark,
    first_unit: usize,
    trace: &mut Trace,
) -> Option<[usize; 2]> {
    for &(unit, option) in &board.units_of(mark)[first_unit..] {
        let Some(last) = board.options(unit).without(option).only() else { continue };
        let node = Node::on(board.mark_at(unit, last));
        let parents =
            root.options(unit).without(last).iter().map(|it| Node::off(root.mark_at(unit, it)));
        if let Some(off) = trace.find(node.opposite()) {
            return Some([trace.end_with(node, Reason::Link(unit), parents), off]);
        }
        if trace.find(node).is_none() {
            trace.reach(node, Reason::Link(unit), parents);
        }
    }
    None
}
