//! The rules, and the sheet of shortcuts.

use egui::os::OperatingSystem;
use egui::{Stroke, Ui, vec2};
use ninefold_game::{Command, Group};

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::{View, front_end};
use crate::widgets::{Emphasis, Text, strip};

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    ui.add(Text::new(view.words.help_rules(), fonts::regular(14.5), view.palette.ink));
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
        let (on_the_board, others) = Group::ALL.split_at(2);
        on_the_board.iter().for_each(|&group| keys(&mut columns[0], group));
        section(&mut columns[0], view, view.words.mouse_and_touch(), gestures(view));
        let last = columns.len() - 1;
        others.iter().for_each(|&group| keys(&mut columns[last], group));
    });
}

fn gestures(view: &View<'_>) -> [(&'static str, String); 6] {
    let words = view.words;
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
        let (keys, mut row) =
            (if is_mac { keys.replace("Ctrl", "Cmd") } else { keys }, strip(ui, ROW_HEIGHT));
        ui.painter().hline(row.x_range(), row.top(), Stroke::new(1.0, palette.control));
        let what = Text::new(what, fonts::regular(13.0), palette.muted);
        let place = row.cut_left(what.width(ui).min(row.width() * 0.48));
        what.show(ui, place);
        Text::new(&keys, fonts::medium(13.0), palette.ink)
            .on_the_right()
            .show(ui, row.shrink2(vec2(4.0, 0.0)));
    }
}
