//! A hint, from the asking to the applying.

use ninefold_grid::{Cell, Grid, HouseKind};
use ninefold_logic::Candidate;
use ninefold_text::Focus;

use super::content::Content;
use super::{Explanation, Find, Picture, Remark, Stage, Talk};
use crate::job::Pending;
use crate::voice::Voice;
use crate::{Action, Board, Game, Input, Mode, Runner, SceneInput, StudyInput, Upkeep, wording};

pub(crate) struct Hint {
    content: Pending<Content>,
    stage: Stage,
    /// The board that it was asked for.
    board: Board,
}

impl Hint {
    pub(crate) fn ask(
        runner: &dyn Runner,
        game: &Game,
        solution: Option<Grid>,
        voice: Voice,
    ) -> Self {
        let board = game.board().clone();
        let content = Pending::start(runner, Find { game: game.clone(), solution, voice });
        Self { content, stage: Stage::Where, board }
    }

    pub(crate) fn remarking(remark: Remark, board: &Board) -> Self {
        let content = Pending::Done(Content::Remark(remark));
        Self { content, stage: Stage::Why, board: board.clone() }
    }

    pub(crate) fn poll(&mut self, voice: Voice) {
        self.content.poll();
        if let Some(explanation) = self.explanation() {
            explanation.keep_in(voice);
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.content.is_running()
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.content.is_lost()
    }

    pub(crate) fn is_remark(&self) -> bool {
        matches!(self.content.result(), Some(Content::Remark(_)))
    }

    pub(crate) fn explanation(&mut self) -> Option<&mut Explanation> {
        match self.content.result_mut()? {
            Content::Step(explanation) => Some(explanation),
            _ => None,
        }
    }

    /// Gives more away. A fault has no technique, so it has one stage fewer.
    pub(crate) fn advance(&mut self) {
        self.stage = match (self.content.result(), self.stage) {
            (None, stage) => stage,
            (Some(Content::Step(_)), Stage::Where) => Stage::Which,
            _ => Stage::Why,
        };
    }

    /// Whether it is still worth showing once the board has come to this.
    pub(crate) fn still_holds(&self, board: &Board) -> bool {
        let is_left = |&Candidate { cell, digit }: &Candidate| {
            let notes = board.marks(cell).centre;
            notes.is_empty() || notes.contains(digit)
        };
        let has_same_notes = |cell: Cell| board.marks(cell).centre == self.board.marks(cell).centre;
        let has_same_struck =
            |cell: Cell| board.marks(cell).struck == self.board.marks(cell).struck;
        board.digits() == self.board.digits()
            && board.size().cells().all(has_same_struck)
            && match self.content.result() {
                None => board.size().cells().all(has_same_notes),
                Some(Content::Step(it)) => {
                    !it.step.placements.is_empty() || it.step.eliminations.iter().any(is_left)
                }
                Some(&Content::MissingNote(cell)) => has_same_notes(cell),
                Some(Content::WrongDigit(_)) => true,
                Some(Content::Remark(_)) => false,
            }
    }

    /// What Apply does, once the whole reason has been given.
    pub(crate) fn action(&self, upkeep: Upkeep) -> Option<Action> {
        match self.content.result().filter(|_| self.stage == Stage::Why)? {
            &Content::WrongDigit(cell) => Some(Action::Erase(Mode::Digit, cell.into())),
            &Content::MissingNote(cell) => Some(Action::Refill(cell)),
            Content::Step(it) => Some(Action::Follow(Box::new(it.step.clone()), upkeep)),
            Content::Remark(_) => None,
        }
    }

    pub(crate) fn picture(&self) -> Picture {
        match self.content.result() {
            Some(Content::Step(explanation)) => explanation.picture(self.stage),
            Some(&(Content::WrongDigit(cell) | Content::MissingNote(cell))) => {
                let mut picture = Picture::pointing_at(&self.box_round(cell));
                if self.stage == Stage::Why {
                    picture.faulty = cell.into();
                }
                picture
            }
            Some(Content::Remark(_)) | None => Picture::default(),
        }
    }

    pub(crate) fn talk(&self, voice: Voice) -> Talk {
        let words = voice.words;
        let mut talk = Talk { title: words.hint().to_owned(), ..Talk::default() };
        match self.content.result() {
            None if self.is_lost() => return Talk::of_lost_work(talk.title, words),
            None => talk.lines.push(words.hint_thinking().to_owned()),
            Some(Content::Step(explanation)) => self.tell_step(&mut talk, explanation, voice),
            Some(&Content::WrongDigit(cell)) => self.tell_fault(&mut talk, cell, true, voice),
            Some(&Content::MissingNote(cell)) => self.tell_fault(&mut talk, cell, false, voice),
            Some(&Content::Remark(remark)) => {
                talk.title = words.coach().to_owned();
                talk.lines.push(match remark {
                    Remark::NoMistake => words.remark_no_mistake().to_owned(),
                    Remark::Rewound(moves) => words.remark_rewound(moves),
                    Remark::Improper => words.remark_improper().to_owned(),
                    Remark::NoStep => words.remark_no_step().to_owned(),
                    Remark::RewindLost => words.work_lost().to_owned(),
                });
                talk.choices.push(match remark {
                    Remark::RewindLost => (words.try_again(), SceneInput::Rewind.into()),
                    _ => (words.ok(), Input::CloseTalk),
                });
            }
        }
        talk
    }

    fn tell_step(&self, talk: &mut Talk, explanation: &Explanation, Voice { words, .. }: Voice) {
        let technique = explanation.step.technique;
        talk.counter = Some(words.progress_count(self.stage as usize + 1, 3));
        match self.stage {
            Stage::Where => {
                talk.lines.push(explanation.pointer());
                talk.choices.push((words.hint_more(), SceneInput::Hint.into()));
                return;
            }
            Stage::Which => {
                talk.lines.push(words.technique_idea(technique));
                talk.choices.push((words.hint_show(), SceneInput::Hint.into()));
            }
            Stage::Why => {
                explanation.give_reason(talk);
                talk.choices.push((words.hint_apply(), SceneInput::ApplyHint.into()));
            }
        }
        talk.title = words.technique_name(technique);
        talk.choices.push((words.learn_more(), StudyInput::Learn(technique).into()));
    }

    fn tell_fault(&self, talk: &mut Talk, cell: Cell, is_digit: bool, voice: Voice) {
        let Voice { words, symbols } = voice;
        let is_told = self.stage == Stage::Why;
        talk.title = if is_digit { words.wrong_digit() } else { words.missing_note() }.to_owned();
        talk.counter = Some(words.progress_count(1 + usize::from(is_told), 2));
        if !is_told {
            let opening =
                if is_digit { words.wrong_digit_exists() } else { words.missing_note_exists() };
            let pointer = words.point_at(self.board.size(), &self.box_round(cell), symbols);
            talk.lines = vec![opening.to_owned(), pointer];
            talk.choices.push((words.hint_show(), SceneInput::Hint.into()));
            return;
        }
        let place = wording::place(self.board.size(), cell, words);
        if let Some(digit) = self.board.digits()[cell] {
            talk.lines.push(if self.board.is_in_conflict(cell) {
                words.wrong_digit_clashes(place, symbols.of(digit))
            } else {
                words.wrong_digit_leads_nowhere(place, symbols.of(digit))
            });
            talk.choices = vec![
                (words.erase(), SceneInput::ApplyHint.into()),
                (words.rewind(), SceneInput::Rewind.into()),
            ];
        } else {
            talk.lines.push(words.missing_note_here(place));
            talk.choices.push((words.refill_notes(), SceneInput::ApplyHint.into()));
        }
    }

    fn box_round(&self, cell: Cell) -> Focus {
        let houses = self.board.size().layout().houses_of(cell);
        let houses = houses.filter(|house| house.kind() == HouseKind::Box).collect();
        Focus { houses, ..Focus::default() }
    }
}
