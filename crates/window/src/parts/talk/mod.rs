//! What the coach is saying, in a hint, a lesson or a review.

mod paragraphs;
mod phrases;

use egui::{Rect, Ui, vec2};
use ninefold_game::{Command, Input, SceneInput, Talk};

use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{Metrics, TOUCH, fonts};
use crate::view::{View, region};
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, Text, button_row, card};

const GAP: f32 = 6.0;
/// In pixels of the screen, however the page is scaled.
const LEAST_COLUMN_TEXT: f32 = 15.0;
/// A phone this tall has room for larger words.
const ROOMY_HEIGHT: f32 = 780.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// A column of its own, with large text.
    Column,
    /// The same parts in less room.
    Card,
    /// Over a phone's keypad. The header shows its title.
    Sheet,
    /// A few lines, for a nudge.
    Strip,
}

impl Form {
    fn text_size(self, ui: &Ui) -> f32 {
        match self {
            Self::Column => (LEAST_COLUMN_TEXT / ui.pixels_per_point()).ceil().max(16.0),
            _ if ui.content_rect().height() >= ROOMY_HEIGHT && Metrics::of(ui).is_on_phone => 16.0,
            _ => 14.0,
        }
    }
}

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, talk: &Talk, form: Form) {
    card(ui, ui.max_rect());
    match form {
        Form::Strip => in_strip(ui, view, talk),
        Form::Sheet => in_sheet(ui, view, talk),
        Form::Column | Form::Card => in_card(ui, view, talk, form),
    }
}

fn button_height(view: &View<'_>) -> f32 {
    if view.is_on_phone() { TOUCH } else { CONTROL_HEIGHT }
}

fn in_card(ui: &mut Ui, view: &mut View<'_>, talk: &Talk, form: Form) {
    let (height, padding) = (button_height(view), if view.is_on_phone() { 6.0 } else { 14.0 });
    let mut rest = ui.max_rect().shrink2(vec2(padding, 0.0));
    rest.cut_top(if form == Form::Column { 6.0 } else { 0.0 });
    let title = rest.cut_top(44.0);
    if let Some(standing) = &talk.standing {
        let line = rest.cut_top(26.0).translate(vec2(4.0, -8.0));
        Text::new(standing, fonts::regular(form.text_size(ui) - 1.5), view.palette.muted)
            .paint(ui, line);
    }
    rest.cut_bottom(padding);
    // Three answers are too many for one row, so the first has a row of its own.
    let (first, others) = talk.choices.split_at(if talk.choices.len() > 2 { 1 } else { 0 });
    let rows = [others, first].map(|row| {
        (row, rest.cut_bottom(if row.is_empty() { 0.0 } else { height + GAP }).cut_bottom(height))
    });
    let stepper = talk.stepper.map(|_| rest.cut_bottom(height + GAP).cut_bottom(height));
    paragraphs::show(
        &mut region(ui, "lines", rest),
        view,
        talk,
        form,
        &Vec::from_iter(&talk.links),
        0.0,
    );
    if let Some(rect) = stepper {
        step_buttons(&mut region(ui, "stepper", rect), view);
    }
    for (rank, (row, rect)) in rows.into_iter().rev().filter(|(row, _)| !row.is_empty()).enumerate()
    {
        answers(
            &mut region(ui, &format!("answers {rank}"), rect),
            view,
            row.iter().cloned(),
            rank == 0,
        );
    }
    heading(&mut region(ui, "heading", title), view, talk, form);
}

/// One row of buttons must do, so those that do not fit in it follow the text as links.
fn in_sheet(ui: &mut Ui, view: &mut View<'_>, talk: &Talk) {
    let mut rest = ui.max_rect().shrink(GAP);
    let mut row = rest.cut_bottom(44.0 + 2.0).cut_bottom(44.0);
    let is_proof = |(_, input): &&(&str, Input)| *input == SceneInput::ToggleProof.into();
    let is_in_proof = talk.paragraphs.iter().any(|it| it.role == ninefold_game::Role::Proof);
    let label = if is_in_proof { view.words.go_back() } else { view.words.proof() };
    let mut buttons: Vec<_> =
        talk.choices.iter().take(if talk.stepper.is_some() { 1 } else { 2 }).cloned().collect();
    let others =
        talk.choices[buttons.len()..].iter().chain(talk.links.iter().filter(|it| !is_proof(it)));
    paragraphs::show(
        &mut region(ui, "lines", rest),
        view,
        talk,
        Form::Sheet,
        &Vec::from_iter(others),
        36.0,
    );
    buttons.extend(talk.links.iter().find(is_proof).map(|(_, input)| (label, input.clone())));
    if talk.stepper.is_some() {
        step_buttons(
            &mut region(ui, "stepper", row.cut_right(2.0 * (44.0 + GAP)).cut_right(88.0 + GAP)),
            view,
        );
    }
    answers(&mut region(ui, "answers", row), view, buttons.into_iter(), true);
    close_button(ui, view, ui.max_rect().cut_top(44.0).cut_right(44.0));
}

/// The keypad's Hint goes on from here, so a phone needs no answer of its own.
fn in_strip(ui: &mut Ui, view: &mut View<'_>, talk: &Talk) {
    let (mut rest, palette) = (ui.max_rect().shrink2(vec2(GAP, 3.0)), view.palette);
    let close = rest.cut_right(40.0).centred(vec2(44.0, 44.0));
    let is_hint =
        |(_, input): &&(&str, Input)| view.is_on_phone() && *input == SceneInput::Hint.into();
    let answer = talk.choices.first().filter(|it| !is_hint(it));
    let width = answer.map_or(0.0, |(label, _)| Button::new(label).width(ui) + 12.0);
    let answer_place = rest.cut_right(width).centred(vec2(width, button_height(view)));
    let standing =
        talk.standing.as_deref().map(|it| Text::new(it, fonts::regular(14.0), palette.muted));
    let is_stacked = view.is_on_phone() && standing.is_some();
    rest =
        rest.centred(vec2(rest.width(), rest.height().min(if is_stacked { 84.0 } else { 64.0 })));
    let mut line = rest.cut_top(20.0).translate(vec2(4.0, 0.0));
    line.min.x = Text::new(&talk.title, fonts::semibold(Form::Strip.text_size(ui)), palette.ink)
        .paint(ui, line)
        .right()
        + 12.0;
    if let Some(standing) = standing {
        standing.paint(
            ui,
            if is_stacked { rest.cut_top(20.0).translate(vec2(4.0, 0.0)) } else { line },
        );
    }
    paragraphs::show(&mut region(ui, "lines", rest), view, talk, Form::Strip, &[], 0.0);
    answers(&mut region(ui, "answers", answer_place), view, answer.cloned().into_iter(), true);
    close_button(ui, view, close);
}

fn answers(
    ui: &mut Ui,
    view: &mut View<'_>,
    row: impl Iterator<Item = (&'static str, Input)>,
    starts_with_main: bool,
) {
    let emphasis =
        |at| if at == 0 && starts_with_main { Emphasis::Primary } else { Emphasis::Normal };
    let buttons = row
        .enumerate()
        .map(|(at, (label, input))| (Button::new(label).emphasis(emphasis(at)), input));
    button_row(ui, ui.max_rect(), buttons).into_iter().for_each(|input| view.send(input));
}

fn close_button(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let button = Button::new(view.words.close()).emphasis(Emphasis::Quiet).with_icon(Icon::Cross);
    if button.show(&mut region(ui, "close", rect), rect) {
        view.send(Input::CloseTalk);
    }
}

fn heading(ui: &mut Ui, view: &mut View<'_>, talk: &Talk, form: Form) {
    let (palette, mut rest, edge) =
        (view.palette, ui.max_rect(), if view.is_on_phone() { 44.0 } else { 30.0 });
    close_button(
        ui,
        view,
        rest.cut_right(edge - 8.0).centred(vec2(edge, edge)).translate(vec2(2.0, 0.0)),
    );
    rest.cut_left(4.0);
    let title = Text::new(&talk.title, fonts::semibold(form.text_size(ui) + 1.0), palette.ink);
    if let Some(counter) = &talk.counter {
        let counter = Text::new(counter, fonts::regular(12.5), palette.muted);
        // A long name matters more than the count.
        if title.width(ui) + counter.width(ui) + 12.0 <= rest.width() {
            let place = rest.cut_right(counter.width(ui) + 10.0).translate(vec2(4.0, 0.0));
            counter.show(ui, place);
        }
    }
    let fits = title.width(ui) * 0.85 <= rest.width();
    if fits { title } else { Text::new(&talk.title, fonts::semibold(14.0), palette.ink) }
        .show(ui, rest);
}

fn step_buttons(ui: &mut Ui, view: &mut View<'_>) {
    let [back, on] = ui.max_rect().split(GAP);
    for (command, icon, rect) in
        [(Command::PreviousLink, Icon::Left, back), (Command::NextLink, Icon::Right, on)]
    {
        let button = view.button(command);
        if if rect.width() < 90.0 { button.with_icon(icon) } else { button }.show(ui, rect) {
            view.run(command);
        }
    }
}
