//! The choices that are made rarely.

use egui::{Rect, Ui};
use ninefold_game::{Settings, Theme};
use ninefold_text::Language;

use crate::look::fonts;
use crate::view::View;
use crate::widgets::{CONTROL_HEIGHT, Text, segmented, strip, switch};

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
    let control = field(ui, view, words.language_choice());
    if let Some(language) = segmented(ui, control, &languages, settings.language) {
        view.change_settings(|settings| settings.language = language);
    }

    let themes = [
        (None, words.follow_system()),
        (Some(Theme::Light), words.theme_light()),
        (Some(Theme::Dark), words.theme_dark()),
    ];
    let control = field(ui, view, words.theme());
    if let Some(theme) = segmented(ui, control, &themes, settings.theme) {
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
    let control = field(ui, view, words.mouse_and_touch());
    if let Some(is_digit_first) =
        segmented(ui, control, &orders, view.session.settings().digit_first)
    {
        view.change_settings(|settings| settings.digit_first = is_digit_first);
    }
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
    let (control, was_on) =
        (strip(ui, CONTROL_HEIGHT - 2.0), *field(&mut view.session.settings().clone()));
    if let Some(is_on) = switch(ui, control, label, was_on) {
        view.change_settings(|settings| *field(settings) = is_on);
    }
    if !note.is_empty() {
        Text::new(note, fonts::regular(12.5), view.palette.muted).flow(ui);
    }
    ui.add_space(8.0);
}

/// Shows a label, and gives the place for its control.
pub(super) fn field(ui: &mut Ui, view: &View<'_>, label: &str) -> Rect {
    Text::new(label, fonts::medium(13.0), view.palette.muted).flow(ui);
    ui.add_space(4.0);
    let control = strip(ui, CONTROL_HEIGHT);
    ui.add_space(14.0);
    control
}
