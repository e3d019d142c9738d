//! Rates classic puzzles. Internal to Ninefold: it may change in any release.
//!
//! [`rate`] matters most. It gives the Sudoku Explainer 1.2.1 rating: that of the hardest step, when
//! each step is taken by the first rule of a fixed list that has one.
//!
//! A rating depends on which step is found first, so these searches keep the scale's own orders
//! and limits. They are apart from the coach's for that reason, and because they build no proofs.
//!
//! ```
//! use ninefold_rate::{Rating, rate};
//!
//! let rating = rate(&".234341221434321".parse()?, Rating::MAX, &|| false)?;
//! assert_eq!(rating, Some(Rating::from_tenths(10)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aligned;
mod bits;
mod board;
mod bug;
mod chains;
mod changes;
mod direct;
mod geometry;
mod locks;
mod loops;
mod mark;
mod rules;
mod scale;
mod wings;

use ninefold_grid::Grid;
use ninefold_solve::Cancelled;

use self::board::Board;
use self::chains::Chains;
use self::changes::Changes;
use self::rules::{RULES, RuleSearch};
pub use self::scale::Rating;

/// Rates a puzzle that has one solution. A full grid rates 0.0.
///
/// Gives `None` as soon as the rating is known to exceed `ceiling`, so a low ceiling is cheap.
pub fn rate(
    puzzle: &Grid,
    ceiling: Rating,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Rating>, Cancelled> {
    let mut rater = Rater {
        board: Board::new(puzzle),
        chains: Chains::new(is_cancelled),
        unseen: [Changes::EVERYTHING; _],
        hardest: Rating::from_tenths(0),
    };
    while !rater.board.is_full() && rater.hardest <= ceiling && rater.hardest < Rating::MAX {
        if is_cancelled() {
            return Err(Cancelled);
        }
        let rating = rater.step(ceiling)?.unwrap_or(Rating::MAX);
        rater.hardest = rater.hardest.max(rating);
    }
    Ok((rater.hardest <= ceiling).then_some(rater.hardest))
}

struct Rater<'a> {
    board: Board,
    chains: Chains<'a>,
    /// For each rule, what has changed since it last found nothing.
    unseen: [Changes; RULES.len()],
    hardest: Rating,
}

impl Rater<'_> {
    /// Takes a step by the first rule that has one, and gives its rating.
    fn step(&mut self, ceiling: Rating) -> Result<Option<Rating>, Cancelled> {
        let board = &mut self.board;
        board.report_changes(&mut self.unseen);
        let rules = RULES.iter().take_while(|rule| rule.lowest <= ceiling).zip(&mut self.unseen);
        for (rule, unseen) in rules.filter(|(rule, _)| self.hardest < rule.needless_from) {
            let rating = match rule.search {
                RuleSearch::Fixed(apply) => apply(board, *unseen).then_some(rule.lowest),
                RuleSearch::Lock(lock) => lock.apply(board, *unseen).then_some(rule.lowest),
                RuleSearch::Graded(apply) => apply(board),
                RuleSearch::Chain(chain) => self.chains.apply(board, chain)?,
            };
            if rating.is_some() {
                return Ok(rating);
            }
            *unseen = Changes::default();
        }
        Ok(None)
    }
}
