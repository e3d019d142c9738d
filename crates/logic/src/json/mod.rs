//! Steps as JSON, as `docs/command-line.md` describes them.
//!
//! The types here are the format's own. All but what is inside `proof` is fixed for good.

mod read;
mod write;

use serde::{Deserialize, Serialize};

const PROOF_VERSION: u32 = 1;

/// It keeps no spare room, which in a long proof of short lists would be most of the memory.
type List<T> = Box<[T]>;

/// The number of a row, column or box. One too large to keep is off the board all the same.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "usize")]
struct Rank(u8);

impl From<usize> for Rank {
    fn from(number: usize) -> Self {
        Self(number.try_into().unwrap_or(u8::MAX))
    }
}

/// A step as it is written.
#[derive(Serialize, Deserialize)]
pub struct WrittenStep {
    technique: String,
    placements: List<WrittenCandidate>,
    eliminations: List<WrittenCandidate>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    proof: WrittenProof,
}

#[derive(Serialize, Deserialize)]
struct WrittenCandidate {
    row: Rank,
    column: Rank,
    digit: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WrittenProof {
    version: u32,
    premises: List<Triple>,
    inferences: List<WrittenInference>,
}

/// Row, column and digit.
type Triple = (Rank, Rank, u8);

#[derive(Serialize, Deserialize)]
struct WrittenInference {
    rule: WrittenRule,
    facts: List<WrittenFact>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenFact {
    On(Triple),
    Off(Triple),
    Contradiction,
}

/// A cell's row and column, or a house's number and a digit.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenConstraint {
    Cell(Rank, Rank),
    Row(Rank, u8),
    Column(Rank, u8),
    Box(Rank, u8),
    Extra(Rank, u8),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenRule {
    OneOf(WrittenConstraint),
    Cover { bases: List<WrittenConstraint>, covers: List<WrittenConstraint> },
    EveryWay(List<WrittenConstraint>),
    Primitives(List<u32>),
    Total(List<(u32, i8)>),
    Deadly(List<(Rank, Rank, List<u8>)>),
    Suppose(WrittenFact, List<WrittenInference>),
    Either(List<Triple>, List<WrittenInference>),
    Cases(List<(WrittenFact, List<WrittenInference>)>),
}
