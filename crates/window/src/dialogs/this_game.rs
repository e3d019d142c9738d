//! What can be done with the game in hand, more rarely than writing in it.

use egui::Ui;
use ninefold_game::Command;

use super::preferences::setting;
use crate::layout::Arrangement;
use crate::parts::tools;
use crate::view::View;
use crate::widgets::{Button, Row, button_rows};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, session) = (view.words, view.session);
    let mut buttons = Vec::new();
    if view.is_on_phone() {
        buttons.extend([Command::Redo, Command::FillNotes].map(|it| (view.button(it), it)));
        buttons.push((Button::new(words.mode_colour()), Command::ColourMode));
    }
    if view.arrangement != Arrangement::Wide {
        buttons.extend(tools::buttons(view));
    }
    buttons.extend(
        Command::RubOutAll
            .is_enabled(session)
            .then(|| (view.button(Command::RubOutAll), Command::RubOutAll)),
    );
    while !buttons.is_empty() {
        if let Some(command) = button_rows(ui, 40.0, buttons.drain(..buttons.len().min(3))) {
            view.close_and_run(command);
        }
        ui.add_space(6.0);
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
    let rules = Command::Rules.is_enabled(session).then(|| (Command::Rules, words.rules_note()));
    for (command, note) in rules
        .into_iter()
        .chain(rows)
        .chain(session.collection_name().map(|name| (Command::TheList, name)))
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
