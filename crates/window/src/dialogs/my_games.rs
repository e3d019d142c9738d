//! The stored games: those to resume, those to review, and what they add up to.

use egui::{Context, Ui, vec2};
use ninefold_game::{Command, Date, Input, Summary, wording};

use super::{calendar, frame, statistics};
use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{TOUCH, fonts};
use crate::view::{Request, View, region};
use crate::widgets::{Button, Emphasis, Row, Text, control_strip, segmented, small_board, strip};

const HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GamesTab {
    Unfinished,
    Finished,
    /// With a day of the month on show.
    /// The month, and whether it is that of the variants.
    Dailies(Date, bool),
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
        let dailies = if let GamesTab::Dailies(..) = *tab {
            *tab
        } else {
            GamesTab::Dailies(view.session.today(), false)
        };
        let tabs = [
            (GamesTab::Unfinished, words.unfinished()),
            (GamesTab::Finished, words.finished()),
            (dailies, words.dailies()),
            (GamesTab::Statistics, words.statistics()),
        ];
        *tab = segmented(ui, &tabs, *tab).unwrap_or(*tab);
        ui.add_space(10.0);
        match tab {
            _ if !history.is_known() => frame::empty_list(ui, HEIGHT, words.reading_games()),
            GamesTab::Unfinished => list(ui, view, history.unfinished(), words.unfinished_none()),
            GamesTab::Finished => list(ui, view, history.finished(), words.finished_none()),
            GamesTab::Dailies(month, of_variants) => frame::pane(ui, HEIGHT, "dailies", |ui| {
                calendar::show(ui, view, month, of_variants)
            }),
            GamesTab::Statistics => {
                frame::pane(ui, HEIGHT, "statistics", |ui| statistics::show(ui, view))
            }
        }
        footnote(ui, view);
        match frame::buttons(ui, &[words.back_up(), words.merge_backup(), words.close()]) {
            Some(0) => view.run(Command::BackUp),
            Some(1) => view.run(Command::MergeBackup),
            pressed => is_closed = pressed.is_some(),
        }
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
    let games = Vec::from_iter(games);
    if games.is_empty() {
        return frame::empty_list(ui, HEIGHT, if_none);
    }
    frame::list(ui, HEIGHT, if_none, (games.len(), Row::HEIGHT), |ui, visible| {
        for game in &games[visible] {
            let rect = strip(ui, Row::HEIGHT);
            row(&mut region(ui, &game.name, rect), view, game);
        }
    });
}

fn row(ui: &mut Ui, view: &mut View<'_>, game: &Summary) {
    let (words, palette, mut rest) = (view.words, view.palette, ui.max_rect());
    let bin = rest.cut_right(TOUCH).centred(vec2(TOUCH, TOUCH));
    let (title, note) = (wording::stored_game(game, words), wording::standing(game, words));
    let day = game
        .particulars
        .last_played
        .filter(|_| rest.width() > 320.0)
        .map(|day| wording::day(day, words));
    let day = day.unwrap_or_default();
    let response =
        region(ui, "open", rest).add(Row::new(&title, &note).aside(&day).in_list().indented(44.0));
    small_board(ui, response.rect.shrink(4.0).cut_left(46.0), game.size(), |cell| {
        match game.puzzle.givens()[cell] {
            Some(_) => Some(palette.muted),
            None => game.digits[cell].map(|_| palette.accent.lerp_to_gamma(palette.card, 0.45)),
        }
    });
    if response.clicked() {
        view.request(Request::CloseDialog);
        view.send(Input::chosen(game));
    }
    let name = words.delete_game(&title);
    if Button::new(words.delete())
        .named(&name)
        .with_icon(Icon::Bin)
        .emphasis(Emphasis::Quiet)
        .show(ui, bin)
    {
        view.send(Input::Delete(game.name.clone()));
    }
}

/// The way to undo a deletion, or else a warning that the browser may delete them all.
fn footnote(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    if let Some(game) = view.session.last_deleted() {
        let (mut row, undo) =
            (control_strip(ui), Button::new(words.undo()).emphasis(Emphasis::Link));
        let place = row.cut_right(undo.width(ui));
        Text::note(ui, &words.game_deleted(wording::stored_game(game, words))).show(ui, row);
        if undo.show(&mut region(ui, "undo", place), place) {
            view.send(Input::Undelete);
        }
    } else if view.web_page.is_some_and(|page| !page.is_storage_kept) {
        ui.add_space(8.0);
        ui.add(Text::new(words.storage_may_go(), fonts::regular(12.5), view.palette.leap));
    }
}
