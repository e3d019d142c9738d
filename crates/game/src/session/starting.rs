//! The ways in which a game comes to the board.

use std::time::Duration;

use ninefold_generate::{Recipe, Seed, daily};
use ninefold_grid::Grid;
use rand::RngExt;

use super::{Pen, Session, Task};
use crate::history::expected_time;
use crate::job::Pending;
use crate::making::Make;
use crate::proper::{FindSolution, Unplayable};
use crate::rival::{Challenge, Pace};
use crate::{Action, Difficulty, Game, Particulars, Phase, Runner, Settings, Strength, Summary};

/// The next puzzle, made before it is asked for. Nobody looks at its result until then, so a
/// solver that fails troubles only the player who wants the puzzle.
pub(super) struct Ahead {
    recipe: Recipe,
    solver: String,
    task: Task,
}

pub(super) type Solving = Pending<Result<Grid, Unplayable>>;

/// Finds the solution in the background, for the coach and for checking.
pub(super) fn solving(runner: &dyn Runner, game: &Game) -> Solving {
    Pending::start(runner, FindSolution::of(game.board().givens()))
}

impl Session {
    /// Called for each input and not each tick, since the work may well be lost again.
    pub(super) fn retry_solving(&mut self) {
        if self.solution.is_lost() {
            self.solution = solving(self.runner.as_ref(), &self.game);
        }
    }

    /// Keeps a puzzle in the making for the settings as they stand.
    pub(super) fn prepare_ahead(&mut self) {
        let (recipe, solver) = (self.settings.recipe(), self.solver());
        let id = solver.about().id.clone();
        if !self.ahead.as_ref().is_some_and(|it| it.recipe == recipe && it.solver == id) {
            let seed = Seed::new(self.random.random());
            let task = Task::make(self.runner.as_ref(), Make { recipe, seed, solver }, self.now);
            self.ahead = Some(Ahead { recipe, solver: id, task });
        }
    }

    pub(super) fn new_game(&mut self) {
        self.prepare_ahead();
        self.question = None;
        self.task = self.ahead.take().map(|ahead| ahead.task.awaited_from(self.now));
    }

    /// Today's puzzle, as the player left it if they have begun it.
    pub(super) fn play_daily(&mut self) {
        let (today, level) = (self.today(), self.settings.next_level());
        self.note_game_in_hand();
        let listed = self.history.daily(today, level).map(|game| game.name.clone());
        if let Some(begun) = listed.or_else(|| self.shelf.find_daily(today, level)) {
            return self.take_up(&begun);
        }
        if let Some((puzzle, difficulty)) = daily(today, level) {
            let mut game = self.fresh_game(puzzle, difficulty);
            game.particulars.daily = Some(today);
            self.play_afresh(game);
        }
    }

    pub(super) fn restart(&mut self) {
        let old = &self.game;
        let mut game = Game::new(old.board().givens().clone(), old.first_limit(), self.now);
        // A finished game that is not stored came from a file, and shows a solution found elsewhere.
        let shows_solution = old.phase() == Phase::Revealed || self.shelf.held().is_none();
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
        self.play_afresh(game);
    }

    pub(super) fn take_up(&mut self, name: &str) {
        if self.shelf.held() == Some(name) {
            self.turn_to_game();
            return self.act(Action::Resume);
        }
        self.note_game_in_hand();
        match self.shelf.take(name) {
            Ok(game) => self.put_on_board(game),
            Err(cause) => self.notices.push_back(self.shelf.refusal(name, cause)),
        }
    }

    pub(super) fn fresh_game(&self, puzzle: Grid, difficulty: Difficulty) -> Game {
        let limit = self.settings.time_limit.duration(puzzle.size());
        Game::new(puzzle, limit, self.now).rated(difficulty)
    }

    /// Starts an unplayed game. A player who was racing a rival gets a rematch.
    pub(super) fn play_afresh(&mut self, game: Game) {
        let kept = self.settings.keeps_rival.then_some(self.settings.rival);
        let rival = self.game.rival().map(|rival| rival.strength).or(kept);
        self.play_new(game);
        rival.into_iter().for_each(|strength| self.challenge(strength));
    }

    pub(super) fn play_new(&mut self, game: Game) {
        self.save();
        self.note_game_in_hand();
        self.shelf.take_new(&game, self.now);
        self.put_on_board(game);
    }

    /// A win from a file may be anybody's, or counted already, so it does not join the history.
    pub(super) fn show_finished(&mut self, game: Game) {
        self.save();
        self.note_game_in_hand();
        self.shelf.put_down();
        self.put_on_board(game);
    }

    /// Everything that belonged to the old game goes with it.
    pub(super) fn put_on_board(&mut self, game: Game) {
        self.solution = solving(self.runner.as_ref(), &game);
        self.game = game;
        self.game.apply(Action::Resume, self.now);
        (self.race, self.comparison, self.last_copy, self.hint) = (None, None, None, None);
        self.turn_to_game();
    }

    /// Drops whatever stands in front of the game in hand, or was about to replace it.
    pub(super) fn turn_to_game(&mut self) {
        self.pen = Pen::default();
        (self.task, self.question) = (None, None);
        self.close_collection();
        self.keep_draft();
        if self.draft.as_ref() == Some(self.game.board().givens()) {
            self.set_draft(None);
        }
        self.studies.clear();
        self.events.clear();
    }

    pub(super) fn note_game_in_hand(&mut self) {
        if let Some(name) = self.shelf.held() {
            self.history.note(Summary::of(name.to_owned(), &self.game, self.now));
        }
    }

    pub(super) fn keep_rival(&mut self, keeps_rival: bool) {
        if self.settings.keeps_rival != keeps_rival {
            self.change_settings(Settings { keeps_rival, ..self.settings.clone() });
        }
    }

    /// Sets a paced rival on the puzzle, from its givens and from this moment.
    pub(super) fn challenge(&mut self, strength: Strength) {
        if self.game.phase().is_over() {
            return;
        }
        let total = self.expected_time().filter(|_| strength == Strength::Matched);
        let challenge = Challenge { strength, start: self.game.elapsed(self.now), total };
        let (puzzle, seed) = (self.game.board().givens().clone(), self.random.random());
        self.task =
            Some(Task::pace(self.runner.as_ref(), Pace { puzzle, challenge, seed }, self.now));
    }

    /// How long the player's recent wins suggest for this puzzle.
    pub fn expected_time(&self) -> Option<Duration> {
        let level = self.game.particulars().difficulty?.level;
        expected_time(self.history.wins(), self.game.board().size(), level)
    }
}
