//! A reviewed game from start to end: its progress as a chart, and the controls of the replay.

use std::time::Duration;

use egui::{
    Color32, CursorIcon, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, lerp, pos2, vec2,
};
use ninefold_game::wording::clock_time;
use ninefold_game::{Analysis, Command, Judgement, Replay, Review, SceneInput, Technique};

use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{Palette, TOUCH, fonts};
use crate::view::View;
use crate::widgets::{Button, Emphasis, Text, card, interact};

const REACH_OF_A_MARK: f32 = 14.0;
const CONTROLS_WIDTH: f32 = 232.0;
/// In less width than this, the controls go under the chart.
const WIDTH_FOR_ONE_ROW: f32 = 600.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, review: &Review) {
    card(ui, ui.max_rect());
    let is_stacked = ui.max_rect().width() < WIDTH_FOR_ONE_ROW;
    let mut rest =
        ui.max_rect().shrink2(if is_stacked { vec2(6.0, 6.0) } else { vec2(16.0, 12.0) });
    let (buttons, time) = if is_stacked {
        let mut row = rest.cut_bottom(TOUCH + 2.0).cut_bottom(TOUCH);
        let buttons = row.cut_left(5.0 * (TOUCH + 5.0) - 5.0);
        (buttons, row)
    } else {
        let mut controls = rest
            .cut_left(CONTROLS_WIDTH + 24.0)
            .cut_left(CONTROLS_WIDTH)
            .centred(vec2(CONTROLS_WIDTH, 72.0));
        legend(ui, view, rest.cut_bottom(18.0).cut_bottom(14.0));
        (controls.cut_bottom(38.0), controls)
    };
    let position = format!("{} / {}", clock_time(review.time()), clock_time(review.length()));
    let position = if is_stacked { clock_time(review.time()) } else { position };
    Text::new(&position, fonts::medium(14.0), view.palette.ink).centred().show(ui, time);
    controls(ui, view, buttons, review.is_playing());
    chart(ui, view, rest, review);
}

fn controls(ui: &mut Ui, view: &mut View<'_>, rect: Rect, is_playing: bool) {
    let buttons = [
        (Command::ToStart, Icon::First),
        (Command::PreviousEntry, Icon::Left),
        (Command::PlayOrPause, Icon::Play),
        (Command::NextEntry, Icon::Right),
        (Command::ToEnd, Icon::Last),
    ];
    for ((command, icon), rect) in buttons.into_iter().zip(rect.split::<5>(5.0)) {
        let button = match command {
            Command::PlayOrPause if is_playing => {
                Button::new(view.words.pause()).with_icon(Icon::Pause)
            }
            _ => view.button(command).with_icon(icon),
        };
        let emphasis =
            if command == Command::PlayOrPause { Emphasis::Tinted } else { Emphasis::Normal };
        if button.emphasis(emphasis).show(ui, rect) {
            view.run(command);
        }
    }
}

fn chart(ui: &mut Ui, view: &mut View<'_>, rect: Rect, review: &Review) {
    let (palette, plot) = (view.palette, rect.shrink(6.0));
    // The buttons serve the keyboard, so the chart is no stop for it.
    let response = interact(ui, rect, Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, view.words.progress_chart()));
    ui.painter().rect_filled(rect, 6, palette.peer);
    let length = review.length().max(Duration::from_secs(1));
    let at = |time: Duration, progress: f32| {
        pos2(
            lerp(plot.x_range(), time.div_duration_f32(length).min(1.0)),
            lerp(plot.bottom()..=plot.top(), progress),
        )
    };
    if let Some(analysis) = review.analysis() {
        plot_analysis(ui.painter(), palette, rect, analysis, length, &at);
    }
    ui.painter().vline(at(review.time(), 0.0).x, rect.y_range(), Stroke::new(1.5, palette.ink));
    if let Some(entry) = review.entry() {
        ui.painter().circle_stroke(
            at(entry.at, entry.progress),
            7.0,
            Stroke::new(1.5, palette.ink),
        );
    }
    let Some(pointer) = response.interact_pointer_pos() else { return };
    let entries = review.analysis().map_or(&[][..], |analysis| &analysis.entries);
    let distances =
        entries.iter().map(|entry| at(entry.at, entry.progress).distance(pointer)).enumerate();
    let nearest = distances.min_by(|one, other| one.1.total_cmp(&other.1));
    let share = f64::from(((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0));
    view.send(SceneInput::Replay(match nearest {
        Some((number, distance)) if distance <= REACH_OF_A_MARK => Replay::Entry(number),
        _ => Replay::Seek(
            Duration::try_from_secs_f64(length.as_secs_f64() * share).unwrap_or(length),
        ),
    }));
}

fn plot_analysis(
    painter: &Painter,
    palette: &Palette,
    rect: Rect,
    analysis: &Analysis,
    length: Duration,
    at: &dyn Fn(Duration, f32) -> Pos2,
) {
    for stall in &analysis.stalls {
        let span = at(stall.start, 0.0).x..=at(stall.start + stall.length, 0.0).x;
        painter.rect_filled(Rect::from_x_y_ranges(span, rect.y_range()), 0, palette.hint_tint);
    }
    let mut last = at(Duration::ZERO, 0.0);
    let end = analysis.progress.last().map_or(0.0, |&(_, progress)| progress);
    for &(time, progress) in analysis.progress.iter().chain([&(length, end)]) {
        let (next, stroke) = (at(time, progress), Stroke::new(1.5, palette.entry));
        painter.line_segment([last, pos2(next.x, last.y)], stroke);
        painter.line_segment([pos2(next.x, last.y), next], stroke);
        last = next;
    }
    for entry in &analysis.entries {
        mark(painter, palette, at(entry.at, entry.progress), entry.judgement);
    }
}

/// Each kind of entry has a shape of its own as well as a colour.
fn mark(painter: &Painter, palette: &Palette, place: Pos2, judgement: Judgement) {
    match judgement {
        Judgement::Justified(technique) if technique <= Technique::NakedSingle => {
            painter.circle_filled(place, 2.2, palette.entry);
        }
        Judgement::Justified(_) => {
            painter.circle(place, 4.2, palette.pattern, Stroke::new(1.0, palette.card));
        }
        Judgement::Hinted => {
            let square = Rect::from_center_size(place, Vec2::splat(8.0));
            painter.rect(
                square,
                1,
                palette.card,
                Stroke::new(1.5, palette.muted),
                StrokeKind::Inside,
            );
        }
        Judgement::Leap => {
            let corners =
                [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| place + way * 5.5);
            painter.add(Shape::convex_polygon(
                corners.to_vec(),
                palette.leap,
                Stroke::new(1.0, Color32::TRANSPARENT),
            ));
        }
        Judgement::Mistake => Icon::Cross.paint(painter, place, 6.0, palette.conflict),
    }
}

fn legend(ui: &mut Ui, view: &View<'_>, mut rest: Rect) {
    let (words, palette) = (view.words, view.palette);
    let keys = [
        (Some(Judgement::Justified(Technique::HiddenSingle)), words.legend_single()),
        (Some(Judgement::Justified(Technique::XWing)), words.legend_technique()),
        (Some(Judgement::Hinted), words.verdict_hinted()),
        (Some(Judgement::Leap), words.verdict_leap()),
        (Some(Judgement::Mistake), words.verdict_mistake()),
        (None, words.legend_stall()),
    ];
    let width = |name| Text::new(name, fonts::regular(11.5), palette.muted).width(ui) + 14.0;
    let share = ((rest.width() - 16.0 * keys.len() as f32)
        / keys.iter().map(|it| width(it.1)).sum::<f32>())
    .min(1.0);
    for (judgement, name) in keys {
        let sample = rest.cut_left(16.0);
        match judgement {
            Some(judgement) => mark(ui.painter(), palette, sample.center(), judgement),
            None => drop(ui.painter().rect(
                sample.shrink(2.0),
                2,
                palette.hint_tint,
                Stroke::new(1.0, palette.edge),
                StrokeKind::Inside,
            )),
        }
        let text = Text::new(name, fonts::regular(11.5), palette.muted);
        let place = rest.cut_left(width(name) * share).translate(vec2(2.0, 0.0));
        text.paint(ui, place);
    }
}
