//! Choosing cells and writing in them, on whichever board is on show.

use std::time::Duration;

use ninefold_grid::{Cell, CellSet, Digit, Size};
use ninefold_rules::Rules;
use ninefold_text::Symbols;

use super::{Scene, SceneKind};
use crate::context::Context;
use crate::{Brush, Gesture, Mode, Pen, PenInput, SceneInput, Tool};

/// How long a typed 1 or 2 waits for a second figure, on a board numbered beyond 9.
const SECOND_FIGURE_WAIT: Duration = Duration::from_millis(600);

/// The pen at work on a scene.
pub(crate) struct Writing<'a> {
    pub(super) pen: &'a mut Pen,
    pub(super) scene: &'a mut dyn Scene,
    pub(super) context: &'a mut Context,
}

impl Writing<'_> {
    pub(crate) fn respond(&mut self, input: PenInput) {
        let (size, mode) = (self.size(), self.pen.mode);
        match input {
            PenInput::SetMode(mode) => self.pen.set_mode(mode),
            PenInput::SetTool(tool) => self.pen.set_tool(tool),
            PenInput::SetBrush(brush) => {
                self.pen.anchor.take_if(|_| !matches!(brush, Brush::Strong | Brush::Weak));
                (self.pen.tool, self.pen.brush, self.pen.held) = (Some(Tool::Draw), brush, None);
            }
            _ if self.scene.is_hidden() => {}
            PenInput::SetFilter(filter) => self.set_filter(filter),
            PenInput::Select(cell) => self.select(cell),
            PenInput::Move(direction) => self.select(self.pen.neighbour(size, direction)),
            PenInput::Stretch(direction) => {
                self.pen.neighbour(size, direction).into_iter().for_each(|cell| self.pen.add(cell));
            }
            PenInput::SelectAll => self.pen.select_many(size.cells().collect()),
            // A press may have been meant for a larger board that has just gone.
            PenInput::Gesture(cell, _) if cell.index() >= size.area() => {}
            PenInput::Gesture(cell, gesture) => self.gesture(cell, gesture),
            PenInput::WriteAs(mode, digit) => self.type_digit(mode, digit),
            PenInput::Note(digit) => self.write(self.pen.note_mode(), digit),
            PenInput::Figure(mode, figure) => self.type_figure(mode, figure),
            PenInput::Pick(digit) => self.picking().write(mode, digit),
            PenInput::PickEraser => self.picking().erase(),
            PenInput::Erase => self.erase(),
            PenInput::Backspace => self.backspace(),
            PenInput::Blank => _ = self.type_on(None),
        }
        // Whoever goes to a cell wants to write there, with the filter still on.
        if matches!(input, PenInput::Gesture(..) | PenInput::Move(_)) {
            self.pen.tool.take_if(|tool| *tool == Tool::Highlight);
        }
        let has_chosen =
            matches!(input, PenInput::Gesture(..) | PenInput::Stretch(_) | PenInput::SelectAll);
        if has_chosen && !self.is_digit_first() && !self.pen.selection.is_empty() {
            self.pen.held = None;
        }
    }

    fn size(&self) -> Size {
        self.scene.board().size()
    }

    fn is_digit_first(&self) -> bool {
        self.context.settings().digit_first && self.pen.tool.is_none()
    }

    fn select(&mut self, cell: Option<Cell>) {
        self.pen.select(cell.filter(|cell| cell.index() < self.size().area()));
        self.pen.held = self.pen.held.filter(|_| self.is_digit_first() && cell.is_some());
        self.pen.holds_eraser &= cell.is_some();
    }

    fn gesture(&mut self, cell: Cell, gesture: Gesture) {
        use Gesture::{CandidatePress, DoublePress, Drag, NotePress, Press, Toggle};
        let (board, mode) = (self.scene.board(), self.pen.mode);
        let is_play = matches!(self.scene.kind(), SceneKind::Play);
        match (gesture, self.pen.held.filter(|_| self.is_digit_first())) {
            (CandidatePress(digit), _) => {
                self.select(Some(cell));
                self.draw(cell.into(), digit);
            }
            (DoublePress, _) if self.pen.tool.is_some() => {}
            (Press | Drag, _) if self.pen.holds_eraser => {
                self.pen.select(None);
                self.scene.erase(mode, cell.into(), self.context);
            }
            (DoublePress, _) if self.pen.holds_eraser => {}
            (Press, Some(_)) if is_play && board.is_given(cell) && mode != Mode::Colour => {
                self.pen.held = board.digits()[cell];
            }
            (Press, Some(digit)) => {
                // The cell of an earlier undo must not stay chosen, or Delete would erase it.
                self.pen.select(None);
                self.write_in(cell.into(), mode, digit);
            }
            (Press, None) => self.select(Some(cell)),
            (Drag | DoublePress, Some(_)) => {}
            (Drag, None) => self.pen.add(cell),
            (Toggle, _) => self.pen.toggle(cell),
            (DoublePress, None) => {
                if let Some(digit) = board.digits()[cell] {
                    self.pen.select_many(board.cells_holding(digit));
                } else if let Some(lone) = (board.marks(cell).centre & board.fitting(cell)).only() {
                    self.write_in(cell.into(), Mode::Digit, lone);
                }
            }
            (NotePress(digit), held) => {
                self.write_in(cell.into(), self.pen.note_mode(), held.unwrap_or(digit));
            }
        }
    }

    /// With Digit first a key of the keypad is always picked up, so it finds no cell chosen.
    fn picking(&mut self) -> &mut Self {
        if self.is_digit_first() {
            self.pen.select(None);
        }
        self
    }

    /// With no cell to write in, it picks the digit up or puts it down.
    fn write(&mut self, mode: Mode, digit: Digit) {
        if let Some(tool) = self.pen.tool {
            self.use_tool(tool, digit);
        } else if !self.pen.selection.is_empty() {
            self.write_in(self.pen.selection, mode, digit);
        } else if self.size().digits().contains(digit) {
            self.pen.held = Some(digit).filter(|_| self.pen.held != Some(digit));
            self.pen.holds_eraser = false;
        }
    }

    fn write_in(&mut self, cells: CellSet, mode: Mode, digit: Digit) {
        if self.size().digits().contains(digit) {
            self.scene.write(mode, cells, digit, self.context);
        }
    }

    /// With Digit first and no cell to erase, it picks the eraser up or puts it down.
    fn erase(&mut self) {
        if let Some(tool) = self.pen.tool {
            self.erase_with(tool);
        } else if !self.is_digit_first() || !self.pen.selection.is_empty() {
            self.scene.erase(self.pen.mode, self.pen.selection, self.context);
        } else if self.scene.takes_digits() {
            (self.pen.held, self.pen.holds_eraser) = (None, !self.pen.holds_eraser);
        }
    }

    /// A digit from the keyboard.
    fn type_digit(&mut self, mode: Mode, digit: Digit) {
        if !(self.size().digits().contains(digit) && self.type_on(Some(digit))) {
            self.write(mode, digit);
        }
    }

    /// A figure from 0 to 9 on the keyboard. Alone, 0 erases.
    fn type_figure(&mut self, mode: Mode, figure: u8) {
        let size = self.size();
        if let Some((_, mode, tens)) = self.pen.leading_figure
            && let Some(digit) = size.digit(figure.saturating_add(10 * tens.value()))
        {
            self.pen.leading_figure = None;
            return self.type_digit(mode, digit);
        }
        self.settle_leading_figure();
        match size.digit(figure) {
            Some(tens)
                if size.digit(figure.saturating_mul(10)).is_some()
                    && self.context.settings().symbols(&Rules::classic(size))
                        == Symbols::Numbers =>
            {
                self.pen.leading_figure = Some((self.context.now, mode, tens));
            }
            Some(digit) => self.type_digit(mode, digit),
            None if figure == 0 && !self.type_on(None) => self.erase(),
            None => {}
        }
    }

    pub(super) fn stop_waiting_for_figure(&mut self) {
        let now = self.context.now;
        if self.pen.leading_figure.is_some_and(|(at, ..)| now.since(at) >= SECOND_FIGURE_WAIT) {
            self.settle_leading_figure();
        }
    }

    pub(crate) fn settle_leading_figure(&mut self) {
        if let Some((_, mode, digit)) = self.pen.leading_figure.take() {
            self.type_digit(mode, digit);
        }
    }

    /// In the editor the keyboard types straight through the grid, as if it were text.
    fn typing_cell(&self) -> Option<Cell> {
        self.pen.selection.only().filter(|_| matches!(self.scene.kind(), SceneKind::Editor(_)))
    }

    /// Fills or empties that cell and moves on. Whether the key was taken.
    fn type_on(&mut self, digit: Option<Digit>) -> bool {
        let Some(cell) = self.typing_cell() else { return self.pen.has_typed_to_the_end() };
        match digit {
            _ if self.scene.board().digits()[cell] == digit => {
                self.scene.respond(SceneInput::Check(cell.into()), self.context);
            }
            Some(digit) => self.write_in(cell.into(), Mode::Digit, digit),
            None => self.scene.erase(Mode::Digit, cell.into(), self.context),
        }
        self.pen.type_to(self.size().cells().nth(cell.index() + 1));
        true
    }

    /// Takes back what was just typed. A digit that the player went to is erased where it stands.
    fn backspace(&mut self) {
        let steps_back =
            |&cell: &Cell| self.pen.was_typed_to || self.scene.board().digits()[cell].is_none();
        let typed = match self.typing_cell().filter(steps_back) {
            Some(cell) => cell.index(),
            None if self.pen.has_typed_to_the_end() => self.size().area(),
            None if self.pen.tool.is_some() => return self.erase(),
            None => return self.scene.erase(self.pen.mode, self.pen.selection, self.context),
        };
        if let Some(previous) = self.size().cells().take(typed).next_back() {
            self.scene.erase(Mode::Digit, previous.into(), self.context);
            self.pen.type_to(Some(previous));
        }
    }
}
