//! The question of a first start, and the way from the rules to a 9×9.

use ninefold_grid::Size;
use ninefold_text::Words;

use crate::context::Context;
use crate::{Game, History, Input, LeaveInput, Level, StudyInput};

/// How much Sudoku the player has played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// It leads to the tutorial.
    None,
    /// The Easy puzzle stays on the board.
    Some,
    /// It leads to a Hard one.
    Much,
}

impl Experience {
    /// Every answer, in the order that they are offered.
    pub const ALL: [Self; 3] = [Self::None, Self::Some, Self::Much];

    /// The answer in words.
    pub fn label(self, words: &Words) -> &str {
        match self {
            Self::None => words.played_none(),
            Self::Some => words.played_some(),
            Self::Much => words.played_much(),
        }
    }

    /// Remembers the answer, and gives what it leads to.
    pub(crate) fn take(self, context: &mut Context) -> Option<Input> {
        if self == Self::None {
            return Some(StudyInput::Tutorial.into());
        }
        context.store.change_learning(|learning| learning.knows_rules = true);
        (self == Self::Much).then(|| {
            context.store.change_settings(|settings| settings.level = Level::Hard);
            LeaveInput::NewGame.into()
        })
    }
}

/// Whether this untouched game is all that the player has ever had.
pub(crate) fn is_first_start(game: &Game, context: &Context) -> bool {
    game.records().is_empty()
        && game.elapsed(context.now).is_zero()
        && !context.store.learning().knows_rules
        && context.store.has_no_other_game()
}

/// After a win at Beginner on a small board, the offer of a larger size that the player has never won.
pub(crate) fn next_size(
    won: &Game,
    history: &History,
    words: &'static Words,
) -> Option<(&'static str, Input)> {
    let (label, size) = match (won.board().size(), won.particulars().difficulty?.level) {
        (Size::FOUR, Level::Beginner) => (words.play_six(), Size::SIX),
        (Size::SIX, Level::Beginner) => (words.play_nine(), Size::NINE),
        _ => return None,
    };
    won.board().puzzle().as_classic()?;
    history
        .wins()
        .all(|win| win.size() < size)
        .then_some((label, LeaveInput::Beginner(size).into()))
}
