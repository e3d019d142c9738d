//! A hint, from the asking to the applying.

use ninefold_grid::{Cell, Grid, HouseKind};
use ninefold_logic::{Candidate, Technique};
use ninefold_plan::Goal;
use ninefold_text::Sentence;

use super::content::Content;
use super::{
    Explanation, Find, Paragraph, Picture, Planned, Question, Remark, Role, Stage, Talk, list,
};
use crate::job::Pending;
use crate::voice::Voice;
use crate::{Action, Board, Game, Input, Mode, Runner, SceneInput, StudyInput, Upkeep, wording};

pub(crate) struct Hint {
    pub(crate) question: Question,
    content: Pending<Content>,
    pub(crate) stage: Stage,
    /// Of a plan's next step, or of the step chosen from a list.
    explanation: Option<Explanation>,
    chosen: Option<usize>,
    /// The board that it was asked for.
    board: Board,
}

impl Hint {
    pub(crate) fn ask(
        runner: &dyn Runner,
        game: &Game,
        solution: Option<Grid>,
        question: Question,
    ) -> Self {
        let content = Pending::start(
            runner,
            Find { game: game.clone(), solution, question: question.clone() },
        );
        Self {
            question,
            content,
            stage: Stage::Technique,
            explanation: None,
            chosen: None,
            board: game.board().clone(),
        }
    }

    pub(crate) fn remarking(remark: Remark, board: &Board) -> Self {
        let (question, content) = (Question::Next(None), Pending::Done(Content::Remark(remark)));
        Self {
            question,
            content,
            stage: Stage::Reason,
            explanation: None,
            chosen: None,
            board: board.clone(),
        }
    }

    /// Gives the plan when it has just come.
    pub(crate) fn poll(&mut self, voice: Voice) -> Option<(&Planned, Technique)> {
        self.content.poll();
        match (&mut self.explanation, self.content.result()) {
            (Some(explanation), _) => explanation.keep_in(voice),
            (None, Some(Content::Plan(plan))) => {
                self.explanation = Some(Explanation::new(
                    plan.position().clone(),
                    plan.next_step().clone(),
                    voice,
                ));
                return Some((plan, plan.next_step().technique));
            }
            (None, _) => {}
        }
        None
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.content.is_running()
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.content.is_lost()
    }

    /// Gives more away, and says whether it is of a kind that can. A fault has no technique, so it
    /// has one stage fewer.
    pub(crate) fn advance(&mut self) -> bool {
        self.stage = match (self.content.result(), self.stage) {
            (Some(Content::Remark(_) | Content::List(_)), _) => return false,
            (None, stage) => stage,
            (Some(Content::Plan(_)), Stage::Technique) => Stage::Clue,
            _ => Stage::Reason,
        };
        true
    }

    /// What to ask for a plan other than those shown so far.
    pub(crate) fn another(&self) -> Option<Question> {
        let Content::Plan(plan) = self.content.result()? else { return None };
        let shown = if let Question::Plan(_, shown) = &self.question { &shown[..] } else { &[] };
        Some(Question::Plan(
            plan.goal,
            shown.iter().copied().chain(plan.next_step().conclusions()).collect(),
        ))
    }

    /// Takes the inputs that move through a list or a proof.
    pub(crate) fn respond(&mut self, input: &SceneInput, voice: Voice) -> Option<()> {
        let Content::List(steps) = self.content.result()? else {
            return self
                .explanation
                .as_mut()
                .filter(|_| self.stage == Stage::Reason)
                .map(|it| it.respond(input));
        };
        self.chosen = match *input {
            SceneInput::ShowStep(chosen) => chosen,
            SceneInput::NextLink => Some(self.chosen.map_or(0, |at| at + 1)),
            SceneInput::PreviousLink => self.chosen.unwrap_or(steps.all.len()).checked_sub(1),
            _ => return None,
        }
        .filter(|&at| at < steps.all.len());
        self.stage = Stage::Reason;
        self.explanation = self
            .chosen
            .map(|at| Explanation::new(steps.position.clone(), steps.all[at].clone(), voice));
        Some(())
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
                None | Some(Content::List(_)) => board.size().cells().all(has_same_notes),
                Some(Content::Plan(plan)) => {
                    !plan.next_step().placements.is_empty()
                        || plan.next_step().eliminations.iter().any(is_left)
                }
                Some(&Content::MissingNote(cell)) => has_same_notes(cell),
                Some(Content::WrongDigit(_)) => true,
                Some(Content::Remark(_)) => false,
            }
    }

    /// What Apply does, once the whole reason has been given.
    pub(crate) fn action(&self, upkeep: Upkeep) -> Option<Action> {
        match *self.content.result().filter(|_| self.stage == Stage::Reason)? {
            Content::WrongDigit(cell) => Some(Action::Erase(Mode::Digit, cell.into())),
            Content::MissingNote(cell) => Some(Action::Refill(cell)),
            _ => Some(Action::Follow(Box::new(self.explanation.as_ref()?.step.clone()), upkeep)),
        }
    }

    pub(crate) fn picture(&self, voice: Voice) -> Picture {
        let mut picture =
            self.explanation.as_ref().map(|it| it.picture(self.stage)).unwrap_or_default();
        match self.content.result() {
            Some(&(Content::WrongDigit(cell) | Content::MissingNote(cell))) => {
                picture = Picture::pointing_with(&self.house_round(cell, voice));
                picture.faulty =
                    (self.stage == Stage::Reason).then_some(cell).into_iter().collect();
            }
            // The notes that the digit follows from must stay in sight.
            Some(Content::Plan(plan))
                if plan.builds_on_notes && plan.next_step().technique <= Technique::NakedSingle =>
            {
                picture.candidates = None;
            }
            _ => {}
        }
        picture
    }

    /// `empty_cell` is the one that the player has chosen.
    pub(crate) fn talk(&self, voice: Voice, empty_cell: Option<Cell>) -> Talk {
        let words = voice.words;
        let mut talk = Talk { is_nudge: self.stage < Stage::Reason, ..Talk::titled(words.hint()) };
        match (self.content.result(), &self.explanation) {
            (None, _) if self.is_lost() => return Talk::of_lost_work(talk.title, words),
            (Some(Content::Plan(plan)), Some(explanation)) => {
                self.tell_step(&mut talk, plan, explanation);
                let other = empty_cell
                    .filter(|&cell| plan.goal != Goal::Cell(cell) && self.stage < Stage::Reason);
                talk.links.extend(
                    other.map(|cell| (words.why_this_cell(), SceneInput::WhyThisCell(cell).into())),
                );
            }
            (None | Some(Content::Plan(_)), _) => talk.say(words.hint_thinking()),
            (Some(Content::List(steps)), explanation) => {
                talk.is_nudge = false;
                list::tell(&mut talk, steps, self.chosen.zip(explanation.as_ref()), voice);
                talk.choices.extend(
                    self.chosen.map(|_| (words.hint_apply(), SceneInput::ApplyHint.into())),
                );
                talk.choices.push((words.best_step(), SceneInput::Hint.into()));
            }
            (Some(&Content::WrongDigit(cell)), _) => self.tell_fault(&mut talk, cell, true, voice),
            (Some(&Content::MissingNote(cell)), _) => {
                self.tell_fault(&mut talk, cell, false, voice)
            }
            (Some(&Content::Remark(remark)), _) => tell_remark(&mut talk, remark, voice),
        }
        talk
    }

    fn tell_step(&self, talk: &mut Talk, plan: &Planned, explanation: &Explanation) {
        let (words, technique) = (explanation.voice.words, explanation.step.technique);
        talk.title = words.technique_name(technique);
        talk.standing = Some(plan.standing(words));
        match self.stage {
            Stage::Technique => {
                talk.say(words.nudge(technique.name()));
                let is_single = technique <= Technique::NakedSingle;
                talk.paragraphs.extend(
                    (!is_single)
                        .then(|| Paragraph::new(words.technique_idea(technique), Role::Aside)),
                );
                talk.choices.push((words.hint_more(), SceneInput::Hint.into()));
            }
            Stage::Clue => {
                talk.say(explanation.clue());
                talk.choices.push((words.hint_show(), SceneInput::Hint.into()));
            }
            Stage::Reason => {
                explanation.give_reason(talk, plan.sequel(explanation.voice));
                talk.choices.push((words.hint_apply(), SceneInput::ApplyHint.into()));
            }
        }
        if !explanation.is_proof_open() {
            talk.paragraphs.extend(
                plan.builds_on_notes.then(|| Paragraph::new(words.builds_on_notes(), Role::Aside)),
            );
            talk.links.push((words.how_to_spot(), StudyInput::Learn(technique).into()));
        }
        talk.choices.push((words.another_hint(), SceneInput::AnotherHint.into()));
        talk.choices.push((words.all_steps(), SceneInput::AllSteps.into()));
    }

    fn tell_fault(&self, talk: &mut Talk, cell: Cell, is_digit: bool, voice: Voice) {
        let Voice { words, symbols } = voice;
        talk.title = if is_digit { words.wrong_digit() } else { words.missing_note() }.to_owned();
        if self.stage < Stage::Reason {
            let opening =
                if is_digit { words.wrong_digit_exists() } else { words.missing_note_exists() };
            talk.say(Paragraph::new(opening, Role::Aside));
            talk.say(self.house_round(cell, voice));
            talk.choices.push((words.hint_show(), SceneInput::Hint.into()));
            return;
        }
        let place = wording::place(self.board.size(), cell, words);
        if let Some(digit) = self.board.digits()[cell] {
            let digit = symbols.of(digit);
            talk.say(match (self.board.is_in_conflict(cell), self.board.rules().is_classic()) {
                (true, true) => words.wrong_digit_clashes(digit, place),
                (true, false) => words.wrong_digit_breaks(place, digit),
                (false, _) => words.wrong_digit_leads_nowhere(place, digit),
            });
            talk.choices = vec![
                (words.erase(), SceneInput::ApplyHint.into()),
                (words.rewind(), SceneInput::Rewind.into()),
            ];
        } else {
            talk.say(words.missing_note_here(place));
            talk.choices.push((words.refill_notes(), SceneInput::ApplyHint.into()));
        }
    }

    fn house_round(&self, cell: Cell, voice: Voice) -> Sentence {
        let rules = self.board.rules();
        let houses = rules.layout().houses_of(cell);
        let house = houses.min_by_key(|house| house.kind() != HouseKind::Box);
        house.map(|house| voice.words.area_clue(rules, house)).unwrap_or_default()
    }
}

fn tell_remark(talk: &mut Talk, remark: Remark, Voice { words, .. }: Voice) {
    (talk.title, talk.is_nudge) = (words.coach().to_owned(), true);
    talk.say(match remark {
        Remark::NoMistake => words.remark_no_mistake().to_owned(),
        Remark::Rewound(moves) => words.remark_rewound(moves),
        Remark::Improper => words.remark_improper().to_owned(),
        Remark::NoStep => words.remark_no_step().to_owned(),
        Remark::NoOtherPlan => words.remark_no_other_plan().to_owned(),
        Remark::OutOfReach => words.remark_out_of_reach().to_owned(),
        Remark::RewindLost => words.work_lost().to_owned(),
    });
    talk.choices.push(match remark {
        Remark::RewindLost => (words.try_again(), SceneInput::Rewind.into()),
        Remark::NoOtherPlan | Remark::OutOfReach => (words.best_step(), SceneInput::Hint.into()),
        _ => (words.ok(), Input::CloseTalk),
    });
}
