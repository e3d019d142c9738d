use ninefold_game::{Input, Mode, PenInput, SceneInput, StudyInput};
use ninefold_grid::{Digit, Grid, Size};
use ninefold_rules::Puzzle;

use super::Player;

impl Player {
    /// At an empty editor of this size.
    pub(crate) fn editing(size: Size) -> Self {
        let mut player = Self::new();
        player.send(StudyInput::Edit(None));
        player.ask(SceneInput::ClearEditor(size));
        player
    }

    /// Puts this puzzle in the editor, and waits for all that is said of it.
    pub(crate) fn edit(&mut self, puzzle: &Grid) {
        self.send(SceneInput::ClearEditor(puzzle.size()));
        self.ask(StudyInput::Edit(Some(Puzzle::classic(puzzle.clone()))));
    }

    /// A full stop is a blank, a line break is Enter, and `<` is Backspace.
    pub(crate) fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(match (key, key.to_digit(10)) {
                ('.', _) => Input::from(PenInput::Blank),
                ('\n', _) => Input::Proceed,
                ('<', _) => PenInput::Backspace.into(),
                (_, Some(figure)) => PenInput::Figure(Mode::Digit, figure as u8).into(),
                _ => {
                    PenInput::WriteAs(Mode::Digit, Digit::from_symbol(key).expect("a digit")).into()
                }
            });
        }
    }

    /// The givens of the board on show.
    pub(crate) fn typed(&self) -> String {
        self.session.board().givens().to_string()
    }
}
