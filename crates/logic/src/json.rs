//! Steps as JSON, as `docs/command-line.md` describes them.
//!
//! The types here are the format's own. All but what is inside `proof` is fixed for good.

use ninefold_grid::{Cell, Digit, DigitSet, HouseKind, Size};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Constraint, Fact, Inference, Rule, Step, Technique};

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

impl WrittenStep {
    /// A step on a board of this size, with its words.
    pub fn new(step: &Step, size: Size, text: String) -> Self {
        let writer = Writer(size);
        let in_full = |candidate: &Candidate| {
            let (row, column, digit) = writer.candidate(candidate);
            WrittenCandidate { row, column, digit }
        };
        Self {
            technique: step.technique.name().to_owned(),
            placements: step.placements.iter().map(in_full).collect(),
            eliminations: step.eliminations.iter().map(in_full).collect(),
            text,
            proof: WrittenProof {
                version: PROOF_VERSION,
                premises: step
                    .premises
                    .iter()
                    .map(|candidate| writer.candidate(candidate))
                    .collect(),
                inferences: writer.inferences(&step.inferences),
            },
        }
    }

    /// The step, or why it cannot even be put to the checker.
    pub fn to_step(&self, size: Size) -> Result<Step, &'static str> {
        let technique = Technique::find(&self.technique).ok_or("its technique is unknown")?;
        if self.proof.version != PROOF_VERSION {
            return Err("it has no proof of a version that we know");
        }
        let reader = Reader(size);
        let in_full = |written: &WrittenCandidate| {
            reader.candidate(&(written.row, written.column, written.digit))
        };
        let step = || {
            Some(Step {
                technique,
                premises: all(&self.proof.premises, |triple| reader.candidate(triple))?,
                inferences: reader.inferences(&self.proof.inferences)?,
                placements: all(&self.placements, in_full)?,
                eliminations: all(&self.eliminations, in_full)?,
            })
        };
        step().ok_or("it names a cell, house or digit that is not on the board")
    }
}

struct Writer(Size);

impl Writer {
    fn cell(&self, cell: Cell) -> (usize, usize) {
        let (row, column) = self.0.row_and_column(cell);
        (row + 1, column + 1)
    }

    fn candidate(&self, candidate: &Candidate) -> Triple {
        let (row, column) = self.cell(candidate.cell);
        (row, column, candidate.digit.value())
    }

    fn fact(&self, fact: &Fact) -> WrittenFact {
        match fact {
            Fact::On(candidate) => WrittenFact::On(self.candidate(candidate)),
            Fact::Off(candidate) => WrittenFact::Off(self.candidate(candidate)),
            Fact::Contradiction => WrittenFact::Contradiction,
        }
    }

    fn constraint(&self, constraint: &Constraint) -> WrittenConstraint {
        match *constraint {
            Constraint::Cell(cell) => WrittenConstraint::Cell(self.cell(cell).0, self.cell(cell).1),
            Constraint::Places(house, digit) => match house.kind() {
                HouseKind::Row => WrittenConstraint::Row(house.number(), digit.value()),
                HouseKind::Column => WrittenConstraint::Column(house.number(), digit.value()),
                HouseKind::Box => WrittenConstraint::Box(house.number(), digit.value()),
            },
        }
    }

    fn inferences(&self, inferences: &[Inference]) -> Vec<WrittenInference> {
        let write = |inference: &Inference| WrittenInference {
            rule: self.rule(&inference.rule),
            facts: inference.facts.iter().map(|fact| self.fact(fact)).collect(),
        };
        inferences.iter().map(write).collect()
    }

    fn rule(&self, rule: &Rule) -> WrittenRule {
        let constraints = |list: &[Constraint]| {
            list.iter().map(|constraint| self.constraint(constraint)).collect()
        };
        let pair = |&(cell, digits): &(Cell, DigitSet)| {
            (self.cell(cell).0, self.cell(cell).1, digits.iter().map(Digit::value).collect())
        };
        match rule {
            Rule::OneOf(constraint) => WrittenRule::OneOf(self.constraint(constraint)),
            Rule::Cover { bases, covers } => {
                WrittenRule::Cover { bases: constraints(bases), covers: constraints(covers) }
            }
            Rule::EveryWay(list) => WrittenRule::EveryWay(constraints(list)),
            Rule::Deadly(pattern) => WrittenRule::Deadly(pattern.iter().map(pair).collect()),
            Rule::Suppose(fact, parts) => {
                WrittenRule::Suppose(self.fact(fact), self.inferences(parts))
            }
            Rule::Either(node, parts) => WrittenRule::Either(
                node.iter().map(|candidate| self.candidate(candidate)).collect(),
                self.inferences(parts),
            ),
            Rule::Cases(cases) => WrittenRule::Cases(
                cases
                    .iter()
                    .map(|(fact, parts)| (self.fact(fact), self.inferences(parts)))
                    .collect(),
            ),
        }
    }
}

/// Gives `None` for anything that is not on the board.
struct Reader(Size);

impl Reader {
    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        self.0.cell(row.checked_sub(1)?, column.checked_sub(1)?)
    }

    fn candidate(&self, &(row, column, digit): &Triple) -> Option<Candidate> {
        Some(Candidate::new(self.cell(row, column)?, self.0.digit(digit)?))
    }

    fn fact(&self, fact: &WrittenFact) -> Option<Fact> {
        match fact {
            WrittenFact::On(triple) => self.candidate(triple).map(Fact::On),
            WrittenFact::Off(triple) => self.candidate(triple).map(Fact::Off),
            WrittenFact::Contradiction => Some(Fact::Contradiction),
        }
    }

    fn constraint(&self, constraint: &WrittenConstraint) -> Option<Constraint> {
        let (kind, number, digit) = match *constraint {
            WrittenConstraint::Cell(row, column) => {
                return self.cell(row, column).map(Constraint::Cell);
            }
            WrittenConstraint::Row(number, digit) => (HouseKind::Row, number, digit),
            WrittenConstraint::Column(number, digit) => (HouseKind::Column, number, digit),
            WrittenConstraint::Box(number, digit) => (HouseKind::Box, number, digit),
        };
        let house = self
            .0
            .layout()
            .houses()
            .iter()
            .find(|house| (house.kind(), house.number()) == (kind, number))?;
        Some(Constraint::Places(house, self.0.digit(digit)?))
    }

    fn inferences(&self, inferences: &[WrittenInference]) -> Option<Vec<Inference>> {
        all(inferences, |written| {
            Some(Inference {
                rule: self.rule(&written.rule)?,
                facts: all(&written.facts, |fact| self.fact(fact))?,
            })
        })
    }

    fn rule(&self, rule: &WrittenRule) -> Option<Rule> {
        let constraints =
            |list: &[WrittenConstraint]| all(list, |constraint| self.constraint(constraint));
        let pair = |(row, column, digits): &(usize, usize, Vec<u8>)| {
            Some((
                self.cell(*row, *column)?,
                digits.iter().map(|&value| self.0.digit(value)).collect::<Option<DigitSet>>()?,
            ))
        };
        Some(match rule {
            WrittenRule::OneOf(constraint) => Rule::OneOf(self.constraint(constraint)?),
            WrittenRule::Cover { bases, covers } => {
                Rule::Cover { bases: constraints(bases)?, covers: constraints(covers)? }
            }
            WrittenRule::EveryWay(list) => Rule::EveryWay(constraints(list)?),
            WrittenRule::Deadly(pattern) => Rule::Deadly(all(pattern, pair)?),
            WrittenRule::Suppose(fact, parts) => {
                Rule::Suppose(self.fact(fact)?, self.inferences(parts)?)
            }
            WrittenRule::Either(node, parts) => {
                Rule::Either(all(node, |triple| self.candidate(triple))?, self.inferences(parts)?)
            }
            WrittenRule::Cases(cases) => Rule::Cases(all(cases, |(fact, parts)| {
                Some((self.fact(fact)?, self.inferences(parts)?))
            })?),
        })
    }
}

fn all<T, U>(items: &[T], read: impl Fn(&T) -> Option<U>) -> Option<Vec<U>> {
    items.iter().map(read).collect()
}
