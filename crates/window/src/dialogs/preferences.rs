//! The choices that are made rarely.

use egui::Ui;
use ninefold_game::{Settings, Theme};
use ninefold_text::Language;

use crate::view::View;
use crate::widgets::{Text, field, segmented, switch};

const COLUMN_GAP: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    if ui.available_width() < 600.0 {
        looks(ui, view);
        return playing(ui, view);
    }
    ui.spacing_mut().item_spacing.x = COLUMN_GAP;
    ui.columns_const(|[left, right]| {
        looks(left, view);
        playing(right, view);
    });
}

fn looks(ui: &mut Ui, view: &mut View<'_>) {
    let (words, settings) = (view.words, view.session.settings());

    let named = Language::ALL.map(|language| (Some(language), language.words().language_name()));
    let languages = [&[(None, words.follow_system())][..], &named].concat();
    if let Some(language) = choice(ui, words.language_choice(), &languages, settings.language) {
        view.change_settings(|settings| settings.language = language);
    }

    let themes = [
        (None, words.follow_system()),
        (Some(Theme::Light), words.theme_light()),
        (Some(Theme::Dark), words.theme_dark()),
    ];
    if let Some(theme) = choice(ui, words.theme(), &themes, settings.theme) {
        view.change_settings(|settings| settings.theme = theme);
    }

    setting(ui, view, words.high_contrast(), "", |it| &mut it.high_contrast);
    setting(ui, view, words.large_text(), "", |it| &mut it.large_text);
    // The switch could change nothing.
    if !view.system_reduces_motion {
        setting(ui, view, words.reduce_motion(), words.reduce_motion_note(), |it| {
            &mut it.reduce_motion
        });
    }
    setting(ui, view, words.hide_clock(), words.hide_clock_note(), |it| &mut it.hide_clock);
}

fn playing(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    let orders = [(false, words.cell_first()), (true, words.digit_first())];
    if let Some(is_digit_first) =
        choice(ui, words.mouse_and_touch(), &orders, view.session.settings().digit_first)
    {
        view.change_settings(|settings| settings.digit_first = is_digit_first);
    }
    setting(ui, view, words.fixed_notes(), words.fixed_notes_note(), |it| &mut it.fixed_notes);
    setting(ui, view, words.tidy_notes(), words.tidy_notes_note(), |it| &mut it.tidy_notes);
    setting(ui, view, words.check_solution(), words.check_solution_note(), |it| {
        &mut it.check_against_solution
    });
    setting(ui, view, words.shapes(), words.shapes_note(), |it| &mut it.shapes);
    setting(ui, view, words.numbers(), words.numbers_note(), |it| &mut it.numbers_above_nine);
}

/// A switch on one of the settings, with a note under it unless that is empty.
pub(super) fn setting(
    ui: &mut Ui,
    view: &mut View<'_>,
    label: &str,
    note: &str,
    field: fn(&mut Settings) -> &mut bool,
) {
    if let Some(is_on) = switch(ui, label, *field(&mut view.session.settings().clone())) {
        view.change_settings(|settings| *field(settings) = is_on);
    }
    if !note.is_empty() {
        ui.add(Text::note(ui, note));
    }
    ui.add_space(8.0);
}

/// A row of options under its label.
pub(super) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(T, &str)],
    chosen: T,
) -> Option<T> {
    let picked = field(ui, label, |ui| segmented(ui, options, chosen));
    ui.add_space(14.0);
    picked
}
