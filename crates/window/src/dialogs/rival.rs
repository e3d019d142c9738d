//! Choosing a paced rival.

use egui::Ui;
use ninefold_game::{Input, Strength, wording};

use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Row, Text, strip};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    Text::new(words.rival_explained(), fonts::regular(13.5), view.palette.muted).flow(ui);
    ui.add_space(12.0);
    for strength in Strength::ALL {
        let note = match view.session.expected_time() {
            Some(time) if strength == Strength::Matched => {
                words.strength_matched(wording::clock_time(time))
            }
            _ => words.strength_note(strength.name()),
        };
        let (name, rect) = (words.strength_name(strength.name()), strip(ui, Row::HEIGHT));
        if Row::new(&name, &note).marked(strength == view.session.settings().rival).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.send(Input::Challenge(strength));
        }
    }
}
