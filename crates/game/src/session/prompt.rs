//! What the player must see or answer before playing on.

use super::{Input, Notice, Session, TaskKind};
use crate::{Cause, Phase};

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
        if self.notices.pop_front().is_some() {
            return;
        }
        match (self.question.take(), is_yes) {
            (Some(Question::LeaveUnsaved(input)), true) => self.respond(input),
            (Some(Question::ShowSolution), true) => self.show_solution(),
            (Some(Question::Restart), true) => self.restart(),
            (Some(Question::RemoveSolver(file)), true) => self.remove_solver(&file),
            (None, false) => self.task = None,
            _ => {}
        }
    }
}
