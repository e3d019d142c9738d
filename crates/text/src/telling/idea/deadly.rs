//! Rectangles, loops and BUGs: first the pattern that must not come about, then the way out.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_logic::Technique;
use ninefold_proof::{Candidate, Constraint, Fact, Remaining, Rule};

use super::{GREEN, Idea, ORANGE, PURPLE, cells_counted};
use crate::telling::statements::{cells_of, digits_of};

impl Idea<'_> {
    pub(super) fn deadly(&mut self) -> Option<()> {
        use Technique as T;
        let pairs: &[(Cell, DigitSet)] = self.rules().into_iter().find_map(|rule| match rule {
            Rule::Deadly(pairs) => Some(&pairs[..]),
            _ => None,
        })?;
        let (say, name, left) = (self.say, self.name, Remaining::of(self.position));
        let (mut members, mut escapes) = (Vec::new(), Vec::new());
        for &(cell, pair) in pairs {
            for digit in left.digits(cell) {
                if pair.contains(digit) { &mut members } else { &mut escapes }
                    .push(Candidate::new(cell, digit));
            }
        }
        let opening = match self.step.technique {
            T::BugPlusOne | T::Bug2 | T::Bug3 | T::Bug4 => self.grave(&escapes),
            _ => self.rectangle_or_loop(members, pairs.first()?.1),
        };
        let ending = match self.step.technique {
            T::UniqueRectangle1 | T::AvoidableRectangle1 | T::UniqueLoop1 | T::BugPlusOne => {
                self.mark(PURPLE, escapes);
                let (target, _) = self.target();
                self.write([if self.step.placements.is_empty() {
                    say.only_one_can_escape(target)
                } else {
                    say.so_it_is_true().to_owned()
                }]);
                say.spot_one_escape().to_owned()
            }
            T::UniqueRectangle3 | T::UniqueLoop3 | T::Bug3 => self.escapes_in_a_subset(escapes)?,
            T::UniqueRectangle4 | T::UniqueLoop4 | T::Bug4 => self.digit_locked_in_the_roof()?,
            T::UniqueRectangle6 | T::HiddenRectangle => self.digit_locked_in_the_corners()?,
            _ => {
                let (digit, count) = (digits_of(&escapes).only()?, escapes.len());
                let holders = self.one_of(PURPLE, escapes);
                let sees = self.target_sees(if count == 2 { say.both() } else { say.them_all() });
                self.write([say.way_out(holders, name.digit(digit)), say.statement(sees)]);
                say.spot_one_extra_digit(name.digit(digit))
            }
        };
        self.spot(&say.sentences(opening, ending));
        Some(())
    }

    /// This and those below give their part of how to spot it.
    fn rectangle_or_loop(&mut self, members: Vec<Candidate>, pair: DigitSet) -> String {
        let (say, cells, digits) = (self.say, cells_of(&members), self.name.digits(pair));
        for line in self.position.houses().filter(|it| it.is_line()) {
            self.guide(line.set() & cells);
        }
        let these = self.these_of(GREEN, members);
        if cells.is_within(self.position.open_cells()) {
            self.write([say.could_be_swapped(these, &digits)]);
            if cells.len() == 4 { say.spot_rectangle(digits) } else { say.spot_unique_loop(digits) }
        } else {
            self.write([say.entries_could_be_swapped(these, &digits)]);
            say.spot_avoidable_rectangle(digits)
        }
    }

    fn grave(&mut self, escapes: &[Candidate]) -> String {
        let (say, mention) = (self.say, self.mark(PURPLE, escapes.to_vec()));
        let extras =
            self.point(mention, say.the_extras(escapes.len()), self.name.candidates(escapes));
        self.write([say.grave(extras)]);
        say.spot_grave(self.name.digits(digits_of(escapes)))
    }

    fn escapes_in_a_subset(&mut self, escapes: Vec<Candidate>) -> Option<String> {
        let is_count = |rule: &&Rule| matches!(rule, Rule::Cover { .. });
        let partners = self.rules().into_iter().find(is_count).and_then(cells_counted)?;
        let (say, name, extras) = (self.say, self.name, digits_of(&escapes));
        let house = self.position.houses_holding(partners | cells_of(&escapes)).next()?;
        let digits = name.digits(extras | digits_of(&self.premises_in(partners)));
        let (holders, partners) = (self.one_of(PURPLE, escapes), self.these(ORANGE, partners));
        let house = self.area(&[house]);
        self.write([
            say.way_out(holders, name.any_digit(extras)),
            say.escape_joins(partners, digits, house),
        ]);
        Some(say.spot_escapes_in_a_subset(name.digits(extras)))
    }

    fn digit_locked_in_the_roof(&mut self) -> Option<String> {
        let Rule::Cases(cases) = self.first_rule()? else { return None };
        let [(Fact::On(one), _), (Fact::On(other), _)] = cases[..] else { return None };
        let (say, name, roof) = (self.say, self.name, CellSet::from(one.cell) | other.cell);
        let house = self
            .position
            .houses_holding(roof)
            .find(|it| self.position.places(one.digit, it) == roof)?;
        self.link(one, other, true);
        let (house, these) = (self.area(&[house]), self.these_of(ORANGE, vec![one, other]));
        let struck = name.any(digits_of(&self.step.eliminations).iter().map(|it| name.a_digit(it)));
        self.write([
            say.fits_only_in(house, name.a_digit(one.digit), these),
            say.the_other_must_escape(name.digit(one.digit), struck),
        ]);
        Some(say.spot_locked_roof(name.digit(one.digit)))
    }

    fn digit_locked_in_the_corners(&mut self) -> Option<String> {
        let strong_link = |rule: &Rule| match *rule {
            Rule::OneOf(Constraint::Places(house, digit)) => Some((self.name.of_id(house), digit)),
            _ => None,
        };
        let (lines, digits): (Vec<&House>, Vec<Digit>) =
            self.rules().into_iter().filter_map(strong_link).unzip();
        let (say, name, digit) = (self.say, self.name, *digits.first()?);
        let mut ends = Vec::new();
        for line in &lines {
            let [one, other] = Vec::from_iter(self.position.candidates_in(line.set(), digit))[..]
            else {
                return None;
            };
            self.link(one, other, true);
            ends.extend([one, other]);
        }
        let (lines, corners) = (self.area(&lines), self.role(PURPLE, ends, say.these_corners()));
        let ((target, _), struck) = (self.target(), name.a_digit(self.struck_digit()?));
        self.write([say.fits_only_in(lines, name.a_digit(digit), corners)]);
        Some(if self.step.technique == Technique::HiddenRectangle {
            self.write([say.hidden_rectangle_why(struck, target, name.digit(digit))]);
            say.spot_hidden_rectangle(name.digit(digit))
        } else {
            self.write([say.rectangle_x_wing_why(struck, target)]);
            say.spot_rectangle_x_wing(name.digit(digit))
        })
    }
}
