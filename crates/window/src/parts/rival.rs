//! The paced rival: a small board of the cells that it has filled, and a lane beside the player's.

use egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use ninefold_game::{Rival, wording};

use super::race::{self, Lane};
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Text, interact};

pub(super) fn standings(ui: &mut Ui, view: &View<'_>, mut rest: Rect, rival: &Rival) {
    let (words, session) = (view.words, view.session);
    let time = session.game().elapsed(session.now());
    small_board(ui, view, rest.cut_right(rest.height()), rival);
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
    let name = if is_tall { words.rival() } else { words.paced_rival() };
    race::lanes(ui, view, rest, Lane { name, fraction, result });
}

fn small_board(ui: &mut Ui, view: &View<'_>, rect: Rect, rival: &Rival) {
    let (palette, game) = (view.palette, view.session.game());
    let (size, filled) = (game.board().size(), rival.filled(game.elapsed(view.session.now())));
    interact(ui, rect, Sense::hover()).widget_info(|| {
        let name = view.words.rival_board(filled.len(), game.board().givens().blanks().count());
        WidgetInfo::labeled(Role::Image, true, name)
    });
    ui.painter().rect(rect, 4, palette.card, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    if view.session.is_board_hidden() {
        return;
    }
    // The boxes stand a little apart, which at this size shows them better than lines would.
    let (inner, box_gap) = (rect.shrink(3.0), if rect.width() > 50.0 { 1.5 } else { 0.5 });
    let gaps = vec2(size.box_rows() as f32 - 1.0, size.box_columns() as f32 - 1.0) * box_gap;
    let pitch = (inner.size() - gaps) / size.side() as f32;
    for cell in size.cells() {
        let (row, column) = size.row_and_column(cell);
        let boxes = vec2((column / size.box_columns()) as f32, (row / size.box_rows()) as f32);
        let corner = inner.min + vec2(column as f32, row as f32) * pitch + boxes * box_gap;
        let colour = match () {
            () if game.board().is_given(cell) => palette.thin_line,
            () if filled.contains(cell) => palette.accent,
            () => continue,
        };
        ui.painter().rect_filled(
            Rect::from_min_size(corner, pitch - Vec2::splat(box_gap * 0.5)),
            1,
            colour,
        );
    }
}
