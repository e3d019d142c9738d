//! A file of many puzzles, and their levels as they come to be known.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use ninefold_formats::Entry;

use crate::job::Job;
use crate::proper::GradeSome;
use crate::store::Bookmark;
use crate::{Cause, Difficulty, Level, Runner, title};

/// More than are graded in one turn, unless they are very easy.
const PUZZLES_A_TURN: usize = 4096;

/// The difficulty of a puzzle, or why it cannot be played.
pub type Grade = Result<Difficulty, Cause>;

/// The puzzles of one file. Those in sight are rated first, and the rest while the list is open.
pub struct Collection {
    source: PathBuf,
    entries: Vec<Entry>,
    grades: Vec<Option<Grade>>,
    graded: usize,
    /// Every puzzle before this place is graded.
    frontier: usize,
    /// Set while the list is drawn, which only reads the session.
    in_sight: RefCell<Vec<usize>>,
    is_open: bool,
    /// The places that are being graded, in order.
    grading: Option<(Vec<usize>, Job<Vec<Grade>>)>,
    last_chosen: Option<usize>,
}

impl Collection {
    pub(crate) fn new(source: PathBuf, mut entries: Vec<Entry>) -> Self {
        for entry in &mut entries {
            entry.title = entry.title.as_deref().and_then(title::tidy);
        }
        let flaw = |entry: &Entry| {
            entry.puzzle.as_ref().err().map(|flaw| Err(Cause::Flaw(entry.line, flaw.clone())))
        };
        let grades: Vec<_> = entries.iter().map(flaw).collect();
        Self {
            source,
            entries,
            graded: grades.iter().flatten().count(),
            grades,
            frontier: 0,
            in_sight: RefCell::default(),
            is_open: false,
            grading: None,
            last_chosen: None,
        }
    }

    /// Where it came from.
    pub fn source(&self) -> &Path {
        &self.source
    }

    /// Its puzzles, flawed ones too, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The grade of the puzzle in this place, once it is known.
    pub fn grade(&self, place: usize) -> Option<&Grade> {
        self.grades.get(place)?.as_ref()
    }

    /// How many grades are known.
    pub fn graded(&self) -> usize {
        self.graded
    }

    /// The place of the puzzle last played from it.
    pub fn last_chosen(&self) -> Option<usize> {
        self.last_chosen
    }

    /// Says which places the player is looking at.
    pub fn look_at(&self, places: &[usize]) {
        places.clone_into(&mut self.in_sight.borrow_mut());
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
        self.is_open
    }

    pub(crate) fn is_grading(&self) -> bool {
        self.grading.is_some()
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let chosen = self.last_chosen.and_then(|place| self.entries[place].puzzle.as_ref().ok());
        Bookmark {
            name: self.source.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            open: self.is_open,
            number: self.last_chosen.map(|place| place + 1),
            givens: chosen.map(ToString::to_string),
        }
    }

    /// Puzzles whose grading was lost get another turn.
    pub(crate) fn open(&mut self) {
        for grade in &mut self.grades {
            let lost = grade.take_if(|grade| *grade == Err(Cause::Lost));
            self.graded -= usize::from(lost.is_some());
        }
        self.frontier = 0;
        self.is_open = true;
    }

    pub(crate) fn close(&mut self) {
        (self.is_open, self.grading) = (false, None);
    }

    pub(crate) fn choose(&mut self, place: usize) -> Option<Entry> {
        let entry = self.entries.get(place)?.clone();
        self.last_chosen = Some(place);
        Some(entry)
    }

    /// Takes in the grades of the last turn, and starts the next.
    pub(crate) fn poll(&mut self, runner: &dyn Runner) {
        if let Some(result) = self.grading.as_ref().and_then(|(_, job)| job.poll())
            && let Some((places, _)) = self.grading.take()
        {
            // One puzzle takes the blame for a failure, so that the rest get their turn.
            let grades = result.unwrap_or_else(|cause| vec![Err(cause)]);
            for (place, grade) in places.into_iter().zip(grades) {
                self.graded += usize::from(self.grades[place].replace(grade).is_none());
            }
        }
        if self.is_open && self.grading.is_none() && self.graded < self.entries.len() {
            let ungraded = self.next_places().into_iter().filter_map(|place| {
                self.entries[place].puzzle.clone().ok().map(|puzzle| (place, puzzle))
            });
            let (places, puzzles) = ungraded.unzip();
            let job = Job::start_then(runner, GradeSome(puzzles), |grades| {
                grades.into_iter().map(|grade| grade.map_err(Cause::from)).collect()
            });
            self.grading = Some((places, job));
        }
    }

    fn next_places(&mut self) -> Vec<usize> {
        self.frontier += self.grades[self.frontier..].iter().take_while(|it| it.is_some()).count();
        let places =
            self.in_sight.get_mut().iter().copied().chain(self.frontier..self.entries.len());
        let is_ungraded = |&place: &usize| matches!(self.grades.get(place), Some(None));
        places.filter(is_ungraded).take(PUZZLES_A_TURN).collect()
    }
}
