//! What can be done with the game in hand, more rarely than writing in it.

use egui::Ui;
use ninefold_game::Command;

use super::preferences::setting;
use crate::view::View;
use crate::widgets::{Button, Row, button_grid};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, session) = (view.words, view.session);
    if view.is_on_phone() {
        let tools = [Command::Redo, Command::FillNotes].map(|it| (view.button(it), it));
        let colour = (Button::new(words.mode_colour()), Command::ColourMode);
        if let Some(command) = button_grid(ui, 3, 44.0, tools.into_iter().chain([colour])) {
            view.close_and_run(command);
        }
        ui.add_space(3.0);
    }
    let rows = [
        (Command::WhyThisCell, words.why_this_cell_note()),
        (Command::AllSteps, words.all_steps_note()),
        (Command::Rewind, words.rewind_note()),
        (Command::Restart, words.restart_note()),
        match session.game().rival() {
            Some(_) => (Command::DismissRival, words.dismiss_rival_note()),
            None => (Command::RaceRival, words.race_rival_note()),
        },
        (Command::ShowSolution, words.show_solution_note()),
    ];
    for (command, note) in
        rows.into_iter().chain(session.collection_name().map(|name| (Command::TheList, name)))
    {
        if ui
            .add(Row::new(command.label(words), note).enabled(command.is_enabled(session)))
            .clicked()
        {
            view.close_and_run(command);
        }
    }
    ui.add_space(6.0);
    setting(ui, view, words.check_solution(), words.check_solution_note(), |it| {
        &mut it.check_against_solution
    });
}
