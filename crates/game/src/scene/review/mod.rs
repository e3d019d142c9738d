//! Going over a game afterwards.

mod analysis;
mod justify;
mod key_steps;
mod talk;

use std::time::Duration;

use ninefold_grid::CellSet;
use ninefold_text::Words;

pub(crate) use self::analysis::Analyse;
pub use self::analysis::{Analysis, JudgedEntry, Judgement, Stall};
pub(crate) use self::key_steps::FindKeySteps;
use super::{Scene, SceneKind};
use crate::coach::{Explanation, Stage};
use crate::context::Context;
use crate::job::Pending;
use crate::{Board, Game, Moment, Picture, Replay, SceneInput, Talk, wording};

/// How long a replay rests on each entry.
const BEAT: Duration = Duration::from_millis(550);

/// What a review is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Summary,
    /// The board at some time before the first entry.
    Opening,
    Entry(usize),
    Stall(usize),
    KeyStep(usize),
}

/// A game being gone over.
pub struct Review {
    game: Game,
    /// `None` for a puzzle that does not have one solution.
    analysis: Pending<Option<Analysis>>,
    /// Sought once the analysis is in, since they can take far longer.
    key_steps: Option<Pending<Vec<Explanation>>>,
    subject: Subject,
    board: Board,
    time: Duration,
    /// When the replay last moved, while it is playing.
    last_beat: Option<Moment>,
}

fn analyse(game: &Game, context: &Context) -> Pending<Option<Analysis>> {
    let voice = context.voice(game.board().rules());
    Pending::start(context.runner(), Analyse { game: game.clone(), voice })
}

impl Review {
    /// The game's clock must be stopped.
    pub(super) fn start(game: Game, context: &Context) -> Self {
        Self {
            analysis: analyse(&game, context),
            key_steps: None,
            subject: Subject::Summary,
            board: game.board().clone(),
            time: game.elapsed(Moment::ORIGIN),
            last_beat: None,
            game,
        }
    }

    /// The game as it ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What was made of it, once that is known.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.result()?.as_ref()
    }

    /// The time on the game's clock that the board shows.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The time that the game took.
    pub fn length(&self) -> Duration {
        self.game.elapsed(Moment::ORIGIN)
    }

    /// Whether the replay is moving by itself.
    pub fn is_playing(&self) -> bool {
        self.last_beat.is_some()
    }

    /// The entry being looked at.
    pub fn entry(&self) -> Option<&JudgedEntry> {
        let Subject::Entry(number) = self.subject else { return None };
        self.entries().get(number)
    }

    fn entries(&self) -> &[JudgedEntry] {
        self.analysis().map_or(&[], |analysis| &analysis.entries)
    }

    fn stalls(&self) -> &[Stall] {
        self.analysis().map_or(&[], |analysis| &analysis.stalls)
    }

    fn key_steps(&self) -> &[Explanation] {
        self.key_steps.as_ref().and_then(Pending::result).map_or(&[], Vec::as_slice)
    }

    fn explanation(&mut self) -> Option<&mut Explanation> {
        match self.subject {
            Subject::Stall(rank) => {
                Some(&mut self.analysis.result_mut()?.as_mut()?.stalls.get_mut(rank)?.explanation)
            }
            Subject::KeyStep(rank) => self.key_steps.as_mut()?.result_mut()?.get_mut(rank),
            _ => None,
        }
    }

    fn go(&mut self, replay: Replay, now: Moment) {
        let was_playing = self.last_beat.take().is_some();
        match replay {
            Replay::Seek(time) => {
                let records = self.game.records().partition_point(|record| record.at <= time);
                let made = self.entries().partition_point(|entry| entry.records <= records);
                let subject = made.checked_sub(1).map_or(Subject::Opening, Subject::Entry);
                self.show(subject, records, time.min(self.length()));
            }
            Replay::Back => {
                let is_at_entry = matches!(self.subject, Subject::Entry(_));
                self.show_entry(self.entries_made().checked_sub(1 + usize::from(is_at_entry)));
            }
            Replay::Forward => self.forward(),
            Replay::Start => self.show_entry(None),
            Replay::End => self.show_entry(Some(usize::MAX)),
            Replay::PlayOrPause if was_playing => {}
            Replay::PlayOrPause => {
                if self.subject == Subject::Summary {
                    self.show_entry(None);
                }
                self.last_beat = Some(now);
            }
            Replay::Entry(number) => self.show_entry(Some(number)),
            Replay::KeyStep(rank) => {
                if let Some(step) = self.key_steps().get(rank) {
                    (self.board, self.subject) =
                        (Board::of(&step.position), Subject::KeyStep(rank));
                }
            }
            Replay::Stall(rank) => {
                if let Some(&Stall { records, start, .. }) = self.stalls().get(rank) {
                    self.show(Subject::Stall(rank), records, start);
                }
            }
        }
    }

    fn entries_made(&self) -> usize {
        match self.subject {
            Subject::Opening => 0,
            Subject::Entry(number) => number + 1,
            Subject::Summary | Subject::Stall(_) | Subject::KeyStep(_) => {
                self.entries().partition_point(|entry| entry.at <= self.time)
            }
        }
    }

    fn forward(&mut self) {
        self.show_entry(Some(self.entries_made()));
    }

    /// Before the first entry comes the opening, and after the last the summary.
    fn show_entry(&mut self, number: Option<usize>) {
        match number.map(|number| (number, self.entries().get(number))) {
            None => self.show(Subject::Opening, 0, Duration::ZERO),
            Some((number, Some(entry))) => {
                self.show(Subject::Entry(number), entry.records, entry.at)
            }
            Some((_, None)) => self.show(Subject::Summary, usize::MAX, self.length()),
        }
    }

    fn show(&mut self, subject: Subject, records: usize, time: Duration) {
        (self.subject, self.time) = (subject, time);
        self.board = Board::new(self.game.board().puzzle().clone());
        for record in self.game.records().iter().take(records) {
            record.edits.iter().for_each(|edit| self.board.apply(edit));
        }
    }
}

impl Scene for Review {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Review(self)
    }

    fn title(&self, words: &Words) -> String {
        words.scene_title(words.review(), wording::game_title(&self.game, words))
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn picture(&self, _: &Context) -> Picture {
        if let Subject::Stall(rank) = self.subject {
            let Stall { explanation, mistakes, .. } = &self.stalls()[rank];
            return Picture { faulty: *mistakes, ..explanation.picture(Stage::Reason) };
        }
        if let Subject::KeyStep(rank) = self.subject {
            return self.key_steps()[rank].picture(Stage::Reason);
        }
        let Some(JudgedEntry { written, judgement, .. }) = self.entry() else {
            return Picture::default();
        };
        let mut picture =
            Picture { tinted: written.cell.into(), has_rulers: true, ..Picture::default() };
        if *judgement == Judgement::Mistake
            && self.board.digits()[written.cell] == Some(written.digit)
        {
            picture.faulty = picture.tinted;
        }
        picture
    }

    fn talk(&self, context: &Context, _: CellSet) -> Option<Talk> {
        Some(self.say(context.voice(self.board.rules())))
    }

    fn game(&self, _: &Context) -> Option<(&Game, Duration)> {
        Some((&self.game, self.time))
    }

    fn respond(&mut self, input: SceneInput, context: &mut Context) -> Option<CellSet> {
        match input {
            SceneInput::Replay(replay) => self.go(replay, context.now),
            SceneInput::Retry if self.analysis.is_lost() => {
                self.analysis = analyse(&self.game, context)
            }
            input => self.explanation()?.respond(&input),
        }
        None
    }

    fn poll(&mut self, context: &mut Context) {
        let (voice, now) = (context.voice(self.board.rules()), context.now);
        self.analysis.poll();
        if self.key_steps.is_none() && self.analysis().is_some() {
            self.stalls()
                .iter()
                .for_each(|stall| context.note_need(stall.explanation.step.technique));
            let find = FindKeySteps(self.board.puzzle().clone(), voice);
            self.key_steps = Some(Pending::start(context.runner(), find));
        }
        self.key_steps.iter_mut().for_each(Pending::poll);
        if let Some(explanation) = self.explanation() {
            explanation.keep_in(voice);
        }
        if self.last_beat.is_some_and(|last| now.since(last) >= BEAT) {
            self.forward();
            self.last_beat = (self.subject != Subject::Summary).then_some(now);
        }
    }

    fn is_waiting(&self) -> bool {
        self.analysis.is_running()
            || self.key_steps.as_ref().is_some_and(Pending::is_running)
            || self.is_playing()
    }
}
