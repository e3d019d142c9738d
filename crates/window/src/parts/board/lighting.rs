//! Outlines the cells of the phrase that the pointer is on.

use egui::{Color32, Id, Stroke, StrokeKind, Ui};
use ninefold_grid::CellSet;

use super::geometry::Geometry;

fn id() -> Id {
    Id::unique("lit cells")
}

/// Lights some cells in the next frame, since the board is drawn before the words.
pub(crate) fn light(ui: &Ui, cells: CellSet, colour: Color32) {
    ui.data_mut(|data| data.insert_temp(id(), (cells, colour)));
    if ui.data(|data| data.get_temp(id().with("shown"))) != Some(cells) {
        ui.ctx().request_repaint();
    }
}

pub(super) fn paint(ui: &Ui, geometry: &Geometry) {
    let (cells, colour): (CellSet, Color32) =
        ui.data_mut(|data| data.remove_temp(id())).unwrap_or_default();
    ui.data_mut(|data| data.insert_temp(id().with("shown"), cells));
    for cell in cells {
        ui.painter().rect_stroke(
            geometry.cell(cell).shrink(1.0),
            5,
            Stroke::new(geometry.thick * 1.5, colour),
            StrokeKind::Inside,
        );
    }
}
