//! How far the player is, and one line of help.

use egui::{Rect, Ui, vec2};
use ninefold_game::{Advice, Command, Mode};

use super::{race, rival};
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::{View, region};
use crate::widgets::{Button, CARD_PADDING, Emphasis, Text, bar, card, strip};

/// Leaves the card free from the top of `tools` down. Whether it had room for a rival.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, tools: Option<Rect>) -> bool {
    let whole = ui.max_rect();
    if view.is_on_phone() {
        in_strip(&mut region(ui, "strip", whole.shrink2(vec2(8.0, 2.0))), view);
        return true;
    }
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

/// A phone has room for one thing: a warning, or else a race, or else advice.
fn in_strip(ui: &mut Ui, view: &mut View<'_>) {
    let (session, mut rest, advice) = (view.session, ui.max_rect(), view.session.advice());
    let lanes = rest.centred(vec2(rest.width(), rest.height().min(52.0)));
    match (session.game().rival(), session.race()) {
        (Some(opponent), _) if !advice.is_warning() => {
            return rival::standings(ui, view, lanes, opponent);
        }
        (None, Some(race)) if !advice.is_warning() => return race::bars(ui, view, lanes, race),
        _ => {}
    }
    if let Some(command) = remedy(view) {
        let button = view.button(command).emphasis(Emphasis::Link);
        let place = rest.cut_right(button.width(ui));
        if button.show(ui, place.centred(vec2(place.width(), 44.0))) {
            view.run(command);
        }
    }
    let text = advice_text(view, 14.0);
    let height = text.height(ui, rest.width());
    region(ui, "advice", rest.centred(vec2(rest.width(), height))).add(text);
}

fn advice_text(view: &View<'_>, size: f32) -> Text<'static> {
    let (palette, advice) = (view.palette, view.session.advice());
    Text::new(
        advice.text(view.words),
        fonts::regular(size),
        if advice.is_warning() { palette.conflict } else { palette.muted },
    )
}

/// Where nothing is amiss, the coach offers to look at the chosen cell.
fn remedy(view: &View<'_>) -> Option<Command> {
    let advice = view.session.advice();
    let is_on_offer =
        advice == Advice::Writes(Mode::Digit) && Command::WhyThisCell.is_enabled(view.session);
    advice
        .remedy()
        .or((is_on_offer && view.session.talk().is_none()).then_some(Command::WhyThisCell))
}

/// Says as much as there is room for.
fn advise(ui: &mut Ui, view: &mut View<'_>) {
    let text = advice_text(view, 13.5);
    if ui.available_height() < text.height(ui, ui.available_width()) - 2.0 {
        return;
    }
    ui.add(text);
    ui.add_space(2.0);
    if let Some(command) = remedy(view).filter(|_| ui.available_height() >= Button::LINK_HEIGHT)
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
