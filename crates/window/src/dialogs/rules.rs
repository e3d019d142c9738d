//! The rules of the puzzle, in plain words.

use egui::Ui;
use ninefold_game::{StudyInput, wording};

use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, Text, control_strip};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, rules) = (view.words, view.session.board().rules());
    let basic = wording::basic_rule(rules, words).to_owned();
    for rule in [basic].into_iter().chain(wording::own_rules(rules, words)) {
        ui.add(Text::new(&rule, fonts::regular(15.0), view.palette.ink));
        ui.add_space(10.0);
    }
    if rules.clues().iter().any(|clue| !clue.cells.is_empty()) {
        ui.add(Text::note(ui, words.rules_of_cell()));
    }
    for rule in rules.families() {
        ui.add_space(8.0);
        let label = words.learn_rule(words.tutorial_name(rule));
        let rect = control_strip(ui);
        if Button::new(&label).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.send(StudyInput::Rule(rule));
        }
    }
}
