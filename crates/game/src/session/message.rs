//! A prompt put into words, the same in every front end.

use ninefold_text::Words;

use super::{Input, Notice, Prompt, Session, TaskKind};
use crate::{Summary, wording};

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
                let mend = (words.mend_it(), Input::Edit(Some(puzzle.clone())));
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
            Self::ReplaceDraft(givens) => new(
                words.replace_draft_title(),
                &words.replace_draft_text(givens),
                &[(words.replace(), Input::Confirm), (words.keep_draft(), Input::Dismiss)],
            ),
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
                    TaskKind::Making => (words.making_title(), words.making_text()),
                    TaskKind::Checking => (words.checking_title(), words.solving_text()),
                    TaskKind::Printing => (words.printing_title(), words.printing_text()),
                    TaskKind::Pacing => (words.pacing_title(), words.solving_text()),
                    TaskKind::Drawing => (words.drawing_title(), words.drawing_text()),
                    TaskKind::Solving => (words.solving_title(), words.solving_text()),
                };
                new(title, text, &[(words.cancel(), Input::Dismiss)])
            }
            Self::Won => {
                let onward = match session.plays_from_collection() {
                    true => (words.the_list(), Input::ShowCollection),
                    false => (words.new_game(), Input::NewGame),
                };
                let answers = [
                    (words.see_board(), Input::Dismiss),
                    (words.review(), Input::Review(None)),
                    onward,
                ];
                new(words.won_title(), &wording::win_report(session).join("\n"), &answers)
            }
            Self::TimeUp => {
                let answers = [
                    (words.new_game(), Input::NewGame),
                    (words.go_on_untimed(), Input::GoOnUntimed),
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
        answers: vec![(decline, Input::Confirm), (resume, mine.opening())],
    }
}
