//! Digits and notes.

use egui::{FontId, Pos2, Shape, Stroke, vec2};
use ninefold_game::Candidate;
use ninefold_grid::{Cell, Digit, DigitSet};

use super::Painting;
use crate::look::fonts;
use crate::look::glyphs::Glyphs;

const MAGNIFIED_STEP: f32 = 1.12;

/// Notes of one size, plain and picked out.
struct NoteGlyphs {
    size: f32,
    plain: Glyphs,
    bold: Glyphs,
}

impl Painting<'_> {
    pub(super) fn glyphs(&self, mut font: FontId) -> Glyphs {
        // A pinch passes through every size, and each that is used stays in the font's texture.
        if self.geometry.is_magnified() {
            font.size = MAGNIFIED_STEP.powf(font.size.log(MAGNIFIED_STEP).floor());
        }
        Glyphs::new(&self.painter, self.board.size(), self.symbols, &font)
    }

    pub(super) fn digit_size(&self) -> f32 {
        let pitch = self.geometry.pitch;
        let share = if self.is_large {
            0.72
        } else if pitch < 50.0 {
            0.6
        } else {
            0.53
        };
        (pitch * share).round()
    }

    pub(super) fn note_size(&self) -> f32 {
        let comfortable = if self.is_large { f32::MAX } else { self.geometry.pitch * 0.14 + 5.0 };
        (self.geometry.note_room().min_elem() * 0.95).min(comfortable).round()
    }

    fn note_glyphs(&self, size: f32) -> NoteGlyphs {
        NoteGlyphs {
            size,
            plain: self.glyphs(fonts::medium(size)),
            bold: self.glyphs(fonts::semibold(size)),
        }
    }

    pub(super) fn contents(&self) {
        let (palette, geometry) = (self.palette, self.geometry);
        let givens = self.glyphs(fonts::semibold(self.digit_size()));
        let entries = self.glyphs(fonts::regular(self.digit_size())).hollow();
        let notes = [f32::MAX, geometry.crowded_note_size(), geometry.corner_note_size()]
            .map(|room| self.note_glyphs(self.note_size().min(room).round()));
        let mut shapes = Vec::new();
        for cell in self.board.size().cells() {
            let is_wrong = (self.conflicts | self.faulty).contains(cell);
            shapes.extend(self.flags(cell));
            let Some(digit) = self.board.digits()[cell] else {
                self.notes(&mut shapes, cell, &notes);
                continue;
            };
            let (glyphs, colour) = if self.board.is_given(cell) {
                (&givens, palette.ink)
            } else {
                (&entries, palette.entry)
            };
            let colour =
                if is_wrong { palette.conflict } else { glyphs.plain(digit, colour, palette) };
            shapes.push(glyphs.shape(digit, geometry.cell(cell).center(), colour));
        }
        self.painter.extend(shapes);
    }

    fn notes(&self, shapes: &mut Vec<Shape>, cell: Cell, [roomy, tight, rim]: &[NoteGlyphs; 3]) {
        let (palette, geometry, marks) = (self.palette, self.geometry, self.board.marks(cell));
        let (centre, corner, struck) = match &self.picture.candidates {
            _ if self.shows_placement_in(cell) => return,
            Some(position) => (position.candidates(cell), DigitSet::EMPTY, DigitSet::EMPTY),
            // A player who keeps no notes still has to see what a hint has ruled out.
            None if marks.centre.is_empty() => {
                (marks.centre, marks.corner, self.still_telling(cell, marks.struck))
            }
            None => (marks.centre, marks.corner, DigitSet::EMPTY),
        };
        let is_crowded = !corner.is_empty() && !(centre | struck).is_empty();
        let glyphs = if is_crowded { tight } else { roomy };
        let middle = |digit| {
            if is_crowded { geometry.crowded_note(cell, digit) } else { geometry.note(cell, digit) }
        };
        let ink = if marks.colours.is_empty() { palette.muted } else { palette.ink };
        let mut note = |digit: Digit, place: Pos2, glyphs: &NoteGlyphs, is_corner: bool| {
            if self.highlighted == Some(digit) {
                shapes.push(Shape::circle_filled(place, glyphs.size * 0.64, palette.equal));
                shapes.push(glyphs.bold.shape(
                    digit,
                    place,
                    glyphs.bold.plain(digit, palette.ink, palette),
                ));
            } else {
                let (glyphs, colour) =
                    if is_corner { (&glyphs.bold, palette.entry) } else { (&glyphs.plain, ink) };
                shapes.push(glyphs.shape(digit, place, glyphs.plain(digit, colour, palette)));
            }
        };
        for digit in
            centre.iter().filter(|&digit| !self.is_drawn_by_coach(Candidate::new(cell, digit)))
        {
            note(digit, middle(digit), glyphs, false);
        }
        for digit in corner {
            note(digit, geometry.corner_note(cell, digit, rim.size), rim, true);
        }
        for digit in struck {
            let (place, reach) = (middle(digit), vec2(1.0, -1.0) * glyphs.size * 0.42);
            shapes.push(glyphs.plain.shape(digit, place, palette.muted));
            shapes.push(Shape::line_segment(
                [place - reach, place + reach],
                Stroke::new(1.0, palette.muted),
            ));
        }
    }

    /// The struck candidates that the digits on the board do not rule out anyway.
    fn still_telling(&self, cell: Cell, struck: DigitSet) -> DigitSet {
        struck.iter().filter(|&digit| !self.board.digits().sees(cell, digit)).collect()
    }

    /// Not everyone can see red. A clash gets a corner, and what is known to be wrong a bar.
    fn flags(&self, cell: Cell) -> impl Iterator<Item = Shape> {
        let (rect, inset) = (self.geometry.cell(cell), self.geometry.thick + 1.5);
        let leg = (self.geometry.pitch * 0.17).max(5.0);
        let corner = self.conflicts.contains(cell).then(|| {
            let corner = rect.right_top() + vec2(-inset, inset);
            let corners = vec![corner - vec2(leg, 0.0), corner, corner + vec2(0.0, leg)];
            Shape::convex_polygon(corners, self.palette.conflict, Stroke::NONE)
        });
        let bar = self.faulty.contains(cell).then(|| {
            let (foot, reach) =
                (rect.center_bottom() - vec2(0.0, inset + leg * 0.3), vec2(leg * 1.3, 0.0));
            Shape::line_segment(
                [foot - reach, foot + reach],
                Stroke::new(self.geometry.thick, self.palette.conflict),
            )
        });
        corner.into_iter().chain(bar)
    }
}
