//! Tells a count of bases against covers, as a subset or a fish where it has that shape.

use ninefold_grid::DigitSet;
use ninefold_proof::{Candidate, Constraint, Fact, Inference, Remaining, Rule};

use super::proof::Narrator;
use super::statements::{as_cells, struck_by};

impl Narrator<'_> {
    pub(super) fn cover(
        &mut self,
        left: &Remaining<'_>,
        bases: &[Constraint],
        covers: &[Constraint],
        fins: &[Candidate],
        facts: &[Fact],
    ) {
        if let Some(reason) = self.naked_set(left, bases, facts) {
            return self.conclude(reason, facts);
        }
        let say = self.say;
        let (needed, is_even) = (left.members_of_all(bases), bases.len() == covers.len());
        let fins_suffice = !fins.is_empty()
            && struck_by(facts).len() == facts.len()
            && facts.iter().all(|fact| fact.follows_from_each(fins, self.name.rules));
        if is_even && fins_suffice {
            let concluding = |rule| Inference::new(rule, facts.iter().copied());
            let finless =
                concluding(Rule::Cover { bases: bases.to_vec(), covers: covers.to_vec() });
            if let Some(why) =
                self.recheck(left, &concluding(Rule::Either(fins.to_vec(), vec![finless])))
            {
                return self.reason(left, &why, facts);
            }
        }
        let is_exact = is_even && fins.is_empty();
        if is_exact && let Some(reason) = self.hidden_set(bases, covers) {
            return self.conclude(reason, facts);
        }
        let reason = match self.fish(bases, covers).filter(|_| is_exact) {
            Some(reason) => reason,
            None => {
                self.count(bases, covers, fins);
                match is_exact {
                    _ if facts.contains(&Fact::Contradiction) => say.too_few().to_owned(),
                    _ if fins_suffice && bases.len() > covers.len() => {
                        say.too_few_without(self.name.one_of(fins))
                    }
                    true => say.used_up().to_owned(),
                    false => say.too_few_otherwise().to_owned(),
                }
            }
        };
        let counts_twice = is_exact && struck_by(facts).iter().any(|it| needed.contains(it));
        self.conclude(if counts_twice { say.none_counts_twice(reason) } else { reason }, facts);
    }

    /// Sets what is needed against what there is room for.
    fn count(&mut self, bases: &[Constraint], covers: &[Constraint], fins: &[Candidate]) {
        let (say, name) = (self.say, self.name);
        let (needs, room) = (name.constraints(bases), name.constraints(covers));
        let (needs, room) = if as_cells(bases).is_some() {
            (say.cells_need(bases.len(), needs), say.digits_supply(covers.len(), room))
        } else {
            (say.needs(bases.len(), needs), say.supplies(covers.len(), room))
        };
        self.page.write(&needs);
        self.page.write(&if fins.is_empty() {
            room
        } else {
            say.apart_from(name.candidates(fins), room)
        });
    }

    /// Cells of one house with no more digits than cells, as an almost locked set is once it has
    /// lost a digit.
    fn naked_set(
        &self,
        left: &Remaining<'_>,
        bases: &[Constraint],
        facts: &[Fact],
    ) -> Option<String> {
        let (say, name, cells) = (self.say, self.name, as_cells(bases)?);
        let house = name.house_holding(cells)?;
        let digits = cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | left.digits(cell));
        if digits.len() > cells.len() {
            return None;
        }
        if let Some(cell) = cells.only() {
            return Some(say.digits_left(digits.len(), name.cell(cell), name.digits(digits)));
        }
        let (all, kind) = (name.cells(cells), say.kind_of_house(name.kind_of(house)));
        if digits.len() < cells.len() {
            return Some(say.too_few_digits(all, kind, name.digits(digits)));
        }
        // A digit that is confined to some of the cells reaches further than the house.
        let at_work = struck_by(facts).iter().map(|it| it.digit).collect::<DigitSet>() & digits;
        let wheres: Vec<String> = (at_work.iter())
            .map(|digit| (digit, left.cells_with(digit, cells)))
            .filter(|&(_, places)| places != cells)
            .map(|(digit, places)| say.digit_at(name.digit(digit), name.any_cell(places)))
            .collect();
        let reason = say.naked_set(all, kind, name.digits(digits));
        Some(if wheres.is_empty() { reason } else { say.with(reason, name.clauses(wheres)) })
    }

    fn hidden_set(&self, bases: &[Constraint], covers: &[Constraint]) -> Option<String> {
        let ((houses, digits), cells) = (self.name.as_places(bases)?, as_cells(covers)?);
        let (name, [house]) = (self.name, &houses[..]) else { return None };
        (digits.len() > 1)
            .then(|| self.say.hidden_set(name.house(house), name.digits(digits), name.cells(cells)))
    }

    fn fish(&self, bases: &[Constraint], covers: &[Constraint]) -> Option<String> {
        let ((base_houses, digits), (cover_houses, cover_digits)) =
            (self.name.as_places(bases)?, self.name.as_places(covers)?);
        let (name, digit) = (self.name, (digits | cover_digits).only()?);
        let has_no_repeats = base_houses.len() + cover_houses.len() == bases.len() + covers.len();
        let fits = self.say.fits_only_in(
            name.houses(&base_houses),
            name.a_digit(digit),
            name.houses(&cover_houses),
        );
        has_no_repeats.then(|| self.say.fish(fits, bases.len()))
    }
}
