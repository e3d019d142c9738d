//! Tells the rules that suppose something, with what follows from it indented.

use ninefold_proof::{Branch, Candidate, Constraint, Fact, Remaining};

use super::Link;
use super::proof::Narrator;
use super::statements::{cells_of, struck_by};

impl Narrator<'_> {
    pub(super) fn refute(&mut self, branch: &Branch<'_>, facts: &[Fact]) {
        self.page.write(&self.say.suppose(self.name.facts(&branch.supposed)));
        self.branch(branch, &[]);
        self.page.write(&self.say.supposition_fails(self.name.facts(facts)));
    }

    pub(super) fn either(
        &mut self,
        candidates: &[Candidate],
        otherwise: &Branch<'_>,
        facts: &[Fact],
    ) {
        if candidates.is_empty() {
            self.follow(&otherwise.reasons);
            return;
        }
        let (say, name, all_off) = (self.say, self.name, &otherwise.supposed);
        if struck_by(facts).len() == facts.len() {
            // That a cell holds only one digit goes without saying.
            let is_one_cell = (cells_of(candidates) | cells_of(&struck_by(facts))).len() == 1;
            self.page.write(&match is_one_cell {
                true => say.case_is_plain(name.one_of(candidates)),
                false => {
                    say.if_then(name.one_of(candidates), name.facts_seen_from(candidates, facts))
                }
            });
            self.page.attach(Link::striking(name.rules, candidates, facts));
            self.page.write(&say.suppose_instead(name.facts(all_off)));
        } else {
            self.page.write(&say.either_or_not(name.one_of(candidates)));
            self.page.write(&say.suppose(name.facts(all_off)));
        }
        let is_possible = self.branch(otherwise, facts);
        self.gather(2, 1 + usize::from(is_possible), facts);
    }

    pub(super) fn cases(
        &mut self,
        left: &Remaining<'_>,
        exhausted: Option<Constraint>,
        cases: &[Branch<'_>],
        facts: &[Fact],
    ) {
        let (say, name) = (self.say, self.name);
        let supposed_off: Vec<Candidate> =
            cases.iter().flat_map(|it| struck_by(&it.supposed)).collect();
        self.page.write(&match exhausted {
            Some(constraint) => say.take_each_case(self.what_is_left(left, constraint)),
            None => say.either_or_not(name.one_of(&supposed_off)),
        });
        let mut possible = 0;
        for case in cases {
            let supposition = name.facts(&case.supposed);
            if case.reasons.is_empty() {
                self.page.write(&if facts == case.supposed {
                    say.case_is_plain(supposition)
                } else {
                    say.if_then(supposition, name.facts(facts))
                });
                possible += 1;
            } else {
                self.page.write(&say.suppose(supposition));
                possible += usize::from(self.branch(case, facts));
            }
        }
        self.gather(cases.len(), possible, facts);
    }

    /// Follows a supposition to the facts aimed at, and returns whether it is possible.
    pub(super) fn branch(
        &mut self,
        Branch { supposed, reasons }: &Branch<'_>,
        aims: &[Fact],
    ) -> bool {
        self.page.depth += 1;
        let is_possible = self.follow(reasons);
        // Placing a digit strikes the others of its cell without a word, so say which matter.
        let is_said =
            |aim: &Fact| supposed.contains(aim) || reasons.iter().any(|it| it.facts.contains(aim));
        let unsaid: Vec<Fact> =
            struck_by(aims).into_iter().map(Fact::Off).filter(|aim| !is_said(aim)).collect();
        if is_possible && !unsaid.is_empty() {
            self.page.write(&self.say.holds_no_other(self.name.facts(&unsaid)));
        }
        self.page.depth -= 1;
        is_possible
    }

    /// Says what the cases have in common.
    fn gather(&mut self, cases: usize, possible: usize, facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        self.page.write(&if facts.contains(&Fact::Contradiction) {
            say.every_case_fails().to_owned()
        } else if possible < cases {
            say.in_the_cases_left(possible, name.facts_of_cases(facts, possible))
        } else {
            say.in_every_case(cases, name.facts_of_cases(facts, cases))
        });
    }
}
