use serde::{Deserialize, Serialize};

use crate::{Candidate, Fact, Inference};

/// Some conclusions and a proof of them, which may or may not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// The candidates that make the pattern, for a picture to ring.
    pub premises: Vec<Candidate>,
    /// The proof.
    pub inferences: Vec<Inference>,
    /// The digits to write.
    pub placements: Vec<Candidate>,
    /// The candidates to strike.
    pub eliminations: Vec<Candidate>,
}

impl Deduction {
    /// One that concludes all that its outermost inferences show.
    pub fn new(premises: impl IntoIterator<Item = Candidate>, inferences: Vec<Inference>) -> Self {
        let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
        for fact in inferences.iter().flat_map(|inference| &inference.facts) {
            match *fact {
                Fact::On(candidate) => placements.push(candidate),
                Fact::Off(candidate) => eliminations.push(candidate),
                Fact::Contradiction => {}
            }
        }
        let mut premises: Vec<Candidate> = premises.into_iter().collect();
        for candidates in [&mut premises, &mut placements, &mut eliminations] {
            candidates.sort_unstable();
            candidates.dedup();
        }
        Self { premises, inferences, placements, eliminations }
    }

    /// The placements and eliminations together.
    pub fn conclusions(&self) -> impl Iterator<Item = Fact> {
        let placed = self.placements.iter().copied().map(Fact::On);
        placed.chain(self.eliminations.iter().copied().map(Fact::Off))
    }

    /// How much there is to follow.
    pub fn length(&self) -> usize {
        self.inferences.iter().map(Inference::length).sum()
    }

    /// Whether it holds only if the puzzle has one solution.
    pub fn assumes_uniqueness(&self) -> bool {
        self.inferences.iter().any(Inference::assumes_uniqueness)
    }
}
