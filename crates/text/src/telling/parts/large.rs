//! Patterns whose proof is a bare count or a trial of every way, which hides why they work.

use ninefold_grid::{Cell, CellSet, HouseKind};
use ninefold_proof::{Candidate, Constraint, Rule};

use super::small::cell_tried;
use super::{Sketch, cells_of, digits_of};
use crate::telling::statements::{as_cells, as_places};

impl Sketch<'_> {
    /// The proof lists the cells to fill before those that they might empty.
    pub(super) fn aligned(&mut self, count: usize) -> Option<()> {
        let Rule::EveryWay(cells) = self.first_rule()? else { return None };
        let (base, witnesses) = cells.split_at_checked(count)?;
        let (base, witnesses) = (as_cells(base)?, as_cells(witnesses)?);
        let (say, name, position) = (self.say, self.name, self.position);
        self.mark_cells(&say.part_aligned(count), base);
        self.mark_cells(&say.part_witnesses(count), witnesses);
        for &victim in &self.step.eliminations {
            self.page.write(&say.ways_with(name.one_of(&[victim])));
            self.page.depth += 1;
            for way in self.ways_to_fill(base - victim.cell, victim) {
                let is_emptied =
                    |&cell: &Cell| (position.candidates(cell) - digits_of(&way)).is_empty();
                let emptied = name.cell(witnesses.iter().find(is_emptied)?);
                self.page.write(&say.way_empties(name.candidates(&way[1..]), emptied));
            }
            self.page.depth -= 1;
        }
        self.sum_up([], Vec::new());
        Some(())
    }

    /// Each way starts with the candidate given, and has no clash.
    fn ways_to_fill(&self, cells: CellSet, first: Candidate) -> Vec<Vec<Candidate>> {
        cells.iter().fold(vec![vec![first]], |ways, cell| {
            let mut longer = Vec::new();
            for way in ways {
                let mut free = self.premises_in(cell.into());
                free.retain(|&next| !way.iter().any(|&it| it.clashes_with(next, self.name.size)));
                longer.extend(free.into_iter().map(|next| [&way[..], &[next]].concat()));
            }
            longer
        })
    }

    pub(super) fn fireworks(&mut self) -> Option<()> {
        let Rule::Cover { bases, covers } = self.first_rule()? else { return None };
        let (lines, digits) = as_places(bases)?;
        let (&[row, column], &Constraint::Places(block, _)) = (&lines[..], covers.first()?) else {
            return None;
        };
        let (say, name) = (self.say, self.name);
        let crossing = say.part_crossing(name.house(row), name.house(column));
        self.mark_cells(&crossing, row.set() & column.set());
        self.mark(say.part_wings(), self.premises_in(self.cells() - block.set()));
        self.mark_the_rest(&say.part_other_places(name.house(block)));
        let (lines, digits) = (name.houses(&lines), name.digits(digits));
        let why = say.fireworks_why(lines, digits, name.house(block));
        self.sum_up([why, say.fireworks_fill().to_owned()], Vec::new());
        Some(())
    }

    pub(super) fn exocet(&mut self) -> Option<()> {
        let base: CellSet = self.rules().into_iter().filter_map(cell_tried).collect();
        let (mut lines, mut targets) = (Vec::new(), CellSet::EMPTY);
        for rule in self.rules() {
            let Rule::Cover { bases, covers } = rule else { continue };
            lines.extend(as_places(bases)?.0);
            targets |= as_cells(covers.last_chunk::<2>()?)?;
        }
        let (say, name) = (self.say, self.name);
        let kind = lines.first()?.kind();
        let along = self.position.houses_holding(base).find(|it| it.kind() != HouseKind::Box)?;
        let mut band: Vec<_> = self.position.houses_of_kind(HouseKind::Box).collect();
        band.retain(|block| block.set().meets(along.set()));
        let inside = band.iter().fold(CellSet::EMPTY, |cells, block| cells | block.set());
        // A cross line that is its own cover for every digit drops out of the count.
        let crossed = self.cells() - base;
        let mut cross_lines: Vec<_> = self.position.houses_of_kind(kind).collect();
        cross_lines.retain(|line| lines.contains(line) || line.set().meets(crossed | targets));
        let cross_lines = name.houses(&cross_lines);

        self.mark_cells(say.part_base(), base);
        self.mark_cells(say.part_targets(), targets);
        self.mark_cells(&say.part_cross_lines(&cross_lines), crossed - inside);
        let why = say.exocet_why(cross_lines, name.houses(&band));
        self.sum_up([why, say.exocet_targets().to_owned()], Vec::new());
        Some(())
    }

    pub(super) fn tridagon(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let (cells, digits) = (self.cells(), digits_of(&self.step.premises));
        let rung = |cell: Cell| {
            let (row, column) = name.size.row_and_column(cell);
            (row + column) % name.size.box_rows()
        };
        let rising = (position.houses_of_kind(HouseKind::Box))
            .map(|block| block.set() & cells)
            .filter(|diagonal| {
                diagonal.iter().all(|it| diagonal.first().map(rung) == Some(rung(it)))
            })
            .fold(CellSet::EMPTY, |all, diagonal| all | diagonal);
        let guardian = cells_of(&self.step.eliminations);
        let extras = position.candidates_in(guardian, name.size.digits() - digits).collect();
        self.mark_cells(say.part_falling(), cells - rising);
        self.mark_cells(say.part_rising(), rising);
        self.mark(say.part_guardian(), extras);
        let order = say.tridagon_order(name.digits(digits));
        let why = [say.tridagon_neighbours(), say.tridagon_parity()].map(str::to_owned);
        self.sum_up([order].into_iter().chain(why), Vec::new());
        Some(())
    }
}
