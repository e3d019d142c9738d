//! The stored games: those to resume, those to review, and what they add up to.

use egui::{Context, Ui};
use ninefold_game::{Input, Summary, wording};

use super::{frame, statistics};
use crate::view::{Request, View};
use crate::widgets::{Row, named, segmented};

const HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GamesTab {
    Unfinished,
    Finished,
    Statistics,
}

pub(super) fn show(ctx: &Context, view: &mut View<'_>, tab: &mut GamesTab) {
    let (words, history) = (view.words, view.session.history());
    if history.is_reading() {
        ctx.request_repaint_after_secs(0.03);
    }
    let mut is_closed = false;
    let is_waved_away = frame::modal(ctx, "my games", words.my_games(), 520.0, |ui| {
        frame::heading(ui, words.my_games());
        let tabs = [
            (GamesTab::Unfinished, words.unfinished()),
            (GamesTab::Finished, words.finished()),
            (GamesTab::Statistics, words.statistics()),
        ];
        *tab = segmented(ui, &tabs, *tab).unwrap_or(*tab);
        ui.add_space(10.0);
        match tab {
            _ if !history.is_known() => frame::empty_list(ui, HEIGHT, words.reading_games()),
            GamesTab::Unfinished => list(ui, view, history.unfinished(), words.unfinished_none()),
            GamesTab::Finished => list(ui, view, history.finished(), words.finished_none()),
            GamesTab::Statistics => {
                frame::pane(ui, HEIGHT, "statistics", |ui| statistics::show(ui, view))
            }
        }
        is_closed = frame::buttons(ui, &[words.close()]).is_some();
    });
    if is_closed || is_waved_away {
        view.request(Request::CloseDialog);
    }
}

fn list<'a>(
    ui: &mut Ui,
    view: &mut View<'_>,
    games: impl Iterator<Item = &'a Summary>,
    if_none: &str,
) {
    let (words, games) = (view.words, Vec::from_iter(games));
    if games.is_empty() {
        return frame::empty_list(ui, HEIGHT, if_none);
    }
    frame::list(ui, HEIGHT, if_none, (games.len(), Row::HEIGHT), |ui, visible| {
        for game in &games[visible] {
            let (title, note) = (wording::stored_game(game, words), wording::standing(game, words));
            let day = game
                .particulars
                .last_played
                .map(|day| wording::day(day, words))
                .unwrap_or_default();
            if named(ui, &game.name, |ui| ui.add(Row::new(&title, &note).aside(&day))).clicked() {
                view.request(Request::CloseDialog);
                view.send(Input::chosen(game));
            }
        }
    });
}
