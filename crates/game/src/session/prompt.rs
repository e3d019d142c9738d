//! What the player must see or answer before playing on.

use ninefold_grid::Grid;

use super::{Input, Notice, Session, TaskKind};
use crate::{Cause, Game, Phase, Summary};

/// What the session is asking or telling. Answer with [`Input::Confirm`] or [`Input::Dismiss`].
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// Something went wrong.
    Notice(Notice),
    /// Leave a game that could not be saved?
    LeaveUnsaved,
    /// Show the solution?
    ShowSolution,
    /// Start this puzzle again?
    Restart,
    /// Resume this game, or play the same puzzle as it has just come, with these moves or none?
    Resume(Box<Summary>, Option<Box<Summary>>),
    /// Replace the editor's puzzle, which has this many givens?
    ReplaceDraft(usize),
    /// Delete the plug-in of this name? The cause is why it does not work, if it does not.
    RemoveSolver(String, Option<Cause>),
    /// Slow work, and its progress from 0 to 1.
    Waiting(TaskKind, f32),
    /// The player has just won.
    Won,
    /// The limit is reached. Only a new game or going on untimed ends this one.
    TimeUp,
}

pub(super) enum Question {
    LeaveUnsaved(Input),
    ShowSolution,
    Restart,
    /// The player's game, and the one that has come.
    Resume(Summary, Box<Game>),
    ReplaceDraft(Grid),
    RemoveSolver(String),
    Won,
}

impl Session {
    /// What the player must see or answer before playing on.
    pub fn prompt(&self) -> Option<Prompt> {
        if let Some(notice) = self.notices.front() {
            return Some(Prompt::Notice(notice.clone()));
        }
        match (&self.question, &self.task) {
            (Some(Question::LeaveUnsaved(_)), _) => Some(Prompt::LeaveUnsaved),
            (Some(Question::ShowSolution), _) => Some(Prompt::ShowSolution),
            (Some(Question::Restart), _) => Some(Prompt::Restart),
            (Some(Question::Resume(mine, other)), _) => {
                let other =
                    other.is_under_way().then(|| Summary::of(String::new(), other, self.now));
                Some(Prompt::Resume(Box::new(mine.clone()), other.map(Box::new)))
            }
            (Some(Question::ReplaceDraft(_)), _) => {
                Some(Prompt::ReplaceDraft(self.draft.iter().flat_map(Grid::filled).count()))
            }
            (Some(Question::RemoveSolver(file)), _) => Some(self.removal_prompt(file)),
            (Some(Question::Won), _) => Some(Prompt::Won),
            (None, Some(task)) => {
                task.overdue(self.now).map(|(kind, progress)| Prompt::Waiting(kind, progress))
            }
            (None, None) => (self.game.phase() == Phase::TimeUp && self.studies.is_empty())
                .then_some(Prompt::TimeUp),
        }
    }

    /// Answers the prompt, in the order of precedence that [`Session::prompt`] has.
    pub(super) fn answer(&mut self, is_yes: bool) {
        if let Some(notice) = self.notices.pop_front() {
            let again = self.last_request.take_if(|_| is_yes && notice == Notice::WorkLost);
            return again.into_iter().for_each(|input| self.respond(input));
        }
        match (self.question.take(), is_yes) {
            (Some(Question::LeaveUnsaved(input)), true) => self.respond(input),
            (Some(Question::ShowSolution), true) => self.show_solution(),
            (Some(Question::Restart), true) => self.restart(),
            (Some(Question::Resume(_, game)), true) => self.play_arrival(*game),
            (Some(Question::ReplaceDraft(puzzle)), true) => self.put_in_editor(puzzle),
            (Some(Question::RemoveSolver(file)), true) => self.remove_solver(&file),
            (None, false) => self.task = None,
            _ => {}
        }
    }
}
