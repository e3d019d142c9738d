//! The way to a hint, to the tools, and to what else can be done with this game.

use egui::{Ui, vec2};
use ninefold_game::{Command, Tool};

use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::look::icons::Icon;
use crate::view::{Request, View, region};
use crate::widgets::{Button, CARD_PADDING, CONTROL_HEIGHT, Emphasis, button_row, card};

const GAP: f32 = 6.0;

/// The second row is left out if there is no room for it.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, needs_card: bool) {
    let (whole, is_over) = (ui.max_rect(), view.session.game().phase().is_over());
    if needs_card {
        card(ui, whole);
    }
    let has_two_rows = whole.height() >= 2.0 * CONTROL_HEIGHT + GAP + 20.0;
    let height = if has_two_rows { 2.0 * CONTROL_HEIGHT + GAP } else { CONTROL_HEIGHT };
    let mut rest = whole.centred(vec2(whole.width() - 2.0 * CARD_PADDING, height));
    let mut row = rest.cut_top(CONTROL_HEIGHT);
    let more = row.cut_right(CONTROL_HEIGHT + GAP).cut_right(CONTROL_HEIGHT);
    let first = if is_over { Command::Review } else { Command::Hint };
    let fill = (!is_over).then(|| (view.button(Command::FillNotes), Command::FillNotes));
    let pressed = button_row(
        ui,
        row,
        [(view.button(first).emphasis(Emphasis::Tinted), first)].into_iter().chain(fill),
    );
    if Button::new(view.words.more()).with_icon(Icon::Dots).show(ui, more) {
        view.request(Request::Show(Dialog::ThisGame));
    }
    let second_row = &mut region(ui, "tools", rest.cut_bottom(CONTROL_HEIGHT));
    let tool = has_two_rows
        .then(|| button_row(second_row, second_row.max_rect(), buttons(view)))
        .flatten();
    pressed.or(tool).into_iter().for_each(|command| view.run(command));
}

/// Highlight, Draw, and the bookmark or the two ways to end its line.
pub(crate) fn buttons(view: &View<'_>) -> Vec<(Button<'static>, Command)> {
    let bookmark = view
        .session
        .on_trial()
        .is_none()
        .then(|| (view.button(Command::Bookmark), Command::Bookmark));
    highlight_and_draw(view).into_iter().chain(bookmark).chain(ends_of_line(view)).collect()
}

pub(super) fn highlight_and_draw(view: &View<'_>) -> [(Button<'static>, Command); 2] {
    let (tool, filter) = (view.session.pen().tool, view.session.filter());
    let emphasis = if filter.is_some() { Emphasis::Tinted } else { Emphasis::Normal };
    let highlight =
        view.button(Command::Highlight).emphasis(emphasis).pressed(tool == Some(Tool::Highlight));
    [
        (highlight, Command::Highlight),
        (view.button(Command::Draw).pressed(tool == Some(Tool::Draw)), Command::Draw),
    ]
}

pub(super) fn ends_of_line(view: &View<'_>) -> Vec<(Button<'static>, Command)> {
    let words = view.words;
    let ends = [
        (words.keep_line_briefly(), Command::KeepLine),
        (words.back_to_bookmark_briefly(), Command::BackToBookmark),
    ];
    let button = |(label, command): (_, Command)| {
        (Button::new(label).named(command.label(words)).emphasis(Emphasis::Tinted), command)
    };
    ends.into_iter().filter(|(_, command)| command.is_enabled(view.session)).map(button).collect()
}
