//! What is on the board: the game in hand, or the study that has taken its place.

use std::time::Duration;

use ninefold_grid::{CellSet, Digit, Grid, Size};
use ninefold_logic::Technique;
use ninefold_text::{Symbols, Words};

use super::{Pen, Session, Study};
use crate::coach::{Hint, Voice};
use crate::{Board, Game, Phase, Picture, Review, Talk};

/// What the board is being used for.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    /// The game in hand.
    Play,
    /// The tutorial on the rules.
    Tutorial,
    /// The lesson or the practice of a technique.
    Lesson(Technique),
    /// Going over a finished game.
    Review(&'a Review),
    /// Typing in a puzzle.
    Editor,
}

/// What the clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The time left, or else the time played.
    pub time: Duration,
    /// Whether it is the time left.
    pub counts_down: bool,
}

impl Reading {
    /// What to call it.
    pub fn name(self, words: &Words) -> &str {
        if self.counts_down { words.time_left() } else { words.time_taken() }
    }
}

impl Session {
    /// What the board is being used for.
    pub fn scene(&self) -> Scene<'_> {
        match self.studies.last() {
            None => Scene::Play,
            Some(Study::Tutorial(_)) => Scene::Tutorial,
            Some(Study::Lesson(lesson)) => Scene::Lesson(lesson.technique),
            Some(Study::Review(review)) => Scene::Review(review),
            Some(Study::Editor(_)) => Scene::Editor,
        }
    }

    /// The board on show.
    pub fn board(&self) -> &Board {
        match self.studies.last() {
            None => self.game.board(),
            Some(Study::Tutorial(tutorial)) => tutorial.board(),
            Some(Study::Lesson(lesson)) => lesson.board(),
            Some(Study::Review(review)) => review.board(),
            Some(Study::Editor(editor)) => editor.board(),
        }
    }

    /// The game under review, or else the game in hand. It is the one that Save writes.
    pub fn game_on_show(&self) -> &Game {
        match self.scene() {
            Scene::Review(review) => review.game(),
            _ => &self.game,
        }
    }

    /// The clock of the game in hand, unless the player has hidden it until the end.
    pub fn clock(&self) -> Option<Reading> {
        let is_over = self.game.phase().is_over();
        let left = self.game.time_left(self.now).filter(|_| !is_over);
        let time = left.unwrap_or(self.game.elapsed(self.now));
        (is_over || !self.settings.hide_clock)
            .then_some(Reading { time, counts_down: left.is_some() })
    }

    /// Whether a pause is keeping the board out of sight.
    pub fn is_board_hidden(&self) -> bool {
        self.studies.is_empty() && self.game.phase() == Phase::Paused
    }

    /// Whether a digit would do anything on the board on show.
    pub fn takes_digits(&self) -> bool {
        match self.studies.last() {
            None => self.game.phase() == Phase::Playing,
            Some(Study::Tutorial(tutorial)) => !tutorial.is_finished(),
            Some(Study::Lesson(lesson)) => lesson.takes_answers(),
            Some(Study::Review(_)) => false,
            Some(Study::Editor(_)) => true,
        }
    }

    /// Whether undo, and whether redo, would do anything on the board on show.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        match self.studies.last() {
            Some(Study::Editor(editor)) => (editor.can_undo(), editor.can_redo()),
            Some(_) => (false, false),
            None => (self.game.can_undo(), self.game.can_redo()),
        }
    }

    /// The chosen cells, and what a digit will do to them.
    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    /// The digit to pick out wherever it stands: the held one, or that of all the chosen cells.
    pub fn highlighted_digit(&self) -> Option<Digit> {
        let mut chosen = self.pen.selection.iter().map(|cell| self.board().digits()[cell]);
        let shared = chosen.next().flatten().filter(|&first| chosen.all(|it| it == Some(first)));
        self.pen.held.or(shared)
    }

    /// The entries to mark as wrong even if they are in no conflict.
    pub fn mistakes(&self) -> CellSet {
        match (self.studies.last(), self.solution()) {
            (None, Some(solution)) if self.settings.check_against_solution => {
                self.game.board().mistakes(solution)
            }
            (Some(Study::Tutorial(tutorial)), _) => tutorial.mistakes(),
            _ => CellSet::EMPTY,
        }
    }

    /// What the coach is drawing on the board.
    pub fn picture(&self) -> Picture {
        match self.studies.last() {
            None => self.hint_on_show().map(Hint::picture).unwrap_or_default(),
            Some(Study::Tutorial(tutorial)) => tutorial.picture(),
            Some(Study::Lesson(lesson)) => lesson.picture(),
            Some(Study::Review(review)) => review.picture(),
            Some(Study::Editor(editor)) => editor.picture(),
        }
    }

    /// What the coach is saying. [`Input::CloseTalk`](crate::Input::CloseTalk) ends it.
    pub fn talk(&self) -> Option<Talk> {
        let voice = self.voice();
        match self.studies.last() {
            None => self.hint_on_show().map(|hint| hint.talk(voice)),
            Some(Study::Tutorial(tutorial)) => Some(tutorial.talk(voice)),
            Some(Study::Lesson(lesson)) => Some(lesson.talk(voice, &self.learning)),
            Some(Study::Review(review)) => Some(review.talk(voice)),
            Some(Study::Editor(editor)) => Some(editor.talk(voice)),
        }
    }

    /// The sentences of the player's language.
    pub fn words(&self) -> &'static Words {
        self.settings.language.unwrap_or(self.system_language).words()
    }

    /// How digits are shown on the board on show.
    pub fn symbols(&self) -> Symbols {
        self.voice().symbols
    }

    fn hint_on_show(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.game.phase() == Phase::Playing)
    }

    pub(super) fn solution(&self) -> Option<&Grid> {
        self.solution.result()?.as_ref().ok()
    }

    pub(super) fn voice(&self) -> Voice {
        self.voice_at(self.board().size())
    }

    pub(super) fn lesson_voice(&self) -> Voice {
        self.voice_at(Size::NINE)
    }

    pub(super) fn voice_at(&self, size: Size) -> Voice {
        Voice { words: self.words(), symbols: self.settings.symbols(size) }
    }
}
