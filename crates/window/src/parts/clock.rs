//! The clock, which is also the pause button.

use std::time::Duration;

use egui::{Color32, CursorIcon, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{ClockReading, Command, Phase, wording};

use super::clock_face;
use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{CARD_RADIUS, Metrics, Palette, fonts};
use crate::motion::Motion;
use crate::view::View;
use crate::widgets::{Text, card, focus_ring, interact};

/// From here down, the clock turns red.
const LAST_MINUTE: Duration = Duration::from_secs(60);

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, motion: &Motion) {
    let (words, palette, game) = (view.words, view.palette, view.session.game());
    let (caption, press) = match game.phase() {
        Phase::Playing => (words.click_to_pause(), Some(Command::Pause)),
        Phase::Paused => (words.click_to_resume(), Some(Command::Resume)),
        Phase::TimeUp => (words.time_up_title(), None),
        Phase::Won => (words.solved(), None),
        Phase::Revealed => (words.solution_shown(), None),
    };

    let rect = ui.max_rect();
    if !view.is_on_phone() {
        card(ui, rect);
    }
    if let Some(command) = press {
        let response = interact(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, command.label(words)));
        focus_ring(ui, &response, CARD_RADIUS);
        if response.clicked() {
            view.run(command);
        }
    }

    if view.is_on_phone() {
        return in_header(ui, view, rect);
    }
    let Some(reading) = view.session.clock() else { return timeless(ui, view, rect, caption) };
    // Sixtieths that change once a second would only look broken.
    let shows_sixtieths = motion.is_moving() || game.phase() != Phase::Playing;
    let time =
        if shows_sixtieths { reading.time } else { Duration::from_secs(reading.time.as_secs()) };
    let figures_width = Metrics::of(ui).text_size(126.0);
    let is_strip = rect.height() < 80.0;
    let mut rest = rect.shrink2(if is_strip {
        vec2(10.0, 7.0)
    } else {
        vec2(16.0, (rect.height() * 0.11).floor())
    });
    let face = rest.cut_left(rest.height().min(rest.width() - figures_width - 14.0));
    rest.cut_left(if is_strip { 8.0 } else { 14.0 });
    let (label_place, digits_place, caption_place) = if is_strip {
        let digits = rest.cut_left(figures_width);
        (rest.cut_top(rest.height() / 2.0), digits, rest)
    } else {
        let mut lines = rest.centred(vec2(rest.width(), 80.0));
        (lines.cut_top(20.0), lines.cut_top(40.0), lines)
    };
    let aside = |line| {
        let text = Text::new(line, fonts::regular(12.5), palette.muted);
        if is_strip { text.on_the_right() } else { text }
    };
    if caption_place.width() > 84.0 {
        aside(reading.name(words)).show(ui, label_place);
        aside(caption).show(ui, caption_place);
    }

    if game.phase() == Phase::Paused {
        ui.multiply_opacity(0.35);
    }
    let (accent, ink) = colours(reading, palette);
    clock_face::paint(ui.painter(), face.center(), face.width() / 2.0, time, palette, accent);
    let size = if time < Duration::from_hours(1) { 30.0 } else { 22.0 };
    readout(ui, digits_place, (time, size), shows_sixtieths, [ink, palette.muted]);
}

/// Those of the face and of the figures.
fn colours(reading: ClockReading, palette: &Palette) -> (Color32, Color32) {
    let is_urgent = reading.counts_down && reading.time < LAST_MINUTE;
    if is_urgent { (palette.conflict, palette.conflict) } else { (palette.accent, palette.ink) }
}

/// A phone has room for a small face, the figures and the sign of a pause button.
fn in_header(ui: &mut Ui, view: &View<'_>, mut rest: Rect) {
    let (palette, phase, sign) = (view.palette, view.session.game().phase(), rest.cut_right(36.0));
    match phase {
        Phase::Playing => Icon::Pause.paint(ui.painter(), sign.center(), 8.5, palette.muted),
        Phase::Paused => Icon::Play.paint(ui.painter(), sign.center(), 8.5, palette.accent),
        _ => {}
    }
    if let Some(reading) = view.session.clock() {
        let (accent, ink) = colours(reading, palette);
        clock_face::paint(
            ui.painter(),
            rest.cut_left(38.0).center(),
            15.0,
            reading.time,
            palette,
            accent,
        );
        let size = if reading.time < Duration::from_hours(1) { 18.0 } else { 14.0 };
        readout(ui, rest, (reading.time, size), false, [ink, palette.muted]);
    }
}

/// With the time hidden, the card is only the pause button.
fn timeless(ui: &mut Ui, view: &View<'_>, rect: Rect, caption: &str) {
    let icon = if view.session.game().phase() == Phase::Playing { Icon::Pause } else { Icon::Play };
    let text = Text::new(caption, fonts::medium(14.0), view.palette.muted);
    let mut line = rect.centred(vec2(text.width(ui) + 30.0, 24.0));
    icon.paint(ui.painter(), line.cut_left(30.0).cut_left(20.0).center(), 9.0, view.palette.accent);
    text.show(ui, line);
}

fn readout(
    ui: &mut Ui,
    rect: Rect,
    (time, size): (Duration, f32),
    shows_sixtieths: bool,
    [ink, muted]: [Color32; 2],
) {
    let (whole, metrics, mut rest) = (wording::clock_time(time), Metrics::of(ui), rect);
    interact(ui, rect, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Timer, true, &whole));
    tabular(ui, &mut rest, &whole, &metrics.font(&fonts::semibold(size)), ink);
    if shows_sixtieths {
        // As a fraction, since one more pair of figures would be read as the seconds.
        let sixtieths = format!("{:02}/60", wording::sixtieths(time));
        tabular(
            ui,
            &mut rest.translate(vec2(4.0, size * 0.2)),
            &sixtieths,
            &metrics.font(&fonts::regular(12.0)),
            muted,
        );
    }
}

/// Gives every figure the same width, so that the readout stands still as it counts.
fn tabular(ui: &Ui, rest: &mut Rect, figures: &str, font: &FontId, colour: Color32) {
    for figure in figures.chars() {
        let slot = rest.cut_left(font.size * if figure.is_ascii_digit() { 0.635 } else { 0.34 });
        ui.painter().text(slot.center(), egui::Align2::CENTER_CENTER, figure, font.clone(), colour);
    }
}
