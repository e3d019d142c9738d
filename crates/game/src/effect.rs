//! What a part of the session asks of the others. Only the session carries it out.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::Entry;
use ninefold_grid::Grid;
use ninefold_picture::{Corners, Image};
use ninefold_rules::Puzzle;
use ninefold_solve::Solver;

use crate::export::{Export, Printed};
use crate::job::{Job, Task};
use crate::merging::Merged;
use crate::{
    Cause, Difficulty, Draft, Game, LeaveInput, Notice, Opened, Prompt, Rival, Runner, WaitKind,
};

#[must_use]
pub(crate) enum Effect {
    None,
    Tell(Notice),
    /// Asks a question, and carries the effect out if the answer is yes.
    Ask(Prompt, Box<Effect>),
    /// Waits for slow work, which ends in another effect.
    Wait(Wait),
    /// Leaves the game in hand, saved or not.
    Leave(LeaveInput),
    /// Puts this puzzle in the editor.
    Edit(Box<Draft>),
    /// The same, but asks first if that holds another.
    Offer(Box<Draft>),
    /// Reads the puzzle in this picture, perhaps within these corners.
    Scan(Arc<Image>, Option<Corners>),
    /// Something from outside has been read.
    Read(Source, Result<Opened, Cause>),
    /// Its puzzle has one solution.
    Checked(Source, Box<Entry>, Puzzle, Difficulty),
    /// An unfinished game from outside, on a puzzle that the player may have begun.
    Arrive(Box<Game>),
    /// A new puzzle has been made.
    Made(Puzzle, Difficulty),
    /// Plays this game, under a name of its own.
    Start(Box<Game>),
    /// Takes up a stored game, or in its place a copy that has been played further.
    TakeUp(String, Option<Box<Game>>),
    Deliver(Destination, Result<Vec<u8>, Cause>),
    Printed(PathBuf, Printed),
    /// The games of a backup are stored.
    Merged(Box<Merged>),
    FindSolution,
    Reveal(Grid),
    SetRival(Option<Rival>),
    RemoveSolver(String),
}

impl Effect {
    pub(crate) fn if_confirmed(self, question: Prompt) -> Self {
        Self::Ask(question, Box::new(self))
    }
}

/// Slow work that the player waits for.
pub(crate) struct Wait {
    pub(crate) kind: WaitKind,
    pub(crate) job: Job<Effect>,
    /// Whom to blame if it fails, where the player chose a solver for it.
    solver: Option<String>,
}

impl Wait {
    pub(crate) fn start<T: Task>(
        kind: WaitKind,
        runner: &dyn Runner,
        task: T,
        then: impl FnOnce(T::Output) -> Effect + Send + 'static,
    ) -> Self {
        Self::of(kind, Job::start_then(runner, task, then))
    }

    pub(crate) fn of(kind: WaitKind, job: Job<Effect>) -> Self {
        Self { kind, job, solver: None }
    }

    pub(crate) fn blaming(self, solver: &dyn Solver) -> Self {
        Self { solver: Some(solver.about().name.clone()), ..self }
    }

    pub(crate) fn poll(&self) -> Option<Effect> {
        Some(self.job.poll()?.unwrap_or_else(|cause| {
            Effect::Tell(match self.solver.clone().filter(|_| cause != Cause::Lost) {
                Some(solver) => Notice::SolverFailed(solver, cause),
                None => Notice::WorkLost,
            })
        }))
    }
}

/// Where a puzzle came from.
pub(crate) enum Source {
    File(PathBuf),
    /// Text that was typed or pasted, and what the player would call it.
    Text(&'static str),
    /// A link, and the same.
    Link(&'static str),
    /// Our copy of the collection of this name.
    StoredCollection(String),
}

impl Source {
    pub(crate) fn name(&self) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Text(name) | Self::Link(name) => name.into(),
            Self::StoredCollection(name) => name.into(),
        }
    }
}

pub(crate) enum Destination {
    File(PathBuf),
    Clipboard(Export),
}
