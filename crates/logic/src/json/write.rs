use ninefold_grid::{Cell, Digit, DigitSet, HouseKind};
use ninefold_rules::Rules;

use super::{
    List, PROOF_VERSION, Rank, Triple, WrittenCandidate, WrittenConstraint, WrittenFact,
    WrittenInference, WrittenProof, WrittenRule, WrittenStep,
};
use crate::{Candidate, Constraint, Fact, Inference, Rule, Step};

impl WrittenStep {
    /// A step under these rules, with its words.
    pub fn new(step: &Step, rules: &Rules, text: String) -> Self {
        let writer = Writer(rules);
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
                premises: step.premises.iter().map(|it| writer.candidate(it)).collect(),
                inferences: writer.inferences(&step.inferences),
            },
        }
    }
}

struct Writer<'a>(&'a Rules);

impl Writer<'_> {
    fn cell(&self, cell: Cell) -> (Rank, Rank) {
        let (row, column) = self.0.size().row_and_column(cell);
        ((row + 1).into(), (column + 1).into())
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
            Constraint::Places(house, digit) => {
                let house = &self.0.layout()[house];
                let written = match house.kind() {
                    HouseKind::Row => WrittenConstraint::Row,
                    HouseKind::Column => WrittenConstraint::Column,
                    HouseKind::Box => WrittenConstraint::Box,
                    HouseKind::Extra => WrittenConstraint::Extra,
                };
                written(house.number().into(), digit.value())
            }
        }
    }

    fn inferences(&self, inferences: &[Inference]) -> List<WrittenInference> {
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
            Rule::Primitives(ranks) => {
                WrittenRule::Primitives(ranks.iter().map(|&rank| rank as u32).collect())
            }
            Rule::Total(parts) => WrittenRule::Total(
                parts.iter().map(|&(rank, times)| (rank as u32, times)).collect(),
            ),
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
