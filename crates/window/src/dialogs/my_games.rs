//! The stored games: those to resume, those to review, and what they add up to.

use egui::{Context, Rect, ScrollArea, Ui, vec2};
use ninefold_game::{Summary, wording};

use super::{frame, statistics};
use crate::keys::scroll_by_page;
use crate::look::fonts;
use crate::view::{Request, View, region};
use crate::widgets::{CONTROL_HEIGHT, Row, Text, segmented, strip};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shelf {
    Unfinished,
    Finished,
    Statistics,
}

pub(super) fn show(ctx: &Context, view: &mut View<'_>, shelf: &mut Shelf) {
    let (words, history) = (view.words, view.session.history());
    if history.is_reading() {
        ctx.request_repaint_after_secs(0.03);
    }
    let mut is_closed = false;
    let is_waved_away = frame::modal(ctx, "my games", words.my_games(), 520.0, |ui| {
        frame::heading(ui, words.my_games());
        let shelves = [
            (Shelf::Unfinished, words.unfinished()),
            (Shelf::Finished, words.finished()),
            (Shelf::Statistics, words.statistics()),
        ];
        let rect = strip(ui, CONTROL_HEIGHT);
        *shelf = segmented(ui, rect, &shelves, *shelf).unwrap_or(*shelf);
        ui.add_space(10.0);
        let rect = strip(ui, (ctx.content_rect().height() - 250.0).clamp(100.0, 440.0));
        let body = &mut region(ui, "shelf", rect.expand2(vec2(4.0, 0.0)));
        match shelf {
            _ if !history.is_known() => say(body, view, rect, words.reading_games()),
            Shelf::Unfinished => {
                list(body, view, &history.unfinished().collect::<Vec<_>>(), *shelf)
            }
            Shelf::Finished => list(body, view, &history.finished().collect::<Vec<_>>(), *shelf),
            Shelf::Statistics => {
                ScrollArea::vertical().auto_shrink(false).show(body, |ui| {
                    scroll_by_page(ui, rect.height());
                    statistics::show(ui, view);
                });
            }
        }
        is_closed = frame::buttons(ui, &[words.close()]).is_some();
    });
    if is_closed || is_waved_away {
        view.request(Request::CloseDialog);
    }
}

/// Only the rows in sight are made, so the length of the list costs nothing.
fn list(ui: &mut Ui, view: &mut View<'_>, games: &[&Summary], shelf: Shelf) {
    let (words, rect, is_finished) = (view.words, ui.max_rect(), shelf == Shelf::Finished);
    if games.is_empty() {
        return say(
            ui,
            view,
            rect,
            if is_finished { words.finished_none() } else { words.unfinished_none() },
        );
    }
    let area = ScrollArea::vertical().id_salt(is_finished).auto_shrink(false);
    area.show_rows(ui, Row::HEIGHT, games.len(), |ui, visible| {
        scroll_by_page(ui, rect.height());
        for game in &games[visible] {
            let (title, note) = (wording::stored_game(game, words), wording::standing(game, words));
            let day = game
                .particulars
                .last_played
                .map(|day| wording::day(day, words))
                .unwrap_or_default();
            let place = strip(ui, Row::HEIGHT).shrink2(vec2(4.0, 0.0)).translate(vec2(0.0, 3.0));
            if Row::new(&title, &note).aside(&day).show(&mut region(ui, &game.name, place), place) {
                view.request(Request::CloseDialog);
                view.send(game.opening());
            }
        }
    });
}

fn say(ui: &mut Ui, view: &View<'_>, rect: Rect, words: &str) {
    let place = rect.shrink2(vec2(24.0, 0.0)).with_min_y(rect.center().y - 20.0);
    Text::new(words, fonts::regular(14.0), view.palette.muted).centred().show_wrapped(ui, place);
}
