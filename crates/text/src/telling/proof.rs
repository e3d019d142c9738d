//! Tells a proof, rule by rule and link by link.

use ninefold_grid::{Cell, CellSet, DigitSet};
use ninefold_logic::{Candidate, Constraint, Fact, Inference, Rule};

use super::Phrases;
use super::lists::grouped;
use super::naming::Namer;
use super::page::Page;
use super::remaining::Remaining;

pub(super) struct Narrator<'a> {
    pub(super) say: &'a Phrases,
    pub(super) name: Namer<'a>,
    pub(super) page: &'a mut Page,
    /// The candidates before the proof began.
    pub(super) start: &'a Remaining,
}

impl Narrator<'_> {
    /// Tells some inferences in turn, and returns what is left unless they end in a contradiction.
    pub(super) fn follow(
        &mut self,
        mut left: Remaining,
        inferences: &[Inference],
    ) -> Option<Remaining> {
        let mut inferences = inferences.iter().peekable();
        while let Some(Inference { rule, facts }) = inferences.next() {
            let mut facts = facts.clone();
            // Anything follows from a contradiction, but a reader needs only the contradiction.
            if left.cannot_meet(rule) {
                facts = vec![Fact::Contradiction];
            }
            // Placing a digit and striking it from its peers are one thought.
            if let (Rule::OneOf(constraint), &[Fact::On(placed)]) = (rule, &facts[..])
                && left.members(*constraint) == [placed]
            {
                let from_there = Rule::OneOf(Constraint::Cell(placed.cell));
                while let Some(next) = inferences.next_if(|next| next.rule == from_there) {
                    facts.extend(&next.facts);
                }
            }
            self.inference(&left, rule, &facts);
            self.link_up(&left, rule, &facts);
            if facts.contains(&Fact::Contradiction) {
                return None;
            }
            let before = left.clone();
            if let Some(emptied) = facts.iter().find_map(|&fact| left.learn(fact)) {
                let cell = self.name.cell(emptied);
                self.page.write(&match before.settled_digit(emptied) {
                    Some(digit) => self.say.but_it_is(cell, self.name.digit(digit)),
                    None => self.say.leaves_no_digit(cell),
                });
                return None;
            }
        }
        Some(left)
    }

    fn inference(&mut self, left: &Remaining, rule: &Rule, facts: &[Fact]) {
        match rule {
            Rule::OneOf(constraint) => self.one_of(left, *constraint, facts),
            Rule::Cover { bases, covers } => self.cover(left, bases, covers, facts),
            Rule::EveryWay(constraints) => self.every_way(left, constraints, facts),
            Rule::Deadly(pattern) => self.deadly(left, pattern, facts),
            Rule::Suppose(supposed, parts) => self.refute(left, *supposed, parts, facts),
            Rule::Either(candidates, parts) => self.either(left, candidates, parts, facts),
            Rule::Cases(cases) => self.cases(left, cases, facts),
        }
    }

    /// Writes a reason and what follows from it.
    pub(super) fn conclude(&mut self, reason: String, facts: &[Fact]) {
        self.page.write(&if facts.contains(&Fact::Contradiction) {
            self.say.impossible(reason)
        } else if facts.is_empty() {
            self.say.statement(reason)
        } else {
            self.say.therefore(reason, self.name.facts(facts))
        });
    }

    fn one_of(&mut self, left: &Remaining, constraint: Constraint, facts: &[Fact]) {
        let (say, name, members) = (self.say, self.name, left.members(constraint));
        if let [lone] = members[..]
            && left.settled_digit(lone.cell).is_some()
            && facts.iter().all(|fact| matches!(fact, Fact::Off(_)))
        {
            let facts = name.facts_seen_from(&members, facts);
            return self.page.write(&say.since(name.one_of(&members), facts));
        }
        // The reason already says that a lone candidate is true.
        let is_news =
            |fact: &Fact| !matches!((fact, &members[..]), (Fact::On(on), [lone]) if on == lone);
        let news: Vec<Fact> = facts.iter().copied().filter(is_news).collect();
        self.conclude(self.what_is_left(left, constraint), &news);
    }

    pub(super) fn what_is_left(&self, left: &Remaining, constraint: Constraint) -> String {
        let (say, name) = (self.say, self.name);
        match constraint {
            Constraint::Cell(cell) => {
                let digits = left.digits(cell);
                say.digits_left(digits.len(), name.cell(cell), name.any_digit(digits))
            }
            Constraint::Places(house, digit) => {
                let (places, taken) = (left.places(digit, house), left.taken(digit, house));
                let reason = say.places_left(
                    places.len(),
                    name.digit(digit),
                    name.house(house),
                    name.any_cell(places),
                );
                if taken.is_empty() { reason } else { say.with_taken(name.cells(taken), reason) }
            }
        }
    }

    fn every_way(&mut self, left: &Remaining, constraints: &[Constraint], facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for &constraint in constraints {
            match constraint {
                Constraint::Cell(cell) => {
                    cells.push(
                        say.cell_with_digits(name.cell(cell), name.any_digit(left.digits(cell))),
                    );
                }
                Constraint::Places(..) => places.push(constraint),
            }
        }
        let filling = (!cells.is_empty()).then(|| say.to_fill(name.all(cells)));
        let placing = (!places.is_empty()).then(|| say.to_place(name.constraints(&places)));
        self.page.write(&say.try_every_way(name.clauses(filling.into_iter().chain(placing))));
        self.page.write(&if facts.contains(&Fact::Contradiction) {
            say.no_way_works().to_owned()
        } else {
            say.in_every_way(name.facts(facts))
        });
    }

    fn deadly(&mut self, left: &Remaining, pattern: &[(Cell, DigitSet)], facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        let by_pair: Vec<(DigitSet, CellSet)> =
            grouped(pattern.iter().map(|&(cell, pair)| (pair, cell)));
        let escapes: Vec<Candidate> = (pattern.iter())
            .flat_map(|&(cell, pair)| {
                (left.digits(cell) - pair).iter().map(move |digit| Candidate::new(cell, digit))
            })
            .collect();
        let cells: CellSet = pattern.iter().map(|&(cell, _)| cell).collect();
        let is_whole_board =
            (name.size.cells()).all(|cell| cells.contains(cell) || left.digits(cell).len() < 2);
        self.page.write(&match by_pair[..] {
            [(pair, cells)] => say.deadly_pair(name.cells(cells), name.digits(pair)),
            _ if is_whole_board && escapes.is_empty() => say.deadly_board().to_owned(),
            _ if is_whole_board => say.deadly_board_without(name.candidates(&escapes)),
            _ => {
                let list = |&(pair, cells)| say.digits_in(name.digits(pair), name.cells(cells));
                say.deadly_pairs(name.groups(by_pair.iter().map(list)))
            }
        });
        let is_plain = matches!((facts, &escapes[..]), ([Fact::On(on)], [lone]) if on == lone);
        self.page.write(&match escapes.len() {
            0 => say.no_escape().to_owned(),
            _ if is_plain => say.escape(name.one_of(&escapes)),
            count => say.escape_and_so(name.one_of(&escapes), count, name.facts(facts)),
        });
    }
}
