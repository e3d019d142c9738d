//! The editor, where the keyboard types straight through the grid as if it were text.

use ninefold_grid::{Cell, Digit, Grid, Size};

use super::opening::Source;
use super::{Input, Notice, Question, Session, Study, Task};
use crate::editor::Editor;

impl Session {
    /// Opens the editor where the player left off in it.
    pub(super) fn edit(&mut self) {
        self.keep_draft();
        let draft = self.draft.clone().unwrap_or_else(|| Grid::empty(self.settings.size));
        let typed = draft.filled().last().map_or(0, |(cell, _)| cell.index() + 1);
        let next = draft.size().cells().nth(typed);
        self.study(Study::Editor(Box::new(Editor::new(draft))));
        self.pen.select(next);
    }

    /// Puts a puzzle in the editor, but asks first if it would take the place of another.
    pub(super) fn offer_to_editor(&mut self, puzzle: Grid) {
        self.notices.pop_front_if(|notice| matches!(notice, Notice::Improper(..)));
        self.keep_draft();
        if self.draft.as_ref().is_some_and(|draft| *draft != puzzle) {
            self.question = Some(Question::ReplaceDraft(puzzle));
        } else {
            self.put_in_editor(puzzle);
        }
    }

    /// Leaving the editor must not cost what was typed.
    pub(super) fn keep_draft(&mut self) {
        if let Some(editor) = self.editor() {
            let typed = editor.board().givens().clone();
            self.set_draft(Some(typed).filter(|it| it.filled().next().is_some()));
        }
    }

    pub(super) fn set_draft(&mut self, draft: Option<Grid>) {
        if draft != self.draft {
            self.shelf.write_draft(draft.as_ref());
            self.draft = draft;
        }
    }

    pub(super) fn editor(&self) -> Option<&Editor> {
        if let Some(Study::Editor(editor)) = self.studies.last() { Some(editor) } else { None }
    }

    /// Makes a change, and goes to the cell that it names.
    fn in_editor(&mut self, change: impl FnOnce(&mut Editor) -> Option<Cell>) {
        if let Some(Study::Editor(editor)) = self.studies.last_mut() {
            self.pen.select(change(editor));
            // The board may have shrunk.
            self.pen.held.take_if(|digit| !editor.board().size().digits().contains(*digit));
        }
    }

    pub(super) fn put_in_editor(&mut self, puzzle: Grid) {
        self.close_collection();
        if self.editor().is_none() {
            self.edit();
        }
        self.in_editor(|editor| {
            editor.replace(puzzle);
            None
        });
    }

    pub(super) fn clear_editor(&mut self, size: Size) {
        self.in_editor(|editor| {
            editor.replace(Grid::empty(size));
            size.cell(0, 0)
        });
    }

    pub(super) fn add_given(&mut self) {
        let cursor = self.pen.cursor;
        self.in_editor(|editor| editor.add_given().or(cursor));
    }

    /// Undoes or redoes, and goes to the first cell that changed.
    pub(super) fn retrace_edit(&mut self, step: fn(&mut Editor)) {
        let cursor = self.pen.cursor;
        self.in_editor(|editor| {
            let before = editor.board().givens().clone();
            step(editor);
            let after = editor.board().givens();
            let differs =
                |&cell: &Cell| before.size() != after.size() || before[cell] != after[cell];
            after.size().cells().find(differs).or(cursor)
        });
    }

    /// Fills or empties the chosen cell and moves on. Whether the editor took the key.
    pub(super) fn type_on(&mut self, digit: Option<Digit>) -> bool {
        let Some(cell) = self.typing_cell() else { return self.has_typed_to_the_end() };
        let next = self.board().size().cells().nth(cell.index() + 1);
        self.in_editor(|editor| {
            editor.set(cell.into(), digit);
            next
        });
        self.pen.was_typed_to = true;
        true
    }

    /// Typing has passed the last cell, so that one key too many changes nothing.
    fn has_typed_to_the_end(&self) -> bool {
        self.pen.was_typed_to && self.pen.cursor.is_none()
    }

    /// Takes back what was just typed. A digit that the player went to is erased where it stands.
    pub(super) fn backspace(&mut self) {
        let steps_back =
            |&cell: &Cell| self.pen.was_typed_to || self.board().digits()[cell].is_none();
        let typed = match self.typing_cell().filter(steps_back) {
            Some(cell) => cell.index(),
            None if self.has_typed_to_the_end() => self.board().size().area(),
            None => return self.erase(self.pen.selection),
        };
        if let Some(previous) = self.board().size().cells().take(typed).next_back() {
            self.pen.select(Some(previous));
            self.erase(previous.into());
            self.pen.was_typed_to = true;
        }
    }

    fn typing_cell(&self) -> Option<Cell> {
        self.editor().and(self.pen.selection.only())
    }

    /// Enter ends a row, and after the last it plays the puzzle.
    pub(super) fn meaning_of_enter(&self, editor: &Editor) -> Option<Input> {
        let size = editor.board().size();
        match self.pen.cursor.map(|cell| size.row_and_column(cell)) {
            // A full row has ended by itself.
            Some((_, 0)) if self.pen.was_typed_to => Some(Input::Select(self.pen.cursor)),
            Some((row, _)) if row + 1 < size.side() => Some(Input::Select(size.cell(row + 1, 0))),
            _ => editor.is_playable().then_some(Input::PlayEdited),
        }
    }

    pub(super) fn play_edited(&mut self) {
        if let Some(editor) = self.editor() {
            let source = Source::Text(self.words().typed_puzzle());
            let puzzle = editor.board().givens().clone();
            let entry = puzzle.clone().into();
            self.task = Some(Task::check(self.runner.as_ref(), source, puzzle, entry, self.now));
        }
    }
}
