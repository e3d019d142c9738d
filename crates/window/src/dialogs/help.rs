//! The rules, and the sheet of shortcuts.

use egui::{Stroke, Ui, vec2};
use ninefold_game::Input;
use ninefold_grid::Size;

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, Text, strip};

/// A heading, and what can be done with which keys.
type Section<'a> = (&'a str, Vec<(&'a str, &'a str)>);

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    Text::new(words.help_rules(), fonts::regular(14.5), view.palette.ink).flow(ui);
    ui.add_space(10.0);
    let button = Button::new(words.learn_the_rules()).emphasis(Emphasis::Tinted);
    let place = strip(ui, CONTROL_HEIGHT).cut_left(button.width(ui) + 12.0);
    if button.show(ui, place) {
        view.request(Request::CloseDialog);
        view.send(Input::Tutorial);
    }
    let digit_keys = words.help_digit_keys(view.session.board().size().side());
    let sections = sections(view, &digit_keys);
    for side_by_side in sections.chunks(if ui.available_width() > 600.0 { 2 } else { 1 }) {
        let rows = 1 + side_by_side.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
        ui.add_space(12.0);
        let columns = strip(ui, rows as f32 * ROW_HEIGHT).tiles(side_by_side.len(), 1, 28.0);
        for ((heading, keys), mut rest) in side_by_side.iter().zip(columns) {
            Text::new(heading, fonts::semibold(14.0), view.palette.accent)
                .show(ui, rest.cut_top(ROW_HEIGHT));
            for (what, keys) in keys {
                let mut row = rest.cut_top(ROW_HEIGHT);
                ui.painter().hline(
                    row.x_range(),
                    row.top(),
                    Stroke::new(1.0, view.palette.control),
                );
                let what = Text::new(what, fonts::regular(13.0), view.palette.muted);
                let place = row.cut_left(what.width(ui).min(row.width() * 0.48));
                what.show(ui, place);
                Text::new(keys, fonts::medium(13.0), view.palette.ink)
                    .on_the_right()
                    .show(ui, row.shrink2(vec2(4.0, 0.0)));
            }
        }
    }
}

fn sections<'a>(view: &View<'_>, digit_keys: &'a str) -> [Section<'a>; 4] {
    let (words, size) = (view.words, view.session.board().size());
    let writing = vec![
        (words.help_digit(), digit_keys),
        (words.help_corner(), words.help_corner_keys()),
        (words.help_centre(), words.help_centre_keys()),
        (words.mode_colour(), words.help_colour_keys()),
        (
            words.help_mode(),
            if size > Size::NINE { words.help_space() } else { words.help_mode_keys() },
        ),
        (words.erase(), "Backspace, Delete"),
        (words.fill_notes(), "N"),
    ];
    let choosing = vec![
        (words.help_move(), words.help_move_keys()),
        (words.help_several(), words.help_several_keys()),
        (words.help_add_cell(), words.help_add_cell_keys()),
        (words.help_all(), "Ctrl+A, Esc"),
        (words.help_equal(), words.help_double_click()),
        (words.help_lone(), words.help_double_click()),
        (words.help_note(), words.help_right_click()),
        (words.help_magnify(), words.help_magnify_keys()),
    ];
    let coach = vec![
        (words.help_hint(), "H"),
        (words.help_apply(), "Enter, Esc"),
        (words.follow_chain(), words.help_link_keys()),
        (words.help_rewind(), "R"),
        (words.learn(), "Ctrl+L"),
        (words.editor(), "Ctrl+I"),
        (words.help_review(), words.help_review_keys()),
    ];
    let mut game = vec![
        (words.help_undo(), "Ctrl+Z, Ctrl+Y"),
        (words.pause(), "P"),
        (words.help_files(), "Ctrl+O, Ctrl+S"),
        (words.my_games(), "Ctrl+M"),
        (words.help_clipboard(), "Ctrl+C, Ctrl+V"),
        (words.print_or_export(), "Ctrl+P, Ctrl+E"),
    ];
    // A browser keeps these keys for itself.
    if view.web_page.is_none() {
        game.splice(2..2, [(words.help_new(), "Ctrl+N, Ctrl+T"), (words.restart(), "Ctrl+R")]);
    }
    [
        (words.help_writing(), writing),
        (words.help_choosing(), choosing),
        (words.coach(), coach),
        (words.game(), game),
    ]
}
