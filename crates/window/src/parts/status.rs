//! How far the player is, and one line of help.

use egui::{Rect, Ui, vec2};

use super::rival;
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Button, CARD_PADDING, Emphasis, Text, bar, card};

const REMEDY_HEIGHT: f32 = 28.0;

/// Leaves the card free from the top of `tools` down. Whether it had room for a rival.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, tools: Option<Rect>) -> bool {
    let whole = ui.max_rect();
    card(ui, whole);
    let bottom = tools
        .filter(|tools| whole.intersects(*tools))
        .map_or(whole.bottom(), |tools| tools.top() + 18.0);
    let mut rest = whole.with_max_y(bottom).shrink2(vec2(CARD_PADDING, 10.0));
    let has_room_for_rival = rest.height() >= 130.0 || !view.session.advice().is_warning();
    if let Some(opponent) = view.session.game().rival() {
        if has_room_for_rival {
            rest.cut_top(6.0);
            rival::standings(ui, view, rest.cut_top(76.0), opponent);
            rest.cut_top(6.0);
        }
    } else {
        progress(ui, view, rest.cut_top(50.0));
    }
    advise(ui, view, rest);
    has_room_for_rival
}

fn advise(ui: &mut Ui, view: &mut View<'_>, mut rest: Rect) {
    let (words, palette, advice) = (view.words, view.palette, view.session.advice());
    let colour = if advice.is_warning() { palette.conflict } else { palette.muted };
    let text = Text::new(advice.text(words), fonts::regular(13.5), colour);
    let text_height = text.height(ui, rest.width());
    if rest.height() < text_height - 2.0 {
        return;
    }
    text.show_wrapped(ui, rest.cut_top(text_height + 2.0));
    if let Some((label, input)) = advice.remedy(words).filter(|_| rest.height() >= REMEDY_HEIGHT) {
        let button = Button::new(label).emphasis(Emphasis::Link);
        let place =
            rest.cut_top(REMEDY_HEIGHT).cut_left(button.width(ui)).translate(vec2(-10.0, 0.0));
        if button.show(ui, place) {
            view.send(input);
        }
    }
}

fn progress(ui: &mut Ui, view: &View<'_>, mut rest: Rect) {
    let (words, palette, game) = (view.words, view.palette, view.session.game());
    let [title, count] = rest.cut_top(30.0).split(0.0);
    let (filled, blanks) = game.progress();
    Text::new(words.progress(), fonts::semibold(15.0), palette.ink).paint(ui, title);
    Text::new(&words.progress_count(filled, blanks), fonts::regular(13.0), palette.muted)
        .on_the_right()
        .show(ui, count);
    let track = rest.cut_top(16.0).shrink2(vec2(0.0, 4.0));
    bar(ui, track, words.progress(), game.fraction_done(), palette.entry);
}
