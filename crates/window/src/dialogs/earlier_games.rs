//! The games that were left unfinished.

use egui::Ui;
use ninefold_game::{EarlierGame, Input, wording};

use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, Text, strip};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, games: &[EarlierGame]) {
    let words = view.words;
    if games.is_empty() {
        Text::new(words.earlier_games_none(), fonts::regular(14.0), view.palette.muted).flow(ui);
    }
    for game in games {
        let label = wording::earlier_game(game, words);
        let rect = strip(ui, 42.0);
        if Button::new(&label).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.send(Input::TakeUp(game.name.clone()));
        }
        ui.add_space(6.0);
    }
}
