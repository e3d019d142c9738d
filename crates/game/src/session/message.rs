//! A prompt put into words, the same in every front end.

use ninefold_text::Words;

use super::Session;
use crate::first_steps::next_size;
use crate::wording::{self, clock_time, short_time};
use crate::{
    Input, LeaveInput, Notice, Prompt, RaceState, SceneInput, StudyInput, Summary, WaitKind,
};

/// What a prompt says, and how it can be answered.
pub struct Message {
    /// A few words.
    pub title: String,
    /// A sentence or a few, perhaps on several lines.
    pub text: String,
    /// The last is the one to suggest.
    pub answers: Vec<(&'static str, Input)>,
}

impl Prompt {
    /// Its words in the player's language.
    pub fn message(&self, session: &Session) -> Message {
        let words = session.words();
        let new = |title: &str, text: &str, answers: &[(&'static str, Input)]| Message {
            title: title.to_owned(),
            text: text.to_owned(),
            answers: answers.to_vec(),
        };
        let (ok, keep_playing) =
            ((words.ok(), Input::Dismiss), (words.keep_playing(), Input::Dismiss));
        match self {
            Self::Notice(notice @ Notice::Improper(_, _, puzzle)) => {
                let mend = (words.mend_it(), StudyInput::Edit(Some(puzzle.clone())).into());
                new(words.notice_title(), &notice.text(words), &[mend, ok])
            }
            Self::Notice(Notice::WorkLost) => new(
                words.notice_title(),
                words.work_lost(),
                &[(words.cancel(), Input::Dismiss), (words.try_again(), Input::Confirm)],
            ),
            Self::Notice(notice) => new(words.notice_title(), &notice.text(words), &[ok]),
            Self::LeaveUnsaved => new(
                words.unsaved_title(),
                words.unsaved_text(),
                &[(words.leave_anyway(), Input::Confirm), keep_playing],
            ),
            Self::ShowSolution => new(
                words.reveal_title(),
                words.reveal_text(),
                &[(words.show_solution(), Input::Confirm), keep_playing],
            ),
            Self::Restart => new(
                words.restart_title(),
                words.restart_text(),
                &[keep_playing, (words.restart(), Input::Confirm)],
            ),
            Self::Resume(mine, other) => offer_to_resume(mine, other.as_deref(), words),
            Self::ReplaceDraft(givens, clues) => new(
                words.replace_draft_title(),
                &words.replace_draft_text(wording::contents(*givens, *clues, words)),
                &[(words.replace(), Input::Confirm), (words.keep_draft(), Input::Dismiss)],
            ),
            Self::Corners(_) => new(words.notice_title(), words.scan_nowhere(), &[ok]),
            Self::RemoveSolver(name, cause) => {
                let broken =
                    cause.as_ref().map(|cause| words.remove_broken_text(cause.sentence(words)));
                let answers = [(words.remove(), Input::Confirm), (words.keep(), Input::Dismiss)];
                new(
                    &words.remove_solver_title(name),
                    broken.as_deref().unwrap_or(words.remove_solver_text()),
                    &answers,
                )
            }
            Self::Waiting(kind, _) => {
                let (title, text) = match kind {
                    WaitKind::Making => (words.making_title(), words.making_text()),
                    WaitKind::Checking => (words.checking_title(), words.solving_text()),
                    WaitKind::Scanning => (words.scanning_title(), words.scanning_text()),
                    WaitKind::Printing => (words.printing_title(), words.printing_text()),
                    WaitKind::Pacing => (words.pacing_title(), words.solving_text()),
                    WaitKind::Drawing => (words.drawing_title(), words.drawing_text()),
                    WaitKind::Copying => (words.copying_title(), words.copying_text()),
                    WaitKind::Solving => (words.solving_title(), words.solving_text()),
                };
                new(title, text, &[(words.cancel(), Input::Dismiss)])
            }
            Self::Merged(tally) => {
                let mut lines = vec![words.merged_games(tally.added, tally.updated, tally.known)];
                lines.extend(tally.keeps_own_draft.then(|| words.merged_draft().to_owned()));
                new(words.merged_title(), &lines.join("\n"), &[ok])
            }
            Self::Won => {
                let onward = match session.plays_from_collection() {
                    true => (words.the_list(), Input::ShowCollection),
                    false => (words.new_game(), LeaveInput::NewGame.into()),
                };
                let review = (words.review(), StudyInput::Review(None).into());
                let answers = match next_size(session.game(), session.history(), words) {
                    Some(larger) => [
                        (words.see_board(), Input::Dismiss),
                        (words.one_more(), LeaveInput::NewGame.into()),
                        larger,
                    ],
                    None => [(words.see_board(), Input::Dismiss), review, onward],
                };
                new(words.won_title(), &win_report(session).join("\n"), &answers)
            }
            Self::TimeUp => {
                let answers = [
                    (words.new_game(), LeaveInput::NewGame.into()),
                    (words.go_on_untimed(), SceneInput::GoOnUntimed.into()),
                ];
                new(words.time_up_title(), words.time_up_text(), &answers)
            }
        }
    }
}

fn offer_to_resume(mine: &Summary, other: Option<&Summary>, words: &'static Words) -> Message {
    let mut lines = vec![wording::stored_game(mine, words), wording::standing(mine, words)];
    lines.extend(other.map(|other| words.resume_other(wording::standing(other, words))));
    let (decline, resume) = match other {
        Some(_) => (words.play_opened(), words.resume_mine()),
        None => (words.start_afresh(), words.resume()),
    };
    Message {
        title: words.resume_title().to_owned(),
        text: lines.join("\n"),
        answers: vec![(decline, Input::Confirm), (resume, Input::chosen(mine))],
    }
}

/// What there is to say of the game just won, a sentence a line.
fn win_report(session: &Session) -> Vec<String> {
    let (words, game) = (session.words(), session.game());
    let (rules, time, particulars) =
        (game.board().rules(), game.elapsed(session.now()), game.particulars());
    let level = particulars.difficulty.map(|difficulty| difficulty.level);
    let mut times = session.history().times().iter();
    let is_best = particulars.is_unaided()
        && times.any(|it| {
            it.families == rules.families()
                && (it.size, Some(it.level), it.best) == (rules.size(), level, Some(time))
                && it.wins > 1
        });
    let streak = particulars
        .daily
        .filter(|_| !particulars.is_spoiled)
        .map(|_| session.history().streak(session.today()));
    let rival = game.rival().map(|rival| match rival.finished(time) {
        Some(at) => words.won_rival_behind(clock_time(at)),
        None => {
            words.won_rival_ahead(game.board().givens().blanks().count() - rival.filled(time).len())
        }
    });
    let race = session.race().map(|race| match race.state() {
        RaceState::Solved { time, .. } => words.won_race_behind(race.solver(), short_time(*time)),
        _ => words.won_race_ahead(race.solver()),
    });
    let lines = [
        Some(words.won_text(
            wording::size_and_kind(rules.size(), &rules.families(), words),
            clock_time(time),
        )),
        particulars.is_spoiled.then(|| words.won_not_counted().to_owned()),
        is_best.then(|| words.won_best().to_owned()),
        streak.filter(|&days| days > 0).map(|days| words.won_streak(days)),
        rival,
        race,
    ];
    lines.into_iter().flatten().collect()
}
