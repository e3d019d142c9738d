//! The choices that are made rarely.

use egui::{Rect, Ui};
use ninefold_game::Theme;
use ninefold_text::Language;

use crate::look::fonts;
use crate::view::View;
use crate::widgets::{CONTROL_HEIGHT, Text, segmented, strip, switch};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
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

    let control = strip(ui, CONTROL_HEIGHT);
    if let Some(is_on) = switch(ui, control, words.reduce_motion(), settings.reduce_motion) {
        view.change_settings(|settings| settings.reduce_motion = is_on);
    }
    Text::new(words.reduce_motion_note(), fonts::regular(12.5), view.palette.muted).flow(ui);
}

/// Shows a label, and gives the place for its control.
fn field(ui: &mut Ui, view: &View<'_>, label: &str) -> Rect {
    Text::new(label, fonts::medium(13.0), view.palette.muted).flow(ui);
    ui.add_space(4.0);
    let control = strip(ui, CONTROL_HEIGHT);
    ui.add_space(14.0);
    control
}
