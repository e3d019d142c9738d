//! The solvers' times and guesses on one puzzle, as bars.

use std::time::Duration;

use egui::{Color32, Context, Rect, Stroke, Ui, vec2};
use ninefold_game::{Comparison, RaceState, SolverInput, wording};

use super::frame;
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, bar, strip};

const COLUMN_GAP: f32 = 18.0;
/// In less width than this, a name goes above its bars, which would otherwise be stubs.
const WIDTH_FOR_ONE_LINE: f32 = 440.0;

/// Solvers differ by factors of thousands, so each step along a bar is a factor of ten.
struct Scale {
    steps: f32,
    colour: Color32,
}

impl Scale {
    fn spanning(values: impl Iterator<Item = u64>, colour: Color32) -> Self {
        Self { steps: Self::steps_to(values.max().unwrap_or(0)).ceil().max(1.0), colour }
    }

    fn steps_to(value: u64) -> f32 {
        (value as f32 + 1.0).log10()
    }

    fn show(
        &self,
        ui: &mut Ui,
        view: &View<'_>,
        mut rect: Rect,
        name: &str,
        value: u64,
        label: &str,
    ) {
        Text::new(label, fonts::medium(12.5), view.palette.ink)
            .on_the_right()
            .show(ui, rect.cut_right(62.0));
        let track = rect.centred(vec2(rect.width(), 10.0));
        bar(ui, track, name, Self::steps_to(value) / self.steps, self.colour);
        for step in 1..self.steps as usize {
            let x = egui::lerp(track.x_range(), step as f32 / self.steps);
            ui.painter().vline(x, track.y_range(), Stroke::new(1.0, view.palette.card));
        }
    }
}

pub(super) fn show(ctx: &Context, view: &mut View<'_>, comparison: &Comparison) {
    if frame::scrolling(ctx, view, "comparison", view.words.compare_title(), 560.0, |ui, view| {
        table(ui, view, comparison)
    }) {
        view.send(SolverInput::StopComparing);
    }
}

fn table(ui: &mut Ui, view: &View<'_>, comparison: &Comparison) {
    let (words, palette) = (view.words, view.palette);
    let micros = |time: Duration| time.as_micros() as u64;
    let solved = || {
        comparison.standings().filter_map(|(_, state)| match state {
            Some(&RaceState::Solved { time, guesses }) => Some((time, guesses)),
            _ => None,
        })
    };
    let times = Scale::spanning(solved().map(|(time, _)| micros(time)), palette.accent);
    let guess_counts = Scale::spanning(solved().map(|(_, guesses)| guesses), palette.entry);
    let is_stacked = ui.available_width() < WIDTH_FOR_ONE_LINE;
    let name_width = if is_stacked { 0.0 } else { (ui.available_width() * 0.22).round() };

    let mut headings = strip(ui, 22.0);
    headings.cut_left(name_width);
    for (heading, rect) in [words.time_taken(), words.compare_guesses()]
        .into_iter()
        .zip(headings.split::<2>(COLUMN_GAP))
    {
        Text::new(heading, fonts::medium(13.0), palette.muted).show(ui, rect);
    }
    for (name, state) in comparison.standings() {
        let mut row = strip(ui, if is_stacked { 46.0 } else { 34.0 });
        let place = if is_stacked {
            row.cut_top(6.0);
            row.cut_top(20.0)
        } else {
            row.cut_left(name_width).cut_left(name_width - 8.0)
        };
        Text::new(name, fonts::medium(13.5), palette.ink).show(ui, place);
        let (remark, colour) = match state {
            Some(&RaceState::Solved { time, guesses }) => {
                let [left, right] = row.split(COLUMN_GAP);
                times.show(ui, view, left, name, micros(time), &wording::short_time(time));
                guess_counts.show(ui, view, right, name, guesses, &guesses.to_string());
                continue;
            }
            Some(RaceState::Running(progress)) => {
                (words.percent((progress * 100.0).floor()), palette.muted)
            }
            Some(RaceState::Failed(cause)) => (cause.sentence(words), palette.conflict),
            None => (words.compare_waiting().to_owned(), palette.muted),
        };
        Text::new(&remark, fonts::regular(13.0), colour).show(ui, row);
    }
    ui.add_space(10.0);
    ui.add(Text::new(words.compare_note(), fonts::regular(12.0), palette.muted));
}
