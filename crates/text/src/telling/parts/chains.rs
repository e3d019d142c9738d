//! Chains, whose parts are what a supposition makes true and what it makes false.

use std::collections::BTreeSet;

use ninefold_grid::CellSet;
use ninefold_proof::{Candidate, Rule};

use super::Sketch;
use super::sets::cells_counted;
use crate::Line;

impl Sketch<'_> {
    pub(super) fn chain(&mut self, proof: &[Line]) -> Option<()> {
        let (mut on, mut off, mut has_group) = (BTreeSet::new(), BTreeSet::new(), false);
        let supposed = proof.iter().filter(|line| line.text.starts_with(' '));
        for link in supposed.flat_map(|line| &line.links) {
            let (held, lost) =
                if link.is_strong { (&link.to, &link.from) } else { (&link.from, &link.to) };
            has_group |= held.len() > 1;
            on.extend(held.iter().copied());
            off.extend(lost.iter().copied());
        }
        let [only_on, only_off, both] = [&on - &off, &off - &on, &on & &off].map(|nodes| {
            let is_shown =
                |it: &Candidate| self.step.premises.contains(it) && !self.is_concluded(it);
            nodes.into_iter().filter(is_shown).collect::<Vec<Candidate>>()
        });
        if on.is_empty() {
            return None;
        }
        let say = self.say;
        let has_cases = self.step.inferences.len() > 1
            || self.rules().iter().any(|rule| matches!(rule, Rule::Cases(_)));
        let when = if has_cases { say.in_some_case() } else { say.under_the_supposition() };
        let held = if has_group { say.part_true_in_groups(when) } else { say.part_true(when) };
        self.mark(&held, only_on);
        self.mark(&say.part_false(when), only_off);
        self.mark(say.part_true_and_false(), both);
        self.mark_the_rest(say.part_also_used());
        Some(())
    }

    /// Its two chains, one for each digit, pass through the same cells, which alternate.
    pub(super) fn remote_pair(&mut self, proof: &[Line]) -> Option<()> {
        let links = self.step.inferences.first()?.parts().map(|link| cells_counted(&link.rule));
        let path: Vec<CellSet> = links.collect::<Option<_>>()?;
        let same = path.iter().step_by(2).fold(CellSet::EMPTY, |all, &cell| all | cell);
        self.mark_cells(self.say.part_one_digit(), same);
        self.mark_cells(self.say.part_other_digit(), self.cells() - same);
        let linked = proof.iter().filter(|line| !line.links.is_empty());
        // The first chain has a line for its start, and one for each cell.
        self.outline = Some(linked.take(1 + path.len()).flat_map(|it| it.links.clone()).collect());
        Some(())
    }
}
