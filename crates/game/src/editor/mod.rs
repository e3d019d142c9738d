//! Typing in a printed puzzle.

mod diagnosis;

use ninefold_grid::{Cell, CellSet, Digit, Grid};
use ninefold_logic::Candidate;
use ninefold_solve::Verdict;
use ninefold_text::Words;

use self::diagnosis::Detail;
pub(crate) use self::diagnosis::{Count, Diagnose};
use crate::coach::Voice;
use crate::job::Pending;
use crate::{Board, Input, Picture, Runner, Talk, wording};

/// A puzzle being typed in. The count comes first and the detail after it, since that takes longer.
pub(crate) struct Editor {
    board: Board,
    undone: Vec<Grid>,
    earlier: Vec<Grid>,
    count: Option<Pending<Verdict>>,
    detail: Option<Pending<Detail>>,
}

impl Editor {
    pub(crate) fn new(puzzle: Grid) -> Self {
        Self {
            board: Board::new(puzzle),
            undone: Vec::new(),
            earlier: Vec::new(),
            count: None,
            detail: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.count.as_ref().is_none_or(Pending::is_running)
            || self.detail.as_ref().is_some_and(Pending::is_running)
    }

    fn has_lost_work(&self) -> bool {
        self.count.as_ref().is_some_and(Pending::is_lost)
            || self.detail.as_ref().is_some_and(Pending::is_lost)
    }

    pub(crate) fn retry(&mut self) {
        self.count.take_if(|count| count.is_lost());
        self.detail.take_if(|detail| detail.is_lost());
    }

    /// Puts another puzzle on the board, as one step that can be undone.
    pub(crate) fn replace(&mut self, puzzle: Grid) {
        if puzzle != *self.board.givens() {
            let old = self.show(puzzle);
            self.earlier.push(old);
            self.undone.clear();
        }
    }

    pub(crate) fn set(&mut self, cells: CellSet, digit: Option<Digit>) {
        let mut puzzle = self.board.givens().clone();
        cells.iter().for_each(|cell| puzzle[cell] = digit);
        self.replace(puzzle);
    }

    pub(crate) fn undo(&mut self) {
        let old = self.earlier.pop().map(|puzzle| self.show(puzzle));
        self.undone.extend(old);
    }

    pub(crate) fn redo(&mut self) {
        let old = self.undone.pop().map(|puzzle| self.show(puzzle));
        self.earlier.extend(old);
    }

    /// Adds a given that tells two solutions apart, and says where.
    pub(crate) fn add_given(&mut self) -> Option<Cell> {
        let Some(Detail::Pair(pair)) = self.detail() else { return None };
        let cell = differences(pair).first()?;
        self.set(cell.into(), pair[0][cell]);
        Some(cell)
    }

    fn show(&mut self, puzzle: Grid) -> Grid {
        (self.count, self.detail) = (None, None);
        std::mem::replace(&mut self.board, Board::new(puzzle)).givens().clone()
    }

    pub(crate) fn poll(&mut self, runner: &dyn Runner) {
        let is_barely_begun = self.is_barely_begun();
        let puzzle = || self.board.givens().clone();
        let count = self.count.get_or_insert_with(|| Pending::start(runner, Count(puzzle())));
        count.poll();
        if let Some(verdict) = count.result()
            && !(is_barely_begun && *verdict == Verdict::Ambiguous)
        {
            let diagnose = || Pending::start(runner, Diagnose(puzzle(), verdict.clone()));
            self.detail.get_or_insert_with(diagnose).poll();
        }
    }

    pub(crate) fn is_playable(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Unique(it)) if it != self.board.givens())
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.count.as_ref()?.result()
    }

    fn detail(&self) -> Option<&Detail> {
        self.detail.as_ref()?.result()
    }

    /// Early on every grid has many solutions, and showing two of them would only distract.
    fn is_barely_begun(&self) -> bool {
        self.board.givens().filled().count() * 6 < self.board.size().area()
    }

    pub(crate) fn picture(&self) -> Picture {
        match self.detail() {
            Some(
                &(Detail::Clash(faulty) | Detail::Suspects(faulty) | Detail::Contradiction(faulty)),
            ) => Picture { faulty, ..Picture::default() },
            Some(Detail::Pair(pair)) => {
                let tinted = differences(pair);
                let both = |cell: Cell| {
                    pair.iter().filter_map(move |it| Some(Candidate::new(cell, it[cell]?)))
                };
                Picture {
                    tinted,
                    ringed: tinted.iter().flat_map(both).collect(),
                    ..Picture::default()
                }
            }
            _ => Picture::default(),
        }
    }

    pub(crate) fn talk(&self, Voice { words, .. }: Voice) -> Talk {
        let (puzzle, givens) = (self.board.givens(), self.board.givens().filled().count());
        let paste = (words.paste(), Input::AskForPaste);
        let (title, line, choice) = match self.verdict() {
            _ if givens == 0 => (words.editor(), words.editor_how().to_owned(), Some(paste)),
            _ if self.has_lost_work() => {
                return Talk::of_lost_work(words.editor().to_owned(), words);
            }
            None => (words.editor_counting(), String::new(), None),
            Some(Verdict::Unsolvable) => (
                words.no_solution(),
                self.explain_detail(words),
                self.can_undo().then(|| (words.undo(), Input::Undo)),
            ),
            Some(Verdict::Ambiguous) if self.is_barely_begun() => {
                (words.several_solutions(), words.editor_how().to_owned(), Some(paste))
            }
            Some(Verdict::Ambiguous) => (
                words.several_solutions(),
                self.explain_detail(words),
                Some((words.add_given(), Input::AddGiven)),
            ),
            Some(Verdict::Unique(solution)) if solution == puzzle => {
                (words.one_solution(), words.cause_already_solved().to_owned(), None)
            }
            Some(Verdict::Unique(_)) => (
                words.one_solution(),
                self.explain_detail(words),
                Some((words.play(), Input::PlayEdited)),
            ),
        };
        Talk {
            title: title.to_owned(),
            counter: (givens > 0).then(|| words.givens_count(givens)),
            lines: vec![line],
            choices: choice
                .into_iter()
                .chain((givens > 0).then(|| (words.clear(), Input::ClearEditor(puzzle.size()))))
                .collect(),
            ..Talk::default()
        }
    }

    fn explain_detail(&self, words: &Words) -> String {
        match self.detail() {
            None => words.hint_thinking().to_owned(),
            Some(Detail::Suspects(cells)) => words.editor_suspects(cells.len()),
            Some(Detail::Clash(_)) => words.editor_clash().to_owned(),
            Some(Detail::Contradiction(_)) => words.editor_contradiction().to_owned(),
            Some(Detail::Rated(difficulty)) => wording::difficulty(*difficulty, words),
            Some(Detail::Pair(pair)) => words.editor_pair(differences(pair).len()),
        }
    }
}

fn differences([first, second]: &[Grid; 2]) -> CellSet {
    first.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
}
