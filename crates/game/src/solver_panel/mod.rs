//! What the computer does with the puzzle in hand: the solvers, their races, and the paced rival.

mod comparison;
mod race;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ninefold_rules::Rules;
use ninefold_solve::{Solver, Solvers};

pub use self::comparison::Comparison;
pub(crate) use self::race::Run;
pub use self::race::{Race, RaceState};
use crate::context::Context;
use crate::effect::{Effect, Wait};
use crate::proper::{FindSolution, Unplayable, steady_solver};
use crate::rival::{Challenge, Pace};
use crate::{Cause, Game, Moment, Notice, PluginFolder, Prompt, SolverInput, Strength, WaitKind};

const FOLDER_LOOK_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct SolverPanel {
    pub(crate) solvers: Solvers,
    pub(crate) race: Option<Race>,
    pub(crate) comparison: Option<Comparison>,
    plugins: PluginFolder,
    last_folder_look: Moment,
}

impl SolverPanel {
    pub(crate) fn new(context: &Context) -> Self {
        let plugins = PluginFolder::open(context.store.storage());
        let solvers = plugins.catalogue().solvers();
        Self { solvers, race: None, comparison: None, plugins, last_folder_look: context.now }
    }

    pub(crate) fn chosen(&self, context: &Context) -> Arc<dyn Solver> {
        let id = context.settings().solver.as_deref();
        id.and_then(|id| self.solvers.find(id)).unwrap_or_else(Solvers::standard)
    }

    /// A variant goes to the standard solver if the chosen one lacks its rules.
    pub(crate) fn chosen_for(&self, rules: &Rules, context: &Context) -> Arc<dyn Solver> {
        let chosen = Some(self.chosen(context))
            .filter(|it| rules.is_classic() || it.about().refusal(rules).is_none());
        chosen.unwrap_or_else(Solvers::standard)
    }

    pub(crate) fn file_of(&self, solver: &dyn Solver) -> Option<&str> {
        self.plugins.catalogue().file_of(&solver.about().id)
    }

    pub(crate) fn broken_plugins(&self) -> impl Iterator<Item = (&str, &str)> {
        let broken = self.plugins.catalogue().listings().filter(|listing| listing.solver.is_err());
        broken.map(|listing| (listing.file, short_name(listing.file)))
    }

    pub(crate) fn respond(
        &mut self,
        input: SolverInput,
        game: &Game,
        context: &mut Context,
    ) -> Effect {
        let puzzle = game.board().puzzle().clone();
        match input {
            SolverInput::Challenge(strength) => {
                context.store.change_settings(|settings| settings.rival = strength);
                return challenge(strength, game, context);
            }
            SolverInput::DismissRival => return Effect::SetRival(None),
            SolverInput::StartRace => {
                self.race = Some(Race::start(
                    context.runner(),
                    self.chosen_for(puzzle.rules(), context),
                    puzzle,
                ));
            }
            SolverInput::StopRace => self.race = None,
            SolverInput::Compare => self.comparison = Some(Comparison::new(&self.solvers, puzzle)),
            SolverInput::StopComparing => self.comparison = None,
            SolverInput::AddSolver(path) => return self.add(path, context),
            SolverInput::RemoveSolver(file) => {
                let question = self.removal_prompt(&file);
                return Effect::RemoveSolver(file).if_confirmed(question);
            }
            SolverInput::ShowSolution if game.phase().is_over() => {}
            SolverInput::ShowSolution => {
                return Effect::FindSolution.if_confirmed(Prompt::ShowSolution);
            }
        }
        Effect::None
    }

    pub(crate) fn find_solution(&self, game: &Game, context: &Context) -> Effect {
        let solver = self.chosen_for(game.board().rules(), context);
        let task =
            FindSolution { puzzle: game.board().puzzle().clone(), solver: Arc::clone(&solver) };
        let then = or_blame(solver.as_ref(), Effect::Reveal);
        Effect::Wait(
            Wait::start(WaitKind::Solving, context.runner(), task, then).blaming(solver.as_ref()),
        )
    }

    pub(crate) fn remove(&mut self, file: &str, context: &Context) -> Effect {
        let removed = self.plugins.remove(file);
        self.solvers = self.plugins.catalogue().solvers();
        let refusal =
            |cause| Effect::Tell(Notice::CannotRemovePlugin(path_of(file, context), cause));
        removed.map_or_else(refusal, |()| Effect::None)
    }

    /// Catches up with the races and the plug-in folder, and gives what has gone wrong.
    pub(crate) fn poll(&mut self, context: &Context) -> Vec<Notice> {
        let mut notices = Vec::new();
        if context.now.since(self.last_folder_look) >= FOLDER_LOOK_INTERVAL {
            self.last_folder_look = context.now;
            for (file, cause) in self.plugins.refresh() {
                notices.push(Notice::CannotUsePlugin(path_of(&file, context), cause));
            }
            self.solvers = self.plugins.catalogue().solvers();
        }
        if let Some(race) = &mut self.race
            && let Some(cause) = race.poll()
        {
            notices.push(Notice::SolverFailed(race.solver().to_owned(), cause));
        }
        self.comparison.iter_mut().for_each(|comparison| comparison.poll(context.runner()));
        notices
    }

    fn add(&mut self, path: PathBuf, context: &mut Context) -> Effect {
        let module = context.files.read(&path).map_err(Cause::from);
        match module.and_then(|module| self.plugins.install(&module)) {
            Ok(id) => context.store.change_settings(|settings| settings.solver = Some(id)),
            Err(cause) => return Effect::Tell(Notice::CannotUsePlugin(path, cause)),
        }
        self.solvers = self.plugins.catalogue().solvers();
        Effect::None
    }

    fn removal_prompt(&self, file: &str) -> Prompt {
        let listing = self.plugins.catalogue().listings().find(|listing| listing.file == file);
        let name = listing.and_then(|it| it.solver.ok()).map(|solver| solver.about().name.clone());
        let name = name.unwrap_or_else(|| short_name(file).to_owned());
        Prompt::RemoveSolver(name, self.plugins.trouble_with(file))
    }
}

/// Sets a paced rival on the puzzle, from its givens and from this moment.
pub(crate) fn challenge(strength: Strength, game: &Game, context: &mut Context) -> Effect {
    if game.phase().is_over() {
        return Effect::None;
    }
    let total = context.history.expected_time(game).filter(|_| strength == Strength::Matched);
    let challenge = Challenge { strength, start: game.elapsed(context.now), total };
    let task = Pace { puzzle: game.board().puzzle().clone(), challenge, seed: context.seed() };
    let then = or_blame(steady_solver(game.board().rules()).as_ref(), |rival| {
        Effect::SetRival(Some(rival))
    });
    Effect::Wait(Wait::start(WaitKind::Pacing, context.runner(), task, then))
}

/// Goes on with what needed a puzzle's one solution, or says why the solver found none.
fn or_blame<T>(
    solver: &dyn Solver,
    then: fn(T) -> Effect,
) -> impl FnOnce(Result<T, Unplayable>) -> Effect + use<T> {
    let name = solver.about().name.clone();
    move |result| {
        result.map_or_else(|why| Effect::Tell(Notice::SolverFailed(name, why.into())), then)
    }
}

fn path_of(file: &str, context: &Context) -> PathBuf {
    context.store.storage().locate(file).unwrap_or_else(|| short_name(file).into())
}

fn short_name(file: &str) -> &str {
    Path::new(file).file_name().and_then(|name| name.to_str()).unwrap_or(file)
}
