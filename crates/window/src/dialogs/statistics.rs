//! What the stored games add up to.

use egui::{Stroke, Ui, vec2};
use ninefold_game::wording::{self, clock_time};

use crate::cut::Cut;
use crate::look::{CONTROL_RADIUS, fonts};
use crate::view::View;
use crate::widgets::{Text, strip};

pub(super) fn show(ui: &mut Ui, view: &View<'_>) {
    let (words, palette, session) = (view.words, view.palette, view.session);
    let (history, mastered) = (session.history(), session.learning().mastered());
    let mastered: Vec<String> = mastered.map(|technique| words.technique_name(technique)).collect();
    let figures = [
        (history.wins().count(), words.games_won()),
        (history.streak(session.today()), words.daily_streak()),
        (mastered.len(), words.mastered()),
    ];
    for ((figure, name), mut tile) in figures.into_iter().zip(strip(ui, 76.0).split::<3>(8.0)) {
        ui.painter().rect_filled(tile, CONTROL_RADIUS, palette.tint);
        let caption = tile.cut_bottom(32.0).cut_top(22.0).shrink2(vec2(4.0, 0.0));
        Text::new(name, fonts::regular(12.5), palette.muted).centred().show(ui, caption);
        Text::new(&figure.to_string(), fonts::semibold(25.0), palette.accent)
            .centred()
            .show(ui, tile.cut_bottom(36.0));
    }
    ui.add_space(10.0);

    if !history.times().is_empty() {
        row(ui, view, [words.puzzle(), words.wins(), words.best_time(), words.usual_time()], true);
    }
    for times in history.times() {
        let puzzle = words.puzzle_with_level(
            wording::size_and_families(times.size, &times.families, words),
            words.level_name(times.level.name()),
        );
        let best = times.best.map_or_else(|| "–".to_owned(), clock_time);
        row(ui, view, [&puzzle, &times.wins.to_string(), &best, &clock_time(times.usual)], false);
    }
    let note = if history.times().is_empty() { words.times_none() } else { words.times_note() };
    let list = mastered.into_iter().reduce(|first, next| words.list_more(first, next));
    for paragraph in [note.to_owned()].into_iter().chain(list.map(|list| words.mastered_list(list)))
    {
        ui.add_space(10.0);
        ui.add(Text::note(ui, &paragraph));
    }
}

fn row(ui: &mut Ui, view: &View<'_>, [puzzle, figures @ ..]: [&str; 4], is_heading: bool) {
    let (palette, mut rest) = (view.palette, strip(ui, 32.0));
    let (font, colour) = if is_heading {
        (fonts::medium(12.5), palette.muted)
    } else {
        (fonts::regular(13.5), palette.ink)
    };
    ui.painter().hline(rest.x_range(), rest.bottom(), Stroke::new(1.0, palette.edge));
    rest.cut_right(6.0);
    Text::new(puzzle, font.clone(), colour).show(ui, rest.cut_left(rest.width() * 0.44));
    for (figure, place) in figures.into_iter().zip(rest.split::<3>(2.0)) {
        Text::new(figure, font.clone(), colour).on_the_right().show(ui, place);
    }
}
