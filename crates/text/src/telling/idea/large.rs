//! Patterns whose proof is a bare count or a trial of every way, which hides why they work.

use ninefold_grid::{Cell, CellSet, House, HouseKind};
use ninefold_proof::{Constraint, Rule};

use super::{GREEN, Idea, ORANGE, PURPLE, cell_tried};
use crate::telling::statements::{as_cells, cells_of, digits_of};

impl Idea<'_> {
    /// The proof lists the cells to fill before those that they might empty.
    pub(super) fn aligned(&mut self, count: usize) -> Option<()> {
        let Rule::EveryWay(cells) = self.first_rule()? else { return None };
        let (base, witnesses) = cells.split_at_checked(count)?;
        let (say, (crossed_out, _)) = (self.say, self.crossed_out());
        let (base, witnesses) = (
            self.these(GREEN, as_cells(base)?),
            self.one_of(PURPLE, self.premises_in(as_cells(witnesses)?)),
        );
        self.write([
            say.list_the_ways(base),
            say.way_fails(witnesses),
            say.every_way_with_fails(crossed_out),
        ]);
        self.spot(
            &say.spot_aligned(
                say.number(count),
                self.name.digits(digits_of(&self.step.eliminations)),
            ),
        );
        Some(())
    }

    pub(super) fn templates(&mut self) -> Option<()> {
        let (say, step) = (self.say, self.step);
        let digit = (digits_of(&step.placements) | digits_of(&step.eliminations)).only()?;
        let (own, taken): (Vec<_>, Vec<_>) =
            self.unmarked().into_iter().partition(|it| it.digit == digit);
        let (digit, (target, _)) = (self.name.digit(digit), self.target());
        let places = self.unlisted(GREEN, own, say.its_places());
        self.write([say.list_the_templates(&digit, places)]);
        if !taken.is_empty() {
            let taken = self.these_of(PURPLE, taken);
            self.write([say.templates_avoid(taken)]);
        }
        self.write([if step.placements.is_empty() {
            say.no_template_uses(target)
        } else {
            say.every_template_uses(target)
        }]);
        self.spot(&say.spot_templates(digit, step.technique.name()));
        Some(())
    }

    pub(super) fn fireworks(&mut self) -> Option<()> {
        let Rule::Cover { bases, covers } = self.first_rule()? else { return None };
        let (lines, digits) = self.name.as_places(bases)?;
        let (&[row, column], &Constraint::Places(block, _)) = (&lines[..], covers.first()?) else {
            return None;
        };
        let block = self.name.of_id(block);
        let (say, digits, crossing) =
            (self.say, self.name.digits(digits), row.set() & column.set());
        [row, column].into_iter().for_each(|line| self.guide(line.set()));
        let wings = self.these(PURPLE, self.cells() - block.set());
        let crossing = self.role(GREEN, self.premises_in(crossing), say.the_crossing());
        let (block, lines) = (self.area(&[block]), self.houses(&lines));
        self.write([
            say.fireworks(block, lines, &digits, wings),
            say.fireworks_why(crossing),
            say.fireworks_fill().to_owned(),
        ]);
        self.spot(&say.spot_fireworks(digits));
        Some(())
    }

    pub(super) fn exocet(&mut self) -> Option<()> {
        let base: CellSet = self.rules().into_iter().filter_map(cell_tried).collect();
        let (mut lines, mut targets) = (Vec::new(), CellSet::EMPTY);
        for rule in self.rules() {
            let Rule::Cover { bases, covers } = rule else { continue };
            lines.extend(self.name.as_places(bases)?.0);
            targets |= as_cells(covers.last_chunk::<2>()?)?;
        }
        let (say, position) = (self.say, self.position);
        let along = position.houses_holding(base).find(|it| it.is_line())?;
        let band = position.houses_of_kind(HouseKind::Box).filter(|it| it.set().meets(along.set()));
        let band: CellSet = band.flat_map(House::set).collect();
        // A cross line that is its own cover for every digit drops out of the count.
        let crossed = self.cells() - base;
        let mut cross_lines: Vec<_> = position.houses_of_kind(lines.first()?.kind()).collect();
        cross_lines.retain(|line| lines.contains(line) || line.set().meets(crossed | targets));
        let (digits, cross_lines) = (digits_of(&self.premises_in(base)), self.area(&cross_lines));
        let base = self.role(GREEN, self.premises_in(base), say.the_base());
        let targets = self.role(PURPLE, self.premises_in(targets), say.the_targets());
        let far = self.unlisted(ORANGE, self.premises_in(crossed - band), say.far_places());
        self.write([
            say.exocet_needs(base, cross_lines),
            say.exocet_why(far, targets),
            say.exocet_targets().to_owned(),
        ]);
        self.spot(&say.spot_exocet(self.name.digits(digits)));
        Some(())
    }

    pub(super) fn tridagon(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let (cells, digits) = (self.cells(), name.digits(digits_of(&self.step.premises)));
        let rung = |cell: Cell| {
            let (row, column) = name.size.row_and_column(cell);
            (row + column) % name.size.box_rows()
        };
        let diagonals = position.houses_of_kind(HouseKind::Box).map(|block| block.set() & cells);
        let rising: CellSet = diagonals
            .filter(|all| all.iter().all(|it| all.first().map(rung) == Some(rung(it))))
            .flatten()
            .collect();
        let (falling, rising) = (self.these(GREEN, cells - rising), self.these(PURPLE, rising));
        let extras = name.size.digits() - digits_of(&self.step.premises);
        self.mark(
            ORANGE,
            position.candidates_in(cells_of(&self.step.eliminations), extras).collect(),
        );
        let (target, _) = self.target();
        self.write([
            say.tridagon(falling, rising),
            say.tridagon_why(&digits),
            say.only_one_can_escape(target),
        ]);
        self.spot(&say.spot_tridagon(digits));
        Some(())
    }
}
