//! Typing in a printed puzzle, or setting one.

mod clues;
mod diagnosis;

use ninefold_grid::{Cell, CellSet, Digit, Grid, Size};
use ninefold_logic::Candidate;
use ninefold_rules::Puzzle;
use ninefold_solve::Verdict;
use ninefold_text::Words;

pub use self::clues::ClueChoices;
use self::diagnosis::Detail;
pub(crate) use self::diagnosis::{Count, Diagnose};
use super::{Scene, SceneKind};
use crate::context::Context;
use crate::job::Pending;
use crate::{Board, Input, LeaveInput, Mode, Picture, SceneInput, Talk, Trouble, wording};

/// A puzzle being typed in. The count comes first and the detail after it, since that takes longer.
pub(crate) struct Editor {
    board: Board,
    undone: Vec<Puzzle>,
    earlier: Vec<Puzzle>,
    /// What could not be read of a pasted or opened puzzle, until it is mended.
    trouble: Option<Trouble>,
    count: Option<Pending<Verdict>>,
    detail: Option<Pending<Detail>>,
}

impl Editor {
    /// Where the player left off.
    pub(super) fn new(context: &Context) -> Self {
        let empty = || Puzzle::classic(Grid::empty(context.settings().next_size()));
        let board = Board::new(context.store.draft().cloned().unwrap_or_else(empty));
        Self {
            board,
            undone: Vec::new(),
            earlier: Vec::new(),
            trouble: None,
            count: None,
            detail: None,
        }
    }

    /// Puts another puzzle on the board, as one step that can be undone.
    fn replace(&mut self, puzzle: Puzzle, context: &mut Context) {
        if puzzle != *self.board.puzzle() {
            let old = self.show(puzzle, context);
            self.earlier.push(old);
            self.undone.clear();
        }
    }

    fn set(&mut self, cells: CellSet, digit: Option<Digit>, context: &mut Context) {
        let mut givens = self.board.givens().clone();
        cells.iter().for_each(|cell| givens[cell] = digit);
        let left = |it: Trouble| Trouble { cells: it.cells - cells, ..it };
        let trouble = self.trouble.take().map(left).filter(|it| !it.cells.is_empty());
        self.replace(self.board.puzzle().with_givens(givens), context);
        self.trouble = trouble;
    }

    /// Undoes or redoes, and gives the first cell that changed.
    fn retrace(&mut self, is_undo: bool, context: &mut Context) -> Option<Cell> {
        let puzzle = if is_undo { self.earlier.pop() } else { self.undone.pop() }?;
        let (before, after) = (self.show(puzzle, context), self.board.givens());
        let differs =
            |&cell: &Cell| before.size() != after.size() || before.givens()[cell] != after[cell];
        let changed = after.size().cells().find(differs);
        if is_undo { &mut self.undone } else { &mut self.earlier }.push(before);
        changed
    }

    /// Adds a given that tells two solutions apart, and says where.
    fn add_given(&mut self, context: &mut Context) -> Option<Cell> {
        let Some(Detail::Pair(pair)) = self.detail() else { return None };
        let cell = differences(pair).first()?;
        self.set(cell.into(), pair[0][cell], context);
        Some(cell)
    }

    /// Gives the puzzle that was on the board. Each change is stored, so that leaving costs nothing.
    fn show(&mut self, puzzle: Puzzle, context: &mut Context) -> Puzzle {
        context.store.set_draft(Some(&puzzle).filter(|it| !is_blank(it)));
        (self.trouble, self.count, self.detail) = (None, None, None);
        std::mem::replace(&mut self.board, Board::new(puzzle)).puzzle().clone()
    }

    fn has_lost_work(&self) -> bool {
        self.count.as_ref().is_some_and(Pending::is_lost)
            || self.detail.as_ref().is_some_and(Pending::is_lost)
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.count.as_ref()?.result()
    }

    fn detail(&self) -> Option<&Detail> {
        self.detail.as_ref()?.result()
    }

    /// Early on every grid has many solutions, and showing two of them would only distract.
    fn is_barely_begun(&self) -> bool {
        let marked: usize = self.board.rules().clues().iter().map(|clue| clue.cells.len()).sum();
        self.board.givens().filled().count() * 6 + marked < self.board.size().area()
    }

    fn explain_detail(&self, words: &Words) -> String {
        match self.detail() {
            None => words.hint_thinking().to_owned(),
            Some(Detail::Suspects(cells)) => words.editor_suspects(cells.len()),
            Some(Detail::SuspectClues(cells, ranks)) if cells.is_empty() && ranks.is_empty() => {
                words.editor_no_suspect().to_owned()
            }
            Some(Detail::SuspectClues(cells, ranks)) => {
                let name = |&rank: &usize| words.rule_name(self.board.rules().clues()[rank].rule);
                let rules = ranks.iter().map(name).map(|name| words.editor_suspect_rule(name));
                let red = (!cells.is_empty()).then(|| words.editor_suspect_clues().to_owned());
                wording::paragraph(rules.chain(red), words)
            }
            Some(Detail::Clash(_)) if !self.board.rules().is_classic() => {
                words.editor_broken().to_owned()
            }
            Some(Detail::Clash(_)) => words.editor_clash().to_owned(),
            Some(Detail::Contradiction(_)) => words.editor_contradiction().to_owned(),
            Some(Detail::Rated(difficulty)) => wording::difficulty(*difficulty, words),
            Some(Detail::Pair(pair)) => words.editor_pair(differences(pair).len()),
        }
    }
}

impl Scene for Editor {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Editor
    }

    fn title(&self, words: &Words) -> String {
        words.scene_title(
            words.editor(),
            wording::size_and_kind(self.board.size(), &self.board.rules().families(), words),
        )
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn picture(&self, _: &Context) -> Picture {
        if let Some(trouble) = &self.trouble {
            return Picture { tinted: trouble.cells, ..Picture::default() };
        }
        match self.detail() {
            Some(
                &(Detail::Clash(faulty)
                | Detail::Suspects(faulty)
                | Detail::SuspectClues(faulty, _)
                | Detail::Contradiction(faulty)),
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

    fn talk(&self, context: &Context, _: Option<Cell>) -> Option<Talk> {
        let words = context.words();
        let (puzzle, givens) = (self.board.givens(), self.board.givens().filled().count());
        let (clues, is_begun) = (self.board.rules().clues().len(), !is_blank(self.board.puzzle()));
        let how = || match puzzle.size() <= Size::SIXTEEN {
            true => words.sentences(words.editor_how(), words.editor_how_clues()),
            false => words.editor_how().to_owned(),
        };
        let paste = (words.paste(), Input::AskForPaste);
        let (title, line, choice) = match self.verdict() {
            _ if !is_begun => (words.editor(), how(), Some(paste)),
            _ if self.has_lost_work() => {
                return Some(Talk::of_lost_work(words.editor().to_owned(), words));
            }
            None => (words.editor_counting(), String::new(), None),
            Some(Verdict::Unsolvable) => (
                words.no_solution(),
                self.explain_detail(words),
                (!self.earlier.is_empty()).then(|| (words.undo(), SceneInput::Undo.into())),
            ),
            Some(Verdict::Ambiguous) if self.is_barely_begun() => {
                (words.several_solutions(), how(), Some(paste))
            }
            Some(Verdict::Ambiguous) => (
                words.several_solutions(),
                self.explain_detail(words),
                Some((words.add_given(), SceneInput::AddGiven.into())),
            ),
            Some(Verdict::Unique(solution)) if solution == puzzle => {
                (words.one_solution(), words.cause_already_solved().to_owned(), None)
            }
            Some(Verdict::Unique(_)) => (
                words.one_solution(),
                self.explain_detail(words),
                Some((words.play(), LeaveInput::PlayEdited.into())),
            ),
        };
        let paragraphs = match &self.trouble {
            Some(Trouble { cause, cells }) => {
                let advice =
                    if cells.is_empty() { words.editor_check() } else { words.editor_mend() };
                vec![cause.sentence(words).into(), advice.to_owned().into()]
            }
            None => vec![line.into()],
        };
        Some(Talk {
            title: title.to_owned(),
            counter: is_begun.then(|| wording::contents(givens, clues, words)),
            paragraphs,
            choices: choice
                .into_iter()
                .chain(
                    is_begun
                        .then(|| (words.clear(), SceneInput::ClearEditor(puzzle.size()).into())),
                )
                .collect(),
            ..Talk::default()
        })
    }

    fn first_answer(&self, _: &Context) -> Option<Input> {
        let is_playable =
            matches!(self.verdict()?, Verdict::Unique(it) if it != self.board.givens());
        is_playable.then_some(LeaveInput::PlayEdited.into())
    }

    fn takes_digits(&self) -> bool {
        true
    }

    fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.earlier.is_empty(), !self.undone.is_empty())
    }

    fn write(&mut self, _: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        let all_have_it = cells.iter().all(|cell| self.board.digits()[cell] == Some(digit));
        self.set(cells, Some(digit).filter(|_| !all_have_it), context);
    }

    fn erase(&mut self, _: Mode, cells: CellSet, context: &mut Context) {
        self.set(cells, None, context);
    }

    fn respond(&mut self, input: SceneInput, context: &mut Context) -> Option<CellSet> {
        match input {
            SceneInput::Undo => self.retrace(true, context).map(CellSet::from),
            SceneInput::Redo => self.retrace(false, context).map(CellSet::from),
            SceneInput::AddGiven => self.add_given(context).map(CellSet::from),
            SceneInput::ClearEditor(size) => {
                self.replace(Puzzle::classic(Grid::empty(size)), context);
                size.cell(0, 0).map(CellSet::from)
            }
            SceneInput::FillEditor(puzzle, trouble) => {
                self.replace(puzzle, context);
                self.trouble = trouble;
                Some(CellSet::EMPTY)
            }
            SceneInput::AddClue(clue) => {
                self.replace(clues::with(self.board.puzzle(), clue)?, context);
                // A killer is typed in from the top, cage after cage.
                let is_bare = |&cell: &Cell| self.board.rules().clues_at(cell).next().is_none();
                Some(self.board.size().cells().find(is_bare).into_iter().collect())
            }
            SceneInput::RemoveClue(clue) => {
                self.replace(clues::without(self.board.puzzle(), &clue)?, context);
                None
            }
            SceneInput::Retry => {
                self.count.take_if(|count| count.is_lost());
                self.detail.take_if(|detail| detail.is_lost());
                None
            }
            _ => None,
        }
    }

    fn poll(&mut self, context: &mut Context) {
        let (runner, is_barely_begun) = (context.runner(), self.is_barely_begun());
        let puzzle = || self.board.puzzle().clone();
        let count = self.count.get_or_insert_with(|| Pending::start(runner, Count(puzzle())));
        count.poll();
        if let Some(verdict) = count.result()
            && !(is_barely_begun && *verdict == Verdict::Ambiguous)
        {
            let diagnose = || Pending::start(runner, Diagnose(puzzle(), verdict.clone()));
            self.detail.get_or_insert_with(diagnose).poll();
        }
    }

    fn is_waiting(&self) -> bool {
        self.count.as_ref().is_none_or(Pending::is_running)
            || self.detail.as_ref().is_some_and(Pending::is_running)
    }
}

fn is_blank(puzzle: &Puzzle) -> bool {
    puzzle.givens().filled().next().is_none() && puzzle.rules().clues().is_empty()
}

fn differences([first, second]: &[Grid; 2]) -> CellSet {
    first.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
}
