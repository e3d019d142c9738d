//! The player's bar and the solver's, one above the other.

use egui::{Color32, Rect, Ui, vec2};
use ninefold_game::{Race, RaceState, wording};

use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, bar};

pub(super) fn bars(ui: &mut Ui, view: &View<'_>, rect: Rect, race: &Race) {
    let (words, palette) = (view.words, view.palette);
    let percent = |fraction: f32| words.percent((fraction * 100.0).floor());
    let own = view.session.game().board().fraction_done();
    let (progress, result) = match race.state() {
        RaceState::Running(progress) => (*progress, percent(*progress)),
        RaceState::Solved { time, .. } => (1.0, words.race_solved(wording::short_time(*time))),
        RaceState::Failed(_) => (0.0, words.race_failed().to_owned()),
    };
    let font = fonts::medium(if rect.height() < 44.0 { 11.5 } else { 13.0 });
    let width = |line: &str| Text::new(line, font.clone(), Color32::PLACEHOLDER).width(ui) + 10.0;
    let name_width = width(race.solver()).max(width(words.you())).min(rect.width() * 0.36);
    let result_width = width(&result).max(44.0).min(rect.width() * 0.44);

    let lanes = [
        (words.you(), own, percent(own), palette.entry),
        (race.solver(), progress, result, palette.accent),
    ];
    for ((name, fraction, result, colour), mut lane) in lanes.into_iter().zip(rect.tiles(1, 2, 0.0))
    {
        Text::new(name, font.clone(), palette.muted)
            .paint(ui, lane.cut_left(name_width).cut_left(name_width - 8.0));
        Text::new(&result, font.clone(), palette.ink)
            .on_the_right()
            .show(ui, lane.cut_right(result_width));
        bar(
            ui,
            lane.centred(vec2(lane.width(), (lane.height() * 0.42).round())),
            name,
            fraction,
            colour,
        );
    }
}
