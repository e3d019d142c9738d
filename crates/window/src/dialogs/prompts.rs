//! The dialogs that the game itself opens.

use egui::{Context, Ui, vec2};
use ninefold_game::{Event, Input, Message, Prompt};

use super::frame;
use crate::look::fonts;
use crate::look::icons::Icon;
use crate::motion::Motion;
use crate::view::View;
use crate::widgets::{Text, bar, strip};

/// The seconds for which a win ripples across the board before its dialog covers it.
const CELEBRATION: f32 = 1.4;

pub(super) fn show(ctx: &Context, view: &mut View<'_>, prompt: &Prompt, motion: &Motion) {
    if *prompt == Prompt::Won
        && motion.events().any(|(event, age)| matches!(event, Event::Won(_)) && age < CELEBRATION)
    {
        return;
    }
    let Message { title, text, mut answers } = prompt.message(view.session);
    let mut answer = None;
    let is_waved_away =
        frame::modal(ctx, "prompt", &title, if answers.len() > 2 { 420.0 } else { 360.0 }, |ui| {
            if ui.content_rect().height() > 480.0 {
                emblem(ui, view, prompt);
            }
            ui.add(Text::new(&title, fonts::semibold(21.0), view.palette.ink).centred());
            ui.add_space(6.0);
            ui.add(Text::new(&text, fonts::regular(14.5), view.palette.muted).centred());
            if let Prompt::Waiting(_, progress) = prompt {
                let rect = strip(ui, 40.0).shrink2(vec2(0.0, 15.0)).translate(vec2(0.0, 8.0));
                bar(ui, rect, view.words.progress(), *progress, view.palette.accent);
            }
            let labels: Vec<&str> = answers.iter().map(|(label, _)| *label).collect();
            // The next prompt's buttons may lie in the same place, and must count as new.
            answer = ui.push_id((&title, &text), |ui| frame::buttons(ui, &labels)).inner;
        });
    // A notice may come in the middle of a click on the board, so only Escape waves a prompt away.
    let is_escaped = is_waved_away && !ctx.input(|input| input.pointer.any_released());
    if let Some(input) =
        answer.map(|at| answers.swap_remove(at).1).or(is_escaped.then_some(Input::Dismiss))
    {
        view.send(input);
    }
}

fn emblem(ui: &mut Ui, view: &View<'_>, prompt: &Prompt) {
    let palette = view.palette;
    let (icon, ground, colour) = match prompt {
        Prompt::Notice(_) | Prompt::LeaveUnsaved => {
            (Icon::Warning, palette.conflict_tint, palette.conflict)
        }
        Prompt::Won | Prompt::Merged(_) => (Icon::Tick, palette.accent, palette.on_accent),
        Prompt::Waiting(..) | Prompt::TimeUp => (Icon::Hourglass, palette.tint, palette.accent),
        Prompt::ShowSolution
        | Prompt::Restart
        | Prompt::Corners(_)
        | Prompt::Resume(..)
        | Prompt::ReplaceDraft(..)
        | Prompt::RemoveSolver(..) => (Icon::Question, palette.tint, palette.accent),
    };
    let centre = strip(ui, 64.0).center();
    ui.painter().circle_filled(centre, 30.0, ground);
    icon.paint(ui.painter(), centre, 15.0, colour);
    ui.add_space(12.0);
}
