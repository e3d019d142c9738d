//! Every game that the player has stored, and what they add up to.

mod index;
mod summary;
mod times;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ninefold_rules::Puzzle;

pub(crate) use self::index::read_summaries;
pub use self::summary::{Status, Summary};
pub use self::times::Times;
use crate::daily::Daily;
use crate::job::Job;
use crate::{Game, Runner, Storage};

/// The stored games. They are read in the background, and kept up to date from play.
#[derive(Default)]
pub struct History {
    /// The last played first.
    games: Vec<Summary>,
    times: Vec<Times>,
    /// The days whose daily puzzle was begun in time and won, at some level or as a variant.
    days_won: HashSet<Date>,
    /// The reading under way, and the games noted since it began, which it may have missed.
    reading: Option<(Job<Vec<Summary>>, Vec<Summary>)>,
    was_read: bool,
}

impl History {
    /// The games begun and not finished, the last played first. One with no move is among them only
    /// if its puzzle would otherwise be lost.
    pub fn unfinished(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|game| match game.status {
            Status::Untouched => game.particulars.is_only_copy,
            status => status == Status::UnderWay,
        })
    }

    /// The games won or given up, the last played first.
    pub fn finished(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|game| matches!(game.status, Status::Won | Status::Revealed))
    }

    /// The best and usual times at each kind, size and level that has a win.
    pub fn times(&self) -> &[Times] {
        &self.times
    }

    /// For how many days in a row a daily puzzle was won. Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let days_back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_won = |day: &Date| self.days_won.contains(day);
        days_back.skip(usize::from(!is_won(&today))).take_while(is_won).count()
    }

    /// How the classic daily puzzles of a month stand, or its variants, by day. A win at any level counts for the day.
    pub fn dailies_of(&self, month: Date, of_variants: bool) -> HashMap<Date, Status> {
        let day = |game: &Summary| {
            let is_wanted = game.puzzle.rules().is_classic() != of_variants;
            game.particulars
                .daily
                .filter(|day| is_wanted && day.first_of_month() == month.first_of_month())
        };
        let begun = self.games.iter().filter(|game| game.status == Status::UnderWay);
        begun.chain(self.wins()).filter_map(|game| Some((day(game)?, game.status))).collect()
    }

    /// Whether the stored games have been read since the start.
    pub fn is_known(&self) -> bool {
        self.was_read
    }

    /// Whether a fresh reading is under way.
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// How long the player's recent wins suggest for this game's puzzle.
    pub fn expected_time(&self, game: &Game) -> Option<Duration> {
        times::expected_time(
            self.wins(),
            game.board().rules(),
            game.particulars().difficulty?.level,
        )
    }

    pub(crate) fn has_any_move(&self) -> bool {
        self.games.iter().any(|game| game.status != Status::Untouched)
    }

    /// The games finished on this puzzle.
    pub(crate) fn finished_on(&self, puzzle: &Puzzle) -> impl Iterator<Item = &Summary> {
        self.finished().filter(move |game| game.puzzle == *puzzle)
    }

    /// The unfinished games on this puzzle, the last played first.
    pub(crate) fn begun_on(&self, puzzle: &Puzzle) -> impl Iterator<Item = &Summary> {
        self.unfinished().filter(move |game| game.puzzle == *puzzle)
    }

    pub(crate) fn daily(&self, date: Date, daily: Daily) -> Option<&Summary> {
        self.games
            .iter()
            .find(|game| Daily::of(&game.puzzle, &game.particulars) == Some((date, daily)))
    }

    /// The games won without having seen the solution, the last played first.
    pub fn wins(&self) -> impl Iterator<Item = &Summary> + Clone {
        self.games.iter().filter(|game| game.status == Status::Won && !game.particulars.is_spoiled)
    }

    /// Starts to catch up with storage, which another running copy may have added to.
    pub(crate) fn refresh(&mut self, runner: &dyn Runner, storage: Arc<dyn Storage>) {
        if self.reading.is_none() {
            let job =
                Job::start_reading(runner, move |watch| read_summaries(storage.as_ref(), watch));
            self.reading = Some((job, Vec::new()));
        }
    }

    pub(crate) fn poll(&mut self) {
        let Some(result) = self.reading.as_ref().and_then(|(job, _)| job.poll()) else { return };
        let noted = self.reading.take().map(|(_, noted)| noted).unwrap_or_default();
        if let Ok(games) = result {
            self.games = games;
            noted.into_iter().for_each(|game| self.put_first(game));
            self.add_up();
        }
        self.was_read = true;
    }

    /// Takes in a game as it now stands.
    pub(crate) fn note(&mut self, game: Summary) {
        if let Some((_, noted)) = &mut self.reading {
            noted.push(game.clone());
        }
        self.put_first(game);
        self.add_up();
    }

    /// Takes out a game that is being deleted. A reading under way may have seen it, and is dropped.
    pub(crate) fn forget(&mut self, name: &str) -> Option<Summary> {
        let game = self.games.remove(self.games.iter().position(|game| game.name == name)?);
        self.reading = None;
        self.add_up();
        Some(game)
    }

    fn put_first(&mut self, game: Summary) {
        self.games.retain(|other| other.name != game.name);
        self.games.insert(0, game);
    }

    fn add_up(&mut self) {
        self.times = Times::of(self.wins());
        self.days_won = self
            .wins()
            .filter(|game| !game.particulars.is_late)
            .filter_map(|game| game.particulars.daily)
            .collect();
    }
}
