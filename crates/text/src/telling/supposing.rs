//! Tells the rules that suppose something, with what follows from it indented.

use ninefold_logic::{Candidate, Constraint, Fact, Inference};

use super::Link;
use super::proof::Narrator;
use super::remaining::Remaining;
use super::statements::struck_by;

impl Narrator<'_> {
    pub(super) fn refute(
        &mut self,
        left: &Remaining,
        supposed: Fact,
        parts: &[Inference],
        facts: &[Fact],
    ) {
        self.page.write(&self.say.suppose(self.name.facts(&[supposed])));
        self.branch(left, &[supposed], parts, &[]);
        self.page.write(&self.say.supposition_fails(self.name.facts(facts)));
    }

    pub(super) fn either(
        &mut self,
        left: &Remaining,
        candidates: &[Candidate],
        parts: &[Inference],
        facts: &[Fact],
    ) {
        if candidates.is_empty() {
            self.follow(left.clone(), parts);
            return;
        }
        let (say, name) = (self.say, self.name);
        let all_off: Vec<Fact> = candidates.iter().copied().map(Fact::Off).collect();
        if struck_by(facts).len() == facts.len() {
            self.page.write(
                &say.if_then(name.one_of(candidates), name.facts_seen_from(candidates, facts)),
            );
            self.page.attach(Link::striking(name.size, candidates, facts));
            self.page.write(&say.suppose_instead(name.facts(&all_off)));
        } else {
            self.page.write(&say.either_or_not(name.one_of(candidates)));
            self.page.write(&say.suppose(name.facts(&all_off)));
        }
        let is_possible = self.branch(left, &all_off, parts, facts);
        self.gather(2, 1 + usize::from(is_possible), facts);
    }

    pub(super) fn cases(
        &mut self,
        left: &Remaining,
        cases: &[(Fact, Vec<Inference>)],
        facts: &[Fact],
    ) {
        let (say, name) = (self.say, self.name);
        let on = |(supposed, _): &(Fact, _)| match *supposed {
            Fact::On(candidate) => Some(candidate),
            _ => None,
        };
        let supposed_on: Vec<Candidate> = cases.iter().filter_map(on).collect();
        self.page.write(&match self.exhausted_by(left, &supposed_on) {
            Some(constraint) if supposed_on.len() == cases.len() => {
                say.take_each_case(self.what_is_left(left, constraint))
            }
            _ => say.either_or_not(name.one_of(&supposed_on)),
        });
        let mut possible = 0;
        for (supposed, parts) in cases {
            let supposition = name.facts(&[*supposed]);
            if parts.is_empty() {
                self.page.write(&if facts == [*supposed] {
                    say.case_is_plain(supposition)
                } else {
                    say.if_then(supposition, name.facts(facts))
                });
                possible += 1;
            } else {
                self.page.write(&say.suppose(supposition));
                possible += usize::from(self.branch(left, &[*supposed], parts, facts));
            }
        }
        self.gather(cases.len(), possible, facts);
    }

    /// Follows a supposition to the facts aimed at, and returns whether it is possible.
    pub(super) fn branch(
        &mut self,
        left: &Remaining,
        supposed: &[Fact],
        parts: &[Inference],
        aims: &[Fact],
    ) -> bool {
        self.page.depth += 1;
        let end = self.follow(left.with(supposed), parts);
        // Placing a digit strikes the others of its cell without a word, so say which matter.
        let is_said = |aim: &Fact| {
            supposed.contains(aim) || parts.iter().any(|part| part.facts.contains(aim))
        };
        let unsaid: Vec<Fact> =
            struck_by(aims).into_iter().map(Fact::Off).filter(|aim| !is_said(aim)).collect();
        if end.is_some() && !unsaid.is_empty() {
            self.page.write(&self.say.holds_no_other(self.name.facts(&unsaid)));
        }
        self.page.depth -= 1;
        end.is_some()
    }

    /// Says what the cases have in common.
    fn gather(&mut self, cases: usize, possible: usize, facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        self.page.write(&if facts.contains(&Fact::Contradiction) {
            say.every_case_fails().to_owned()
        } else if possible < cases {
            say.in_the_cases_left(possible, name.facts(facts))
        } else {
            say.in_every_case(cases, name.facts(facts))
        });
    }

    /// A constraint that has nothing left but these candidates.
    fn exhausted_by(&self, left: &Remaining, candidates: &[Candidate]) -> Option<Constraint> {
        let &Candidate { cell, digit } = candidates.first()?;
        let houses = self.name.size.layout().houses_of(cell);
        let places = houses.map(|house| Constraint::Places(house, digit));
        [Constraint::Cell(cell)].into_iter().chain(places).find(|&constraint| {
            left.members(constraint).iter().all(|member| candidates.contains(member))
        })
    }
}
