//! The dialogs that the game itself opens.

use std::borrow::Cow;

use egui::{Context, Ui, vec2};
use ninefold_game::{Event, Input, Notice, Prompt, TaskKind, wording};

use super::frame;
use crate::look::fonts;
use crate::look::icons::Icon;
use crate::motion::Motion;
use crate::view::View;
use crate::widgets::{Text, bar, strip};

/// The seconds for which a win ripples across the board before its dialog covers it.
const CELEBRATION: f32 = 1.4;

struct Message<'a> {
    icon: Icon,
    title: Cow<'a, str>,
    text: String,
    /// The last is the one that Enter chooses.
    answers: Vec<(&'a str, Input)>,
}

pub(super) fn show(ctx: &Context, view: &mut View<'_>, prompt: &Prompt, motion: &Motion) {
    if *prompt == Prompt::Won
        && motion.events().any(|(event, age)| matches!(event, Event::Won(_)) && age < CELEBRATION)
    {
        return;
    }
    let Message { icon, title, text, mut answers } = message(view, prompt);
    let mut answer = None;
    let is_waved_away =
        frame::modal(ctx, "prompt", &title, if answers.len() > 2 { 380.0 } else { 340.0 }, |ui| {
            emblem(ui, view, icon);
            Text::new(&title, fonts::semibold(21.0), view.palette.ink).centred().flow(ui);
            ui.add_space(6.0);
            Text::new(&text, fonts::regular(14.5), view.palette.muted).centred().flow(ui);
            if let Prompt::Waiting(_, progress) = prompt {
                let rect = strip(ui, 40.0).shrink2(vec2(0.0, 15.0)).translate(vec2(0.0, 8.0));
                bar(ui, rect, view.words.progress(), *progress, view.palette.accent);
            }
            answer =
                frame::buttons(ui, &answers.iter().map(|(label, _)| *label).collect::<Vec<_>>());
        });
    // A notice may come in the middle of a click on the board, so only Escape waves a prompt away.
    let is_escaped = is_waved_away && !ctx.input(|input| input.pointer.any_released());
    if let Some(input) =
        answer.map(|at| answers.swap_remove(at).1).or(is_escaped.then_some(Input::Dismiss))
    {
        view.send(input);
    }
}

fn message(view: &View<'_>, prompt: &Prompt) -> Message<'static> {
    let words = view.words;
    let (icon, title, text, answers) = match prompt {
        Prompt::Notice(notice @ Notice::Improper(_, _, puzzle)) => {
            let answers = vec![
                (words.mend_it(), Input::Edit(Some(puzzle.clone()))),
                (words.ok(), Input::Dismiss),
            ];
            (Icon::Warning, words.notice_title(), notice.text(words), answers)
        }
        Prompt::Notice(notice) => (
            Icon::Warning,
            words.notice_title(),
            notice.text(words),
            vec![(words.ok(), Input::Dismiss)],
        ),
        Prompt::LeaveUnsaved => {
            let answers = vec![
                (words.leave_anyway(), Input::Confirm),
                (words.keep_playing(), Input::Dismiss),
            ];
            (Icon::Warning, words.unsaved_title(), words.unsaved_text().to_owned(), answers)
        }
        Prompt::ShowSolution => {
            let answers = vec![
                (words.show_solution(), Input::Confirm),
                (words.keep_playing(), Input::Dismiss),
            ];
            (Icon::Question, words.reveal_title(), words.reveal_text().to_owned(), answers)
        }
        Prompt::Restart => {
            let answers =
                vec![(words.keep_playing(), Input::Dismiss), (words.restart(), Input::Confirm)];
            (Icon::Question, words.restart_title(), words.restart_text().to_owned(), answers)
        }
        Prompt::RemoveSolver(name, cause) => {
            let text = cause.as_ref().map_or_else(
                || words.remove_solver_text().to_owned(),
                |cause| words.remove_broken_text(cause.sentence(words)),
            );
            let answers = vec![(words.remove(), Input::Confirm), (words.keep(), Input::Dismiss)];
            return Message {
                icon: Icon::Question,
                title: words.remove_solver_title(name).into(),
                text,
                answers,
            };
        }
        Prompt::Waiting(kind, _) => {
            let (title, text) = match kind {
                TaskKind::Making => (words.making_title(), words.making_text()),
                TaskKind::Checking => (words.checking_title(), words.solving_text()),
                TaskKind::Printing => (words.printing_title(), words.printing_text()),
                TaskKind::Drawing => (words.drawing_title(), words.drawing_text()),
                TaskKind::Pacing => (words.pacing_title(), words.solving_text()),
                TaskKind::Solving => (words.solving_title(), words.solving_text()),
            };
            (Icon::Hourglass, title, text.to_owned(), vec![(words.cancel(), Input::Dismiss)])
        }
        Prompt::Won => {
            let onward = match view.session.plays_from_collection() {
                true => (words.the_list(), Input::ShowCollection),
                false => (words.new_game(), Input::NewGame),
            };
            let answers = vec![
                (words.see_board(), Input::Dismiss),
                (words.review(), Input::Review(None)),
                onward,
            ];
            (Icon::Tick, words.won_title(), wording::win_report(view.session).join("\n"), answers)
        }
        Prompt::TimeUp => {
            let answers = vec![
                (words.new_game(), Input::NewGame),
                (words.go_on_untimed(), Input::GoOnUntimed),
            ];
            (Icon::Hourglass, words.time_up_title(), words.time_up_text().to_owned(), answers)
        }
    };
    Message { icon, title: title.into(), text, answers }
}

fn emblem(ui: &mut Ui, view: &View<'_>, icon: Icon) {
    let palette = view.palette;
    let (ground, colour) = match icon {
        Icon::Warning => (palette.conflict_tint, palette.conflict),
        Icon::Tick => (palette.accent, palette.on_accent),
        _ => (palette.tint, palette.accent),
    };
    let centre = strip(ui, 64.0).center();
    ui.painter().circle_filled(centre, 30.0, ground);
    icon.paint(ui.painter(), centre, 15.0, colour);
    ui.add_space(12.0);
}
