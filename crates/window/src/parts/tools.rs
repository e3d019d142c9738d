//! The way to a hint, to filled notes, and to what else can be done with this game.

use egui::{Ui, vec2};
use ninefold_game::{Input, Phase};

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
    let tools = if phase.is_over() {
        vec![(words.review(), None, Input::Review(None))]
    } else {
        vec![
            (words.hint(), Some(Icon::Bulb), Input::Hint),
            (words.fill_notes(), Some(Icon::Notes), Input::FillNotes),
        ]
    };
    let places = row.tiles(tools.len(), 1, GAP);
    for (at, ((label, icon, input), rect)) in tools.into_iter().zip(places).enumerate() {
        let button = Button::new(label)
            .emphasis(if at == 0 { Emphasis::Tinted } else { Emphasis::Normal })
            .enabled(phase == Phase::Playing || phase.is_over());
        let button = match icon {
            Some(icon) if is_cramped => button.with_icon(icon),
            _ => button,
        };
        if button.show(ui, rect) {
            view.send(input);
        }
    }
    if Button::new(words.this_game()).with_icon(Icon::Dots).show(ui, more) {
        view.request(Request::Show(Dialog::ThisGame));
    }
}
