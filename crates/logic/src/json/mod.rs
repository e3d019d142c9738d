//! Steps as JSON, as `docs/command-line.md` describes them.
//!
//! The types here are the format's own. All but what is inside `proof` is fixed for good.

mod read;
mod write;

use serde::{Deserialize, Serialize};

const PROOF_VERSION: u32 = 1;

/// A step as it is written.
#[derive(Serialize, Deserialize)]
pub struct WrittenStep {
    technique: String,
    placements: Vec<WrittenCandidate>,
    eliminations: Vec<WrittenCandidate>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    proof: WrittenProof,
}

#[derive(Serialize, Deserialize)]
struct WrittenCandidate {
    row: usize,
    column: usize,
    digit: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WrittenProof {
    version: u32,
    premises: Vec<Triple>,
    inferences: Vec<WrittenInference>,
}

/// Row, column and digit.
type Triple = (usize, usize, u8);

#[derive(Serialize, Deserialize)]
struct WrittenInference {
    rule: WrittenRule,
    facts: Vec<WrittenFact>,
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
    Cell(usize, usize),
    Row(usize, u8),
    Column(usize, u8),
    Box(usize, u8),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenRule {
    OneOf(WrittenConstraint),
    Cover { bases: Vec<WrittenConstraint>, covers: Vec<WrittenConstraint> },
    EveryWay(Vec<WrittenConstraint>),
    Deadly(Vec<(usize, usize, Vec<u8>)>),
    Suppose(WrittenFact, Vec<WrittenInference>),
    Either(Vec<Triple>, Vec<WrittenInference>),
    Cases(Vec<(WrittenFact, Vec<WrittenInference>)>),
}
