//! Follows an assumption until it clashes or stalls.

use super::inner::Unseen;
use super::trace::{Literal, Trace, TraceEntry};
use super::{Chains, Forcing};
use crate::board::Board;
use crate::mark::Scope;
use ninefold_solve::Cancelled;

impl Chains<'_> {
    /// Off-nodes wait their turn, but an on-node is followed as soon as it is reached.
    pub(super) fn propagate(
        &mut self,
        root: &Board,
        rule: Forcing,
        assumption: Literal,
    ) -> Result<Box<Trace>, Cancelled> {
        let mut trace = self.spare.pop().unwrap_or_default();
        trace.restart(root, assumption);
        let (mut board, mut unseen) = (root.clone(), Unseen::default());
        let scope = if rule == Forcing::Nishio { Scope::Houses } else { Scope::Any };
        if assumption.is_on {
            follow_on(&board, scope, 0, &mut trace);
        }
        let mut rank = 0;
        while trace.clash.is_none() {
            let Some(&TraceEntry { node, .. }) = trace.entries.get(rank) else {
                if self.unstall(root, &mut board, &mut unseen, rule, &mut trace)? {
                    continue;
                }
                break;
            };
            if !node.is_on {
                let known = trace.entries.len();
                follow_off(&board, scope, rank, &mut trace);
                if rule != Forcing::Static {
                    board.strike(node.mark);
                }
                (known..trace.entries.len())
                    .for_each(|on| follow_on(&board, scope, on, &mut trace));
            }
            rank += 1;
        }
        Ok(trace)
    }
}

/// Strikes the candidates that clash with the entry at `rank`.
#[inline]
fn follow_on(board: &Board, scope: Scope, rank: usize, trace: &mut Trace) {
    board.for_each_unit(
        trace.entries[rank].node.mark,
        scope,
        #[inline(always)]
        |unit, others| {
            for other in others.iter() {
                conclude(trace.linked(rank, unit, Literal::off(board.mark_at(unit, other))), trace);
            }
        },
    );
}

/// Puts on the last other option of each unit of the entry at `rank`.
#[inline]
fn follow_off(board: &Board, scope: Scope, rank: usize, trace: &mut Trace) {
    board.for_each_unit(
        trace.entries[rank].node.mark,
        scope,
        #[inline(always)]
        |unit, others| {
            if let Some(last) = others.only() {
                conclude(trace.linked(rank, unit, Literal::on(board.mark_at(unit, last))), trace);
            }
        },
    );
}

/// Nothing is added after the first clash.
#[inline(always)]
fn conclude(entry: TraceEntry, trace: &mut Trace) {
    if trace.clash.is_some() {
        return;
    }
    let Some(opposite) = trace.find(entry.node.opposite()) else { return trace.reach(entry) };
    let end = trace.end_with(entry);
    trace.clash = Some(if entry.node.is_on { [end, opposite] } else { [opposite, end] });
}
