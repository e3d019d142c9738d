//! What the coach sees when it looks at a game.

use ninefold_grid::{Cell, Grid};
use ninefold_logic::{Position, Uniqueness};
use ninefold_plan::{Goal, open_steps, plan};
use ninefold_proof::Fact;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::steps::Steps;
use super::{Planned, notes};
use crate::Game;
use crate::job::Task;
use crate::proper::FindSolution;

/// What the player wants to know.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The next step of this plan, if it still serves, and otherwise the way to the next digit.
    Next(Option<Box<Planned>>),
    /// A plan that leads there, with a first step that concludes something else than these.
    Plan(Goal, Vec<Fact>),
    AllSteps,
}

/// Finds what a hint should say.
#[derive(Serialize, Deserialize)]
pub(crate) struct Find {
    #[serde(with = "crate::save::in_task")]
    pub(super) game: Game,
    /// If it is known already.
    pub(super) solution: Option<Grid>,
    pub(super) question: Question,
}

/// Something that the coach says in one go.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Remark {
    NoMistake,
    /// This many moves were taken back.
    Rewound(usize),
    /// The puzzle has no solution or several.
    Improper,
    NoStep,
    NoOtherPlan,
    OutOfReach,
    /// The search for the solution, which a rewind needs, ended with no result.
    RewindLost,
}

/// What a hint has to say.
#[derive(Serialize, Deserialize)]
pub(crate) enum Content {
    WrongDigit(Cell),
    /// The centre notes of this cell leave out its true digit.
    MissingNote(Cell),
    Plan(Box<Planned>),
    List(Box<Steps>),
    Remark(Remark),
}

impl Task for Find {
    type Output = Content;

    fn run(self, watch: &Watch) -> Result<Content, Unfinished> {
        let Self { game, solution, question } = self;
        let solve = || FindSolution::of(game.board().puzzle()).run(watch);
        let Ok(solution) = solution.map_or_else(solve, |known| Ok(Ok(known)))? else {
            return Ok(Content::Remark(Remark::Improper));
        };
        // No step can be trusted on top of something wrong.
        if let Some(fault) = first_fault(&game, &solution) {
            return Ok(fault);
        }
        let plain = notes::by_centre_notes(game.board(), &solution);
        let mut content = answer(
            question,
            notes::by_corner_notes(plain.clone(), game.board(), &solution),
            watch,
        )?;
        if let Content::Plan(planned) = &mut content {
            planned.builds_on_notes =
                planned.next_step().to_unchecked().check(&plain, Uniqueness::Known).is_err();
        }
        Ok(content)
    }
}

fn first_fault(game: &Game, solution: &Grid) -> Option<Content> {
    let board = game.board();
    let lacks_its_digit = |&cell: &Cell| {
        let notes = board.marks(cell).centre;
        !notes.is_empty() && solution[cell].is_some_and(|digit| !notes.contains(digit))
    };
    let first_wrong =
        board.mistakes(solution).iter().min_by_key(|&cell| game.moves_before_entry(cell));
    first_wrong
        .map(Content::WrongDigit)
        .or_else(|| board.digits().blanks().find(lacks_its_digit).map(Content::MissingNote))
}

fn answer(question: Question, position: Position, watch: &Watch) -> Result<Content, Unfinished> {
    let is_cancelled = || watch.is_cancelled();
    let (goal, shown) = match question {
        Question::Plan(goal, shown) => (goal, shown),
        Question::Next(earlier) => match earlier.and_then(|it| it.resumed(&position)) {
            Some(rest) => return Ok(Content::Plan(Box::new(rest))),
            None => (Goal::AnyDigit, Vec::new()),
        },
        Question::AllSteps => {
            let all = open_steps(&position, &is_cancelled)?;
            return Ok(Content::List(Box::new(Steps { position, all, are_in_turn: false })));
        }
    };
    Ok(match plan(&position, goal, &shown, &is_cancelled)? {
        Some(plan) => Content::Plan(Box::new(Planned::new(position, plan, goal))),
        None if !shown.is_empty() => Content::Remark(Remark::NoOtherPlan),
        None if goal == Goal::AnyDigit => Content::Remark(Remark::NoStep),
        None => Content::Remark(Remark::OutOfReach),
    })
}
