//! How far the player is, and one line of help.

use egui::{Rect, Ui, vec2};

use super::rival;
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::{View, region};
use crate::widgets::{Button, CARD_PADDING, Emphasis, Text, bar, card, strip};

/// Leaves the card free from the top of `tools` down. Whether it had room for a rival.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, tools: Option<Rect>) -> bool {
    let whole = ui.max_rect();
    card(ui, whole);
    let bottom = tools
        .filter(|tools| whole.intersects(*tools))
        .map_or(whole.bottom(), |tools| tools.top() + 18.0);
    let ui = &mut region(ui, "content", whole.with_max_y(bottom).shrink2(vec2(CARD_PADDING, 10.0)));
    let has_room_for_rival = ui.available_height() >= 130.0 || !view.session.advice().is_warning();
    match view.session.game().rival() {
        Some(opponent) if has_room_for_rival => {
            let rect = strip(ui, 88.0).shrink2(vec2(0.0, 6.0));
            rival::standings(ui, view, rect, opponent);
        }
        Some(_) => {}
        None => progress(ui, view),
    }
    advise(ui, view);
    has_room_for_rival
}

/// Says as much as there is room for.
fn advise(ui: &mut Ui, view: &mut View<'_>) {
    let (words, palette, advice) = (view.words, view.palette, view.session.advice());
    let colour = if advice.is_warning() { palette.conflict } else { palette.muted };
    let text = Text::new(advice.text(words), fonts::regular(13.5), colour);
    if ui.available_height() < text.height(ui, ui.available_width()) - 2.0 {
        return;
    }
    ui.add(text);
    ui.add_space(2.0);
    if let Some(command) = advice.remedy().filter(|_| ui.available_height() >= Button::LINK_HEIGHT)
        && ui.add(view.button(command).emphasis(Emphasis::Link)).clicked()
    {
        view.run(command);
    }
}

fn progress(ui: &mut Ui, view: &View<'_>) {
    let (words, palette, game) = (view.words, view.palette, view.session.game());
    let ([title, count], (filled, blanks)) = (strip(ui, 30.0).split(0.0), game.progress());
    Text::new(words.progress(), fonts::semibold(15.0), palette.ink).paint(ui, title);
    Text::new(&words.progress_count(filled, blanks), fonts::regular(13.0), palette.muted)
        .on_the_right()
        .show(ui, count);
    let track = strip(ui, 16.0).shrink2(vec2(0.0, 4.0));
    bar(ui, track, words.progress(), game.fraction_done(), palette.entry);
    ui.add_space(4.0);
}
