//! How far the player is, and one line of help.

use egui::{Ui, vec2};
use ninefold_game::Advice;

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{CARD_PADDING, Text, bar, card};

pub(crate) fn show(ui: &mut Ui, view: &View<'_>) {
    let (words, palette, board) = (view.words, view.palette, view.session.game().board());
    card(ui, ui.max_rect());
    let mut rest = ui.max_rect().shrink2(vec2(CARD_PADDING, 10.0));
    let [title, count] = rest.cut_top(30.0).split(0.0);
    let (filled, blanks) = board.progress();
    Text::new(words.progress(), fonts::semibold(15.0), palette.ink).paint(ui, title);
    Text::new(&words.progress_count(filled, blanks), fonts::regular(13.0), palette.muted)
        .on_the_right()
        .show(ui, count);
    bar(
        ui,
        rest.cut_top(16.0).shrink2(vec2(0.0, 4.0)),
        words.progress(),
        board.fraction_done(),
        palette.entry,
    );
    rest.cut_top(if rest.height() > 70.0 { 10.0 } else { 2.0 });
    let advice = view.session.advice();
    let colour = if advice == Advice::Conflict { palette.conflict } else { palette.muted };
    Text::new(advice.text(words), fonts::regular(13.5), colour).show_wrapped(ui, rest);
}
