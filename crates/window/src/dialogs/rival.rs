//! Choosing a paced rival.

use egui::Ui;
use ninefold_game::{SolverInput, Strength, wording};

use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Row, Text};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    ui.add(Text::new(words.rival_explained(), fonts::regular(13.5), view.palette.muted));
    ui.add_space(12.0);
    for strength in Strength::ALL {
        let note = match view.session.history().expected_time(view.session.game()) {
            Some(time) if strength == Strength::Matched => {
                words.strength_matched(wording::clock_time(time))
            }
            _ => words.strength_note(strength.name()),
        };
        let name = words.strength_name(strength.name());
        if ui
            .add(Row::new(&name, &note).marked(strength == view.session.settings().rival))
            .clicked()
        {
            view.request(Request::CloseDialog);
            view.send(SolverInput::Challenge(strength));
        }
    }
}
