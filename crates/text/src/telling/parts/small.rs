//! Fish, wings and deadly patterns.

use ninefold_grid::{Cell, DigitSet};
use ninefold_proof::{Candidate, Fact, Reason, Remaining, Rule, Why};

use super::Sketch;
use super::sets::cells_counted;
use crate::telling::statements::as_places;

impl Sketch<'_> {
    pub(super) fn fish(&mut self) -> Option<()> {
        let fins_of = |reason: &Reason<'_>| match &reason.why {
            Why::Cover { bases, fins, .. } => as_places(bases).map(|_| fins.clone()),
            _ => None,
        };
        // Two fish on the same bases make one step, and each has fins of its own.
        let fins: Vec<_> = self.reasons.iter().map(fins_of).collect::<Option<_>>()?;
        let mut body = self.step.premises.clone();
        body.retain(|member| !fins.iter().any(|fins| fins.contains(member)));
        let say = self.say;
        self.mark(say.part_body(), body);
        for (rank, fins) in fins.into_iter().enumerate() {
            let count = fins.len();
            let role = if rank == 0 { say.part_fins(count) } else { say.part_twin_fins(count) };
            self.mark(&role, fins);
        }
        Some(())
    }

    pub(super) fn pivoted_wing(&mut self) -> Option<()> {
        let pivot = cell_tried(self.first_rule()?)?;
        self.mark_cells(self.say.part_pivot(), pivot.into());
        self.mark(self.say.part_pincers(), self.premises_in(self.cells() - pivot));
        Some(())
    }

    pub(super) fn w_wing(&mut self) -> Option<()> {
        let wings = self.rules().into_iter().filter_map(cells_counted);
        self.mark_cells(self.say.part_wings(), wings.reduce(|one, other| one | other)?);
        self.mark_the_rest(self.say.part_bridge());
        Some(())
    }

    pub(super) fn deadly(&mut self) -> Option<()> {
        let pairs: &[(Cell, DigitSet)] = self.rules().into_iter().find_map(|rule| match rule {
            Rule::Deadly(pairs) => Some(&pairs[..]),
            _ => None,
        })?;
        let (say, left) = (self.say, Remaining::of(self.position));
        let (mut members, mut escapes) = (Vec::new(), Vec::new());
        for &(cell, pair) in pairs {
            for digit in left.digits(cell) {
                let side = if pair.contains(digit) { &mut members } else { &mut escapes };
                side.push(Candidate::new(cell, digit));
            }
        }
        let is_count = |rule: &&Rule| matches!(rule, Rule::Cover { .. });
        let subset = self.rules().into_iter().find(is_count).and_then(cells_counted);
        let partners = subset.unwrap_or_default();
        self.mark_set(say.part_deadly(), members);
        self.mark(&say.part_escapes(escapes.len()), escapes);
        self.mark_cells(&say.part_partners(partners.len()), partners);
        self.outline = Some(Vec::new());
        Some(())
    }
}

/// The cell of the first case, if a rule takes cases.
pub(super) fn cell_tried(rule: &Rule) -> Option<Cell> {
    let Rule::Cases(cases) = rule else { return None };
    let (Fact::On(first), _) = cases.first()? else { return None };
    Some(first.cell)
}
