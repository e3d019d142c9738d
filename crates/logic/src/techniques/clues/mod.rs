//! The techniques that read one clue, or a few together.
//!
//! Each proof only names its primitives, and the checker tries every way to fill them. So what
//! tells these techniques apart is how little of that each needs, which is what a person can follow.

pub(crate) mod demands;
pub(crate) mod lines;
pub(crate) mod merged_cages;
pub(crate) mod pairs;
pub(crate) mod rule_of_45;
pub(crate) mod sandwich;
pub(crate) mod sums;

use ninefold_grid::{Cell, DigitSet};

use crate::{Candidate, Fact, Inference, Position, Rule};

type Finder<'a> = crate::finder::Finder<'a, Position>;

impl Finder<'_> {
    /// Offers the step that leaves some cells of a pattern with these digits. If it is about one
    /// cell and leaves one digit, it writes that.
    fn offer_keeping(
        &mut self,
        rule: &Rule,
        pattern: &[Cell],
        kept: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) {
        let (position, all) = (self.position, self.position.size().digits());
        let lost =
            |(cell, digits): (Cell, DigitSet)| position.candidates_among([cell], all - digits);
        let struck = Vec::from_iter(kept.into_iter().flat_map(lost));
        let Some(&Candidate { cell, .. }) = struck.first() else { return };
        let left = struck.iter().fold(position.candidates(cell), |left, it| left - it.digit);
        let inference = match left.only().filter(|_| struck.iter().all(|it| it.cell == cell)) {
            Some(digit) => Inference::new(rule.clone(), [Fact::On(Candidate::new(cell, digit))]),
            None => Inference::striking(rule.clone(), struck.iter().copied()),
        };
        self.offer_about(pattern, &struck, vec![inference]);
    }

    /// Offers a proof whose premises are all that it leaves in some cells.
    fn offer_about(&mut self, pattern: &[Cell], struck: &[Candidate], proof: Vec<Inference>) {
        let position = self.position;
        let all = position.candidates_among(pattern.iter().copied(), position.size().digits());
        self.offer(all.filter(|it| !struck.contains(it)), proof);
    }
}
