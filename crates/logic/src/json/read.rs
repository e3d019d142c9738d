use ninefold_grid::{Cell, DigitSet, HouseKind};
use ninefold_rules::Rules;

use super::{
    List, PROOF_VERSION, Rank, Triple, WrittenCandidate, WrittenConstraint, WrittenFact,
    WrittenInference, WrittenRule, WrittenStep,
};
use crate::{Candidate, Constraint, Deduction, Fact, Inference, Rule, Technique, UncheckedStep};

impl WrittenStep {
    /// The step, or why it cannot even be put to the checker.
    pub fn to_step(&self, rules: &Rules) -> Result<UncheckedStep, &'static str> {
        let technique = Technique::find(&self.technique).ok_or("its technique is unknown")?;
        if self.proof.version != PROOF_VERSION {
            return Err("it has no proof of a version that we know");
        }
        let reader = Reader(rules);
        let in_full = |written: &WrittenCandidate| {
            reader.candidate(&(written.row, written.column, written.digit))
        };
        let deduction = || {
            Some(Deduction {
                premises: all(&self.proof.premises, |triple| reader.candidate(triple))?,
                inferences: reader.inferences(&self.proof.inferences)?,
                placements: all(&self.placements, in_full)?,
                eliminations: all(&self.eliminations, in_full)?,
            })
        };
        let step = deduction().map(|deduction| UncheckedStep { technique, deduction });
        step.ok_or("it names a cell, house or digit that is not on the board")
    }
}

/// Gives `None` for anything that is not on the board.
struct Reader<'a>(&'a Rules);

impl Reader<'_> {
    fn cell(&self, Rank(row): Rank, Rank(column): Rank) -> Option<Cell> {
        self.0.size().cell(row.checked_sub(1)?.into(), column.checked_sub(1)?.into())
    }

    fn candidate(&self, &(row, column, digit): &Triple) -> Option<Candidate> {
        Some(Candidate::new(self.cell(row, column)?, self.0.size().digit(digit)?))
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
            WrittenConstraint::Extra(number, digit) => (HouseKind::Extra, number, digit),
        };
        let mut houses = self.0.layout().houses().iter();
        let house =
            houses.find(|house| (house.kind(), house.number()) == (kind, number.0.into()))?;
        Some(Constraint::Places(house.id(), self.0.size().digit(digit)?))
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
        let pair = |(row, column, digits): &(Rank, Rank, List<u8>)| {
            Some((
                self.cell(*row, *column)?,
                digits
                    .iter()
                    .map(|&value| self.0.size().digit(value))
                    .collect::<Option<DigitSet>>()?,
            ))
        };
        Some(match rule {
            WrittenRule::OneOf(constraint) => Rule::OneOf(self.constraint(constraint)?),
            WrittenRule::Cover { bases, covers } => {
                Rule::Cover { bases: constraints(bases)?, covers: constraints(covers)? }
            }
            WrittenRule::EveryWay(list) => Rule::EveryWay(constraints(list)?),
            WrittenRule::Primitives(ranks) => {
                Rule::Primitives(ranks.iter().map(|&rank| rank as usize).collect())
            }
            WrittenRule::Total(parts) => {
                Rule::Total(parts.iter().map(|&(rank, times)| (rank as usize, times)).collect())
            }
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

/// Collecting would not know the length, and would leave spare room.
fn all<T, U>(items: &[T], read: impl Fn(&T) -> Option<U>) -> Option<Vec<U>> {
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        all.push(read(item)?);
    }
    Some(all)
}
