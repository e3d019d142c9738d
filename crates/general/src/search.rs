//! Guessing and backtracking.
//!
//! Most puzzles fall to a few guesses, and their time goes on setting up. So a search starts bare,
//! and starts again with more means when that proves too little.

use std::ops::ControlFlow::{self, Continue};

use fearless_simd::{Level, dispatch};
use ninefold_grid::{Candidates, DigitSet, Grid};
use ninefold_rules::Rules;

use crate::Listener;
use crate::board::{Board, State};
use crate::impacts::{Impacts, volume};
use crate::mask::{Mask, is_single, singles};
use crate::network::Network;
use crate::places::{BLOCK, Place};
use crate::propagators::Scratch;

/// The dead ends after which a search starts again with the implied sums.
const BARE_PATIENCE: u64 = 20;
/// The dead ends after which it first tries every candidate once.
const UNPROBED_PATIENCE: u64 = 100;
/// A new start would meet the same solutions again, so none is made after this many.
const MOST_REMEMBERED: usize = 4;

pub(crate) struct Solver<const W: usize> {
    rules: Rules,
    network: Network<W>,
    is_strengthened: bool,
    pub(crate) impacts: Impacts<W>,
}

impl<const W: usize> Solver<W> {
    pub(crate) fn new(rules: &Rules) -> Box<Self> {
        Box::new(Self {
            rules: rules.clone(),
            network: Network::new(rules),
            is_strengthened: false,
            impacts: Impacts::new(),
        })
    }

    pub(crate) fn explore<S>(
        &mut self,
        candidates: &Candidates,
        listener: &mut dyn Listener<Stop = S>,
    ) -> ControlFlow<S> {
        let mut found = Vec::new();
        for patience in [BARE_PATIENCE, UNPROBED_PATIENCE, u64::MAX] {
            if patience > BARE_PATIENCE && !std::mem::replace(&mut self.is_strengthened, true) {
                self.network.strengthen(&self.rules);
            }
            let Some(board) = self.network.board(candidates) else { break };
            let (network, scratch) = (&self.network, Scratch::new(self.network.size));
            let mut run = Run {
                network,
                board,
                scratch,
                level: Level::new(),
                impacts: &mut self.impacts,
                found: &mut found,
            };
            if patience > UNPROBED_PATIENCE && run.probe().is_none()
                || run.search(patience, listener)?
            {
                break;
            }
        }
        Continue(())
    }
}

/// One start of a search.
struct Run<'a, const W: usize> {
    network: &'a Network<W>,
    board: Board<'a, W>,
    scratch: Scratch,
    level: Level,
    impacts: &'a mut Impacts<W>,
    /// The first solutions, of this start and those before.
    found: &'a mut Vec<[[Mask; BLOCK]; W]>,
}

impl<const W: usize> Run<'_, W> {
    /// Strikes all but these candidates of a cell, with all that follows. Gives the [`volume`] that
    /// is left, unless there is a contradiction.
    fn keep(&mut self, place: Place, allowed: Mask) -> Option<u32> {
        dispatch!(self.level, simd => {
            self.board.keep(place, allowed).ok()?;
            self.network.propagate(simd, &mut self.board, &mut self.scratch).ok()?;
            Some(volume(&self.board, self.network.size.area()))
        })
    }

    fn settle(&mut self) -> Option<u32> {
        self.keep(0, Mask::MAX)
    }

    /// Measures every guess, and strikes those that fail at once. `None` if no solution is left.
    fn probe(&mut self) -> Option<()> {
        let mut volume = self.settle()?;
        for place in self.board.state.open {
            for digit in singles(self.board.mask(place)) {
                let (mask, state) = (self.board.mask(place), self.board.state);
                if is_single(mask) || mask & digit == 0 {
                    continue;
                }
                let left = self.keep(place, digit);
                self.impacts.set(place, digit, left.map(|left| volume - left));
                self.board.restore(&state);
                if left.is_none() {
                    volume = self.keep(place, !digit)?;
                }
            }
        }
        Some(())
    }

    /// Whether it came to the end within so many dead ends.
    fn search<S>(
        &mut self,
        mut patience: u64,
        listener: &mut dyn Listener<Stop = S>,
    ) -> ControlFlow<S, bool> {
        let mut guesses: Vec<(State<W>, Place, Mask)> = Vec::new();
        let mut volume = self.settle();
        loop {
            match volume.map(|volume| (volume, self.choose())) {
                Some((before, Some((place, digit)))) => {
                    listener.guess(self.board.state.open.size() as usize)?;
                    guesses.push((self.board.state, place, digit));
                    volume = self.keep(place, digit);
                    self.impacts.learn(place, digit, volume.map(|left| before - left));
                    continue;
                }
                Some((_, None)) if self.found.contains(&self.board.state.masks) => {}
                Some((_, None)) => {
                    listener.found(&|| self.solution())?;
                    match self.found.len() {
                        MOST_REMEMBERED => patience = u64::MAX,
                        _ => self.found.push(self.board.state.masks),
                    }
                }
                None => patience -= 1,
            }
            let Some((state, place, digit)) = guesses.pop() else { return Continue(true) };
            if patience == 0 {
                return Continue(false);
            }
            self.board.restore(&state);
            volume = self.keep(place, !digit);
        }
    }

    fn choose(&self) -> Option<(Place, Mask)> {
        dispatch!(self.level, _ => self.impacts.choose(&self.board, &self.network.houses))
    }

    fn solution(&self) -> Grid {
        let masks = self.board.state.masks.as_flattened();
        Grid::from_fn(self.network.size, |cell| {
            DigitSet::from_bits(masks[cell.index()].into()).first()
        })
    }
}
