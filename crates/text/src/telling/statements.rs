//! Clauses about candidates, gathered so that each cell and digit is named as seldom as can be.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_proof::{Candidate, Constraint, Fact};

use super::lists::{grouped, join};
use super::naming::Namer;

impl<'a> Namer<'a> {
    /// The houses and digits of some constraints, if none is a cell.
    pub(super) fn as_places(
        self,
        constraints: &[Constraint],
    ) -> Option<(Vec<&'a House>, DigitSet)> {
        let (mut ids, mut digits) = (Vec::new(), DigitSet::EMPTY);
        for &constraint in constraints {
            let Constraint::Places(house, digit) = constraint else { return None };
            digits |= digit;
            if !ids.contains(&house) {
                ids.push(house);
            }
        }
        Some((ids.into_iter().map(|id| self.of_id(id)).collect(), digits))
    }

    /// Some facts, with the clues by which these candidates strike them, where no house does.
    pub(super) fn facts_by_clues(self, sources: &[Candidate], facts: &[Fact]) -> String {
        match self.means(self.rules_between(sources, &struck_by(facts))) {
            Some(means) => self.say.by_means(self.facts(facts), means),
            None => self.facts(facts),
        }
    }

    /// "r1c4 is 5, and r1c8 and r2c4 are not 5"
    pub(super) fn facts(self, facts: &[Fact]) -> String {
        self.facts_of_cases(facts, 1)
    }

    /// The same for what holds in each of some cases, which Chinese marks with a word of its own.
    pub(super) fn facts_of_cases(self, facts: &[Fact], cases: usize) -> String {
        let (mut clauses, mut struck) = (Vec::new(), Vec::new());
        for &fact in facts {
            match fact {
                Fact::On(it) if cases > 1 => {
                    clauses.push(self.say.is_always(self.cell(it.cell), self.digit(it.digit)))
                }
                Fact::On(candidate) => clauses.push(self.one_of(&[candidate])),
                Fact::Off(candidate) => struck.push(candidate),
                Fact::Contradiction => {}
            }
        }
        clauses.extend(blocks(&struck).into_iter().map(|(cells, digits)| {
            let (count, cells, digits) = (cells.len(), self.cells(cells), self.any_digit(digits));
            if cases > 1 {
                self.say.is_never(count, cells, digits)
            } else {
                self.say.is_not(count, cells, digits)
            }
        }));
        if clauses.len() > 2 {
            return join(clauses, |a, b| self.say.groups(a, b), |a, b| self.say.groups_and(a, b));
        }
        self.clauses(clauses)
    }

    /// The same, with the house that they share with the candidates that strike them.
    pub(super) fn facts_seen_from(self, sources: &[Candidate], facts: &[Fact]) -> String {
        if !self.rules_between(sources, &struck_by(facts)).is_empty() {
            return self.facts_by_clues(sources, facts);
        }
        let (struck, sources) = (cells_of(&struck_by(facts)), cells_of(sources));
        match self.house_holding(sources | struck) {
            Some(house) if !struck.is_empty() && !struck.meets(sources) => self
                .say
                .in_same_house(self.facts(facts), self.say.kind_of_house(self.kind_of(house))),
            _ => self.facts(facts),
        }
    }

    /// "r1c4 or r1c5 is 5, or r2c2 is 6"
    pub(super) fn one_of(self, candidates: &[Candidate]) -> String {
        let clauses = blocks(candidates)
            .into_iter()
            .map(|(cells, digits)| self.say.is(self.any_cell(cells), self.any_digit(digits)));
        join(clauses, |a, b| self.say.clauses_more(a, b), |a, b| self.say.clauses_or(a, b))
    }

    /// "5 in r1c4 and r1c5, and 6 in r2c2"
    pub(super) fn candidates(self, candidates: &[Candidate]) -> String {
        let name = |(cells, digits)| self.say.digits_in(self.digits(digits), self.cells(cells));
        self.clauses(blocks(candidates).into_iter().map(name))
    }

    /// "cells r1c1 and r1c2; 5 and 6 in row 3". A constraint that counts twice is named twice.
    pub(super) fn constraints(self, constraints: &[Constraint]) -> String {
        let (mut cells, mut places, mut repeats) = (CellSet::EMPTY, Vec::new(), Vec::new());
        for (rank, &constraint) in constraints.iter().enumerate() {
            match constraint {
                _ if constraints[..rank].contains(&constraint) => repeats.push(constraint),
                Constraint::Cell(cell) => cells |= cell,
                Constraint::Places(house, digit) => places.push((self.of_id(house), digit)),
            }
        }
        let by_house: Vec<(&House, DigitSet)> = grouped(places);
        let by_digits: Vec<(DigitSet, Vec<&House>)> =
            grouped(by_house.into_iter().map(|(house, digits)| (digits, house)));
        let places = (by_digits.iter())
            .map(|(digits, houses)| self.say.digits_in(self.digits(*digits), self.houses(houses)));
        let cells = (!cells.is_empty()).then(|| self.cells(cells));
        let repeats = (!repeats.is_empty()).then(|| self.say.again(self.constraints(&repeats)));
        self.groups(cells.into_iter().chain(places).chain(repeats))
    }
}

/// The candidates that some facts say are off.
pub(super) fn struck_by(facts: &[Fact]) -> Vec<Candidate> {
    let struck = |fact: &Fact| match *fact {
        Fact::Off(candidate) => Some(candidate),
        _ => None,
    };
    facts.iter().filter_map(struck).collect()
}

/// Splits candidates into a few blocks, each of them every one of some digits in some cells.
pub(super) fn blocks(candidates: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
    let mut candidates = candidates.to_vec();
    candidates.sort_by_key(|it| (it.digit, it.cell));
    let of_digits: Vec<(Digit, CellSet)> = grouped(candidates.iter().map(|it| (it.digit, it.cell)));
    let of_cells: Vec<(Cell, DigitSet)> = grouped(candidates.iter().map(|it| (it.cell, it.digit)));
    let by_digit = grouped(of_digits.into_iter().map(|(digit, cells)| (cells, digit)));
    let by_cell = grouped(of_cells.into_iter().map(|(cell, digits)| (digits, cell)));
    if by_cell.len() < by_digit.len() {
        by_cell.into_iter().map(|(digits, cells)| (cells, digits)).collect()
    } else {
        by_digit
    }
}

/// The cells of some constraints, if they are all cells.
pub(super) fn as_cells(constraints: &[Constraint]) -> Option<CellSet> {
    let cell = |constraint: &Constraint| match *constraint {
        Constraint::Cell(cell) => Some(cell),
        Constraint::Places(..) => None,
    };
    constraints.iter().map(cell).collect()
}

pub(super) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
