//! Choosing cells and writing in them, on whichever board is on show.

use std::time::Duration;

use ninefold_grid::{Cell, CellSet, Digit};
use ninefold_logic::Candidate;
use ninefold_text::Symbols;

use super::{Direction, Session, Study};
use crate::editor::Editor;
use crate::{Action, Mode, Phase, Upkeep};

/// How long a typed 1 waits for a second figure, on a board numbered beyond 9.
const SECOND_FIGURE_WAIT: Duration = Duration::from_millis(600);

/// Something done to the cells of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Chooses the cell, or writes the held digit in it.
    Press(Cell),
    /// Adds a cell that the pointer was dragged over.
    Drag(Cell),
    /// Adds the cell to those chosen, or takes it out.
    Toggle(Cell),
    /// Chooses every cell with this one's digit, or writes its lone candidate.
    DoublePress(Cell),
    /// Makes a note of the held digit, or else of the one whose place was pressed.
    NotePress(Cell, Digit),
    /// Adds the next cell to those chosen.
    Stretch(Direction),
    /// Chooses every cell.
    SelectAll,
}

impl Session {
    pub(super) fn select(&mut self, cell: Option<Cell>) {
        if !self.is_board_hidden() {
            self.pen.select(cell.filter(|&cell| self.is_on_board(cell)));
            self.pen.held = self.pen.held.filter(|_| self.settings.digit_first && cell.is_some());
            self.pen.holds_eraser &= cell.is_some();
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        use Gesture::{DoublePress, Drag, NotePress, Press, SelectAll, Stretch, Toggle};
        let size = self.board().size();
        let in_hand = self.pen.held.filter(|_| self.settings.digit_first);
        match (gesture, in_hand) {
            _ if self.is_board_hidden() => {}
            (
                Press(cell) | Drag(cell) | Toggle(cell) | DoublePress(cell) | NotePress(cell, _),
                _,
            ) if !self.is_on_board(cell) => {}
            (Press(cell) | Drag(cell), _) if self.pen.holds_eraser => {
                self.pen.select(None);
                self.erase(cell.into());
            }
            (DoublePress(_), _) if self.pen.holds_eraser => {}
            (Press(cell), Some(_))
                if self.studies.is_empty()
                    && self.board().is_given(cell)
                    && self.pen.mode != Mode::Colour =>
            {
                self.pen.held = self.board().digits()[cell];
            }
            (Press(cell), Some(digit)) => {
                // The cell of an earlier undo must not stay chosen, or Delete would erase it.
                self.pen.select(None);
                self.write_in(cell.into(), self.pen.mode, digit);
            }
            (Press(cell), None) => self.select(Some(cell)),
            (Drag(_) | DoublePress(_), Some(_)) => {}
            (Drag(cell), None) => self.pen.add(cell),
            (Toggle(cell), _) => self.pen.toggle(cell),
            (DoublePress(cell), None) => self.double_press(cell),
            (NotePress(cell, digit), held) => {
                self.write_in(cell.into(), self.pen.note_mode(), held.unwrap_or(digit));
            }
            (Stretch(direction), _) => {
                self.pen.neighbour(size, direction).into_iter().for_each(|cell| self.pen.add(cell));
            }
            (SelectAll, _) => self.pen.select_many(size.cells().collect()),
        }
        if !self.settings.digit_first && !self.pen.selection.is_empty() {
            self.pen.held = None;
        }
    }

    fn double_press(&mut self, cell: Cell) {
        let board = self.board();
        if let Some(digit) = board.digits()[cell] {
            self.pen.select_many(board.cells_holding(digit));
        } else if let Some(lone) = (board.marks(cell).centre & board.fitting(cell)).only() {
            self.write_in(cell.into(), Mode::Digit, lone);
        }
    }

    /// A key of the keypad. With no cell to write in, it picks its digit up or puts it down.
    pub(super) fn pick(&mut self, digit: Digit) {
        if self.settings.digit_first {
            self.pen.select(None);
        }
        self.write(self.pen.mode, digit);
    }

    /// The keypad's Erase. With Digit first it is picked up or put down, as a digit is.
    pub(super) fn pick_eraser(&mut self) {
        if self.settings.digit_first {
            self.pen.select(None);
        }
        self.erase_or_pick_eraser();
    }

    pub(super) fn erase_or_pick_eraser(&mut self) {
        if !self.settings.digit_first || !self.pen.selection.is_empty() {
            self.erase(self.pen.selection);
        } else if self.takes_digits() {
            (self.pen.held, self.pen.holds_eraser) = (None, !self.pen.holds_eraser);
        }
    }

    pub(super) fn write(&mut self, mode: Mode, digit: Digit) {
        if self.is_board_hidden() || !self.board().size().digits().contains(digit) {
            return;
        }
        if self.pen.selection.is_empty() {
            self.pen.held = Some(digit).filter(|_| self.pen.held != Some(digit));
            self.pen.holds_eraser = false;
        } else {
            self.write_in(self.pen.selection, mode, digit);
        }
    }

    /// A figure from 0 to 9 on the keyboard. Alone, 0 erases.
    pub(super) fn type_figure(&mut self, mode: Mode, figure: u8) {
        let size = self.board().size();
        if let Some((_, mode)) = self.pen.leading_one
            && let Some(digit) = size.digit(figure.saturating_add(10))
        {
            self.pen.leading_one = None;
            return self.type_digit(mode, digit);
        }
        self.settle_leading_one();
        match size.digit(figure) {
            Some(_) if figure == 1 && self.symbols() == Symbols::Numbers => {
                self.pen.leading_one = Some((self.now, mode));
            }
            Some(digit) => self.type_digit(mode, digit),
            None if figure == 0 && !self.type_on(None) => self.erase_or_pick_eraser(),
            None => {}
        }
    }

    pub(super) fn stop_waiting_for_figure(&mut self) {
        if self.pen.leading_one.is_some_and(|(at, _)| self.now.since(at) >= SECOND_FIGURE_WAIT) {
            self.settle_leading_one();
        }
    }

    pub(super) fn settle_leading_one(&mut self) {
        if let Some(((_, mode), one)) = self.pen.leading_one.take().zip(Digit::new(1)) {
            self.type_digit(mode, one);
        }
    }

    fn write_in(&mut self, cells: CellSet, mode: Mode, digit: Digit) {
        // A press may have been meant for a larger board that has just gone.
        if !self.board().size().digits().contains(digit) {
            return;
        }
        match self.studies.last_mut() {
            None => {
                let upkeep =
                    if mode == Mode::Digit { self.settings.upkeep() } else { Upkeep::ByHand };
                self.act(Action::Write(mode, cells, digit, upkeep));
            }
            Some(Study::Tutorial(tutorial)) => {
                self.events.extend(tutorial.write(cells, digit));
                if tutorial.is_finished() && !self.learning.knows_rules {
                    self.shelf.record_learning(&mut self.learning, |it| it.knows_rules = true);
                }
            }
            Some(Study::Lesson(lesson)) => {
                if let Some(cell) = cells.only() {
                    lesson.answer(self.runner.as_ref(), Candidate::new(cell, digit));
                }
            }
            Some(Study::Review(_)) => {}
            Some(Study::Editor(editor)) => {
                let all_have_it =
                    cells.iter().all(|cell| editor.board().digits()[cell] == Some(digit));
                editor.set(cells, Some(digit).filter(|_| !all_have_it));
            }
        }
    }

    /// A digit from the keyboard.
    pub(super) fn type_digit(&mut self, mode: Mode, digit: Digit) {
        if !(self.board().size().digits().contains(digit) && self.type_on(Some(digit))) {
            self.write(mode, digit);
        }
    }

    pub(super) fn erase(&mut self, cells: CellSet) {
        match self.studies.last_mut() {
            None => self.act(Action::Erase(self.pen.mode, cells)),
            Some(Study::Tutorial(tutorial)) => tutorial.erase(cells),
            Some(Study::Editor(editor)) => editor.set(cells, None),
            Some(_) => {}
        }
    }

    /// Undoes or redoes, and goes to the cell that changed so that the player sees which it was.
    pub(super) fn retrace(&mut self, action: Action) {
        if self.editor().is_some() {
            return self.retrace_edit(if action == Action::Undo {
                Editor::undo
            } else {
                Editor::redo
            });
        }
        let known = self.game.records().len();
        self.act(action);
        let Some(record) = self.game.records()[known..].last() else { return };
        let of_entries = record.edits.iter().filter(|edit| edit.layer == Mode::Digit.layer());
        let mut cells: CellSet = of_entries.map(|edit| edit.cell).collect();
        if cells.is_empty() {
            cells = record.edits.iter().map(|edit| edit.cell).collect();
        }
        // Filling the notes touches the whole board, and choosing all of it would help nobody.
        if cells.len() <= self.game.board().size().side() && self.game.phase() == Phase::Playing {
            self.pen.select_many(cells);
        }
    }

    fn is_on_board(&self, cell: Cell) -> bool {
        cell.index() < self.board().size().area()
    }
}
