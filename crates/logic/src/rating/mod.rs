//! The Sudoku Explainer 1.2.1 rating: that of the hardest step, when each step is taken by the
//! first rule of a fixed list that has one.
//!
//! A rating depends on which step is found first, so these searches keep the scale's own orders
//! and limits. They are apart from the coach's for that reason, and because they build no proofs.

mod aligned;
mod bits;
mod board;
mod chains;
mod direct;
mod geometry;
mod grave;
mod locks;
mod loops;
mod scale;
mod wings;

use ninefold_grid::Grid;

use self::board::Board;
use self::chains::{Chain, Chains, Forcing};
use self::locks::Lock;
pub use self::scale::Rating;
use crate::Cancelled;

enum Rule {
    /// Its steps all rate the same.
    Fixed(fn(&mut Board) -> bool),
    Lock(Lock),
    /// It gives the rating of its step.
    Graded(fn(&mut Board) -> Option<Rating>),
    Chain(Chain),
}

const fn forcing(rule: Forcing) -> (u8, Rule) {
    (rule.base().tenths(), Rule::Chain(Chain::Forcing(rule)))
}

/// Each rule after its lowest rating, in tenths. These never fall, so a ceiling cuts the list.
const RULES: &[(u8, Rule)] = &[
    (10, Rule::Fixed(direct::full_houses)),
    (12, Rule::Fixed(|board| direct::hidden_singles(board, board.geometry.boxes()))),
    (15, Rule::Fixed(|board| direct::hidden_singles(board, board.geometry.columns()))),
    (15, Rule::Fixed(|board| direct::hidden_singles(board, board.geometry.rows()))),
    (17, Rule::Fixed(|board| direct::locked_digit(board, &board.geometry.pointing))),
    (19, Rule::Fixed(|board| direct::locked_digit(board, &board.geometry.claiming))),
    (20, Rule::Fixed(|board| direct::hidden_subset(board, 2))),
    (23, Rule::Fixed(direct::naked_singles)),
    (25, Rule::Fixed(|board| direct::hidden_subset(board, 3))),
    (26, Rule::Lock(Lock::Pointing)),
    (28, Rule::Lock(Lock::Claiming)),
    (30, Rule::Lock(Lock::Naked(2))),
    (32, Rule::Lock(Lock::Fish(2))),
    (34, Rule::Lock(Lock::Hidden(2))),
    (36, Rule::Lock(Lock::Naked(3))),
    (38, Rule::Lock(Lock::Fish(3))),
    (40, Rule::Lock(Lock::Hidden(3))),
    (42, Rule::Fixed(|board| wings::apply(board, 2))),
    (44, Rule::Fixed(|board| wings::apply(board, 3))),
    (45, Rule::Graded(loops::apply)),
    (50, Rule::Lock(Lock::Naked(4))),
    (52, Rule::Lock(Lock::Fish(4))),
    (54, Rule::Lock(Lock::Hidden(4))),
    (56, Rule::Graded(grave::apply)),
    (62, Rule::Fixed(aligned::pair)),
    (65, Rule::Chain(Chain::Simple)),
    (75, Rule::Fixed(aligned::triple)),
    forcing(Forcing::Nishio),
    forcing(Forcing::Static),
    forcing(Forcing::Dynamic(0)),
    forcing(Forcing::Dynamic(1)),
    forcing(Forcing::Dynamic(2)),
    forcing(Forcing::Dynamic(3)),
    forcing(Forcing::Dynamic(4)),
    forcing(Forcing::Dynamic(5)),
];

/// Rates a puzzle that has one solution. A full grid rates 0.0.
///
/// Gives `None` as soon as the rating is known to exceed `ceiling`, so a low ceiling is cheap.
pub fn rate(
    puzzle: &Grid,
    ceiling: Rating,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Rating>, Cancelled> {
    let mut board = Board::new(puzzle);
    let mut chains = Chains::new(is_cancelled);
    let mut hardest = Rating::from_tenths(0);
    while !board.is_full() && hardest <= ceiling && hardest < Rating::MAX {
        if is_cancelled() {
            return Err(Cancelled);
        }
        hardest = hardest.max(step(&mut board, &mut chains, ceiling)?.unwrap_or(Rating::MAX));
    }
    Ok((hardest <= ceiling).then_some(hardest))
}

fn step(
    board: &mut Board,
    chains: &mut Chains,
    ceiling: Rating,
) -> Result<Option<Rating>, Cancelled> {
    for (lowest, rule) in RULES.iter().take_while(|(lowest, _)| *lowest <= ceiling.tenths()) {
        let lowest = Rating::from_tenths(*lowest);
        let rating = match rule {
            Rule::Fixed(apply) => apply(board).then_some(lowest),
            Rule::Lock(lock) => lock.apply(board).then_some(lowest),
            Rule::Graded(apply) => apply(board),
            Rule::Chain(chain) => chains.apply(board, *chain)?,
        };
        if rating.is_some() {
            return Ok(rating);
        }
    }
    Ok(None)
}
