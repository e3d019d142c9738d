//! The rules that a dynamic chain turns to when it stalls.

use super::findings::Keep;
use super::trace::Trace;
use super::{Chain, Chains, Forcing};
use crate::board::Board;
use crate::changes::Changes;
use crate::locks::Lock;
use crate::mark::{Mark, Unit};
use ninefold_solve::Cancelled;

const PATTERNS: [&[Lock]; 4] =
    [&[Lock::Pointing, Lock::Claiming], &[Lock::Hidden(2)], &[Lock::Naked(2)], &[Lock::Fish(2)]];

/// For each of the patterns, what has changed since it was last sought.
pub(super) type Unseen = [Changes; PATTERNS.len()];

/// Bounds the memory that remembered searches take.
const MAX_REMEMBERED: usize = 1 << 14;

fn nested_chains(level: u8) -> &'static [Chain] {
    const DYNAMIC: Chain = Chain::Forcing(Forcing::Dynamic(0));
    match level {
        ..=1 => &[],
        2 => &[Chain::Simple],
        3 => &[Chain::Simple, Chain::Forcing(Forcing::Static)],
        4 => &[DYNAMIC],
        _ => &[DYNAMIC, Chain::Forcing(Forcing::Dynamic(2))],
    }
}

impl Chains<'_> {
    /// Puts off every victim of the first inner rule that has any, and says whether one had.
    pub(super) fn unstall(
        &mut self,
        root: &Board,
        board: &mut Board,
        unseen: &mut Unseen,
        rule: Forcing,
        trace: &mut Trace,
    ) -> Result<bool, Cancelled> {
        let Forcing::Dynamic(level @ 1..) = rule else { return Ok(false) };
        let stalled_at = trace.entries.len();
        board.report_changes(unseen);
        let board = &*board;
        for (locks, unseen) in PATTERNS.into_iter().zip(unseen) {
            let changes = std::mem::take(unseen);
            for lock in locks {
                lock.for_each(board, changes, &mut |locked| {
                    let premises =
                        removed(root, board, locked.bases).filter(|&it| !locked.covers(board, it));
                    let mut victims: Vec<Mark> = locked.victims(board).collect();
                    victims.sort_unstable();
                    trace.infer(premises, None, &victims);
                });
            }
            if trace.entries.len() > stalled_at {
                return Ok(true);
            }
        }
        for &chain in nested_chains(level) {
            self.nest(root, board, chain, trace)?;
            if trace.entries.len() > stalled_at {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn nest(
        &mut self,
        root: &Board,
        board: &Board,
        chain: Chain,
        trace: &mut Trace,
    ) -> Result<(), Cancelled> {
        let key = (chain, board.digits_by_cell().to_vec());
        let findings = match self.remembered.remove(&key) {
            Some(findings) => findings,
            None => self.search(board, chain, Keep::BestForEachVictim)?,
        };
        trace.may_have_missed = findings.may_have_missed;
        for finding in &findings.chains {
            let premises = removed(root, board, &finding.units);
            trace.infer(premises, Some(finding.as_nested()), &finding.victims);
        }
        if self.remembered.len() >= MAX_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(key, findings);
        Ok(())
    }
}

/// The marks of these units that the chain has removed so far.
fn removed(root: &Board, board: &Board, units: &[Unit]) -> impl Iterator<Item = Mark> {
    units.iter().flat_map(move |&unit| {
        (root.options(unit) - board.options(unit)).iter().map(move |it| root.mark_at(unit, it))
    })
}
