//! The rules and the keys.

use egui::{Stroke, Ui};

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, strip};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, palette) = (view.words, view.palette);
    Text::new(words.help_rules(), fonts::regular(14.5), palette.ink).flow(ui);
    ui.add_space(14.0);
    let digit_keys = words.help_digit_keys(view.session.game().board().size().side());
    let controls = [
        (words.help_move(), words.help_move_keys()),
        (words.help_digit(), &digit_keys),
        (words.help_note(), words.help_note_keys()),
        (words.help_mode(), words.help_mode_keys()),
        (words.erase(), words.help_erase_keys()),
        (words.help_undo(), words.help_undo_keys()),
        (words.pause(), words.help_pause_keys()),
        (words.help_files(), words.help_files_keys()),
    ];
    for (what, keys) in controls {
        let mut row = strip(ui, 32.0);
        ui.painter().hline(row.x_range(), row.top(), Stroke::new(1.0, palette.control));
        Text::new(what, fonts::regular(13.5), palette.muted)
            .show(ui, row.cut_left(row.width() * 0.44));
        Text::new(keys, fonts::medium(13.5), palette.ink).on_the_right().show(ui, row);
    }
}
