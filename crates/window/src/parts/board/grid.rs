//! What lies under the digits: grounds, lines, and the outline of the chosen cells.

use std::f32::consts::PI;

use egui::{Color32, CornerRadius, Stroke, StrokeKind, vec2};
use ninefold_game::Event;
use ninefold_grid::{Cell, CellSet, Size};
use ninefold_rules::Border;

use super::Painting;
use super::geometry::FRAME_RADIUS;
use crate::cut::Cut;
use crate::motion::Motion;

impl Painting<'_> {
    pub(super) fn grounds(&self, motion: &Motion, hovered: Option<Cell>) {
        let (palette, size, selection) = (self.palette, self.board.size(), self.pen.selection);
        let peers = match selection.only() {
            Some(cell) if self.picture.focus().is_empty() && self.filtered.is_empty() => {
                self.board.rules().peers(cell)
            }
            _ => CellSet::EMPTY,
        };
        for cell in size.cells() {
            let is_equal =
                self.highlighted.is_some() && self.board.digits()[cell] == self.highlighted;
            let ground = match () {
                () if (self.conflicts | self.faulty).contains(cell) => palette.conflict_tint,
                () if let Some(look) = self.picture.look_of(cell) => palette.tint_of(look),
                () if is_equal => palette.equal,
                () if self.filtered.contains(cell) => palette.filtered,
                () if selection.contains(cell) => palette.tint,
                () if hovered == Some(cell) => palette.control,
                () if peers.contains(cell) => palette.peer,
                () => palette.card,
            };
            let glow = motion
                .events()
                .map(|(event, age)| glow(size, cell, event, age))
                .fold(0.0, f32::max);
            let ground = ground.lerp_to_gamma(palette.accent, glow);
            if ground != palette.card {
                self.painter.rect_filled(
                    self.geometry.cell(cell),
                    self.geometry.corners(cell),
                    ground,
                );
            }
            self.colours(cell, ground);
        }
    }

    /// A cell's colours lie side by side. Any other ground still shows round them.
    fn colours(&self, cell: Cell, ground: Color32) {
        let colours = self.board.marks(cell).colours;
        if colours.is_empty() {
            return;
        }
        let is_framed =
            ![self.palette.card, self.palette.peer, self.palette.control].contains(&ground);
        let rect = self.geometry.cell(cell).shrink(if is_framed {
            self.geometry.pitch * 0.1
        } else {
            0.0
        });
        let round = self.geometry.corners(cell);
        let last = colours.len() - 1;
        for ((at, colour), stripe) in colours.iter().enumerate().zip(rect.tiles(last + 1, 1, 0.0)) {
            let (left, right) = (u8::from(at == 0), u8::from(at == last));
            let corners = CornerRadius {
                nw: round.nw * left,
                sw: round.sw * left,
                ne: round.ne * right,
                se: round.se * right,
            };
            self.painter.rect_filled(stripe, corners, self.palette.colours[colour.index()]);
        }
        // A red digit is too faint on the colours.
        if (self.conflicts | self.faulty).contains(cell) {
            self.painter.rect_filled(rect.shrink(self.geometry.pitch * 0.1), 4, ground);
        }
    }

    pub(super) fn lines(&self) {
        let (geometry, size) = (self.geometry, self.board.size());
        for (rank, is_upright) in (1..size.side()).flat_map(|rank| [(rank, false), (rank, true)]) {
            let line =
                geometry.line(&Border { is_upright, rank, span: 0..size.side() }, geometry.thin);
            self.painter.rect_filled(line, 0, self.palette.thin_line);
        }
        for border in self.board.rules().borders() {
            self.painter.rect_filled(
                geometry.line(border, geometry.thick),
                0,
                self.palette.thick_line,
            );
        }
        let frame = Stroke::new(geometry.thick, self.palette.thick_line);
        self.painter.rect_stroke(
            geometry.grid.expand(geometry.thin),
            FRAME_RADIUS + 1,
            frame,
            StrokeKind::Inside,
        );
    }

    /// One line goes round the chosen cells, and none between them.
    pub(super) fn selection(&self) {
        let (geometry, selection) = (self.geometry, self.pen.selection);
        let width = geometry.thick + geometry.thin;
        if let Some(cell) = selection.only() {
            let (rect, stroke) = (
                geometry.cell(cell).expand(geometry.thin),
                Stroke::new(width, self.palette.accent),
            );
            self.painter.rect_stroke(
                rect,
                geometry.corners(cell).at_least(4),
                stroke,
                StrokeKind::Inside,
            );
            return;
        }
        for cell in selection {
            let (row, column) = geometry.size.row_and_column(cell);
            let is_chosen = |down: isize, right: isize| {
                let place = row.checked_add_signed(down).zip(column.checked_add_signed(right));
                let neighbour = place.and_then(|(row, column)| geometry.size.cell(row, column));
                neighbour.is_some_and(|neighbour| selection.contains(neighbour))
            };
            let rect = geometry.cell(cell).expand(geometry.thin);
            let sides = [
                (is_chosen(-1, 0), { rect }.cut_top(width)),
                (is_chosen(1, 0), { rect }.cut_bottom(width)),
                (is_chosen(0, -1), { rect }.cut_left(width)),
                (is_chosen(0, 1), { rect }.cut_right(width)),
            ];
            for (_, side) in sides.into_iter().filter(|&(is_shared, _)| !is_shared) {
                self.painter.rect_filled(side, 1, self.palette.accent);
            }
        }
    }
}

/// How brightly an event lights a cell: a pulse that travels out from the digit that caused it.
fn glow(size: Size, cell: Cell, event: Event, age: f32) -> f32 {
    let (origin, crossing_seconds, pulse_seconds, peak) = match event {
        Event::Completed(origin, house) if house.contains(cell) => (origin, 0.4, 0.45, 0.2),
        Event::Won(origin) => (origin, 0.9, 0.6, 0.34),
        Event::Completed(..) | Event::Entered(_) => return 0.0,
    };
    let [here, there] = [cell, origin]
        .map(|cell| size.row_and_column(cell))
        .map(|(row, column)| vec2(column as f32, row as f32));
    let delay = (here - there).length() / size.side() as f32 * crossing_seconds;
    let phase = (age - delay) / pulse_seconds;
    if (0.0..1.0).contains(&phase) { (phase * PI).sin() * peak } else { 0.0 }
}
