use ninefold_formats::Progress;
use ninefold_formats::write::{Record, Unfit, Writer, one_line};
use ninefold_print::{Caption, Figure, Signs};
use ninefold_rules::{Puzzle, Rules};
use ninefold_text::{Symbols, Words};
use serde::{Deserialize, Serialize};

use crate::settings::suits_shapes;
use crate::{Difficulty, Game, Moment, wording};

/// A puzzle on its way out. Each form keeps as much of it as it has room for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exported {
    /// Its givens and its rules.
    pub puzzle: Puzzle,
    /// What a player has done to it.
    pub progress: Option<Progress>,
    /// Any text at all.
    pub title: Option<String>,
    /// How hard it is, if that is known.
    pub difficulty: Option<Difficulty>,
}

impl From<Puzzle> for Exported {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: None, title: None, difficulty: None }
    }
}

impl Exported {
    /// A game as it stands.
    pub fn of_game(game: &Game, now: Moment) -> Self {
        let board = game.board();
        let progress = Progress { elapsed: Some(game.elapsed(now)), ..board.entries_and_notes() };
        let (title, difficulty) = (game.title.clone(), game.particulars().difficulty);
        Self { puzzle: board.puzzle().clone(), progress: Some(progress), title, difficulty }
    }

    /// Adds it to a text. A link says its rules in these words.
    pub fn write(
        &self,
        writer: &mut Writer,
        text: &mut String,
        words: &'static Words,
    ) -> Result<(), Unfit> {
        let (rules, own) = (self.puzzle.rules(), wording::own_rules(self.puzzle.rules(), words));
        let in_words = (!own.is_empty()).then(|| {
            wording::paragraph(
                [wording::basic_rule(rules, words).to_owned()].into_iter().chain(own),
                words,
            )
        });
        let record = Record {
            puzzle: &self.puzzle,
            rules: in_words.as_deref(),
            progress: self.progress.as_ref(),
            title: self.title.as_deref(),
            level: self.difficulty.map(|difficulty| difficulty.level.name()),
        };
        writer.write(text, &record)
    }

    pub(super) fn figure(&self, number: Option<usize>, words: &Words, symbols: Symbols) -> Figure {
        let progress = self.progress.as_ref();
        let level = self.difficulty.map(|difficulty| words.level_name(difficulty.level.name()));
        Figure {
            puzzle: self.puzzle.clone(),
            rules: wording::paragraph(wording::own_rules(self.puzzle.rules(), words), words),
            digits: progress.map_or(self.puzzle.givens(), |progress| &progress.digits).clone(),
            notes: progress.map(|progress| progress.notes.clone()).unwrap_or_default(),
            signs: signs(self.puzzle.rules(), symbols),
            caption: Caption {
                number: number.map(|number| number.to_string()).unwrap_or_default(),
                title: self.title.as_deref().and_then(one_line).unwrap_or_default(),
                level: level.unwrap_or_default(),
            },
        }
    }
}

fn signs(rules: &Rules, symbols: Symbols) -> Signs {
    let lacks_shapes = symbols == Symbols::Shapes && !suits_shapes(rules);
    let symbols = if lacks_shapes { Symbols::Letters } else { symbols };
    Signs {
        texts: rules.size().digits().iter().map(|digit| symbols.of(digit)).collect(),
        are_shapes: symbols == Symbols::Shapes,
    }
}
