//! Games of our own making: the next one, the daily one, and the same one again.

use std::sync::Arc;

use ninefold_generate::Seed;
use ninefold_rules::Puzzle;
use ninefold_solve::Solver;

use crate::context::Context;
use crate::daily::Daily;
use crate::effect::{Effect, Wait};
use crate::making::{Make, MakeNeeding, Order};
use crate::{Date, Difficulty, Game, Particulars, Phase, Prompt, Technique, WaitKind};

/// The next puzzle, made before it is asked for. Nobody looks at its result until then, so a
/// solver that fails troubles only the player who wants the puzzle.
#[derive(Default)]
pub(crate) struct NextPuzzle(Option<(Order, String, Wait)>);

impl NextPuzzle {
    /// Keeps one in the making for the settings as they stand.
    pub(crate) fn prepare(&mut self, solver: &Arc<dyn Solver>, context: &mut Context) {
        let (order, id) = (context.settings().order(), &solver.about().id);
        if !self.0.as_ref().is_some_and(|(made, by, _)| *made == order && by == id) {
            let make = Make { order, seed: Seed::new(context.seed()), solver: Arc::clone(solver) };
            let wait = Wait::start(WaitKind::Making, context.runner(), make, |(puzzle, rated)| {
                Effect::Made(puzzle, rated)
            });
            self.0 = Some((
                order,
                id.clone(),
                if matches!(order, Order::Classic(_)) {
                    wait.blaming(solver.as_ref())
                } else {
                    wait
                },
            ));
        }
    }

    pub(crate) fn take(&mut self, solver: &Arc<dyn Solver>, context: &mut Context) -> Effect {
        self.prepare(solver, context);
        self.0.take().map_or(Effect::None, |(.., wait)| Effect::Wait(wait))
    }
}

pub(crate) fn needing(technique: Technique, context: &mut Context) -> Effect {
    let make = MakeNeeding(technique, context.seed());
    Effect::Wait(Wait::start(WaitKind::Making, context.runner(), make, |(puzzle, rated)| {
        Effect::Made(puzzle, rated)
    }))
}

pub(crate) fn fresh_game(puzzle: Puzzle, difficulty: Difficulty, context: &Context) -> Game {
    let limit = context.settings().time_limit.duration(puzzle.size());
    Game::new(puzzle, limit, context.now).rated(difficulty)
}

/// The puzzle of a day up to today, as the player left it if they have begun it.
pub(crate) fn daily(day: Date, daily: Daily, context: &Context) -> Effect {
    let day = day.min(context.today());
    let listed = context.history.daily(day, daily).map(|game| game.name.clone());
    if let Some(begun) = listed.or_else(|| context.store.find_daily(day, daily)) {
        return Effect::TakeUp(begun, None);
    }
    daily.puzzle(day).map_or(Effect::None, |(puzzle, difficulty)| {
        let mut game = fresh_game(puzzle, difficulty, context);
        game.particulars.daily = Some(day);
        game.particulars.is_late = day < context.today();
        Effect::Start(Box::new(game))
    })
}

/// A new attempt at the game in hand. It asks first if that has any move.
pub(crate) fn restart(old: &Game, context: &Context) -> Effect {
    let mut game = Game::new(old.board().puzzle().clone(), old.first_limit(), context.now);
    game.cover(true, context.now);
    // A finished game that is not stored came from a file, and shows a solution found elsewhere.
    let shows_solution = old.phase() == Phase::Revealed || context.store.held().is_none();
    game.particulars = Particulars {
        is_repeat: true,
        is_spoiled: old.particulars.is_spoiled || shows_solution,
        // The attempt that is left keeps the puzzle.
        is_only_copy: false,
        last_played: None,
        hints: 0,
        ..old.particulars
    };
    game.title = old.title.clone();
    let start = Effect::Start(Box::new(game));
    if old.is_under_way() { start.if_confirmed(Prompt::Restart) } else { start }
}
