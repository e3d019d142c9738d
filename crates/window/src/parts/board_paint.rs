//! Paints a board: grounds, lines, digits and pencil marks.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::{Color32, FontId, Galley, Painter, Pos2, Shape, Stroke, StrokeKind, vec2};
use ninefold_game::{Board, Event};
use ninefold_grid::{Cell, Digit, Size};

use super::board_geometry::{FRAME_RADIUS, Geometry};
use crate::look::{Palette, fonts};
use crate::motion::Motion;

pub(super) struct Painting<'a> {
    pub(super) painter: &'a Painter,
    pub(super) palette: &'a Palette,
    pub(super) geometry: &'a Geometry,
    pub(super) board: &'a Board,
    pub(super) selection: Option<Cell>,
}

impl Painting<'_> {
    pub(super) fn paint(&self, motion: &Motion, hovered: Option<Cell>) {
        let conflicts: Vec<bool> =
            self.board.size().cells().map(|cell| self.board.is_in_conflict(cell)).collect();
        self.grounds(&conflicts, motion, hovered);
        self.lines();
        self.contents(&conflicts);
        if let Some(cell) = self.selection {
            let stroke = Stroke::new(self.geometry.thick + self.geometry.thin, self.palette.accent);
            self.painter.rect_stroke(
                self.geometry.cell(cell).expand(self.geometry.thin),
                self.geometry.corners(cell).at_least(4),
                stroke,
                StrokeKind::Inside,
            );
        }
    }

    fn chosen_digit(&self) -> Option<Digit> {
        self.selection.and_then(|cell| self.board.digits()[cell])
    }

    fn grounds(&self, conflicts: &[bool], motion: &Motion, hovered: Option<Cell>) {
        let (palette, size) = (self.palette, self.board.size());
        let peers = self.selection.map_or(&[][..], |cell| size.layout().peers(cell));
        for cell in size.cells() {
            let is_equal =
                self.chosen_digit().is_some() && self.board.digits()[cell] == self.chosen_digit();
            let ground = match () {
                () if conflicts[cell.index()] => palette.conflict_tint,
                () if is_equal => palette.equal,
                () if self.selection == Some(cell) || hovered == Some(cell) => palette.tint,
                () if peers.contains(&cell) => palette.peer,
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
        }
    }

    fn lines(&self) {
        let (geometry, size) = (self.geometry, self.board.size());
        for rank in 1..size.side() {
            for line in geometry.lines(rank, geometry.thin) {
                self.painter.rect_filled(line, 0, self.palette.thin_line);
            }
        }
        for rank in 1..size.side() {
            let lines = geometry
                .lines(rank, geometry.thick)
                .into_iter()
                .zip([size.box_rows(), size.box_columns()]);
            for (line, _) in lines.filter(|(_, box_extent)| rank % box_extent == 0) {
                self.painter.rect_filled(line, 0, self.palette.thick_line);
            }
        }
        let frame = Stroke::new(geometry.thick, self.palette.thick_line);
        self.painter.rect_stroke(
            geometry.grid.expand(geometry.thin),
            FRAME_RADIUS + 1,
            frame,
            StrokeKind::Inside,
        );
    }

    fn contents(&self, conflicts: &[bool]) {
        let (palette, geometry, size) = (self.palette, self.geometry, self.board.size());
        let digit_size = (geometry.pitch * if geometry.pitch < 50.0 { 0.6 } else { 0.53 }).round();
        let note_size =
            (geometry.note_room().min_elem() * 0.95).min(geometry.pitch * 0.14 + 5.0).round();
        let glyphs = |font: FontId| Glyphs::new(self.painter, size, &font);
        let (givens, entries) =
            (glyphs(fonts::semibold(digit_size)), glyphs(fonts::regular(digit_size)));
        let (notes, bold_notes) =
            (glyphs(fonts::medium(note_size)), glyphs(fonts::semibold(note_size)));
        let mut shapes = Vec::new();
        for cell in size.cells() {
            let rect = geometry.cell(cell);
            let Some(digit) = self.board.digits()[cell] else {
                for digit in self.board.notes(cell) {
                    let place = geometry.note(rect, digit);
                    if self.chosen_digit() == Some(digit) {
                        shapes.push(Shape::circle_filled(place, note_size * 0.64, palette.equal));
                        shapes.push(bold_notes.shape(digit, place, palette.ink));
                    } else {
                        shapes.push(notes.shape(digit, place, palette.muted));
                    }
                }
                continue;
            };
            let (glyphs, colour) = if self.board.is_given(cell) {
                (&givens, palette.ink)
            } else {
                (&entries, palette.entry)
            };
            let is_conflict = conflicts[cell.index()];
            shapes.push(glyphs.shape(
                digit,
                rect.center(),
                if is_conflict { palette.conflict } else { colour },
            ));
            if is_conflict {
                shapes.push(self.conflict_flag(cell));
            }
        }
        self.painter.extend(shapes);
    }

    /// Not everyone can see red.
    fn conflict_flag(&self, cell: Cell) -> Shape {
        let inset = self.geometry.thick + 1.5;
        let corner = self.geometry.cell(cell).right_top() + vec2(-inset, inset);
        let leg = (self.geometry.pitch * 0.17).max(5.0);
        let corners = vec![corner - vec2(leg, 0.0), corner, corner + vec2(0.0, leg)];
        Shape::convex_polygon(corners, self.palette.conflict, Stroke::NONE)
    }
}

/// How brightly an event lights a cell: a pulse that travels out from the digit that caused it.
fn glow(size: Size, cell: Cell, event: Event, age: f32) -> f32 {
    let (origin, crossing_seconds, pulse_seconds, peak) = match event {
        Event::Completed(origin, house) if house.cells().contains(&cell) => {
            (origin, 0.4, 0.45, 0.2)
        }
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

/// Every digit in one font, laid out once a frame: a full 16×16 shows four thousand of them.
struct Glyphs {
    galleys: Vec<Arc<Galley>>,
    /// From the top of the line to the middle of a figure's ink.
    middle: f32,
}

impl Glyphs {
    fn new(painter: &Painter, size: Size, font: &FontId) -> Self {
        let lay_out = |digit: Digit| {
            painter.layout_no_wrap(digit.to_string(), font.clone(), Color32::PLACEHOLDER)
        };
        let galleys: Vec<Arc<Galley>> = size.digits().iter().map(lay_out).collect();
        Self { middle: galleys[0].mesh_bounds.center().y, galleys }
    }

    fn shape(&self, digit: Digit, centre: Pos2, colour: Color32) -> Shape {
        let galley = &self.galleys[digit.index()];
        Shape::galley(centre - vec2(galley.size().x / 2.0, self.middle), Arc::clone(galley), colour)
    }
}
