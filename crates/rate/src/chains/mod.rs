//! The chain rules. Each finds all of its chains, and takes the simplest.

mod cases;
mod closure;
mod findings;
mod graph;
mod inner;
mod probes;
mod propagation;
#[cfg(test)]
mod samples;
mod simple;
mod singles;
mod survey;
mod trace;

use foldhash::HashMap;

use self::findings::{Findings, Found, Keep};
use self::trace::Trace;
use super::Rating;
use super::bits::Bits;
use super::board::Board;
use ninefold_solve::Cancelled;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Chain {
    Simple,
    Forcing(Forcing),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Forcing {
    /// Dynamic, but with one digit and by contradiction alone.
    Nishio,
    /// On the unchanged board.
    Static,
    /// Marks that go off are removed, so new links arise. Higher levels have more inner rules.
    Dynamic(u8),
}

impl Forcing {
    /// The rating of the shortest chains.
    pub(super) const fn base(self) -> Rating {
        Rating::from_tenths(match self {
            Self::Nishio => 75,
            Self::Static => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        })
    }
}

/// What the chain searches of one puzzle share.
pub(super) struct Chains<'a> {
    is_cancelled: &'a dyn Fn() -> bool,
    /// Traces to use again, which saves clearing their tables.
    #[expect(clippy::vec_box, reason = "traces are passed around far more often than made")]
    spare: Vec<Box<Trace>>,
    /// Nested searches by board. A step changes little, so most boards come up again in the next.
    remembered: HashMap<(Chain, Vec<Bits>), Found>,
}

impl<'a> Chains<'a> {
    pub(super) fn new(is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { is_cancelled, spare: Vec::new(), remembered: HashMap::default() }
    }

    pub(super) fn apply(
        &mut self,
        board: &mut Board,
        chain: Chain,
    ) -> Result<Option<Rating>, Cancelled> {
        let findings = self.search(board, chain, Keep::Best)?;
        let Some(best) = findings.chains.first() else { return Ok(None) };
        board.strike_all(&best.victims);
        if let Some(mark) = best.placement {
            board.place(mark);
        }
        Ok(Some(best.grade.rating))
    }

    fn search(&mut self, board: &Board, chain: Chain, keep: Keep) -> Result<Found, Cancelled> {
        let mut findings = Findings::new(board, keep);
        match chain {
            Chain::Simple => {
                let mut trace = self.spare.pop().unwrap_or_default();
                simple::search(board, &mut trace, &mut findings);
                self.spare.push(trace);
            }
            Chain::Forcing(rule) => cases::search(self, board, rule, &mut findings)?,
        }
        Ok(findings.finish())
    }
}
