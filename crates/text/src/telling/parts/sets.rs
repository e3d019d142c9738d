//! Patterns made of sets of cells.

use ninefold_grid::{CellSet, Digit, House, HouseKind};
use ninefold_proof::{Candidate, Constraint, Inference, Remaining, Rule};

use super::small::cell_tried;
use super::{Sketch, digits_of};
use crate::telling::statements::{as_cells, struck_by};
use crate::{Line, Link};

impl Sketch<'_> {
    pub(super) fn linked_sets(&mut self, proof: &[Line]) -> Option<()> {
        let Rule::Either(_, links) = self.first_rule()? else { return self.doubly_linked_sets() };
        let passage = |link: &Inference| {
            Some((cells_counted(&link.rule)?, struck_by(&link.facts).first()?.digit))
        };
        let mut sets: Vec<(CellSet, Digit)> = links.iter().map(passage).collect::<Option<_>>()?;
        sets.dedup();
        let (say, name) = (self.say, self.name);
        for (number, &(cells, _)) in (1_usize..).zip(&sets) {
            self.mark_cells(&say.part_set(number), cells);
        }
        let (&(_, shared), linked) = sets.split_last()?;
        for (number, &(_, digit)) in (1_usize..).zip(linked) {
            self.page.write(&say.sets_linked(number, number + 1, name.digit(digit)));
        }
        self.page.write(&say.sets_share(sets.len(), name.digit(shared)));
        self.outline = Some(between_sets(proof));
        Some(())
    }

    /// The proof counts all the cells together, so the two sets have to be found again.
    fn doubly_linked_sets(&mut self) -> Option<()> {
        let cells = cells_counted(self.first_rule()?)?;
        let is_almost_locked = |set: CellSet| {
            self.name.house_holding(set).is_some()
                && digits_of(&self.premises_in(set)).len() == set.len() + 1
        };
        let mut choices = self.position.houses().flat_map(|house| subsets(house.set() & cells));
        let one = choices.find(|&set| is_almost_locked(set) && is_almost_locked(cells - set))?;
        self.mark_cells(&self.say.part_set(1), one);
        self.mark_cells(&self.say.part_set(2), cells - one);
        self.page.write(self.say.sets_linked_twice());
        Some(())
    }

    pub(super) fn blossom(&mut self, proof: &[Line]) -> Option<()> {
        let rule @ Rule::Cases(cases) = self.first_rule()? else { return None };
        self.mark_cells(self.say.part_stem(), cell_tried(rule)?.into());
        let mut petals: Vec<CellSet> = Vec::new();
        for (_, parts) in cases {
            let petal = cells_counted(&parts.last()?.rule)?;
            if !petals.contains(&petal) {
                petals.push(petal);
                self.mark_cells(&self.say.part_petal(petals.len()), petal);
            }
        }
        self.outline = Some(between_sets(proof));
        Some(())
    }

    pub(super) fn sue_de_coq(&mut self) -> Option<()> {
        let (cells, position) = (self.cells(), self.position);
        let lines = || position.houses().filter(|house| house.kind() != HouseKind::Box);
        let (line, block) = (position.houses_of_kind(HouseKind::Box))
            .flat_map(|block| lines().map(move |line| (line, block)))
            .filter(|(line, block)| cells.is_within(line.set() | block.set()))
            .max_by_key(|(line, block)| (cells & line.set() & block.set()).len())?;
        let (say, name) = (self.say, self.name);
        let crossing = say.part_crossing(name.house(line), name.house(block));
        self.mark_cells(&crossing, line.set() & block.set());
        self.mark_cells(&say.part_group(name.house(line)), line.set() - block.set());
        self.mark_cells(&say.part_group(name.house(block)), block.set() - line.set());
        Some(())
    }

    /// A locked set over many houses: each candidate is counted in its row, its column or its box.
    pub(super) fn counted_digits(&mut self) -> Option<()> {
        let Rule::Cover { covers, .. } = self.first_rule()? else { return None };
        let (say, left) = (self.say, Remaining::of(self.position));
        let mut uncounted: Vec<Candidate> = self.step.premises.clone();
        for (kind, role) in [
            (HouseKind::Row, say.part_by_rows()),
            (HouseKind::Column, say.part_by_columns()),
            (HouseKind::Box, say.part_by_boxes()),
        ] {
            let is_of_kind = |house: &House| house.kind() == kind;
            let mut rooms = covers.clone();
            rooms.retain(|room| matches!(room, Constraint::Places(house, _) if is_of_kind(house)));
            let counted = left.members_of_all(&rooms);
            let members = uncounted.extract_if(.., |it| counted.contains(it)).collect();
            self.mark_as(role, members, self.name.constraints(&rooms));
        }
        Some(())
    }
}

/// The cells whose digits a rule counts, if it counts nothing else.
pub(super) fn cells_counted(rule: &Rule) -> Option<CellSet> {
    match rule {
        &Rule::OneOf(constraint) => as_cells(&[constraint]),
        Rule::Cover { bases, .. } => as_cells(bases),
        _ => None,
    }
}

/// Within a set, its badge says more than arrows would.
fn between_sets(proof: &[Line]) -> Vec<Link> {
    proof.iter().flat_map(|line| &line.links).filter(|link| !link.is_strong).cloned().collect()
}

fn subsets(cells: CellSet) -> Vec<CellSet> {
    cells.iter().fold(vec![CellSet::EMPTY], |sets, cell| {
        sets.into_iter().flat_map(|set| [set, set | cell]).collect()
    })
}
