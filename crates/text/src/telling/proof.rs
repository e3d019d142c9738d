//! Tells a proof from the checker's reasons, rule by rule and link by link.

use ninefold_grid::{Cell, CellSet, DigitSet};
use ninefold_proof::{Candidate, Checker, Constraint, Fact, Inference, Reason, Remaining, Why};

use super::Phrases;
use super::lists::grouped;
use super::naming::Namer;
use super::page::Page;

pub(super) struct Narrator<'a> {
    pub(super) say: &'a Phrases,
    pub(super) name: Namer<'a>,
    pub(super) page: &'a mut Page,
    pub(super) checker: &'a Checker<'a>,
    /// The candidates before the proof began.
    pub(super) start: &'a Remaining<'a>,
}

impl Narrator<'_> {
    /// Tells some reasons in turn, and returns whether they end with no contradiction.
    pub(super) fn follow(&mut self, reasons: &[Reason<'_>]) -> bool {
        let mut reasons = reasons.iter().peekable();
        while let Some(Reason { before, why, facts, emptied }) = reasons.next() {
            // Anything follows from a contradiction, but a reader needs only the contradiction.
            let mut facts =
                if why.is_impossible() { vec![Fact::Contradiction] } else { facts.to_vec() };
            let mut emptied = *emptied;
            // Placing a digit and striking it from its peers are one thought.
            if let (Why::OneOf(_, members), &[Fact::On(placed)]) = (why, &facts[..])
                && *members == [placed]
            {
                let is_from_there = |next: &&Reason<'_>| matches!(next.why, Why::OneOf(Constraint::Cell(cell), _) if cell == placed.cell);
                while let Some(next) = reasons.next_if(is_from_there) {
                    facts.extend(next.facts);
                    emptied = emptied.or(next.emptied);
                }
            }
            self.reason(before, why, &facts);
            self.link_up(before, why, &facts);
            if facts.contains(&Fact::Contradiction) {
                return false;
            }
            if let Some(emptied) = emptied {
                let cell = self.name.cell(emptied);
                self.page.write(&match before.settled_digit(emptied) {
                    Some(digit) => self.say.but_it_is(cell, self.name.digit(digit)),
                    None => self.say.leaves_no_digit(cell),
                });
                return false;
            }
        }
        true
    }

    /// Why a plainer form of an inference holds. Such a form is told only if the checker accepts it.
    pub(super) fn recheck<'p>(
        &self,
        left: &Remaining<'p>,
        plainer: &'p Inference,
    ) -> Option<Why<'p>> {
        Some(self.checker.reasons(left, std::slice::from_ref(plainer)).ok()?.pop()?.why)
    }

    pub(super) fn reason(&mut self, left: &Remaining<'_>, why: &Why<'_>, facts: &[Fact]) {
        match why {
            Why::OneOf(constraint, members) => self.one_of(left, *constraint, members, facts),
            Why::Cover { bases, covers, fins } => self.cover(left, bases, covers, fins, facts),
            Why::EveryWay(constraints) => self.every_way(left, constraints, facts),
            Why::Primitives(_) | Why::Total(_) => self.clue(left, why, facts),
            Why::Deadly(pattern, escapes) => self.deadly(left, pattern, escapes, facts),
            Why::Suppose(branch) => self.refute(branch, facts),
            Why::Either(candidates, branch) => self.either(candidates, branch, facts),
            Why::Cases(exhausted, cases) => self.cases(left, *exhausted, cases, facts),
        }
    }

    /// Writes a reason and what follows from it.
    pub(super) fn conclude(&mut self, reason: String, facts: &[Fact]) {
        self.conclude_from(&[], reason, facts);
    }

    /// The same, where one of these candidates is true and strikes the others.
    fn conclude_from(&mut self, sources: &[Candidate], reason: String, facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        self.page.infer(reason, facts, |reason, facts| match facts {
            _ if facts.contains(&Fact::Contradiction) => say.impossible(reason),
            [] => say.statement(reason),
            _ => say.therefore(reason, name.facts_by_clues(sources, facts)),
        });
    }

    fn one_of(
        &mut self,
        left: &Remaining<'_>,
        constraint: Constraint,
        members: &[Candidate],
        facts: &[Fact],
    ) {
        let (say, name) = (self.say, self.name);
        if let [lone] = *members
            && left.settled_digit(lone.cell).is_some()
            && facts.iter().all(|fact| matches!(fact, Fact::Off(_)))
        {
            let facts = name.facts_seen_from(members, facts);
            return self.page.write(&say.since(name.one_of(members), facts));
        }
        // The reason already says that a lone candidate is true.
        let is_news =
            |fact: &Fact| !matches!((fact, members), (Fact::On(on), [lone]) if on == lone);
        let news: Vec<Fact> = facts.iter().copied().filter(is_news).collect();
        self.conclude_from(members, self.what_is_left(left, constraint), &news);
    }

    pub(super) fn what_is_left(&self, left: &Remaining<'_>, constraint: Constraint) -> String {
        let (say, name) = (self.say, self.name);
        match constraint {
            Constraint::Cell(cell) => {
                let digits = left.digits(cell);
                say.digits_left(digits.len(), name.cell(cell), name.any_digit(digits))
            }
            Constraint::Places(house, digit) => {
                let house = name.of_id(house);
                let places = left.cells_with(digit, house.set());
                let is_taken = |&cell: &Cell| left.is_displaced(Candidate::new(cell, digit));
                let taken: CellSet = house.set().iter().filter(is_taken).collect();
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

    fn every_way(&mut self, left: &Remaining<'_>, constraints: &[Constraint], facts: &[Fact]) {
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

    fn deadly(
        &mut self,
        left: &Remaining<'_>,
        pattern: &[(Cell, DigitSet)],
        escapes: &[Candidate],
        facts: &[Fact],
    ) {
        let (say, name) = (self.say, self.name);
        let by_pair: Vec<(DigitSet, CellSet)> =
            grouped(pattern.iter().map(|&(cell, pair)| (pair, cell)));
        let cells: CellSet = pattern.iter().map(|&(cell, _)| cell).collect();
        let is_whole_board =
            (name.size.cells()).all(|cell| cells.contains(cell) || left.digits(cell).len() < 2);
        self.page.write(&match by_pair[..] {
            [(pair, cells)] => say.deadly_pair(name.cells(cells), name.digits(pair)),
            _ if is_whole_board && escapes.is_empty() => say.deadly_board().to_owned(),
            _ if is_whole_board => say.deadly_board_without(name.candidates(escapes)),
            _ => {
                let list = |&(pair, cells)| say.digits_in(name.digits(pair), name.cells(cells));
                say.deadly_pairs(name.groups(by_pair.iter().map(list)))
            }
        });
        let is_plain = matches!((facts, escapes), ([Fact::On(on)], [lone]) if on == lone);
        self.page.write(&match escapes.len() {
            0 => say.no_escape().to_owned(),
            _ if is_plain => say.escape(name.one_of(escapes)),
            count => say.escape_and_so(name.one_of(escapes), count, name.facts(facts)),
        });
    }
}
