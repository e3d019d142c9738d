//! The cells as controls, to focus and to hear of.

use egui::accesskit::Action;
use egui::{Context, EventFilter, Id, Key, Memory, Popup, Role, Sense, Ui, WidgetInfo};
use ninefold_game::{Gesture, PenInput, Picture, Session};
use ninefold_grid::{Cell, CellSet};

use super::geometry::Geometry;
use crate::view::View;

/// Whether the keyboard is on some control rather than on the board.
pub(crate) fn is_focus_elsewhere(ctx: &Context, session: &Session) -> bool {
    let is_cell = |id: Id| session.board().size().cells().any(|cell| id_of(cell) == id);
    ctx.memory(Memory::focused).is_some_and(|id| !is_cell(id))
}

pub(super) fn id_of(cell: Cell) -> Id {
    Id::unique(("cell", cell.index()))
}

pub(super) fn is_covered(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some()) || Popup::is_any_open(ui.ctx())
}

/// Makes each cell a control with a name, and gives the one under the pointer.
pub(super) fn name_cells(
    ui: &mut Ui,
    view: &mut View<'_>,
    geometry: &Geometry,
    picture: &Picture,
    [faulty, filtered]: [CellSet; 2],
) -> Option<Cell> {
    let (session, pen) = (view.session, view.session.pen());
    // The board is one stop for Tab, and the arrows move within it.
    let tab_stop = pen.cursor.or(geometry.size.cell(0, 0));
    let follows_cursor = !is_focus_elsewhere(ui.ctx(), session)
        && !is_covered(ui)
        && !ui.input(|input| input.key_pressed(Key::Tab));
    let mut hovered = None;
    for cell in geometry.size.cells() {
        let sense = if Some(cell) == tab_stop { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.cell(cell), id_of(cell), sense);
        response.widget_info(|| {
            let candidates = picture.candidates.as_ref().map(|position| position.candidates(cell));
            let name = session.describe_cell(
                cell,
                candidates,
                faulty.contains(cell),
                filtered.contains(cell),
            );
            WidgetInfo::labeled(Role::Button, true, name)
        });
        if !session.board().rules().is_classic() {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_description(session.describe_clues(cell))
            });
        }
        if pen.selection.contains(cell) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        let is_cursor = pen.cursor == Some(cell);
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            view.send(PenInput::Gesture(cell, Gesture::Press));
        } else if !is_cursor && response.gained_focus() {
            view.send(PenInput::Select(Some(cell)));
        }
        if is_cursor && response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        } else if is_cursor && follows_cursor {
            response.request_focus();
        }
        hovered = hovered.or(response.hovered().then_some(cell));
    }
    hovered
}
