//! The rules, and the sheet of shortcuts.

use egui::os::OperatingSystem;
use egui::{Stroke, Ui, UiBuilder, vec2};
use ninefold_game::{Brush, Command, Group, wording};
use ninefold_text::Words;

use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{badges, fonts};
use crate::view::{View, front_end};
use crate::widgets::{Emphasis, Text, strip};

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let opening = wording::help_opening(view.session.board().rules(), view.words);
    ui.add(Text::new(&opening, fonts::regular(14.5), view.palette.ink));
    ui.add_space(10.0);
    if ui.add(view.button(Command::Tutorial).emphasis(Emphasis::Tinted)).clicked() {
        view.close_and_run(Command::Tutorial);
    }
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(if ui.available_width() > 600.0 { 2 } else { 1 }, |columns| {
        let (front_end, size) = (front_end(view.web_page), view.session.board().size());
        let keys = |ui: &mut Ui, group: Group| {
            section(ui, view, group.name(view.words), group.sheet(front_end, size, view.words));
        };
        let (words, last) = (view.words, columns.len() - 1);
        let (on_the_board, others) = Group::ALL.split_at(3);
        let touch = |ui: &mut Ui| {
            section(ui, view, words.help_touch(), touches(words));
            icons(ui, view);
        };
        if view.is_on_phone() {
            touch(&mut columns[0]);
        }
        on_the_board.iter().for_each(|&group| keys(&mut columns[0], group));
        section(&mut columns[0], view, words.help_mouse(), clicks(words));
        others.iter().for_each(|&group| keys(&mut columns[last], group));
        if !view.is_on_phone() {
            touch(&mut columns[last]);
        }
    });
}

fn clicks(words: &Words) -> [(&str, String); 6] {
    [
        (words.help_several(), words.help_drag()),
        (words.help_add_cell(), words.help_add_cell_keys()),
        (words.help_equal(), words.help_double_click()),
        (words.help_lone(), words.help_double_click()),
        (words.help_note(), words.help_right_click()),
        (words.help_magnify(), words.help_magnify_keys()),
    ]
    .map(|(what, how)| (what, how.to_owned()))
}

fn touches(words: &Words) -> [(&str, String); 8] {
    [
        (words.help_digit(), words.help_tap_key()),
        (words.help_note(), words.help_tap_notes()),
        (words.help_note_kind(), words.help_last_key()),
        (words.help_several(), words.help_drag()),
        (words.help_equal(), words.help_double_tap()),
        (words.pause(), words.help_tap_clock()),
        (words.help_magnify(), words.help_pinch()),
        (words.help_pan(), words.help_two_fingers()),
    ]
    .map(|(what, how)| (what, how.to_owned()))
}

fn icons(ui: &mut Ui, view: &View<'_>) {
    let (words, palette) = (view.words, view.palette);
    section(ui, view, words.help_icons(), []);
    let icons = [
        (Icon::Menu, words.menu()),
        (Icon::Pause, words.pause()),
        (Icon::Play, words.help_play()),
        (Icon::Dots, words.help_more()),
        (Icon::Cross, words.close()),
        (Icon::Left, words.help_previous()),
        (Icon::Right, words.help_next()),
        (Icon::First, words.to_start()),
        (Icon::Last, words.to_end()),
        (Icon::Bin, words.delete()),
        (Icon::Tick, words.help_tick()),
    ];
    let line = |ui: &mut Ui, name: &str| {
        let mut row = strip(ui, ROW_HEIGHT);
        let place = row.cut_left(40.0).center() - vec2(8.0, 0.0);
        Text::new(name, fonts::regular(13.0), palette.muted).show(ui, row);
        place
    };
    for (icon, name) in icons {
        let place = line(ui, name);
        icon.paint(ui.painter(), place, 8.0, palette.ink);
    }
    for brush in Brush::ALL {
        let place = line(ui, wording::brush(brush, words));
        badges::paint_brush(ui.painter(), brush, place, palette);
    }
}

fn section<'a>(
    ui: &mut Ui,
    view: &View<'_>,
    heading: &str,
    lines: impl IntoIterator<Item = (&'a str, String)>,
) {
    let (palette, is_mac) = (view.palette, ui.os() == OperatingSystem::Mac);
    ui.add_space(12.0);
    let rect = strip(ui, ROW_HEIGHT);
    Text::new(heading, fonts::semibold(14.0), palette.accent).show(ui, rect);
    for (what, keys) in lines {
        let keys = if is_mac { keys.replace("Ctrl", "Cmd") } else { keys };
        let what = Text::new(what, fonts::regular(13.0), palette.muted);
        let keys = Text::new(&keys, fonts::medium(13.0), palette.ink).on_the_right();
        let room = ui.available_width() - 10.0;
        let left = (room - keys.width(ui) - 1.0).max((what.width(ui) + 1.0).min(room / 2.0));
        let height = what.height(ui, left).max(keys.height(ui, room - left));
        let row = strip(ui, height + 10.0);
        ui.painter().hline(row.x_range(), row.top(), Stroke::new(1.0, palette.control));
        let mut row = row.shrink2(vec2(0.0, 5.0));
        ui.new_child(UiBuilder::new().max_rect(row.cut_left(left))).add(what);
        ui.new_child(UiBuilder::new().max_rect(row.cut_right(room - left))).add(keys);
    }
}
