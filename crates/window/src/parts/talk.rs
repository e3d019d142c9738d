//! What the coach is saying, in a hint, a lesson or a review.

use egui::accesskit::Live;
use egui::{Align, Context, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{Command, Input, SceneKind, Stepper, Talk, Tone};

use crate::cut::Cut;
use crate::layout::SIDE_WIDTH;
use crate::look::fonts;
use crate::look::icons::Icon;
use crate::view::{View, region};
use crate::widgets::{
    Button, CONTROL_HEIGHT, Emphasis, Text, card, interact, measured, remeasure, scroll_area_for,
    strip,
};

const PADDING: f32 = 16.0;
const TITLE_HEIGHT: f32 = 44.0;
const STEPPER_HEIGHT: f32 = 34.0;
const GAP: f32 = 6.0;
const INDENT: f32 = 4.0;
/// Nested suppositions are indented no further than this many spaces.
const DEEPEST_INDENT: usize = 8;
/// From this width up, the stepper shares the row of the answers.
const WIDTH_FOR_ONE_ROW: f32 = 300.0;

fn paragraph<'a>(talk: &'a Talk, at: usize, view: &View<'_>) -> (f32, Text<'a>) {
    let line = &talk.lines[at];
    let words = line.trim_start();
    let indent = (line.len() - words.len()).min(DEEPEST_INDENT) as f32 * INDENT;
    let size = if matches!(view.session.scene(), SceneKind::Tutorial) { 16.0 } else { 13.5 };
    let text = match talk.tone {
        Tone::Right if at == 0 => {
            Text::new(words, fonts::semibold(size + 2.0), view.palette.pattern)
        }
        Tone::Wrong if at == 0 => Text::new(words, fonts::semibold(size), view.palette.conflict),
        _ => Text::new(words, fonts::regular(size), view.palette.ink),
    };
    (indent, text)
}

/// The height at which the card, as it was last drawn, needs no scrolling.
pub(crate) fn wanted_height(ctx: &Context) -> f32 {
    measured(ctx, height_id())
}

fn height_id() -> Id {
    Id::unique("talk height")
}

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, talk: &Talk) {
    let whole = ui.max_rect();
    card(ui, whole);
    let mut rest = whole.shrink2(vec2(PADDING, 0.0));
    let title = rest.cut_top(TITLE_HEIGHT);
    rest.cut_bottom(if whole.width() > SIDE_WIDTH + 1.0 { 10.0 } else { PADDING });
    let mut answers = rest.cut_bottom(if talk.choices.is_empty() { 0.0 } else { CONTROL_HEIGHT });
    rest.cut_bottom(GAP);
    let stepper = talk.stepper.map(|stepper| {
        let is_beside = rest.width() >= WIDTH_FOR_ONE_ROW;
        (
            stepper,
            if is_beside {
                answers.cut_right(2.0 * (CONTROL_HEIGHT + GAP))
            } else {
                rest.cut_bottom(STEPPER_HEIGHT)
            },
        )
    });

    let needed = lines(&mut region(ui, "lines", rest), view, talk);
    remeasure(ui, height_id(), whole.height() - rest.height() + needed);
    let places = answers.tiles(talk.choices.len(), 1, GAP);
    let mut row = region(ui, "answers", answers);
    for (at, ((label, input), rect)) in talk.choices.iter().zip(places).enumerate() {
        let emphasis = if at == 0 { Emphasis::Primary } else { Emphasis::Normal };
        if Button::new(label).emphasis(emphasis).show(&mut row, rect) {
            view.send(input.clone());
        }
    }
    if let Some((stepper, rect)) = stepper {
        step_buttons(&mut region(ui, "stepper", rect), view, stepper);
    }
    heading(&mut region(ui, "heading", title), view, talk);
}

fn heading(ui: &mut Ui, view: &mut View<'_>, talk: &Talk) {
    let (palette, mut rest) = (view.palette, ui.max_rect().translate(vec2(0.0, 2.0)));
    let close = rest.cut_right(22.0).centred(vec2(30.0, 30.0)).translate(vec2(2.0, 0.0));
    if Button::new(view.words.close())
        .emphasis(Emphasis::Quiet)
        .with_icon(Icon::Cross)
        .show(ui, close)
    {
        view.send(Input::CloseTalk);
    }
    rest.cut_left(4.0);
    let title = Text::new(&talk.title, fonts::semibold(15.0), palette.ink);
    if let Some(counter) = &talk.counter {
        let counter = Text::new(counter, fonts::regular(12.5), palette.muted);
        // A long name matters more than the count.
        if title.width(ui) * 0.9 + counter.width(ui) + 12.0 <= rest.width() {
            let place = rest.cut_right(counter.width(ui) + 10.0).translate(vec2(4.0, 0.0));
            counter.show(ui, place);
        }
    }
    title.show(ui, rest);
}

/// Gives the height of them all.
fn lines(ui: &mut Ui, view: &View<'_>, talk: &Talk) -> f32 {
    let (rect, followed) = (ui.max_rect(), talk.stepper.and_then(|stepper| stepper.line));
    // One live label, so that a screen reader speaks each stage, or each link, as it comes.
    let label = interact(ui, rect, Sense::hover());
    label.widget_info(|| {
        let spoken = followed.map_or_else(
            || format!("{}\n{}", talk.title, talk.lines.join("\n")),
            |at| talk.lines[at].clone(),
        );
        WidgetInfo::labeled(Role::Label, true, spoken)
    });
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));

    let showing = (followed, rect.size());
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(label.id), showing))
        != showing;
    let area = scroll_area_for(ui, (&talk.title, talk.lines.first(), talk.lines.last()));
    let scrolled = area.min_scrolled_height(0.0).show(ui, |ui| {
        crate::keys::scroll_by_page(ui, rect.height());
        for at in 0..talk.lines.len() {
            let (indent, text) = paragraph(talk, at, view);
            let place = strip(ui, text.height(ui, rect.width() - 8.0 - indent) + GAP);
            if followed == Some(at) {
                ui.painter().rect_filled(place, 6, view.palette.hint_tint);
                if has_moved {
                    ui.scroll_to_rect(place, Some(Align::Center));
                }
            }
            let inner = Rect::from_min_max(
                place.min + vec2(4.0 + indent, GAP / 2.0),
                place.max - vec2(4.0, 0.0),
            );
            if ui.is_rect_visible(place) {
                text.paint_wrapped(ui, inner);
            }
        }
    });
    scrolled.content_size.y
}

fn step_buttons(ui: &mut Ui, view: &mut View<'_>, stepper: Stepper) {
    let (words, mut rest) = (view.words, ui.max_rect());
    let height = if rest.height() < CONTROL_HEIGHT { rest.height() - 4.0 } else { rest.height() };
    let [back, on] = rest.cut_right(2.0 * CONTROL_HEIGHT + GAP).cut_bottom(height).split(GAP);
    if rest.width() > 60.0 {
        let caption =
            if stepper.line.is_some() { words.link_by_link() } else { words.follow_chain() };
        Text::new(caption, fonts::regular(12.5), view.palette.muted)
            .paint(ui, rest.cut_bottom(height).shrink2(vec2(4.0, 0.0)));
    }
    for (command, icon, rect) in
        [(Command::PreviousLink, Icon::Left, back), (Command::NextLink, Icon::Right, on)]
    {
        if view.button(command).with_icon(icon).show(ui, rect) {
            view.run(command);
        }
    }
}
