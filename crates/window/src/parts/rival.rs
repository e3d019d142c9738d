//! The paced rival: a small board of the cells that it has filled, and a lane beside the player's.

use egui::{Rect, Role, Sense, Ui, WidgetInfo};
use ninefold_game::{Rival, wording};

use super::race::{self, Lane};
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, interact, small_board};

pub(super) fn standings(ui: &mut Ui, view: &View<'_>, mut rest: Rect, rival: &Rival) {
    let (words, session) = (view.words, view.session);
    let time = session.game().elapsed(session.now());
    filled_cells(ui, view, rest.cut_right(rest.height()), rival);
    rest.cut_right(12.0);
    let is_tall = rest.height() > 60.0;
    if is_tall {
        let title = words.paced_rival_named(words.strength_name(rival.strength().name()));
        Text::new(&title, fonts::semibold(13.0), view.palette.ink)
            .show(ui, rest.cut_top(24.0).cut_top(18.0));
    }
    let fraction = rival.fraction_done(time);
    let result =
        rival.finished(time).map_or_else(|| race::percent(view, fraction), wording::clock_time);
    let name = words.rival();
    race::lanes(ui, view, rest, Lane { name, fraction, result });
}

fn filled_cells(ui: &mut Ui, view: &View<'_>, rect: Rect, rival: &Rival) {
    let (palette, game) = (view.palette, view.session.game());
    let (size, filled) = (game.board().size(), rival.filled(game.elapsed(view.session.now())));
    interact(ui, rect, Sense::hover()).widget_info(|| {
        let name = view.words.rival_board(filled.len(), game.board().givens().blanks().count());
        WidgetInfo::labeled(Role::Image, true, name)
    });
    small_board(ui, rect, size, |cell| match () {
        () if view.session.is_board_hidden() => None,
        () if game.board().is_given(cell) => Some(palette.thin_line),
        () => filled.contains(cell).then_some(palette.accent),
    });
}
