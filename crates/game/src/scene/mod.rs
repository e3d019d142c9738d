//! What the board can be used for. Each scene owns its state, and is reached through [`Scene`].

pub(crate) mod editor;
pub(crate) mod lesson;
mod play;
pub(crate) mod review;
mod rule_tutorial;
mod scenes;
mod tools;
mod tutorial;
mod writing;

use std::time::Duration;

use ninefold_grid::{CellSet, Digit};
use ninefold_logic::Technique;
use ninefold_text::Words;

pub use self::editor::{ClueChoices, Draft, Editor};
pub(crate) use self::play::Play;
pub use self::review::{Analysis, JudgedEntry, Judgement, Review, Stall};
pub(crate) use self::scenes::Scenes;
use crate::context::Context;
use crate::{Action, Board, Game, Input, Mode, Picture, SceneInput, Talk};

/// What the board is being used for, which decides what a front end puts round it.
#[derive(Clone, Copy)]
pub enum SceneKind<'a> {
    /// The game in hand.
    Play,
    /// The tutorial on the rules, or on one rule of a variant.
    Tutorial,
    /// The lesson or the practice of a technique.
    Lesson(Technique),
    /// Going over a finished game.
    Review(&'a Review),
    /// Typing in a puzzle.
    Editor(&'a Editor),
}

/// A board, what the coach says of it, and what the player can do to it. A scene that leaves a
/// method out allows nothing of that kind.
pub(crate) trait Scene {
    fn kind(&self) -> SceneKind<'_>;

    fn title(&self, words: &Words) -> String;

    fn board(&self) -> &Board;

    fn picture(&self, context: &Context) -> Picture;

    /// `chosen` are the cells that the player has chosen.
    fn talk(&self, context: &Context, chosen: CellSet) -> Option<Talk>;

    /// What Enter does.
    fn first_answer(&self, context: &Context) -> Option<Input> {
        self.talk(context, CellSet::EMPTY)?.choices.into_iter().next().map(|(_, input)| input)
    }

    /// The game that the board belongs to, and the time on its clock.
    fn game(&self, _: &Context) -> Option<(&Game, Duration)> {
        None
    }

    /// The entries to mark as wrong even if they are in no conflict.
    fn mistakes(&self, _: &Context) -> CellSet {
        CellSet::EMPTY
    }

    /// Whether a pause is keeping the board out of sight.
    fn is_hidden(&self) -> bool {
        false
    }

    fn takes_digits(&self) -> bool {
        false
    }

    fn can_undo_and_redo(&self) -> (bool, bool) {
        (false, false)
    }

    /// The game that tools work on, while they can be used.
    fn worked_on(&self) -> Option<&Game> {
        None
    }

    /// Carries out a tool's action on that game.
    fn work(&mut self, _: Action, _: &mut Context) {}

    fn write(&mut self, _: Mode, _: CellSet, _: Digit, _: &mut Context) {}

    fn erase(&mut self, _: Mode, _: CellSet, _: &mut Context) {}

    /// Gives the cells that the player should now have chosen, if that changes.
    fn respond(&mut self, _: SceneInput, _: &mut Context) -> Option<CellSet> {
        None
    }

    /// The same, if writing or an input has called for that since the last call.
    fn take_choice(&mut self) -> Option<CellSet> {
        None
    }

    /// Collects finished work.
    fn poll(&mut self, _: &mut Context) {}

    /// Whether it will change soon with no input.
    fn is_waiting(&self) -> bool {
        false
    }
}
