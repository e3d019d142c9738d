//! How far the player is, and one line of help.

use egui::accesskit::Live;
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{Advice, Command, Mode, SceneKind};

use super::{race, rival, tools};
use crate::cut::Cut;
use crate::look::{TOUCH, fonts};
use crate::view::{View, region};
use crate::widgets::{
    Button, CARD_PADDING, Emphasis, Text, bar, button_row, card, interact, scroll_area_for, strip,
};

const RIVAL_HEIGHT: f32 = 88.0;
const LANES_HEIGHT: f32 = 52.0;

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
        .map_or(whole.bottom(), |tools| tools.top() + 14.0);
    let ui = &mut region(ui, "content", whole.with_max_y(bottom).shrink2(vec2(CARD_PADDING, 10.0)));
    let advice = view.session.advice();
    let words = advice.text(view.session);
    let text = advice_text(view, advice, &words, 13.5);
    let room = ui.available_height()
        - if advice.is_warning() { text.height(ui, ui.available_width()) } else { 0.0 };
    // The words of a clue are long, and matter more than the count.
    let has_clues = !view.session.board().rules().is_classic();
    let has_room_for_rival = room >= RIVAL_HEIGHT;
    match view.session.game().rival() {
        Some(opponent) if has_room_for_rival => {
            let rect = strip(ui, RIVAL_HEIGHT).shrink2(vec2(0.0, 6.0));
            rival::standings(ui, view, rect, opponent);
        }
        None if ui.available_height() >= if has_clues { 170.0 } else { 92.0 } => progress(ui, view),
        _ => {}
    }
    if matches!(advice, Advice::Rules | Advice::Clues(_) | Advice::BrokenClue(_)) {
        scroll_area_for(ui, &words).min_scrolled_height(0.0).show(ui, |ui| ui.add(text));
    } else {
        advise(ui, view, text);
    }
    has_room_for_rival
}

/// Tells a screen reader of a clash as it comes, whether or not any card has room for the words.
pub(crate) fn announce_warning(ui: &mut Ui, view: &View<'_>) {
    let advice = view.session.advice();
    if advice.is_warning() && matches!(view.session.scene(), SceneKind::Play) {
        let label = interact(ui, ui.max_rect().cut_top(0.0), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, advice.text(view.session)));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    }
}

/// A small phone has room for one thing: a warning or a line on trial, or else a race, or else advice.
fn in_strip(ui: &mut Ui, view: &mut View<'_>) {
    let (session, mut rest, advice) = (view.session, ui.max_rect(), view.session.advice());
    let mut buttons = tools::ends_of_line(view);
    let is_free = !advice.is_warning() && buttons.is_empty();
    let (opponent, race) = (session.game().rival(), session.race());
    let (is_tall, is_wide) = (rest.height() >= 2.0 * LANES_HEIGHT, rest.width() >= 560.0);
    let has_room_for_both = is_tall || is_wide;
    if (opponent.is_some() || race.is_some()) && (is_free || has_room_for_both) {
        let room = match () {
            () if is_tall => rest.cut_top(rest.height() / 2.0),
            () if is_wide => rest.cut_left(rest.width() / 2.0).shrink2(vec2(8.0, 0.0)),
            () => rest,
        };
        let lanes = room.centred(vec2(room.width(), room.height().min(LANES_HEIGHT)));
        match (opponent, race) {
            (Some(opponent), _) => rival::standings(ui, view, lanes, opponent),
            (None, race) => race.into_iter().for_each(|race| race::bars(ui, view, lanes, race)),
        }
        if !has_room_for_both {
            return;
        }
    }
    let remedy = remedy(view).filter(|_| buttons.is_empty());
    buttons.extend(remedy.map(|command| (view.button(command).emphasis(Emphasis::Link), command)));
    let width = buttons.iter().map(|(button, _)| button.width(ui)).sum();
    let place = rest.cut_right(width).centred(vec2(width, TOUCH));
    button_row(ui, place, buttons).into_iter().for_each(|command| view.run(command));
    let notes =
        notes_of_chosen_cell(view).filter(|_| is_free && !matches!(advice, Advice::Clues(_)));
    let words = advice.text(session);
    let text = notes.as_deref().map_or(advice_text(view, advice, &words, 14.0), |it| {
        Text::new(it, fonts::medium(14.0), view.palette.ink)
    });
    // With large text it may need more lines than there is room for.
    let height = text.height(ui, rest.width()).min(rest.height());
    let ui = &mut region(ui, "advice", rest.centred(vec2(rest.width(), height + 1.0)));
    scroll_area_for(ui, &words).min_scrolled_height(0.0).show(ui, |ui| ui.add(text));
}

/// On a large board they are too small to read in their cell.
fn notes_of_chosen_cell(view: &View<'_>) -> Option<String> {
    let (board, symbols) = (view.session.board(), view.session.symbols());
    let marks = board.marks(view.session.empty_cell().filter(|_| board.size().side() > 9)?);
    let notes = Vec::from_iter((marks.centre | marks.corner).iter().map(|digit| symbols.of(digit)));
    (!notes.is_empty()).then(|| view.words.notes_of_cell(notes.join(" ")))
}

fn advice_text<'a>(view: &View<'_>, advice: Advice, words: &'a str, size: f32) -> Text<'a> {
    let colour = match advice {
        Advice::Rules | Advice::Clues(_) => view.palette.ink,
        _ if advice.is_warning() => view.palette.conflict,
        _ => view.palette.muted,
    };
    Text::new(words, fonts::regular(size), colour)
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
fn advise(ui: &mut Ui, view: &mut View<'_>, text: Text<'_>) {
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
