//! One technique: a worked example, then positions in which to find it.

mod exercise;
mod judge;

use ninefold_course::{Chapter, has_puzzle};
use ninefold_grid::{CellSet, Digit, Grid, Size};
use ninefold_logic::{Candidate, Technique};
use ninefold_rules::Puzzle;
use ninefold_text::Words;

pub(crate) use self::exercise::SetExercise;
pub(crate) use self::judge::Judge;
use self::judge::Miss;
use super::{Scene, SceneKind};
use crate::coach::{Explanation, Stage};
use crate::context::Context;
use crate::job::Job;
use crate::learning::{FINDS_FOR_MASTERY, Learning, path};
use crate::voice::Voice;
use crate::{
    Action, Board, Game, LeaveInput, Mode, Moment, Paragraph, Picture, Role, Runner, SceneInput,
    StudyInput, Talk, Tone, wording,
};

pub(crate) struct Lesson {
    exercise: SetExercise,
    /// The position, with what the player has drawn on it.
    sheet: Game,
    explanation: Option<Explanation>,
    state: State,
    /// Whether this position has gone by with no help and no wrong try.
    is_unaided: bool,
    last_answer: Option<Candidate>,
}

enum State {
    Loading(Job<Explanation>),
    Example,
    Searching {
        is_pointed: bool,
        last_try: Option<Miss>,
    },
    Judging(Job<Result<Explanation, Miss>>, bool),
    Found,
    Shown,
    /// The work of setting a position ended with none.
    Unset,
    /// Judging the last answer ended with no result.
    Unjudged(bool),
}

const SEARCHING: State = State::Searching { is_pointed: false, last_try: None };

/// The technique after this one on the path.
fn next_lesson(technique: Technique) -> Option<Technique> {
    path().skip_while(|&other| other != technique).nth(1)
}

/// What the clues of a position's puzzle ask, if it has any.
fn own_rules(explanation: &Explanation, words: &'static Words) -> Option<Paragraph> {
    let rules = explanation.position.rules();
    let text = wording::paragraph(wording::own_rules(rules, words), words);
    (!rules.is_classic()).then(|| Paragraph::new(text, Role::Aside))
}

impl Lesson {
    /// With no seed, the worked example.
    pub(super) fn new(
        runner: &dyn Runner,
        technique: Technique,
        seed: Option<u64>,
        voice: Voice,
    ) -> Self {
        Self::load(runner, SetExercise { technique, seed, voice })
    }

    fn load(runner: &dyn Runner, exercise: SetExercise) -> Self {
        Self {
            exercise,
            sheet: Game::at(Board::new(Puzzle::classic(Grid::empty(Size::NINE)))),
            explanation: None,
            state: State::Loading(Job::start(runner, exercise)),
            is_unaided: true,
            last_answer: None,
        }
    }

    fn retry(&mut self, runner: &dyn Runner) {
        match (&self.state, self.last_answer) {
            (State::Unset, _) => *self = Self::load(runner, self.exercise),
            (&State::Unjudged(is_pointed), Some(answer)) => {
                self.state = State::Searching { is_pointed, last_try: None };
                self.answer(runner, answer);
            }
            _ => {}
        }
    }

    /// Takes the digit that the player would write, or the candidate that they would remove.
    fn answer(&mut self, runner: &dyn Runner, answer: Candidate) {
        if let (State::Searching { is_pointed, .. } | State::Judging(_, is_pointed), Some(it)) =
            (&self.state, &self.explanation)
        {
            let job = Job::start(runner, Judge { meant: it.clone(), answer });
            (self.state, self.last_answer) = (State::Judging(job, *is_pointed), Some(answer));
        }
    }

    /// Points at the place, and then gives the answer away.
    fn help(&mut self) {
        if let State::Searching { is_pointed, .. } = self.state {
            self.is_unaided = false;
            self.state = if is_pointed {
                State::Shown
            } else {
                State::Searching { is_pointed: true, last_try: None }
            };
        }
    }

    fn say(&self, Voice { words, symbols }: Voice, learning: &Learning) -> Talk {
        let technique = self.exercise.technique;
        let mut talk = Talk { title: words.technique_name(technique), ..Talk::default() };
        if matches!(self.state, State::Unset | State::Unjudged(_)) {
            return Talk::of_lost_work(talk.title, words);
        }
        let next = next_lesson(technique)
            .map(|next| (words.next_lesson(), StudyInput::Learn(next).into()));
        let Some(explanation) = &self.explanation else {
            talk.say(words.technique_idea(technique));
            return talk;
        };
        talk.counter = Some(if learning.has_mastered(technique) {
            words.mastered().to_owned()
        } else {
            words.finds_count(learning.finds(technique), FINDS_FOR_MASTERY)
        });
        let (opening, again) = match self.state {
            State::Searching { is_pointed, last_try } => {
                let verdict = last_try
                    .zip(self.last_answer)
                    .map(|(miss, answer)| (miss, symbols.of(answer.digit)));
                return self.set_task(talk, explanation, is_pointed, verdict, words);
            }
            State::Judging(_, is_pointed) => {
                return self.set_task(talk, explanation, is_pointed, None, words);
            }
            State::Found => (Some(words.practice_right()), words.another()),
            State::Shown => (Some(words.practice_shown()), words.another()),
            _ => (None, words.practise()),
        };
        talk.paragraphs.extend(opening.map(Paragraph::from));
        if matches!(self.state, State::Found) {
            talk.tone = Tone::Right;
            talk.paragraphs.extend((!self.is_unaided).then(|| words.practice_not_counted().into()));
        }
        if opening.is_none() && !explanation.is_proof_open() {
            let meets_candidates = Chapter::Intersections.techniques().contains(&technique);
            talk.paragraphs.extend(meets_candidates.then(|| words.lesson_candidates().into()));
            talk.paragraphs.extend(own_rules(explanation, words));
            talk.say(Paragraph::new(words.how_to_spot(), Role::Heading));
            talk.say(explanation.spotting());
            talk.say(Paragraph::new(words.lesson_example(), Role::Heading));
        }
        explanation.give_reason(&mut talk, None);
        talk.links.extend(
            has_puzzle(technique)
                .then(|| (words.play_needing(), LeaveInput::Needing(technique).into())),
        );
        talk.choices =
            [(again, StudyInput::Practise(technique).into())].into_iter().chain(next).collect();
        if learning.has_mastered(technique) && matches!(self.state, State::Found) {
            talk.choices.reverse();
        }
        talk
    }

    fn set_task(
        &self,
        mut talk: Talk,
        explanation: &Explanation,
        is_pointed: bool,
        verdict: Option<(Miss, String)>,
        words: &'static Words,
    ) -> Talk {
        let places = !explanation.step.placements.is_empty();
        if let Some((miss, digit)) = verdict {
            talk.tone = Tone::Wrong;
            talk.say(match miss {
                Miss::NotACandidate => words.practice_not_there().to_owned(),
                Miss::False if places => words.practice_wrong_digit(digit),
                Miss::False => words.practice_wrong_removal(digit),
                Miss::OtherReason => words.practice_other_reason().to_owned(),
            });
        }
        talk.paragraphs.extend(is_pointed.then(|| explanation.clue()));
        talk.say(if places { words.practice_place() } else { words.practice_remove() }.to_owned());
        talk.say(words.technique_idea(self.exercise.technique));
        talk.paragraphs.extend(own_rules(explanation, words));
        let help = if is_pointed { words.hint_show() } else { words.hint() };
        talk.choices = vec![
            (help, SceneInput::Hint.into()),
            (words.another(), StudyInput::Practise(self.exercise.technique).into()),
        ];
        talk
    }
}

impl Scene for Lesson {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Lesson(self.exercise.technique)
    }

    fn title(&self, words: &Words) -> String {
        words.scene_title(words.learn(), words.technique_name(self.exercise.technique))
    }

    fn board(&self) -> &Board {
        self.sheet.board()
    }

    fn picture(&self, _: &Context) -> Picture {
        let Some(explanation) = &self.explanation else { return Picture::default() };
        let mut picture = match self.state {
            State::Searching { is_pointed: true, .. } | State::Judging(_, true) => {
                explanation.picture(Stage::Clue)
            }
            State::Example | State::Found | State::Shown => explanation.picture(Stage::Reason),
            _ => Picture {
                candidates: explanation.candidates(),
                has_rulers: true,
                ..Picture::default()
            },
        };
        if let (State::Searching { last_try: Some(Miss::False), .. }, Some(answer)) =
            (&self.state, self.last_answer)
        {
            picture.faulty = answer.cell.into();
        }
        picture
    }

    fn talk(&self, context: &Context, _: CellSet) -> Option<Talk> {
        Some(self.say(context.voice(self.board().rules()), context.store.learning()))
    }

    fn takes_digits(&self) -> bool {
        matches!(self.state, State::Searching { .. } | State::Judging(..))
    }

    fn can_undo_and_redo(&self) -> (bool, bool) {
        self.worked_on().map_or((false, false), |sheet| (sheet.can_undo(), sheet.can_redo()))
    }

    fn worked_on(&self) -> Option<&Game> {
        self.takes_digits().then_some(&self.sheet)
    }

    fn work(&mut self, action: Action, _: &mut Context) {
        if self.takes_digits() {
            self.sheet.apply(action, Moment::ORIGIN);
        }
    }

    fn write(&mut self, _: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        if let Some(cell) = cells.only() {
            self.answer(context.runner(), Candidate::new(cell, digit));
        }
    }

    fn respond(&mut self, input: SceneInput, context: &mut Context) -> Option<CellSet> {
        match input {
            SceneInput::Hint => self.help(),
            SceneInput::Undo => self.work(Action::Undo, context),
            SceneInput::Redo => self.work(Action::Redo, context),
            SceneInput::RubOutAll => self.work(Action::rub_out_all(Size::NINE), context),
            SceneInput::Retry => self.retry(context.runner()),
            input => self.explanation.as_mut()?.respond(&input),
        }
        None
    }

    fn poll(&mut self, context: &mut Context) {
        let voice = context.voice(self.board().rules());
        self.state = match std::mem::replace(&mut self.state, State::Unset) {
            State::Loading(job) => match job.poll() {
                None => State::Loading(job),
                Some(Ok(explanation)) => {
                    let noted = explanation.candidates().map(|it| Board::noted(&it));
                    self.sheet =
                        Game::at(noted.unwrap_or_else(|| Board::of(&explanation.position)));
                    self.explanation = Some(explanation);
                    if self.exercise.seed.is_some() { SEARCHING } else { State::Example }
                }
                Some(Err(_)) => State::Unset,
            },
            State::Judging(job, is_pointed) => match job.poll() {
                None => State::Judging(job, is_pointed),
                Some(Ok(Ok(explanation))) => {
                    self.explanation = Some(explanation);
                    if self.is_unaided {
                        context.store.change_learning(|it| it.count_find(self.exercise.technique));
                    }
                    State::Found
                }
                Some(Ok(Err(miss))) => {
                    // A slip of the finger is no guess.
                    self.is_unaided &= matches!(miss, Miss::NotACandidate);
                    State::Searching { is_pointed, last_try: Some(miss) }
                }
                Some(Err(_)) => State::Unjudged(is_pointed),
            },
            state => state,
        };
        if let Some(explanation) = &mut self.explanation {
            explanation.keep_in(voice);
        }
    }

    fn is_waiting(&self) -> bool {
        matches!(self.state, State::Loading(..) | State::Judging(..))
    }
}
