//! One technique: a worked example, then positions in which to find it.

use ninefold_course::Chapter;
use ninefold_grid::{Grid, Size};
use ninefold_logic::{Candidate, Step, Technique};
use ninefold_text::Words;

use super::judge::{Judge, Miss};
use super::learning::path;
use super::{FINDS_FOR_MASTERY, Learning, SetExercise};
use crate::coach::{Explanation, Stage, Voice};
use crate::job::Job;
use crate::{Board, Input, Picture, Runner, Talk, Tone};

pub(crate) struct Lesson {
    pub(crate) technique: Technique,
    exercise: SetExercise,
    board: Board,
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
    Judging(Job<Result<Step, Miss>>, bool),
    Found,
    Shown,
    /// The work of setting a position ended with none.
    Unset,
    /// So did that of judging the last answer.
    Unjudged(bool),
}

const SEARCHING: State = State::Searching { is_pointed: false, last_try: None };

/// The technique after this one on the path.
fn next_lesson(technique: Technique) -> Option<Technique> {
    path().skip_while(|&other| other != technique).nth(1)
}

impl Lesson {
    pub(crate) fn teach(runner: &dyn Runner, technique: Technique, voice: Voice) -> Self {
        Self::load(runner, SetExercise { technique, seed: None, voice })
    }

    pub(crate) fn practise(
        runner: &dyn Runner,
        technique: Technique,
        seed: u64,
        voice: Voice,
    ) -> Self {
        Self::load(runner, SetExercise { technique, seed: Some(seed), voice })
    }

    fn load(runner: &dyn Runner, exercise: SetExercise) -> Self {
        Self {
            technique: exercise.technique,
            exercise,
            board: Board::new(Grid::empty(Size::NINE)),
            explanation: None,
            state: State::Loading(Job::start(runner, exercise)),
            is_unaided: true,
            last_answer: None,
        }
    }

    pub(crate) fn retry(&mut self, runner: &dyn Runner) {
        match (&self.state, self.last_answer) {
            (State::Unset, _) => *self = Self::load(runner, self.exercise),
            (&State::Unjudged(is_pointed), Some(answer)) => {
                self.state = State::Searching { is_pointed, last_try: None };
                self.answer(runner, answer);
            }
            _ => {}
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn explanation(&mut self) -> Option<&mut Explanation> {
        self.explanation.as_mut()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self.state, State::Loading(..) | State::Judging(..))
    }

    pub(crate) fn takes_answers(&self) -> bool {
        matches!(self.state, State::Searching { .. } | State::Judging(..))
    }

    /// Collects finished work. Whether the player has just found the technique unaided.
    pub(crate) fn poll(&mut self, voice: Voice) -> bool {
        let mut is_found = false;
        self.state = match std::mem::replace(&mut self.state, State::Unset) {
            State::Loading(job) => match job.poll() {
                None => State::Loading(job),
                Some(Ok(explanation)) => {
                    self.board = Board::of(&explanation.position);
                    self.explanation = Some(explanation);
                    if self.exercise.seed.is_some() { SEARCHING } else { State::Example }
                }
                Some(Err(_)) => State::Unset,
            },
            State::Judging(job, is_pointed) => match job.poll() {
                None => State::Judging(job, is_pointed),
                Some(Ok(Ok(step))) => {
                    let position = self.explanation.take().map(|old| old.position);
                    self.explanation = position.map(|it| Explanation::new(it, step, voice));
                    is_found = true;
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
        is_found && self.is_unaided
    }

    /// Takes the digit that the player would write, or the candidate that they would remove.
    pub(crate) fn answer(&mut self, runner: &dyn Runner, answer: Candidate) {
        if let (State::Searching { is_pointed, .. } | State::Judging(_, is_pointed), Some(it)) =
            (&self.state, &self.explanation)
        {
            let (position, meant) = (it.position.clone(), it.step.clone());
            let job = Job::start(runner, Judge { position, meant, answer });
            (self.state, self.last_answer) = (State::Judging(job, *is_pointed), Some(answer));
        }
    }

    /// Points at the place, and then gives the answer away.
    pub(crate) fn help(&mut self) {
        if let State::Searching { is_pointed, .. } = self.state {
            self.is_unaided = false;
            self.state = if is_pointed {
                State::Shown
            } else {
                State::Searching { is_pointed: true, last_try: None }
            };
        }
    }

    pub(crate) fn picture(&self) -> Picture {
        let Some(explanation) = &self.explanation else { return Picture::default() };
        let mut picture = match self.state {
            State::Searching { is_pointed: true, .. } | State::Judging(_, true) => {
                explanation.picture(Stage::Which)
            }
            State::Example | State::Found | State::Shown => explanation.picture(Stage::Why),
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

    pub(crate) fn talk(&self, Voice { words, symbols }: Voice, learning: &Learning) -> Talk {
        let technique = self.technique;
        let mut talk = Talk { title: words.technique_name(technique), ..Talk::default() };
        if matches!(self.state, State::Unset | State::Unjudged(_)) {
            return Talk::of_lost_work(talk.title, words);
        }
        let next = next_lesson(technique).map(|next| (words.next_lesson(), Input::Learn(next)));
        let Some(explanation) = &self.explanation else {
            talk.lines.push(words.technique_idea(technique));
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
            State::Found => (words.practice_right().to_owned(), words.another()),
            State::Shown => (words.practice_shown().to_owned(), words.another()),
            _ => (words.technique_idea(technique), words.practise()),
        };
        talk.lines.push(opening);
        if matches!(self.state, State::Found) {
            talk.tone = Tone::Right;
            talk.lines.extend((!self.is_unaided).then(|| words.practice_not_counted().to_owned()));
        }
        if matches!(self.state, State::Example) {
            let meets_candidates = Chapter::Intersections.techniques().contains(&technique);
            talk.lines.extend(meets_candidates.then(|| words.lesson_candidates().to_owned()));
            talk.lines.push(words.lesson_example().to_owned());
        }
        explanation.give_reason(&mut talk);
        talk.choices = [(again, Input::Practise(technique))].into_iter().chain(next).collect();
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
            talk.lines.push(match miss {
                Miss::NotACandidate => words.practice_not_there().to_owned(),
                Miss::False if places => words.practice_wrong_digit(digit),
                Miss::False => words.practice_wrong_removal(digit),
                Miss::OtherReason => words.practice_other_reason().to_owned(),
            });
        }
        talk.lines.extend(is_pointed.then(|| explanation.pointer()));
        talk.lines
            .push(if places { words.practice_place() } else { words.practice_remove() }.to_owned());
        talk.lines.push(words.technique_idea(self.technique));
        let help = if is_pointed { words.hint_show() } else { words.hint() };
        talk.choices =
            vec![(help, Input::Hint), (words.another(), Input::Practise(self.technique))];
        talk
    }
}
