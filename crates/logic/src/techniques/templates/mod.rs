//! A *template* is one way to put a digit in every row, column and box.
//!
//! A place that no template uses is *deleted*, and a place that all of them use is *set*. A cell
//! that is set is closed to the templates of the other digits, which may then show more.

mod ways;

use std::collections::BTreeSet;

use ninefold_grid::{Digit, SmallCellSet};

pub(super) use self::ways::Ways;
use crate::finder::Finder;
use crate::{
    Cancelled, Candidate, Constraint, Deduction, Fact, Inference, Rule, SmallPosition, Technique,
};

/// The checker tries the ways afresh for each fact, and only so many for one inference.
const MOST_FACTS: usize = 8;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let digits = position.size().digits();
    let ways = digits.iter().map(|digit| Ways::of(position, digit)).collect();
    let mut templates = Templates { position, ways, set: Vec::new() };
    let mut offered = Vec::new();
    loop {
        let mut newly_set = Vec::new();
        for digit in digits {
            finder.proceed()?;
            let (mut wanted, facts) = (Vec::new(), templates.facts(digit, &templates.set));
            for fact in facts {
                if let Fact::On(candidate) = fact
                    && !templates.set.contains(&candidate)
                {
                    newly_set.push(candidate);
                }
                let is_setting = matches!(fact, Fact::On(_));
                if is_setting == (finder.technique == Technique::TemplateSet)
                    && !offered.contains(&fact)
                {
                    wanted.push(fact);
                }
            }
            wanted.chunks(MOST_FACTS).for_each(|facts| templates.offer(finder, digit, facts));
            offered.extend(wanted);
        }
        if newly_set.is_empty() || finder.is_satisfied() {
            return Ok(());
        }
        templates.set.extend(newly_set);
    }
}

struct Templates<'a> {
    position: &'a SmallPosition,
    ways: Vec<Ways<'a>>,
    /// The candidates set so far. Each rests only on those before it.
    set: Vec<Candidate>,
}

impl Templates<'_> {
    /// What a digit's templates show once some candidates are set: nothing, if none is left.
    fn facts(&self, digit: Digit, set: &[Candidate]) -> Vec<Fact> {
        let (ways, places) = (&self.ways[digit.index()], self.position.cells_with(digit));
        let closed: SmallCellSet =
            set.iter().filter(|other| other.digit != digit).map(|other| other.cell).collect();
        let used = ways.used(places - closed);
        if used.is_empty() {
            return Vec::new();
        }
        let certain = self.position.candidates_in(ways.certain(used), digit);
        let unused = self.position.candidates_in(places - used, digit);
        certain.map(Fact::On).chain(unused.map(Fact::Off)).collect()
    }

    /// Those of the candidates set that these facts cannot do without.
    fn grounds(&self, digit: Digit, facts: &[Fact], set: &[Candidate]) -> Vec<Candidate> {
        let is_in_the_way = |other: &Candidate| {
            other.digit != digit && self.position.cells_with(digit).contains(other.cell)
        };
        let mut grounds: Vec<Candidate> = set.iter().copied().filter(is_in_the_way).collect();
        // The latest are dropped first, since they have the longest proofs.
        for at in (0..grounds.len()).rev() {
            let ground = grounds.remove(at);
            let shown = self.facts(digit, &grounds);
            if !facts.iter().all(|fact| shown.contains(fact)) {
                grounds.insert(at, ground);
            }
        }
        grounds
    }

    fn offer(&self, finder: &mut Finder<'_>, digit: Digit, facts: &[Fact]) {
        let mut needed = BTreeSet::from_iter(self.grounds(digit, facts, &self.set));
        let mut inferences = vec![self.inference(digit, facts)];
        for (at, &candidate) in self.set.iter().enumerate().rev() {
            if needed.contains(&candidate) {
                let fact = [Fact::On(candidate)];
                needed.extend(self.grounds(candidate.digit, &fact, &self.set[..at]));
                inferences.push(self.inference(candidate.digit, &fact));
            }
        }
        inferences.reverse();
        let used = self.ways[digit.index()].used(self.position.cells_with(digit));
        let pattern = self.position.candidates_in(used, digit).chain(needed);
        let pattern = pattern.filter(|&candidate| !facts.contains(&Fact::Off(candidate)));
        // What the proof shows of other digits on the way is left to steps of their own.
        let conclusions = Deduction::new([], vec![self.inference(digit, facts)]);
        let Deduction { premises, inferences, .. } = Deduction::new(pattern, inferences);
        finder.offer_deduction(Deduction { premises, inferences, ..conclusions });
    }

    fn inference(&self, digit: Digit, facts: &[Fact]) -> Inference {
        let rows =
            self.ways[digit.index()].rows.iter().map(|row| Constraint::Places(row.id(), digit));
        Inference::new(Rule::EveryWay(rows.collect()), facts.iter().copied())
    }
}
