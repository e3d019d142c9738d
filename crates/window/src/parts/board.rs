//! The board as something to click, touch and focus.

use egui::{Context, CursorIcon, EventFilter, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{Input, Phase, Session, wording};
use ninefold_grid::Cell;

use super::board_geometry::Geometry;
use super::board_paint::Painting;
use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{CARD_RADIUS, fonts};
use crate::motion::Motion;
use crate::view::View;
use crate::widgets::{Text, card, focus_ring, interact};

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, motion: &Motion) {
    let (board, selection) = (view.session.game().board(), view.session.selection());
    let geometry = Geometry::new(ui.max_rect(), board.size(), ui.pixels_per_point());
    card(ui, ui.max_rect());
    if view.session.game().phase() == Phase::Paused {
        return veil(ui, view, ui.max_rect());
    }
    let hovered = sense_cells(ui, view, &geometry);
    Painting {
        painter: ui.painter(),
        palette: view.palette,
        geometry: &geometry,
        board,
        selection,
    }
    .paint(motion, hovered);
}

/// Whether the keyboard is on some control rather than on the board.
pub(crate) fn is_focus_elsewhere(ctx: &Context, session: &Session) -> bool {
    let is_cell = |id: Id| session.game().board().size().cells().any(|cell| id_of(cell) == id);
    ctx.memory(egui::Memory::focused).is_some_and(|id| !is_cell(id))
}

fn id_of(cell: Cell) -> Id {
    Id::unique(("cell", cell.index()))
}

/// Gives the cell under the pointer.
fn sense_cells(ui: &mut Ui, view: &mut View<'_>, geometry: &Geometry) -> Option<Cell> {
    let (session, words) = (view.session, view.words);
    // The board is one stop for Tab, and the arrows move within it.
    let tab_stop = session.selection().or(geometry.size.cell(0, 0));
    let follows_selection = !is_focus_elsewhere(ui.ctx(), session)
        && ui.memory(|memory| memory.top_modal_layer().is_none());
    let mut hovered = None;
    for cell in geometry.size.cells() {
        let is_chosen = session.selection() == Some(cell);
        let response = ui.interact(
            geometry.cell(cell),
            id_of(cell),
            if Some(cell) == tab_stop { Sense::click() } else { Sense::CLICK },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                wording::cell(session.game().board(), cell, words),
            )
        });
        let is_pressed = response.clicked() || response.is_pointer_button_down_on();
        if !is_chosen && (is_pressed || response.gained_focus()) {
            ui.memory_mut(egui::Memory::stop_text_input);
            view.send(Input::Select(Some(cell)));
        }
        if is_chosen && response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        } else if is_chosen
            && follows_selection
            && !ui.input(|input| input.key_pressed(egui::Key::Tab))
        {
            response.request_focus();
        }
        hovered = hovered.or(response.hovered().then_some(cell));
    }
    hovered
}

/// What stands in for the board during a pause.
fn veil(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let (words, palette) = (view.words, view.palette);
    let response = interact(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words.paused()));
    focus_ring(ui, &response, CARD_RADIUS);
    let mut middle = rect.centred(vec2(rect.width(), 170.0));
    let disc = middle.cut_top(96.0).center();
    ui.painter().circle_filled(
        disc,
        44.0,
        if response.hovered() { palette.equal } else { palette.tint },
    );
    Icon::Play.paint(ui.painter(), disc, 19.0, palette.accent);
    Text::new(words.paused(), fonts::semibold(24.0), palette.ink)
        .centred()
        .paint(ui, middle.cut_top(50.0));
    Text::new(words.click_to_resume(), fonts::regular(14.0), palette.muted)
        .centred()
        .paint(ui, middle);
    if response.clicked() {
        view.send(Input::Resume);
    }
}
