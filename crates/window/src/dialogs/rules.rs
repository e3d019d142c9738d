//! The rules of the puzzle, in plain words.

use egui::Ui;
use ninefold_game::wording;

use crate::look::fonts;
use crate::view::View;
use crate::widgets::Text;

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
}
