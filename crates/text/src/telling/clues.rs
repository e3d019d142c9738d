//! Tells what a clue, or the rule of 45, does in the course of a proof.

use ninefold_grid::{CellSet, House};
use ninefold_logic::demand::{cells_read, sum_of};
use ninefold_proof::{Fact, Remaining, Rule, Why};
use ninefold_rules::Primitive;

use super::naming::Namer;
use super::proof::Narrator;

impl Narrator<'_> {
    pub(super) fn clue(&mut self, left: &Remaining<'_>, why: &Why<'_>, facts: &[Fact]) {
        let (say, name) = (self.say, self.name);
        let source = match *why {
            Why::Primitives(ranks) => {
                let mut clues =
                    Vec::from_iter(ranks.iter().filter_map(|&it| name.rules.clue_of(it)));
                clues.dedup();
                name.all(clues.into_iter().map(|clue| {
                    match clue.number().filter(|_| clue.rule.has_total()) {
                        Some(total) => say.role_with_cells(name.clue(clue), total),
                        None => name.clue(clue),
                    }
                }))
            }
            Why::Total(parts) => {
                say.rule_of_45_in(name.houses(&name.houses_added(parts)), self.equation(parts))
            }
            _ => return,
        };
        let state = |cell| say.is(name.cell(cell), name.any_digit(left.digits(cell)));
        let changed = Vec::from_iter(self.changed(left, why).iter().map(state));
        let is_impossible = facts.contains(&Fact::Contradiction);
        let outcome = if is_impossible {
            say.cannot_be_met(source)
        } else {
            say.by_clue(source, name.facts(facts))
        };
        let line =
            if changed.is_empty() { outcome } else { say.now_that(name.groups(changed), outcome) };
        self.page.write(&if is_impossible { say.impossible(line) } else { say.statement(line) });
    }

    /// The cells of a clue or a sum that have lost a candidate since the proof began.
    pub(super) fn changed(&self, left: &Remaining<'_>, why: &Why<'_>) -> CellSet {
        let rule = match *why {
            Why::Primitives(ranks) => Rule::Primitives(ranks.to_vec()),
            Why::Total(parts) => Rule::Total(parts.to_vec()),
            _ => return CellSet::EMPTY,
        };
        let cells = cells_read(self.name.rules, &rule).iter();
        cells.filter(|&cell| left.digits(cell) != self.start.digits(cell)).collect()
    }

    /// "r1c1 + r1c2 = r2c5 + 3", of the cells that were empty when the proof began.
    fn equation(&self, parts: &[(usize, i8)]) -> String {
        let (terms, mut total) =
            sum_of(self.name.rules, &Rule::Total(parts.to_vec())).unwrap_or_default();
        let mut sides = [Vec::new(), Vec::new()];
        for (cell, factor) in terms {
            match (self.start.settled_digit(cell), factor.abs()) {
                (Some(digit), _) => total -= factor * i32::from(digit.value()),
                (None, 1) => sides[usize::from(factor < 0)].push(self.name.cell(cell)),
                (None, times) => sides[usize::from(factor < 0)]
                    .push(format!("{times} × {}", self.name.cell(cell))),
            }
        }
        let is_turned = sides[0].is_empty();
        if total != 0 {
            sides[usize::from(total > 0)].push(total.abs().to_string());
        }
        sides.rotate_left(usize::from(is_turned));
        sides
            .map(|side| if side.is_empty() { "0".to_owned() } else { side.join(" + ") })
            .join(" = ")
    }
}

impl<'a> Namer<'a> {
    /// The houses among the parts of a total.
    pub(super) fn houses_added(self, parts: &[(usize, i8)]) -> Vec<&'a House> {
        let house = |&(rank, _): &(usize, i8)| match &self.rules.constraints()[rank].primitive {
            Primitive::House(cells) => self.house_holding(cells.iter().copied().collect()),
            _ => None,
        };
        parts.iter().filter_map(house).collect()
    }
}
