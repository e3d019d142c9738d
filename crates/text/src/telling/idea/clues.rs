//! What the ideas about clues have in common, and the two that suit any clue.

use ninefold_grid::{CellSet, DigitSet};
use ninefold_logic::Reach;
use ninefold_logic::demand::{Demand, cells_read, sum_of};
use ninefold_proof::{Candidate, Rule};
use ninefold_rules::{Clue, Rule as ClueRule};

use super::{Badge, GREEN, Idea, Look, Mention};
use crate::telling::statements::{cells_of, digits_of};

/// More ways than this are counted, and not listed.
pub(super) const MOST_WAYS_LISTED: usize = 5;

impl<'a> Idea<'a> {
    /// Permutations and required digits.
    pub(super) fn any_clue(&mut self) -> Option<()> {
        if sum_of(self.name.rules, self.first_rule()?).is_some() {
            return self.sum();
        }
        let (rank, demand) = (self.first_rank()?, self.demand()?);
        self.state_clue(rank)?;
        if self.strikes_outside() {
            self.required(&demand)
        } else {
            self.hidden_in(&demand).or_else(|| {
                self.no_way();
                Some(())
            })
        }
    }

    /// The plainest reason that always holds.
    pub(super) fn no_way(&mut self) {
        let (say, (target, count), struck) = (self.say, self.target(), digits_of(&self.struck()));
        let crossed_out = self.crossed_out().0;
        self.write([match count {
            _ if !self.step.placements.is_empty() => say.no_way_with_other(target),
            1 => say.no_way_with(self.name.any_digit(struck), target),
            _ => say.no_way_with_any(crossed_out),
        }]);
    }

    /// Why the cells that see every place of a digit in a clue lose it.
    pub(super) fn required(&mut self, demand: &Demand) -> Option<()> {
        let needs = self.needs(demand, digits_of(&self.step.eliminations), Look::Part(GREEN));
        self.mark(GREEN, self.step.premises.clone());
        let sees = self.sees_every_place(demand.cells.iter().copied().collect());
        self.write([self.say.statement(needs), self.say.statement(sees)]);
        Some(())
    }

    /// Why a digit is placed, if a clue needs it and has no other cell for it.
    pub(super) fn hidden_in(&mut self, demand: &Demand) -> Option<()> {
        let (position, &Candidate { digit, .. }) = (self.position, self.step.placements.first()?);
        let places = demand.cells.iter().filter(|&&cell| position.options(cell).contains(digit));
        (places.count() == 1 && demand.narrow(&mut demand.options(position))?.contains(digit))
            .then_some(())?;
        let (needs, (target, _)) = (self.needs(demand, digit.into(), Look::Area), self.target());
        self.write([self.say.only_place_for_needed(needs, target, self.name.digit(digit))]);
        Some(())
    }

    /// Says that every way to fill a clue uses some digits.
    fn needs(&mut self, demand: &Demand, digits: DigitSet, look: Look) -> String {
        let (say, name, digits) = (self.say, self.name, self.name.digits(digits));
        let sets = demand.sets_left(self.position).filter(|sets| sets.len() <= MOST_WAYS_LISTED);
        let is_sum = sum_of(name.rules, &demand.rule).is_some();
        let cells: CellSet = demand.cells.iter().copied().collect();
        let is_whole = cells == cells_read(name.rules, &demand.rule);
        let pointing =
            if is_whole { say.these_cells(cells.len()) } else { say.its_empty_cells().to_owned() };
        let cells = self.point(Mention { look, cells }, pointing, name.cells(cells));
        let set = |set: DigitSet| if is_sum { added(set) } else { self.run(set) };
        match sets.as_deref() {
            Some(&[only]) => say.only_set_needs(cells, set(only)),
            Some(sets) => {
                say.every_set_needs(cells, name.any(sets.iter().copied().map(set)), digits)
            }
            None => say.every_way_needs(cells, digits),
        }
    }

    pub(super) fn sees_every_place(&mut self, cells: CellSet) -> String {
        let (say, name, struck) = (self.say, self.name, &self.step.eliminations);
        let places = Vec::from_iter(self.position.candidates_in(cells, digits_of(struck)));
        for place in &places {
            let alike = Vec::from_iter(struck.iter().copied().filter(|it| it.digit == place.digit));
            self.means.extend(name.rules_between(&[*place], &alike));
        }
        match digits_of(struck).only() {
            Some(digit) => self.target_sees(&say.every_place_there(name.digit(digit))),
            None => say.each_sees_its_places(self.crossed_out().0),
        }
    }

    /// "2 to 5" for a run, and otherwise its digits.
    pub(super) fn run(&self, set: DigitSet) -> String {
        match (set.first(), set.last()) {
            (Some(low), Some(high)) if set.len() > 2 && high.index() - low.index() < set.len() => {
                self.say.digit_range(self.name.digit(low), self.name.digit(high))
            }
            _ => Vec::from_iter(set.iter().map(|it| self.name.digit(it))).join("–"),
        }
    }

    /// Says what the clue of a primitive asks.
    pub(super) fn state_clue(&mut self, rank: usize) -> Option<()> {
        let (say, name, clue) = (self.say, self.name, self.name.rules.clue_of(rank)?);
        let count = say.number(CellSet::from_iter(clue.cells.iter().copied()).len());
        let sentence = match clue.rule {
            ClueRule::Cage | ClueRule::LittleKiller if let Some(total) = clue.number() => {
                say.clue_adds_up(self.clue(rank)?, total)
            }
            ClueRule::Cage | ClueRule::ExtraRegion => say.clue_has_no_repeat(self.clue(rank)?),
            ClueRule::Arrow | ClueRule::PillArrow => {
                say.arrow_adds_up(self.clue(rank)?, clue.rule.id())
            }
            ClueRule::RegionSum => say.region_sum_is_even(self.clue(rank)?),
            ClueRule::Thermo => say.thermometer_rises(self.clue(rank)?),
            ClueRule::Renban => say.renban_holds(self.clue(rank)?, count),
            ClueRule::Between => say.line_lies_between(self.clue(rank)?),
            ClueRule::Quadruple => say.quadruple_holds(
                self.clue(rank)?,
                name.all(clue.digits().map(|it| name.digit(it))),
            ),
            ClueRule::Sandwich => {
                let line = self.area(&[name.house_holding(clue.cells.iter().copied().collect())?]);
                self.look_at(&line);
                say.sandwich_adds_up(line, name.digit(name.size.digits().last()?), clue.number()?)
            }
            _ => {
                let cells = cells_read(name.rules, self.first_rule()?);
                let pair = self.pointed(Look::Area, cells);
                self.drawing.shaded |= cells;
                self.look_at(&pair);
                self.rule_text(clue)
            }
        };
        self.write([sentence]);
        Some(())
    }

    pub(super) fn rule_text(&self, clue: &Clue) -> String {
        self.say.words().rule_text(clue.rule, clue.number(), self.name.size)
    }

    /// Shades the clue of a primitive, and gives "this cage".
    pub(super) fn clue(&mut self, rank: usize) -> Option<String> {
        let (say, rules) = (self.say, self.name.rules);
        let clue = rules.clue_of(rank)?;
        let cells: CellSet = match clue.cells.is_empty() {
            true => rules.constraints()[rank].primitive.cells().into_iter().collect(),
            false => clue.cells.iter().copied().collect(),
        };
        self.drawing.shaded |= cells;
        let named = self.name.clue(clue);
        let pointing = if clue.cells.is_empty() {
            named.clone()
        } else {
            say.this(say.clue_noun(clue.rule.id()))
        };
        let phrase = self.point(Mention { look: Look::Area, cells }, pointing, named);
        self.look_at(&phrase);
        Some(phrase)
    }

    /// Makes a phrase the step's clue, unless it has one.
    pub(super) fn look_at(&mut self, phrase: &str) {
        if self.subject.is_none() && self.step.technique.reach() == Reach::Variants {
            self.subject = Some(self.phrasing.sentence(&self.say.look_at(phrase)));
        }
    }

    pub(super) fn pointed(&mut self, look: Look, cells: CellSet) -> String {
        self.point(
            Mention { look, cells },
            self.say.these_cells(cells.len()),
            self.name.cells(cells),
        )
    }

    /// What some cells hold or keep.
    pub(super) fn contents(&self, cells: CellSet) -> Vec<Candidate> {
        let all = cells.iter().flat_map(|cell| {
            self.position.options(cell).iter().map(move |digit| Candidate::new(cell, digit))
        });
        let struck = self.struck();
        all.filter(|it| !struck.contains(it) && !self.step.placements.contains(it)).collect()
    }

    /// Marks that, and gives "these two cells".
    pub(super) fn these_cells(&mut self, badge: Badge, cells: CellSet) -> String {
        if cells == cells_of(&self.step.placements) {
            return self.target().0;
        }
        self.mark(badge, self.contents(cells));
        self.pointed(Look::Part(badge), cells)
    }

    /// The same for a phrase of their own.
    pub(super) fn called(
        &mut self,
        badge: Badge,
        cells: CellSet,
        role: impl Into<String>,
    ) -> String {
        let role = role.into();
        let named = self.say.role_with_cells(&role, self.name.cells(cells));
        self.mark(badge, self.contents(cells));
        self.point(Mention { look: Look::Part(badge), cells }, role, named)
    }

    /// The candidates that go, those that a placement displaces among them.
    pub(super) fn struck(&self) -> Vec<Candidate> {
        let displaced = self.step.placements.iter().flat_map(|placed| {
            self.position.candidates_in(placed.cell, self.name.size.digits() - placed.digit)
        });
        displaced.chain(self.step.eliminations.iter().copied()).collect()
    }

    /// The cells that it concludes for.
    pub(super) fn concluded(&self) -> CellSet {
        cells_of(&self.step.placements) | cells_of(&self.step.eliminations)
    }

    pub(super) fn strikes_outside(&self) -> bool {
        self.first_rule()
            .is_some_and(|rule| !self.concluded().is_within(cells_read(self.name.rules, rule)))
    }

    pub(super) fn ranks(&self) -> Option<&'a [usize]> {
        let Rule::Primitives(ranks) = self.first_rule()? else { return None };
        Some(ranks)
    }

    pub(super) fn first_rank(&self) -> Option<usize> {
        self.ranks()?.first().copied()
    }

    pub(super) fn demand(&self) -> Option<Demand> {
        Demand::of(self.position, self.ranks()?.to_vec())
    }
}

/// "1 + 2 + 4", which no line's end may cut.
pub(super) fn added(digits: DigitSet) -> String {
    Vec::from_iter(digits.iter().map(|digit| digit.value().to_string())).join("\u{A0}+\u{A0}")
}
