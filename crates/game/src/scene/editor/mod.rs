//! Typing in a printed puzzle, checking one that was read from a picture, or setting one.

mod clues;
mod diagnosis;
mod draft;
mod talk;

use ninefold_grid::{Cell, CellSet, Digit, Grid};
use ninefold_logic::Candidate;
use ninefold_rules::Puzzle;
use ninefold_solve::Verdict;
use ninefold_text::Words;

pub use self::clues::ClueChoices;
use self::diagnosis::Detail;
pub(crate) use self::diagnosis::{Count, Diagnose};
pub use self::draft::Draft;
use super::{Scene, SceneKind};
use crate::context::Context;
use crate::job::Pending;
use crate::{Board, Input, LeaveInput, Mode, Picture, Scan, SceneInput, Talk, wording};

/// A puzzle being typed in. The count comes first and the detail after it, since that takes longer.
pub struct Editor {
    pub(crate) draft: Draft,
    undone: Vec<Draft>,
    earlier: Vec<Draft>,
    writes_entries: bool,
    /// Whether a cell has just been checked, so that the next is due.
    has_checked: bool,
    count: Option<Pending<Verdict>>,
    detail: Option<Pending<Detail>>,
}

impl Editor {
    /// Where the player left off.
    pub(super) fn new(context: &Context) -> Self {
        let empty = || Board::new(Puzzle::classic(Grid::empty(context.settings().next_size())));
        Self {
            draft: context.store.draft().cloned().unwrap_or_else(empty).into(),
            undone: Vec::new(),
            earlier: Vec::new(),
            writes_entries: false,
            has_checked: false,
            count: None,
            detail: None,
        }
    }

    /// Whether a digit in an empty cell is the player's own entry, and not a given.
    pub fn writes_entries(&self) -> bool {
        self.writes_entries
    }

    /// The picture that the puzzle was read from.
    pub fn scan(&self) -> Option<&Scan> {
        self.draft.scan.as_deref()
    }

    /// The cells of it that the player should still check.
    pub fn unchecked(&self) -> CellSet {
        self.draft.unchecked
    }

    /// Puts another draft on the board, as one step that can be undone.
    fn replace(&mut self, draft: Draft, context: &mut Context) {
        if draft != self.draft {
            let old = self.show(draft, context);
            self.earlier.push(old);
            self.undone.clear();
        }
    }

    /// A digit that corrects another is of the same kind. As in a game, entries leave the givens
    /// alone, but for one that is to be checked.
    fn set(&mut self, cells: CellSet, digit: Option<Digit>, context: &mut Context) {
        let (given, unchecked) = (self.draft.given(), self.draft.unchecked);
        let (cells, given) = match self.writes_entries {
            true => (cells - (given - unchecked), given),
            // A puzzle that has one solution lacks no given.
            false if self.is_playable() => {
                (cells, given | (cells - self.draft.filled() - unchecked))
            }
            false => (cells, given | (cells - self.draft.filled())),
        };
        self.has_checked = !(cells & unchecked).is_empty();
        self.replace(self.draft.written(cells, digit, given), context);
    }

    /// Makes them all givens, or if they are, all entries.
    fn switch_given(&mut self, cells: CellSet, context: &mut Context) {
        let (given, cells) = (self.draft.given(), cells & self.draft.filled());
        let given = if cells.is_within(given) { given - cells } else { given | cells };
        self.replace(self.draft.written(CellSet::EMPTY, None, given), context);
    }

    /// Undoes or redoes, and gives the first cell that changed.
    fn retrace(&mut self, is_undo: bool, context: &mut Context) -> Option<Cell> {
        let draft = if is_undo { self.earlier.pop() } else { self.undone.pop() }?;
        let (before, after) = (self.show(draft, context), &self.draft);
        let state = |it: &Draft, cell: Cell| {
            (it.board.digits()[cell], it.board.is_given(cell), it.unchecked.contains(cell))
        };
        let differs = |&cell: &Cell| {
            before.board.size() != after.board.size() || state(&before, cell) != state(after, cell)
        };
        let changed = after.board.size().cells().find(differs);
        if is_undo { &mut self.undone } else { &mut self.earlier }.push(before);
        changed
    }

    /// Adds a given that tells two solutions apart, and says where.
    fn add_given(&mut self, context: &mut Context) -> Option<Cell> {
        let Some(Detail::Pair(pair)) = self.detail() else { return None };
        let cell = differences(pair).first()?;
        let given = self.draft.given() | cell;
        self.replace(self.draft.written(cell.into(), pair[0][cell], given), context);
        Some(cell)
    }

    /// Gives the draft that was on the board. Each change is stored, so that leaving costs nothing.
    fn show(&mut self, draft: Draft, context: &mut Context) -> Draft {
        context.store.set_draft((!draft.is_blank()).then_some(&draft.board));
        if draft.board.puzzle() != self.draft.board.puzzle() {
            (self.count, self.detail) = (None, None);
        }
        std::mem::replace(&mut self.draft, draft)
    }

    /// What to call it.
    pub(crate) fn name<'w>(&self, words: &'w Words) -> &'w str {
        if self.scan().is_some() { words.scan_title() } else { words.editor() }
    }

    /// Whether its picture has clues, of which none has been added yet.
    fn lacks_clues(&self) -> bool {
        self.scan().is_some_and(|it| it.has_clues) && self.draft.board.rules().is_classic()
    }

    fn is_playable(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Unique(it)) if it != self.draft.board.givens())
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
        let marked: usize =
            self.draft.board.rules().clues().iter().map(|clue| clue.cells.len()).sum();
        self.draft.board.givens().filled().count() * 6 + marked < self.draft.board.size().area()
    }
}

impl Scene for Editor {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Editor(self)
    }

    fn title(&self, words: &Words) -> String {
        let rules = self.board().rules();
        words.scene_title(
            self.name(words),
            wording::size_and_kind(rules.size(), &rules.families(), words),
        )
    }

    fn board(&self) -> &Board {
        &self.draft.board
    }

    fn picture(&self, _: &Context) -> Picture {
        let troubled = self.draft.trouble.as_ref().map(|it| it.cells);
        if let Some(tinted) = troubled.or(Some(self.draft.unchecked).filter(|it| !it.is_empty())) {
            return Picture { tinted, ..Picture::default() };
        }
        match self.detail() {
            Some(
                &(Detail::Clash(faulty)
                | Detail::Suspects(faulty)
                | Detail::SuspectClues(faulty, _)
                | Detail::Contradiction(faulty)),
            ) => Picture { faulty, ..Picture::default() },
            Some(Detail::Pair(pair)) if !self.lacks_clues() => {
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

    fn talk(&self, context: &Context, chosen: CellSet) -> Option<Talk> {
        Some(self.say(chosen, context.words()))
    }

    fn first_answer(&self, _: &Context) -> Option<Input> {
        self.is_playable().then_some(LeaveInput::PlayEdited.into())
    }

    fn takes_digits(&self) -> bool {
        true
    }

    fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.earlier.is_empty(), !self.undone.is_empty())
    }

    fn write(&mut self, _: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        let takes_it_back = (cells & self.draft.unchecked).is_empty()
            && cells.iter().all(|cell| self.board().digits()[cell] == Some(digit));
        self.set(cells, Some(digit).filter(|_| !takes_it_back), context);
    }

    fn erase(&mut self, _: Mode, cells: CellSet, context: &mut Context) {
        self.set(cells, None, context);
    }

    fn respond(&mut self, input: SceneInput, context: &mut Context) -> Option<CellSet> {
        match input {
            SceneInput::Undo => return self.retrace(true, context).map(CellSet::from),
            SceneInput::Redo => return self.retrace(false, context).map(CellSet::from),
            SceneInput::AddGiven => return self.add_given(context).map(CellSet::from),
            SceneInput::ClearEditor(size) => {
                self.writes_entries = false;
                self.replace(Puzzle::classic(Grid::empty(size)).into(), context);
                return size.cell(0, 0).map(CellSet::from);
            }
            SceneInput::FillEditor(draft) => {
                (self.writes_entries, self.has_checked) = (false, true);
                self.replace(*draft, context);
            }
            SceneInput::AddClue(clue) => {
                self.replace(self.draft.under(clues::with(self.board().puzzle(), clue)?), context);
                // A killer is typed in from the top, cage after cage.
                let is_bare = |&cell: &Cell| self.board().rules().clues_at(cell).next().is_none();
                return Some(self.board().size().cells().find(is_bare).into_iter().collect());
            }
            SceneInput::RemoveClue(clue) => {
                let puzzle = clues::without(self.board().puzzle(), &clue)?;
                self.replace(self.draft.under(puzzle), context);
            }
            SceneInput::WriteEntries(writes_entries) => self.writes_entries = writes_entries,
            SceneInput::SwitchGiven(cells) => self.switch_given(cells, context),
            SceneInput::Check(cells) => {
                self.has_checked = cells.is_within(self.draft.unchecked);
                self.replace(self.draft.checked(cells), context);
            }
            SceneInput::Retry => {
                self.count.take_if(|count| count.is_lost());
                self.detail.take_if(|detail| detail.is_lost());
            }
            _ => {}
        }
        None
    }

    fn take_choice(&mut self) -> Option<CellSet> {
        std::mem::take(&mut self.has_checked)
            .then(|| self.unchecked().first().into_iter().collect())
    }

    fn poll(&mut self, context: &mut Context) {
        let (runner, is_barely_begun) = (context.runner(), self.is_barely_begun());
        let puzzle = || self.draft.board.puzzle().clone();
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

fn differences([first, second]: &[Grid; 2]) -> CellSet {
    first.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
}
