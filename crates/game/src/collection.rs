//! A file of many puzzles, and their levels as they come to be known.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ninefold_formats::Entry;
use ninefold_grid::Grid;
use ninefold_solve::{Limits, Sat, Search, Solver, Solvers, Unfinished, Verdict, Watch};

use crate::job::Job;
use crate::{Cause, Difficulty, Level, Runner, title};

/// Beyond this many guesses the solver that learns is the quicker one.
const QUICK_GUESSES: u64 = 5_000;

/// The difficulty of a puzzle, or why it cannot be played.
pub type Grade = Result<Difficulty, Cause>;

/// The puzzles of one file. Those in sight are rated first, and the rest while the list is open.
pub struct Collection {
    source: PathBuf,
    shared: Arc<Shared>,
    grading: Option<Job<()>>,
    last_chosen: Option<usize>,
}

struct Shared {
    entries: Vec<Entry>,
    grades: Vec<OnceLock<Grade>>,
    graded: AtomicUsize,
    in_sight: Mutex<Vec<usize>>,
}

impl Collection {
    pub(crate) fn new(source: PathBuf, mut entries: Vec<Entry>) -> Self {
        for entry in &mut entries {
            entry.title = entry.title.as_deref().and_then(title::tidy);
        }
        let grades = entries.iter().map(|_| OnceLock::new()).collect();
        let shared =
            Shared { entries, grades, graded: AtomicUsize::new(0), in_sight: Mutex::default() };
        Self { source, shared: Arc::new(shared), grading: None, last_chosen: None }
    }

    /// Where it came from.
    pub fn source(&self) -> &Path {
        &self.source
    }

    /// Its puzzles, flawed ones too, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.shared.entries
    }

    /// The grade of the puzzle in this place, once it is known.
    pub fn grade(&self, place: usize) -> Option<&Grade> {
        self.shared.grades.get(place)?.get()
    }

    /// How many grades are known.
    pub fn graded(&self) -> usize {
        self.shared.graded.load(Ordering::Relaxed)
    }

    /// The place of the puzzle last played from it.
    pub fn last_chosen(&self) -> Option<usize> {
        self.last_chosen
    }

    /// Says which places the player is looking at.
    pub fn look_at(&self, places: &[usize]) {
        places.clone_into(&mut self.shared.in_sight.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// The places of the puzzles that are known to be of this level and that match these words.
    /// A number matches its own puzzle and all after it, and any words match a title that has them.
    pub fn find(&self, level: Option<Level>, words: &str) -> Vec<usize> {
        let words = words.trim().to_lowercase();
        let number = words.trim_start_matches('#').parse::<usize>().ok();
        let first = number.filter(|&number| number <= self.entries().len());
        let matches = |&place: &usize| match first {
            Some(number) => place + 1 >= number,
            None if words.is_empty() => true,
            None => self.entries()[place]
                .title
                .as_ref()
                .is_some_and(|it| it.to_lowercase().contains(&words)),
        };
        let has_level = |&place: &usize| {
            level.is_none_or(|level| matches!(self.grade(place), Some(Ok(it)) if it.level == level))
        };
        (0..self.entries().len()).filter(has_level).filter(matches).collect()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.grading.is_some()
    }

    pub(crate) fn open(&mut self, runner: &dyn Runner) {
        let shared = Arc::clone(&self.shared);
        self.grading = Some(Job::start(runner, move |watch| shared.grade_all(watch)));
    }

    pub(crate) fn close(&mut self) {
        self.grading = None;
    }

    pub(crate) fn choose(&mut self, place: usize) -> Option<Entry> {
        let entry = self.entries().get(place)?.clone();
        self.last_chosen = Some(place);
        Some(entry)
    }
}

impl Shared {
    fn grade_all(&self, watch: &Watch) -> Result<(), Unfinished> {
        let is_ungraded =
            |&place: &usize| self.grades.get(place).is_some_and(|it| it.get().is_none());
        let mut rest = (0..self.entries.len()).filter(is_ungraded);
        let in_sight = || {
            let places = self.in_sight.lock().unwrap_or_else(PoisonError::into_inner);
            places.iter().copied().find(is_ungraded)
        };
        while let Some(place) = in_sight().or_else(|| rest.next()) {
            if watch.is_cancelled() {
                return Err(Unfinished::Cancelled);
            }
            let grade = match &self.entries[place] {
                Entry { puzzle: Ok(puzzle), .. } => grade(puzzle, watch)?,
                Entry { puzzle: Err(flaw), line, .. } => Err(Cause::Flaw(*line, flaw.clone())),
            };
            if self.grades[place].set(grade).is_ok() {
                self.graded.fetch_add(1, Ordering::Relaxed);
            }
        }
        Ok(())
    }
}

/// Proves that an outside puzzle, which may be of any hardness, has one solution, and rates it.
pub(crate) fn grade(puzzle: &Grid, watch: &Watch) -> Result<Grade, Unfinished> {
    let search = Search::quiet(Limits::UNIQUE.within(QUICK_GUESSES), watch);
    let verdict = match Solvers::standard().solve(&puzzle.into(), search).verdict() {
        Err(Unfinished::GaveUp) => Sat.verdict(puzzle, watch),
        quick => quick,
    };
    Ok(match verdict? {
        Verdict::Unique(solution) if solution == *puzzle => Err(Cause::AlreadySolved),
        Verdict::Unique(_) => {
            Ok(Difficulty::of(puzzle, &|| watch.is_cancelled())
                .map_err(|_| Unfinished::Cancelled)?)
        }
        Verdict::Unsolvable => Err(Cause::NoSolution),
        Verdict::Ambiguous => Err(Cause::SeveralSolutions),
    })
}
