//! Thermometers, whispers, renbans, between lines and quadruples.

use ninefold_grid::{CellSet, DigitSet};
use ninefold_logic::demand::{Extreme, thermometer_bounds, whisper_halves};
use ninefold_proof::Candidate;

use super::clues::MOST_WAYS_LISTED;
use super::{GREEN, Idea, Look, Mention, ORANGE, PURPLE};
use crate::telling::statements::digits_of;

impl Idea<'_> {
    pub(super) fn thermometer(&mut self) -> Option<()> {
        let (say, name, rank) = (self.say, self.name, self.first_rank()?);
        let (cells, mut unexplained) = (&name.rules.clue_of(rank)?.cells, self.struck());
        // Marks on what it keeps would hide the thermometer itself.
        self.state_clue(rank)?;
        for extreme in Extreme::ALL {
            let bounds = thermometer_bounds(self.position, cells, extreme)?;
            let is_beyond = |it: &mut Candidate| {
                let mut own = cells.iter().zip(&bounds).filter(|(cell, _)| **cell == it.cell);
                own.any(|(_, bound)| !extreme.allows(bound.value().into(), it.digit.value().into()))
            };
            if unexplained.extract_if(.., is_beyond).count() > 0 {
                let digits = bounds.iter().map(|&it| name.digit(it));
                self.write([match extreme {
                    Extreme::Least => say.thermometer_lows(name.all(digits)),
                    Extreme::Most => say.thermometer_highs(name.all(digits.rev())),
                }]);
            }
        }
        if !unexplained.is_empty() {
            self.sentences.truncate(1);
            self.no_way();
        }
        Some(())
    }

    pub(super) fn whisper(&mut self) -> Option<()> {
        let (say, name, rank) = (self.say, self.name, self.first_rank()?);
        let clue = name.rules.clue_of(rank)?;
        let (halves, struck) = (whisper_halves(name.size, clue)?, digits_of(&self.struck()));
        let middle = name.size.digits() - halves[0] - halves[1];
        if (struck - middle).is_empty() {
            let cells = self.concluded();
            self.drawing.shaded |= cells;
            let lines = self.point(
                Mention { look: Look::Area, cells },
                say.the_whispers(),
                say.the_whispers(),
            );
            self.look_at(&lines);
            self.write([
                say.whispers_differ(lines, clue.number()?),
                say.whisper_middle(name.any_digit(middle)),
            ]);
            return Some(());
        }
        let line = self.clue(rank)?;
        self.write([say.whisper_alternates(
            line,
            clue.number()?,
            self.run(halves[0]),
            self.run(halves[1]),
        )]);
        let half_of = |cell| {
            halves.iter().position(|&half| (self.position.options(cell) - middle - half).is_empty())
        };
        let known = clue
            .cells
            .iter()
            .enumerate()
            .filter_map(|(at, &cell)| Some((at, cell, half_of(cell)?)));
        // A written digit is the easiest to see.
        let (from, cell, half) = known.min_by_key(|it| self.position.digits()[it.1].is_none())?;
        let [alike, unlike] = [0, 1].map(|turn| -> CellSet {
            clue.cells.iter().skip((from + turn) % 2).step_by(2).copied().collect()
        });
        let [own, other] = [half, 1 - half].map(|half| say.low_or_high(half));
        let (this, unlike_count) = (self.these_cells(ORANGE, cell.into()), unlike.len());
        let mut clauses = vec![say.are_half(self.these_cells(PURPLE, unlike), unlike_count, other)];
        if alike.len() > 1 {
            clauses.push(say.are_half(
                self.these_cells(GREEN, alike - cell),
                alike.len() - 1,
                &own,
            ));
        }
        self.write([say.therefore(say.are_half(this, 1, own), name.clauses(clauses))]);
        Some(())
    }

    pub(super) fn renban(&mut self) -> Option<()> {
        let (say, name, demand) = (self.say, self.name, self.demand()?);
        let (runs, struck) = (demand.sets_left(self.position)?, digits_of(&self.struck()));
        self.state_clue(self.first_rank()?)?;
        self.mark(GREEN, self.contents(demand.cells.iter().copied().collect()));
        let written: DigitSet =
            demand.cells.iter().filter_map(|&it| self.position.digits()[it]).collect();
        if runs.iter().any(|&run| !(run & struck).is_empty()) {
            self.no_way();
        } else if runs.len() > MOST_WAYS_LISTED {
            self.write([say.no_run_uses(name.any_digit(struck))]);
        } else {
            let fit = say.runs_that_fit(name.any(runs.iter().map(|&run| self.run(run))));
            self.write([say.statement(if written.is_empty() {
                fit
            } else {
                say.with_written(name.digits(written), fit)
            })]);
        }
        Some(())
    }

    pub(super) fn between(&mut self) -> Option<()> {
        let (say, name, position, demand) = (self.say, self.name, self.position, self.demand()?);
        self.state_clue(self.first_rank()?)?;
        let (ends, inner) = demand.cells.split_at(2);
        let (circles, inner): (CellSet, CellSet) =
            (ends.iter().copied().collect(), inner.iter().copied().collect());
        if let Some(end) = self.concluded().only().filter(|&cell| circles.contains(cell)) {
            let other = self.called(PURPLE, circles - end, say.the_other_circle());
            let (line, (target, _)) =
                (self.called(GREEN, inner, say.the_cells_of_line(inner.len())), self.target());
            self.write([say.no_room_between(
                name.any_digit(digits_of(&self.struck())),
                target,
                other,
                line,
            )]);
            return Some(());
        }
        let mut options = demand.options(position);
        demand.narrow(&mut options)?;
        let inside: DigitSet = options[2..].iter().copied().flatten().collect();
        let circles = self.called(PURPLE, circles, say.the_circles());
        self.write([say.circles_leave(
            circles,
            name.any_digit(options[0]),
            name.any_digit(options[1]),
            name.any_digit(inside),
        )]);
        Some(())
    }

    pub(super) fn quadruple(&mut self) -> Option<()> {
        let (say, name, rank) = (self.say, self.name, self.first_rank()?);
        let clue = name.rules.clue_of(rank)?;
        let cells: CellSet = clue.cells.iter().copied().collect();
        self.state_clue(rank)?;
        self.mark(GREEN, self.contents(cells));
        let (mut lacking, struck) = (Vec::from_iter(clue.digits()), digits_of(&self.struck()));
        for written in cells.iter().filter_map(|cell| self.position.digits()[cell]) {
            lacking.iter().position(|&it| it == written).map(|at| lacking.remove(at));
        }
        let is_crowded = lacking.len() == (cells & self.position.open_cells()).len();
        let is_lone = |placed: &&Candidate| {
            clue.digits().any(|it| it == placed.digit)
                && (self.position.cells_with(placed.digit) & cells).len() == 1
        };
        let sentence = match self.step.placements.first().filter(is_lone) {
            Some(placed) => say.only_place_round(self.target().0, name.digit(placed.digit)),
            None if is_crowded && clue.digits().all(|it| !struck.contains(it)) => {
                say.needs_every_cell().to_owned()
            }
            None if self.step.placements.is_empty() => say.leaves_no_cell(self.crossed_out().0),
            None => say.leaves_no_cell(say.another_digit_in(self.target().0)),
        };
        self.write([sentence]);
        Some(())
    }
}
