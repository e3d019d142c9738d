//! Gathers offers, easy grades first, until no harder one could give a cheaper plan.

use ninefold_logic::{Cancelled, Step, Technique};
use ninefold_proof::{Fact, Position};

use crate::budget::Budget;
use crate::cover::cheapest;
use crate::effort::{GRADES, least_effort};
use crate::offer::{Offer, hides_a_single};
use crate::{Goal, Single};

/// Whoever can do it with pairs is not shown a chain, however many pairs that would save.
const GRADES_BEYOND_THE_FIRST_PLAN: usize = 2;

pub(crate) struct Gathering<'a> {
    start: &'a Position,
    goal: Goal,
    shown: &'a [Fact],
    budget: &'a Budget<'a>,
    offers: Vec<Offer>,
    /// The start, after every offer so far.
    reached: Position,
    round: usize,
    /// The effort that a plan must stay under: at first the goal's, and then the best plan's.
    limit: u32,
    best: Option<Vec<Step>>,
}

impl<'a> Gathering<'a> {
    pub(crate) fn new(
        start: &'a Position,
        goal: Goal,
        shown: &'a [Fact],
        budget: &'a Budget<'a>,
    ) -> Self {
        let (reached, limit) = (start.clone(), goal.most_effort() + 1);
        Self {
            start,
            goal,
            shown,
            budget,
            offers: Vec::new(),
            reached,
            round: 0,
            limit,
            best: None,
        }
    }

    /// The steps of the best plan, each as it was found. None is easier than `easiest` at the start.
    pub(crate) fn run(mut self, easiest: &Step) -> Result<Option<Vec<Step>>, Cancelled> {
        self.deepen(Technique::NakedSingle)?;
        let (mut searched, mut grades_left) =
            (Technique::NakedSingle, GRADES_BEYOND_THE_FIRST_PLAN + 1);
        for (last, effort) in grades(self.start).filter(|&(last, _)| last >= easiest.technique) {
            grades_left -= usize::from(self.best.is_some());
            if effort >= self.limit || grades_left == 0 {
                break;
            }
            for technique in techniques(last).filter(|&it| it > searched && it >= easiest.technique)
            {
                let steps = self.budget.all_steps(self.start, technique)?;
                self.add(steps, self.start);
            }
            searched = last;
            self.deepen(last)?;
        }
        if self.goal == Goal::AnyDigit {
            self.go_beyond_the_grades(easiest)?;
        }
        Ok(self.best)
    }

    /// Each of these steps is dear to find, so they are taken one at a time.
    fn go_beyond_the_grades(&mut self, easiest: &Step) -> Result<(), Cancelled> {
        while self.best.is_none() {
            let next = match self.offers.is_empty() && self.is_new(easiest) {
                true => Some(easiest.clone()),
                false => self.budget.next_step(&self.reached, Technique::HARDEST)?,
            };
            if !self.add(Vec::from_iter(next), &self.reached.clone()) {
                break;
            }
            self.deepen(Technique::HiddenTriple)?;
        }
        Ok(())
    }

    /// Adds the steps that the offers so far open up, round after round, and weighs the plans.
    fn deepen(&mut self, hardest: Technique) -> Result<(), Cancelled> {
        let cheapest_elimination = grades(self.start)
            .find(|&(last, _)| last > Technique::LastCell)
            .map_or(0, |(_, effort)| effort);
        for depth in 1.. {
            self.advance();
            let (position, mut has_more) = (self.reached.clone(), false);
            if self.goal != Goal::AnyDigit {
                has_more |= self.add(self.singles(), &position);
            }
            let spare = self.limit.saturating_sub(depth * cheapest_elimination);
            for technique in techniques(hardest).take_while(|&it| least_effort(it) < spare) {
                let steps = self.budget.all_steps(&position, technique)?;
                has_more |= self.add(steps, &position);
            }
            if !has_more {
                break;
            }
        }
        Ok(())
    }

    /// Ends a round, and looks for a better plan among the offers so far.
    fn advance(&mut self) {
        for Offer { step, .. } in &self.offers {
            // The digit that ends a plan is not written, so that the other ways to it stay in sight.
            if !self.goal.is_met_by(step) {
                self.reached.apply(step);
            }
        }
        self.round += 1;
        let ending = |step: Step| Offer::new(step, &self.reached, self.start, self.round);
        let singles =
            self.singles().into_iter().filter(|it| self.goal.is_met_by(it) && self.is_new(it));
        let others = self.offers.iter().filter(|it| self.goal.is_met_by(&it.step)).cloned();
        let endings: Vec<Offer> = singles.map(ending).chain(others).collect();
        if let Some(plan) = cheapest(&self.offers, &endings, self.limit) {
            self.limit = plan.iter().map(|offer| offer.effort).sum();
            self.best = Some(plan.into_iter().map(|offer| offer.step.clone()).collect());
        }
    }

    fn singles(&self) -> Vec<Step> {
        Single::all(&self.reached).filter_map(|it| it.to_step(&self.reached)).collect()
    }

    /// Whether any of these steps, found in this position, leads further.
    fn add(&mut self, mut steps: Vec<Step>, position: &Position) -> bool {
        steps.retain(|step| self.is_new(step) && !hides_a_single(step, position));
        let leads_further = steps.iter().any(|step| !self.goal.is_met_by(step));
        let (start, round) = (self.start, self.round);
        self.offers.extend(steps.into_iter().map(|step| Offer::new(step, position, start, round)));
        leads_further
    }

    fn is_new(&self, step: &Step) -> bool {
        step.conclusions().any(|fact| !self.shown.contains(&fact))
    }
}

/// Those that have a technique for this puzzle.
fn grades(position: &Position) -> impl Iterator<Item = (Technique, u32)> {
    let has_clues = !position.rules().clues().is_empty();
    GRADES.into_iter().filter(move |&(last, _)| has_clues || last >= Technique::Pointing)
}

/// Those beyond the singles, up to this one.
fn techniques(hardest: Technique) -> impl Iterator<Item = Technique> {
    Technique::usual()
        .skip_while(|&it| it <= Technique::NakedSingle)
        .take_while(move |&it| it <= hardest)
}
