//! Hints, and the studies that take the board over for a while.

use ninefold_logic::Technique;
use rand::RngExt;

use super::{Pen, Session};
use crate::coach::{Explanation, Hint, Remark};
use crate::editor::Editor;
use crate::learn::{Lesson, Tutorial};
use crate::{Action, Moment, Phase, Replay, Review};

/// Something on the board in place of the game, which waits with its clock stopped.
pub(super) enum Study {
    Tutorial(Box<Tutorial>),
    Lesson(Box<Lesson>),
    Review(Box<Review>),
    Editor(Box<Editor>),
}

impl Session {
    pub(super) fn ask_hint(&mut self) {
        match (self.studies.last_mut(), &mut self.hint) {
            (Some(Study::Lesson(lesson)), _) => lesson.help(),
            (Some(_), _) => {}
            _ if self.game.phase() != Phase::Playing => {}
            (None, Some(hint)) if hint.is_lost() => self.retry(),
            (None, Some(hint)) if !hint.is_remark() => hint.advance(),
            (None, _) => {
                let solution = self.solution().cloned();
                self.hint =
                    Some(Hint::ask(self.runner.as_ref(), &self.game, solution, self.voice()));
                self.count_help();
            }
        }
    }

    pub(super) fn apply_hint(&mut self) {
        let action = self.hint.as_ref().and_then(|hint| hint.action(self.settings.upkeep()));
        if let Some(action) = action.filter(|_| self.game.phase() == Phase::Playing) {
            self.hint = None;
            self.act(action);
        }
    }

    pub(super) fn rewind(&mut self) {
        let known = self.game.records().len();
        let remark = match self.solution.result() {
            _ if self.game.phase() != Phase::Playing => return,
            None if self.solution.is_lost() => Remark::RewindLost,
            None => return,
            Some(Err(_)) => Remark::Improper,
            Some(Ok(solution)) => {
                let rewind = Action::Rewind(solution.clone());
                self.count_help();
                self.retrace(rewind);
                match self.game.records().len() - known {
                    0 => Remark::NoMistake,
                    moves => Remark::Rewound(moves),
                }
            }
        };
        self.hint = Some(Hint::remarking(remark, self.game.board()));
    }

    pub(super) fn retry(&mut self) {
        let (runner, voice) = (self.runner.as_ref(), self.voice());
        match self.studies.last_mut() {
            // The help was counted when it was first asked for.
            None if self.hint.as_ref().is_some_and(Hint::is_lost) => {
                self.hint = Some(Hint::ask(runner, &self.game, self.solution().cloned(), voice));
            }
            Some(Study::Lesson(lesson)) => lesson.retry(runner),
            Some(Study::Review(review)) => review.retry(runner, voice),
            Some(Study::Editor(editor)) => editor.retry(),
            Some(Study::Tutorial(_)) | None => {}
        }
    }

    fn count_help(&mut self) {
        self.game.particulars.hints = self.game.particulars.hints.saturating_add(1);
        self.save();
    }

    pub(super) fn follow_link(&mut self, is_forward: bool) {
        let explanation: Option<&mut Explanation> = match self.studies.last_mut() {
            None => self.hint.as_mut().and_then(Hint::explanation),
            Some(Study::Lesson(lesson)) => lesson.explanation(),
            Some(Study::Review(review)) => review.explanation(),
            Some(Study::Tutorial(_) | Study::Editor(_)) => None,
        };
        explanation.into_iter().for_each(|explanation| explanation.follow_link(is_forward));
    }

    pub(super) fn close_talk(&mut self) {
        self.keep_draft();
        if self.studies.pop().is_none() {
            self.hint = None;
            return;
        }
        self.clear_table();
    }

    pub(super) fn start_tutorial(&mut self) {
        self.study(Study::Tutorial(Box::new(Tutorial::new())));
    }

    pub(super) fn learn(&mut self, technique: Technique) {
        let lesson = Lesson::teach(self.runner.as_ref(), technique, self.lesson_voice());
        self.study(Study::Lesson(Box::new(lesson)));
    }

    pub(super) fn practise(&mut self, technique: Technique) {
        let seed = self.random.random();
        let lesson = Lesson::practise(self.runner.as_ref(), technique, seed, self.lesson_voice());
        self.study(Study::Lesson(Box::new(lesson)));
    }

    /// Only a game that is over: the review of another would give its solution away.
    pub(super) fn start_review(&mut self, name: Option<String>) {
        let game = match name.filter(|name| self.shelf.held() != Some(name)) {
            None => self.game.clone(),
            Some(name) => match self.shelf.read_game(&name) {
                Ok(game) => game,
                Err(cause) => return self.notices.push_back(self.shelf.refusal(&name, cause)),
            },
        };
        if game.phase().is_over() {
            let voice = self.voice_at(game.board().size());
            self.keep_draft();
            self.studies.clear();
            self.study(Study::Review(Box::new(Review::start(self.runner.as_ref(), game, voice))));
        }
    }

    pub(super) fn replay(&mut self, replay: Replay) {
        if let Some(Study::Review(review)) = self.studies.last_mut() {
            review.go(replay, self.now);
        }
    }

    /// A lesson goes on top of a review, which the player will want back, and replaces any other.
    pub(super) fn study(&mut self, study: Study) {
        self.close_collection();
        self.keep_draft();
        self.studies.retain(|below| matches!(below, Study::Review(_)));
        self.studies.push(study);
        self.question = None;
        self.clear_table();
    }

    fn clear_table(&mut self) {
        self.pen = Pen { mode: self.pen.mode, ..Pen::default() };
        self.events.clear();
    }

    pub(super) fn poll_coach(&mut self, now: Moment) {
        self.solution.poll();
        let (game_voice, voice) = (self.voice_at(self.game.board().size()), self.voice());
        if let Some(hint) = &mut self.hint {
            hint.poll(game_voice);
        }
        match self.studies.last_mut() {
            Some(Study::Review(review)) => review.poll(voice, now),
            Some(Study::Lesson(lesson)) => {
                if lesson.poll(voice) {
                    self.shelf
                        .record_learning(&mut self.learning, |it| it.count_find(lesson.technique));
                }
            }
            Some(Study::Editor(editor)) => editor.poll(self.runner.as_ref()),
            Some(Study::Tutorial(_)) | None => {}
        }
    }
}
