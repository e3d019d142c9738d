//! A player in Learn.

use ninefold_game::{Candidate, StudyInput, Technique};
use ninefold_logic::{Position, Step, Uniqueness, all_steps};

use super::Player;

impl Player {
    /// The digits and candidates on show.
    pub(crate) fn position(&self) -> Position {
        let board = self.session.board();
        let plain = || Position::of(board.puzzle().with_givens(board.digits().clone()));
        self.session.picture().candidates.unwrap_or_else(plain)
    }

    /// Every answer of the kind asked for that the technique gives there.
    pub(crate) fn answers(&self, technique: Technique) -> Vec<Candidate> {
        let steps = all_steps(&self.position(), technique, Uniqueness::Known, &|| false);
        let is_to_place = self.hears().contains(self.session.words().practice_place());
        let answers =
            |step: Step| if is_to_place { &step.placements } else { &step.eliminations }.clone();
        steps.expect("no cancel").into_iter().flat_map(answers).collect()
    }

    /// Gives the coach's reply.
    pub(crate) fn answer(&mut self, candidate: Candidate) -> String {
        self.enter(candidate);
        self.finish_work();
        self.talk().lines()[0].to_owned()
    }

    #[track_caller]
    pub(crate) fn find(&mut self, technique: Technique) {
        let last = *self.answers(technique).last().expect("the technique is there");
        assert_eq!(self.answer(last), "Right!", "{technique:?}");
    }

    #[track_caller]
    pub(crate) fn practise(&mut self, technique: Technique) {
        self.ask(StudyInput::Practise(technique));
        self.find(technique);
    }
}
