//! The player's bar and an opponent's, one above the other.

use egui::{Color32, Rect, Ui, vec2};
use ninefold_game::{Race, RaceState, wording};

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, bar};

pub(super) struct Lane<'a> {
    pub(super) name: &'a str,
    pub(super) fraction: f32,
    pub(super) result: String,
}

pub(super) fn percent(view: &View<'_>, fraction: f32) -> String {
    view.words.percent((fraction * 100.0).floor())
}

pub(super) fn bars(ui: &mut Ui, view: &View<'_>, rect: Rect, race: &Race) {
    let words = view.words;
    let (fraction, result) = match race.state() {
        RaceState::Running(progress) => (*progress, percent(view, *progress)),
        RaceState::Solved { time, .. } => (1.0, words.race_solved(wording::short_time(*time))),
        RaceState::Failed(_) => (0.0, words.race_failed().to_owned()),
    };
    lanes(ui, view, rect, Lane { name: race.solver(), fraction, result });
}

pub(super) fn lanes(ui: &mut Ui, view: &View<'_>, rect: Rect, opponent: Lane<'_>) {
    let (palette, fraction) = (view.palette, view.session.game().fraction_done());
    let own = Lane { name: view.words.you(), fraction, result: percent(view, fraction) };
    let font =
        fonts::medium(if rect.height() < 44.0 || rect.width() < 200.0 { 11.5 } else { 13.0 });
    let width = |line: &str| Text::new(line, font.clone(), Color32::PLACEHOLDER).width(ui) + 10.0;
    let name_width = width(opponent.name).max(width(own.name)).min(rect.width() * 0.4);
    let result_width = width(&opponent.result).max(40.0).min(rect.width() * 0.44);

    let lanes = [(own, palette.entry), (opponent, palette.accent)];
    for ((Lane { name, fraction, result }, colour), mut lane) in
        lanes.into_iter().zip(rect.tiles(1, 2, 0.0))
    {
        Text::new(name, font.clone(), palette.muted)
            .paint(ui, lane.cut_left(name_width).cut_left(name_width - 8.0));
        Text::new(&result, font.clone(), palette.ink)
            .on_the_right()
            .show(ui, lane.cut_right(result_width));
        let track = lane.centred(vec2(lane.width(), (lane.height() * 0.42).round()));
        bar(ui, track, name, fraction, colour);
    }
}
