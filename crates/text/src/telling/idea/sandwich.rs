//! A sandwich's gap, and what fills it.

use ninefold_grid::{CellSet, DigitSet};
use ninefold_logic::Technique;
use ninefold_logic::demand::{Demand, Filling};
use ninefold_proof::Candidate;
use ninefold_rules::combinations;

use super::clues::{MOST_WAYS_LISTED, added};
use super::{GREEN, Idea, PURPLE};
use crate::telling::statements::digits_of;

/// More gaps than this are not listed.
const MOST_GAPS_LISTED: usize = 3;

impl Idea<'_> {
    pub(super) fn sandwich(&mut self) -> Option<()> {
        let (rank, demand) = (self.first_rank()?, self.demand()?);
        let (total, left) =
            (self.name.rules.clue_of(rank)?.number()?, demand.fillings_left(self.position));
        self.state_clue(rank)?;
        let told = match self.step.technique {
            Technique::SandwichGap => self.gap(&demand, &left, total as i32),
            _ => self.filling(&demand, &left),
        };
        if told.is_none() {
            self.no_way();
        }
        Some(())
    }

    fn gap(&mut self, demand: &Demand, left: &[Filling], total: i32) -> Option<()> {
        let (say, name, cells) = (self.say, self.name, &demand.cells);
        let (crusts, mut gaps) =
            (Filling::crusts(cells.len()), Vec::from_iter(left.iter().map(|it| it.ends)));
        gaps.sort_unstable();
        gaps.dedup();
        let count_ending_at =
            |cell| gaps.iter().filter(|ends| ends.iter().any(|&at| cells[at] == cell)).count();
        let is_explained = |it: &Candidate| {
            count_ending_at(it.cell) == if crusts.contains(it.digit) { 0 } else { gaps.len() }
        };
        self.struck().iter().all(is_explained).then_some(())?;
        let fits = |&length: &usize| {
            combinations(name.size.digits() - crusts, length, total).next().is_some()
        };
        let lengths = Vec::from_iter((0..cells.len() - 1).filter(fits));
        self.write([match lengths[..] {
            [0] => say.side_by_side().to_owned(),
            _ => say.gap_takes(lengths.last()?, name.any(lengths.iter().map(usize::to_string))),
        }]);
        let ends: CellSet = gaps.iter().flatten().map(|&at| cells[at]).collect();
        let pair = name.digits(crusts);
        let mut members = self.contents(ends);
        members.retain(|it| crusts.contains(it.digit));
        self.mark(GREEN, members);
        let is_across = name.size.direction(cells[0], cells[1]).0 == 0;
        let gap = |ends: &[usize; 2]| {
            let mut ranks = ends
                .map(|at| name.size.row_and_column(cells[at]))
                .map(|(row, column)| 1 + if is_across { column } else { row });
            ranks.sort_unstable();
            let numbers = say.numbers_and(ranks[0], ranks[1]);
            if is_across { say.columns(2, numbers) } else { say.rows(2, numbers) }
        };
        let sentence = match gaps.len() {
            ..=MOST_GAPS_LISTED => {
                say.gaps_that_fit(pair, gaps.iter().map(gap).reduce(|a, b| say.clauses_or(a, b))?)
            }
            _ if (digits_of(&self.struck()) - crusts).is_empty() => {
                say.no_gap_ends(self.target().0)
            }
            _ => say.gaps_end_in(pair, self.these_cells(GREEN, ends)),
        };
        self.write([sentence]);
        Some(())
    }

    fn filling(&mut self, demand: &Demand, left: &[Filling]) -> Option<()> {
        let (say, name, cells, ends) = (self.say, self.name, &demand.cells, left.first()?.ends);
        left.iter().all(|it| it.ends == ends).then_some(())?;
        let inside: CellSet = cells[ends[0] + 1..ends[1]].iter().copied().collect();
        let sets = || left.iter().map(|it| it.digits);
        let (used, needed): (DigitSet, _) =
            (sets().flatten().collect(), sets().reduce(|a, b| a & b)?);
        let (within, outside): (Vec<_>, Vec<_>) =
            self.struck().into_iter().partition(|it| inside.contains(it.cell));
        let is_explained =
            (digits_of(&within) & used).is_empty() && (digits_of(&outside) - needed).is_empty();
        (is_explained && !inside.is_empty()).then_some(())?;
        self.mark(PURPLE, self.contents(CellSet::from(cells[ends[0]]) | cells[ends[1]]));
        let these = self.these_cells(GREEN, inside);
        self.write([match left.len() {
            ..=MOST_WAYS_LISTED => {
                say.filling_holds(these, inside.len(), name.any(sets().map(added)))
            }
            _ => say.filling_keeps_to(these, name.digits(used)),
        }]);
        if !outside.is_empty() {
            self.write([say.filling_uses(name.digits(digits_of(&outside)))]);
        }
        Some(())
    }
}
