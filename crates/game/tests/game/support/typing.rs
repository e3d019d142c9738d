use ninefold_game::{Input, Mode};
use ninefold_grid::{Digit, Grid, Size};

use super::Player;

impl Player {
    /// At an empty editor of this size.
    pub(crate) fn editing(size: Size) -> Self {
        let mut player = Self::new();
        player.send(Input::Edit(None));
        player.ask(Input::ClearEditor(size));
        player
    }

    /// Puts this puzzle in the editor, and waits for all that is said of it.
    pub(crate) fn edit(&mut self, puzzle: &Grid) {
        self.send(Input::ClearEditor(puzzle.size()));
        self.ask(Input::Edit(Some(puzzle.clone())));
    }

    /// A full stop is a blank, a line break is Enter, and `<` is Backspace.
    pub(crate) fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(match (key, key.to_digit(10)) {
                ('.', _) => Input::Blank,
                ('\n', _) => Input::Proceed,
                ('<', _) => Input::Backspace,
                (_, Some(figure)) => Input::Figure(Mode::Digit, figure as u8),
                _ => Input::WriteAs(Mode::Digit, Digit::from_symbol(key).expect("a digit")),
            });
        }
    }

    /// The givens of the board on show.
    pub(crate) fn typed(&self) -> String {
        self.session.board().givens().to_string()
    }
}
