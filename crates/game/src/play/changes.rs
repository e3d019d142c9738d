//! Resolves a move into edits.

use ninefold_formats::Progress;
use ninefold_grid::{Cell, CellSet, Digit, DigitSet, Grid};
use ninefold_logic::{Candidate, Step};

use super::{Board, Edit, Layer, Log, Mode, RecordKind, Sketch, Upkeep};

/// A copy of the board to work on, so that each edit sees those before it.
pub(super) struct Changes<'a> {
    board: Board,
    log: &'a Log,
    edits: Vec<Edit>,
}

impl<'a> Changes<'a> {
    pub(super) fn edits(board: &Board, log: &'a Log, work: impl FnOnce(&mut Self)) -> Vec<Edit> {
        let mut changes = Self { board: board.clone(), log, edits: Vec::new() };
        work(&mut changes);
        changes.edits
    }

    pub(super) fn write(&mut self, mode: Mode, cells: CellSet, digit: Digit, upkeep: Upkeep) {
        let layer = mode.layer();
        let cells = self.reachable(cells, layer);
        let all_have_it = cells.iter().all(|cell| self.board.content(cell, layer).contains(digit));
        for cell in cells {
            match (mode, all_have_it) {
                (Mode::Digit, true) => self.enter(cell, None, upkeep),
                (Mode::Digit, false) => self.enter(cell, Some(digit), upkeep),
                (_, true) => self.change(cell, layer, |marks| marks - digit),
                (_, false) => self.change(cell, layer, |marks| marks | digit),
            }
        }
    }

    pub(super) fn erase(&mut self, mode: Mode, cells: CellSet) {
        let first = if mode == Mode::Colour { Layer::Colour } else { Layer::Digit };
        let layers =
            [first, mode.layer(), Layer::Digit, Layer::Centre, Layer::Corner, Layer::Colour];
        for layer in layers {
            for cell in self.reachable(cells, layer) {
                if layer == Layer::Digit {
                    self.enter(cell, None, Upkeep::ByHand);
                } else {
                    self.change(cell, layer, |_| DigitSet::EMPTY);
                }
            }
            if !self.edits.is_empty() {
                return;
            }
        }
    }

    /// Cells under an entry are filled too, so that erasing it leaves no hole in the notes.
    pub(super) fn fill_notes(&mut self) {
        for cell in self.board.size().cells() {
            let fitting = self.board.fitting(cell);
            let kept = self.board.marks(cell).centre & fitting;
            self.change(cell, Layer::Centre, |_| if kept.is_empty() { fitting } else { kept });
        }
    }

    pub(super) fn refill(&mut self, cell: Cell) {
        for cell in self.reachable(cell.into(), Layer::Centre) {
            let fitting = self.board.fitting(cell);
            self.change(cell, Layer::Centre, |_| fitting);
        }
    }

    pub(super) fn follow(&mut self, step: &Step, upkeep: Upkeep) {
        for &Candidate { cell, digit } in &step.eliminations {
            self.change(cell, Layer::Struck, |struck| struck | digit);
            self.take_from_notes(cell, digit.into());
        }
        for &Candidate { cell, digit } in &step.placements {
            self.enter(cell, Some(digit), upkeep);
        }
    }

    pub(super) fn draw(&mut self, candidates: &[Candidate], sketch: Sketch) {
        let is_drawable = |it: &Candidate| {
            self.board.is_open_to(it.cell, Layer::Centre)
                && self.board.drawable(it.cell).contains(it.digit)
        };
        let wanted =
            Vec::from_iter(candidates.iter().copied().filter(is_drawable).map(|it| sketch.at(it)));
        let drawn = self.board.all_sketches();
        let all_have_it = wanted.iter().all(|it| drawn.contains(it));
        for (at, new) in wanted {
            let is_in_the_way = |&&(place, old): &&_| {
                place == at && new.replaces(old) && (all_have_it || old != new)
            };
            drawn.iter().filter(is_in_the_way).for_each(|&(_, old)| self.rub(at, old));
            if !all_have_it {
                self.change(at.cell, Layer::Sketch(new), |digits| digits | at.digit);
            }
        }
    }

    pub(super) fn rub_out(&mut self, cells: CellSet, digits: DigitSet) {
        let is_rubbed = |it: Candidate| cells.contains(it.cell) && digits.contains(it.digit);
        for (at, sketch) in self.board.all_sketches() {
            if is_rubbed(at) || sketch.far_end().is_some_and(is_rubbed) {
                self.rub(at, sketch);
            }
        }
    }

    fn rub(&mut self, at: Candidate, sketch: Sketch) {
        self.change(at.cell, Layer::Sketch(sketch), |digits| digits - at.digit);
    }

    pub(super) fn import(&mut self, progress: &Progress) {
        for (cell, &notes) in self.board.size().cells().zip(&progress.notes) {
            self.change(cell, Layer::Centre, |_| notes);
        }
        self.reveal(&progress.digits);
    }

    pub(super) fn reveal(&mut self, solution: &Grid) {
        for (cell, digit) in solution.filled() {
            self.change(cell, Layer::Digit, |_| digit.into());
        }
    }

    /// The cells that take this layer now. An entry covers its cell's notes.
    fn reachable(&self, cells: CellSet, layer: Layer) -> CellSet {
        let is_covered =
            |cell: Cell| Layer::NOTES.contains(&layer) && self.board.digits()[cell].is_some();
        cells
            .iter()
            .filter(|&cell| self.board.is_open_to(cell, layer) && !is_covered(cell))
            .collect()
    }

    /// Notes lose what the entry newly forbids, and get back what the old one had forbidden.
    fn enter(&mut self, cell: Cell, digit: Option<Digit>, upkeep: Upkeep) {
        let (rules, old) = (self.board.rules().clone(), self.board.digits().clone());
        if self.try_change(cell, Layer::Digit, |_| digit.into_iter().collect()).is_none() {
            return;
        }
        for other in rules.bound_to(cell) {
            let [before, after] = [&old, self.board.digits()].map(|it| rules.allowed(it, other));
            let freed = after - before - self.board.marks(other).struck;
            freed.iter().for_each(|digit| self.give_back(other, digit));
            if let Some(digit) = digit.filter(|_| upkeep == Upkeep::Automatic) {
                let seen = rules.peers(cell).contains(other).then_some(digit);
                self.take_from_notes(other, (before - after).iter().chain(seen).collect());
            }
        }
    }

    fn take_from_notes(&mut self, cell: Cell, digits: DigitSet) {
        for layer in Layer::NOTES {
            self.change(cell, layer, |notes| notes - digits);
        }
    }

    /// A wrong entry must not cost the notes round it for good.
    fn give_back(&mut self, cell: Cell, digit: Digit) {
        for layer in Layer::NOTES {
            if self.was_swept(cell, layer, digit) {
                self.change(cell, layer, |notes| notes | digit);
            }
        }
    }

    /// Whether a note is missing because of an entry, and not by the player's choice.
    fn was_swept(&self, cell: Cell, layer: Layer, digit: Digit) -> bool {
        let is_here = |edit: &&Edit| (edit.cell, edit.layer) == (cell, layer);
        for record in self.log.in_force().into_iter().rev() {
            for edit in record.edits.iter().rev().filter(is_here) {
                let is_afresh = match record.kind {
                    RecordKind::Fill => !(edit.after - edit.before).is_empty(),
                    _ => edit.after.is_empty() && record.is_marking(),
                };
                if edit.before.contains(digit) || is_afresh {
                    return !record.is_marking();
                }
            }
        }
        false
    }

    fn change(&mut self, cell: Cell, layer: Layer, change: impl FnOnce(DigitSet) -> DigitSet) {
        self.try_change(cell, layer, change);
    }

    /// Makes an edit, unless it changes nothing or the board refuses it.
    fn try_change(
        &mut self,
        cell: Cell,
        layer: Layer,
        change: impl FnOnce(DigitSet) -> DigitSet,
    ) -> Option<Edit> {
        let before = self.board.is_open_to(cell, layer).then(|| self.board.content(cell, layer))?;
        let edit = Some(Edit { cell, layer, before, after: change(before) })
            .filter(|edit| self.board.accepts(edit))?;
        self.board.apply(&edit);
        self.edits.push(edit);
        Some(edit)
    }
}
