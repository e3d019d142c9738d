//! What can be done with the game in hand, more rarely than writing in it.

use egui::Ui;
use ninefold_game::{Input, Phase};

use super::Dialog;
use super::preferences::setting;
use crate::view::{Request, View};
use crate::widgets::{Row, strip};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, session) = (view.words, view.session);
    let is_open = !session.game().phase().is_over();
    let is_playing = session.game().phase() == Phase::Playing;
    let rival = match session.game().rival() {
        Some(_) => {
            (words.dismiss_rival(), words.dismiss_rival_note(), Request::Input(Input::DismissRival))
        }
        None => (words.race_rival(), words.race_rival_note(), Request::Show(Dialog::Rival)),
    };
    let actions = [
        (is_playing, (words.rewind(), words.rewind_note(), Request::Input(Input::Rewind))),
        (true, (words.restart(), words.restart_note(), Request::Input(Input::Restart))),
        (is_open, rival),
        (
            is_open,
            (
                words.show_solution(),
                words.show_solution_note(),
                Request::Input(Input::ShowSolution),
            ),
        ),
    ];
    for (is_enabled, (title, note, request)) in actions {
        let rect = strip(ui, Row::HEIGHT);
        if Row::new(title, note).enabled(is_enabled).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.request(request);
        }
    }
    if let Some(name) = session.collection_name() {
        let rect = strip(ui, Row::HEIGHT);
        if Row::new(words.the_list(), name).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.send(Input::ShowCollection);
        }
    }
    ui.add_space(6.0);
    setting(ui, view, words.check_solution(), words.check_solution_note(), |it| {
        &mut it.check_against_solution
    });
}
