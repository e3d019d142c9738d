//! The way to a hint, to filled notes, and to what else can be done with this game.

use egui::{Ui, vec2};
use ninefold_game::Command;

use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::look::icons::Icon;
use crate::view::{Request, View};
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, card};

const GAP: f32 = 6.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, needs_card: bool) {
    let (words, phase, whole) = (view.words, view.session.game().phase(), ui.max_rect());
    if needs_card {
        card(ui, whole);
    }
    let is_cramped = whole.width() < 200.0;
    let mut row =
        whole.centred(vec2(whole.width() - if is_cramped { 16.0 } else { 32.0 }, CONTROL_HEIGHT));
    if !needs_card {
        row = row.translate(vec2(0.0, whole.bottom() - 16.0 - row.bottom()));
    }
    let more = row.cut_right(CONTROL_HEIGHT + GAP).cut_right(CONTROL_HEIGHT);
    let tools: &[(Command, Option<Icon>)] = match phase.is_over() {
        true => &[(Command::Review, None)],
        false => &[(Command::Hint, Some(Icon::Bulb)), (Command::FillNotes, Some(Icon::Notes))],
    };
    for (at, (&(command, icon), rect)) in
        tools.iter().zip(row.tiles(tools.len(), 1, GAP)).enumerate()
    {
        let button = view.button(command).emphasis(if at == 0 {
            Emphasis::Tinted
        } else {
            Emphasis::Normal
        });
        let button = match icon {
            Some(icon) if is_cramped => button.with_icon(icon),
            _ => button,
        };
        if button.show(ui, rect) {
            view.run(command);
        }
    }
    if Button::new(words.more()).with_icon(Icon::Dots).show(ui, more) {
        view.request(Request::Show(Dialog::ThisGame));
    }
}
