//! Sums: first where one comes from, a clue or the rule of 45, and then the plainest arithmetic
//! that gives the conclusion.

use ninefold_grid::{Cell, CellSet, DigitSet};
use ninefold_logic::Technique;
use ninefold_logic::demand::{Bound, Demand, Extreme, sum_of};
use ninefold_proof::{Position, Rule};
use ninefold_rules::{Primitive, Rule as ClueRule, combinations, total_of};

use super::clues::{MOST_WAYS_LISTED, added};
use super::{GREEN, Idea, Look, Mention, ORANGE, PURPLE};
use crate::telling::statements::digits_of;

/// More numbers than this are given as their total alone.
const MOST_ADDED_ALOUD: usize = 6;

/// Terms that add up to a total, of which some are added.
struct Sum {
    terms: Vec<(Cell, i32)>,
    total: i32,
    is_arrow: bool,
}

impl Sum {
    fn cells(&self, is_wanted: impl Fn(i32) -> bool) -> CellSet {
        self.terms.iter().filter(|term| is_wanted(term.1)).map(|term| term.0).collect()
    }

    fn factor(&self, cell: Cell) -> Option<i32> {
        Some(self.terms.iter().find(|term| term.0 == cell)?.1)
    }

    /// What the open cells must add.
    fn rest(&self, position: &Position) -> i32 {
        let written = |&(cell, factor): &(Cell, i32)| {
            Some(factor * i32::from(position.digits()[cell]?.value()))
        };
        self.total - self.terms.iter().filter_map(written).sum::<i32>()
    }
}

impl Idea<'_> {
    pub(super) fn sum(&mut self) -> Option<()> {
        let rule = self.first_rule()?;
        let (terms, total) = sum_of(self.name.rules, rule)?;
        let clue = self.first_rank().and_then(|rank| self.name.rules.clue_of(rank));
        let is_arrow =
            clue.is_some_and(|it| matches!(it.rule, ClueRule::Arrow | ClueRule::PillArrow));
        let mut sum = Sum { terms, total, is_arrow };
        match rule {
            Rule::Total(parts) => self.rule_of_45(parts, &sum)?,
            _ => self.state_clue(self.first_rank()?)?,
        }
        if sum.terms.iter().all(|term| term.1 < 0) {
            sum.terms.iter_mut().for_each(|term| term.1 = -term.1);
            sum.total = -sum.total;
        }
        let demand = Demand::of_sum(self.position, rule.clone(), &sum.terms, sum.total);
        if self.strikes_outside() {
            return self.required(&demand);
        }
        if sum.terms.len() == 1 {
            return Some(());
        }
        let is_bounds = self.step.technique == Technique::SumBounds || demand.cells.len() == 1;
        let told = if is_bounds { self.bounds(&sum) } else { None };
        let told = told.or_else(|| self.combinations(&sum, &demand)).or_else(|| self.bounds(&sum));
        let told = told.or_else(|| self.hidden_in(&demand));
        if told.or_else(|| self.permutations(&sum, &demand)).is_none() {
            self.no_way();
        }
        Some(())
    }

    fn rule_of_45(&mut self, parts: &[(usize, i8)], sum: &Sum) -> Option<()> {
        let (say, name) = (self.say, self.name);
        let (houses, mut totals, mut caged, mut noun) =
            (name.houses_added(parts), Vec::new(), CellSet::EMPTY, "cage");
        for &(rank, _) in parts {
            if let Primitive::Sum(terms, total) = &name.rules.constraints()[rank].primitive {
                caged |= terms.iter().map(|term| term.0).collect::<CellSet>();
                totals.push(*total);
                noun = if name.rules.clue_of(rank)?.rule == ClueRule::Cage { noun } else { "sum" };
            }
        }
        let (innies, outies) = (sum.cells(|factor| factor > 0), sum.cells(|factor| factor < 0));
        let (whole, taken) =
            (houses.len() as i32 * total_of(name.size.digits()), totals.iter().sum::<i32>());
        let lie = if outies.is_empty() {
            "inside"
        } else if innies.is_empty() {
            "over"
        } else {
            "near"
        };
        let (area, cages) = (self.area(&houses), say.its_cages(totals.len(), noun, lie));
        let cages = self.point(Mention { look: Look::Area, cells: caged }, &cages, &cages);
        self.look_at(&area);
        let rest = if innies.is_empty() || outies.is_empty() {
            let (cells, [more, less]) = (innies | outies, [whole.max(taken), whole.min(taken)]);
            let difference = format!("{more}\u{A0}−\u{A0}{less}\u{A0}=\u{A0}{}", more - less);
            let these = self.these_cells(GREEN, cells);
            match self.step.technique {
                Technique::SplitCage if self.lie_in_one_cage(cells) => {
                    say.splits_cage(these, difference)
                }
                _ => say.rest_adds_up(these, cells.len(), lie, difference),
            }
        } else {
            let [mut more, mut less] = [(GREEN, innies), (PURPLE, outies)];
            if whole < taken {
                (more, less) = (less, more);
            }
            let (one, other) = (self.these_cells(more.0, more.1), self.these_cells(less.0, less.1));
            say.innies_less_outies(one, more.1.len(), (whole - taken).abs(), other)
        };
        self.write([say.houses_and_cages(area, houses.len(), whole, cages, worked(&totals), rest)]);
        Some(())
    }

    fn lie_in_one_cage(&self, cells: CellSet) -> bool {
        let mut cages = self.name.rules.clues().iter().filter(|clue| clue.rule == ClueRule::Cage);
        cages.any(|cage| cells.iter().all(|cell| cage.cells.contains(&cell)))
    }

    /// Says what the written digits leave for the open cells, if they are all on one side.
    fn less_written(&mut self, sum: &Sum, open: CellSet) {
        let (say, filled) = (self.say, sum.cells(|_| true) - open);
        let (true, Some(factor)) = (!filled.is_empty(), open.first().and_then(|it| sum.factor(it)))
        else {
            return;
        };
        if !open.is_within(sum.cells(|it| it == factor)) {
            return;
        }
        let values =
            Vec::from_iter(self.contents(filled).iter().map(|it| i32::from(it.digit.value())));
        let (rest, these) = (sum.rest(self.position) / factor, self.pointed(Look::Area, open));
        let clause = match sum.cells(|it| it != 1).is_empty() {
            true => {
                let written = self.called(ORANGE, filled, say.the_written(filled.len()));
                say.written_leave(written, filled.len(), worked(&values), rest, these)
            }
            false => say.empty_cells_need(these, rest),
        };
        self.write([say.statement(clause)]);
    }

    /// The sets that make the total, if no struck digit is in any.
    fn combinations(&mut self, sum: &Sum, demand: &Demand) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let (sets, open) =
            (demand.sets_left(position)?, CellSet::from_iter(demand.cells.iter().copied()));
        let (used, struck): (DigitSet, _) =
            (sets.iter().copied().flatten().collect(), digits_of(&self.struck()));
        let rest = total_of(*sets.first()?);
        if !(used & struck).is_empty() {
            return None;
        }
        self.less_written(sum, open);
        self.mark(GREEN, self.contents(open));
        let possible: DigitSet = open.iter().flat_map(|cell| position.candidates(cell)).collect();
        let with = |digits: DigitSet| Vec::from_iter(combinations(digits, open.len(), rest));
        let (all, fitting) = (with(name.size.digits()), with(possible));
        let listed = name.any(sets.iter().copied().map(added));
        let ways = match sets.len() {
            count if count > MOST_WAYS_LISTED => say.no_set_uses(count, name.any_digit(struck)),
            count if count == all.len() => say.ways_are(count, listed),
            count if count == fitting.len() => {
                let is_needed = |&digit: &_| with(possible | DigitSet::from(digit)).len() > count;
                let lacking: DigitSet =
                    (name.size.digits() - possible).iter().filter(is_needed).collect();
                let left = all.iter().filter(|&&set| (set & lacking).is_empty()).count();
                let lacking = if left == count {
                    lacking
                } else {
                    all.iter().copied().flatten().collect::<DigitSet>() - possible
                };
                say.without_digits(name.any_digit(lacking), say.ways_are(count, listed))
            }
            _ => say.ways_that_fit(listed),
        };
        self.write([say.statement(ways)]);
        Some(())
    }

    /// The limit that the other cells set, if it is the same for each cell that loses a digit.
    fn bounds(&mut self, sum: &Sum) -> Option<()> {
        let (say, position, targets, struck) =
            (self.say, self.position, self.concluded(), self.struck());
        let on = |cell, extreme| Bound::on(cell, extreme, position, (&sum.terms, sum.total));
        let (first, open) = (targets.first()?, position.open_cells());
        let is_exact = (sum.cells(|_| true) & open) == targets && targets.len() == 1;
        let explains = |bound: &Bound| {
            is_exact
                || targets.iter().all(|cell| on(cell, bound.extreme).as_ref() == Some(bound))
                    && bound.allowed(digits_of(&struck)).is_empty()
        };
        let bound = Extreme::ALL.into_iter().filter_map(|it| on(first, it)).find(explains)?;
        let factor = sum.factor(first)?;
        let (across, beside) =
            (sum.cells(|it| it * factor < 0), sum.cells(|it| it * factor > 0) - first);
        let limited = |extreme: Extreme, cells: CellSet, amount: String| match extreme {
            _ if !cells.meets(open) => amount,
            Extreme::Least => say.at_least(amount),
            Extreme::Most => say.at_most(amount),
        };
        let mut clauses = Vec::new();
        if !across.is_empty() {
            let cells = match (sum.is_arrow, factor > 0) {
                (true, true) => self.called(PURPLE, across, say.the_circle(across.len())),
                (true, false) => self.called(PURPLE, across, say.the_shaft(across.len())),
                (false, _) => self.called(PURPLE, across, say.the_far_side(across.len())),
            };
            let amount = worked(&bound.across);
            clauses.push(say.cells_give(
                cells,
                across.len(),
                limited(bound.extreme, across, amount),
            ));
        }
        if !beside.is_empty() {
            let role = say.the_others(
                beside.len(),
                if sum.is_arrow && factor > 0 {
                    "arrow"
                } else if across.is_empty() {
                    "all"
                } else {
                    "side"
                },
            );
            let cells = if targets.len() > 1 { role } else { self.called(GREEN, beside, role) };
            clauses.push(say.cells_give(
                cells,
                beside.len(),
                limited(bound.extreme.opposite(), beside, worked(&bound.beside)),
            ));
        }
        let (target, count) = self.target();
        let limit = limited(bound.extreme, sum.cells(|_| !is_exact), bound.limit.to_string());
        let reason = self.name.clauses(clauses);
        self.write([match beside.is_empty() && sum.total == 0 && factor.abs() == 1 {
            true => say.therefore(reason, say.is(target, limit)),
            false => say.which_leaves(reason, limit, target, count),
        }]);
        Some(())
    }

    /// What the other cells would have to give, if they are all on one side of the sum.
    fn permutations(&mut self, sum: &Sum, demand: &Demand) -> Option<()> {
        let (say, name, target) = (self.say, self.name, self.concluded().only()?);
        let others = CellSet::from_iter(demand.cells.iter().copied()) - target;
        let sign = sum.factor(others.first()?).filter(|sign| sign.abs() == 1)?;
        others.is_within(sum.cells(|factor| factor == sign)).then_some(())?;
        let (rest, factor) = (sum.rest(self.position), sum.factor(target)?);
        let struck = digits_of(&self.struck());
        let needed =
            Vec::from_iter(struck.iter().map(|it| sign * (rest - factor * i32::from(it.value()))));
        needed.iter().all(|&it| it > 0).then_some(())?;
        self.less_written(sum, others | target);
        let (count, cells) =
            (others.len(), self.called(GREEN, others, say.the_other_empty(others.len())));
        let needed = name.any(needed.iter().map(i32::to_string));
        let target = self.target().0;
        self.write([say.would_need(name.any_digit(struck), target, cells, count, needed)]);
        Some(())
    }

    pub(super) fn merged_cages(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let &[one, other] = self.ranks()? else { return None };
        let [first, second] =
            [Demand::of(position, vec![one])?, Demand::of(position, vec![other])?];
        let ways = Demand::sets_together([&first, &second], position)?;
        let [ones, others] = [first, second].map(|it| CellSet::from_iter(it.cells));
        let mut cage = |badge, rank, cells| -> Option<String> {
            let clue = name.rules.clue_of(rank)?;
            let whole = CellSet::from_iter(clue.cells.iter().copied());
            self.drawing.shaded |= whole;
            self.mark(badge, self.contents(cells));
            Some(self.point(
                Mention { look: Look::Part(badge), cells },
                say.cage_of(clue.number()?),
                name.clue(clue),
            ))
        };
        let cages = say.list_and(cage(GREEN, one, ones)?, cage(PURPLE, other, others)?);
        self.look_at(&cages);
        let opening = match name.house_holding(ones | others) {
            Some(house) => say.cages_share(cages, self.houses(&[house])),
            None => say.cages_see_each_other(cages),
        };
        self.write([opening]);
        let listed = ways.iter().map(|&[one, other]| say.set_with_set(added(one), added(other)));
        let (struck, is_listed) = (digits_of(&self.struck()), ways.len() <= MOST_WAYS_LISTED);
        if is_listed {
            self.write([say.together_hold(listed.reduce(|a, b| say.clauses_or(a, b))?)]);
        }
        if self.strikes_outside() {
            let sees = self.sees_every_place(ones | others);
            self.write([say.together_need(name.digits(struck), sees)]);
        } else if !is_listed {
            self.no_way();
        }
        Some(())
    }
}

/// "3 + 5 = 8"
fn worked(numbers: &[i32]) -> String {
    let total = numbers.iter().sum::<i32>();
    if !(2..=MOST_ADDED_ALOUD).contains(&numbers.len()) {
        return total.to_string();
    }
    let numbers = Vec::from_iter(numbers.iter().map(i32::to_string));
    format!("{} =\u{A0}{total}", numbers.join(" +\u{A0}"))
}
