//! Digits and notes.

use std::collections::BTreeMap;

use egui::{FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use ninefold_game::{Candidate, Tool};
use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_text::Symbols;

use super::Painting;
use super::note_places::{Notes, Room};
use crate::look::fonts;
use crate::look::glyphs::Glyphs;

const MAGNIFIED_STEP: f32 = 1.12;

/// Notes plain and picked out, by their size in half points. Each size is laid out once a frame.
type NoteGlyphs = BTreeMap<u32, [Glyphs; 2]>;

impl Painting<'_> {
    pub(super) fn glyphs(&self, font: FontId) -> Glyphs {
        Glyphs::new(&self.painter, self.board.size(), self.symbols, &self.stepped(font))
    }

    /// A pinch passes through every size, and each that is used stays in the font's texture.
    pub(super) fn stepped(&self, mut font: FontId) -> FontId {
        if self.geometry.is_magnified() {
            font.size = MAGNIFIED_STEP.powf(font.size.log(MAGNIFIED_STEP).floor());
        }
        font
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

    pub(super) fn contents(&self) {
        let (palette, geometry) = (self.palette, self.geometry);
        let givens = self.glyphs(fonts::semibold(self.digit_size()));
        let entries = self.glyphs(fonts::regular(self.digit_size())).hollow();
        let mut notes = NoteGlyphs::new();
        let mut shapes = Vec::new();
        for cell in self.board.size().cells() {
            let is_wrong = (self.conflicts | self.faulty).contains(cell);
            shapes.extend(self.flags(cell));
            let Some(digit) = self.board.digits()[cell] else {
                self.notes(&mut shapes, cell, &mut notes);
                continue;
            };
            let (glyphs, colour) = if self.board.is_given(cell) {
                (&givens, palette.ink)
            } else if self.on_trial.contains(cell) {
                shapes.extend(self.dots_under(cell));
                (&entries, palette.parts[0])
            } else {
                (&entries, palette.entry)
            };
            let colour =
                if is_wrong { palette.conflict } else { glyphs.plain(digit, colour, palette) };
            shapes.push(glyphs.shape(digit, geometry.cell(cell).center(), colour));
        }
        self.painter.extend(shapes);
    }

    /// The digits over a picture, each small in a corner so that both can be read.
    pub(super) fn tags(&self) {
        let (palette, side) = (self.palette, (self.geometry.pitch * 0.4).round());
        let glyphs = self.glyphs(fonts::semibold((side * 0.85).round()));
        for (cell, digit) in self.board.digits().filled() {
            let colour = match () {
                () if (self.conflicts | self.faulty).contains(cell) => palette.conflict,
                () if self.board.is_given(cell) => palette.ink,
                () => palette.entry,
            };
            // A given is on a dark square, and an entry on a light disc.
            let (ground, ink, radius) = match self.board.is_given(cell) {
                true => (colour, palette.card, 2.0),
                false => (palette.card, colour, side / 2.0),
            };
            let tag = Rect::from_min_size(self.geometry.cell(cell).min, Vec2::splat(side));
            self.painter.rect(tag, radius, ground, Stroke::new(1.0, colour), StrokeKind::Inside);
            self.painter.add(glyphs.shape(digit, tag.center(), ink));
        }
    }

    fn dots_under(&self, cell: Cell) -> Vec<Shape> {
        let (rect, pitch) = (self.geometry.cell(cell), self.geometry.pitch);
        let ends = [0.3, 0.71].map(|across| rect.lerp_inside([across, 0.84]));
        Shape::dotted_line(&ends, self.palette.parts[0], pitch * 0.1, (pitch * 0.022).max(0.8))
    }

    fn notes(&self, shapes: &mut Vec<Shape>, cell: Cell, glyphs: &mut NoteGlyphs) {
        let (palette, geometry, marks) = (self.palette, self.geometry, self.board.marks(cell));
        let is_spread = self.spread.contains(cell);
        // A player who keeps no notes still has to see what a hint has ruled out.
        let struck = if marks.centre.is_empty() && !marks.struck.is_empty() {
            marks.struck & self.board.allowed(cell)
        } else {
            DigitSet::EMPTY
        };
        let (centre, corner, struck) = match &self.picture.candidates {
            _ if self.shows_placement_in(cell) => return,
            Some(position) => (position.candidates(cell), DigitSet::EMPTY, DigitSet::EMPTY),
            None if self.pen.tool == Some(Tool::Draw) => {
                (self.board.drawable(cell), DigitSet::EMPTY, struck)
            }
            None if is_spread => (marks.centre | marks.corner, DigitSet::EMPTY, struck),
            None => (marks.centre, marks.corner, struck),
        };
        let middle = centre | struck;
        if (middle | corner).is_empty() {
            return;
        }
        let mut room = self.room(cell);
        let corners = room.corners(corner);
        let middle = match is_spread || self.are_notes_fixed {
            true if corner.is_empty() => Notes {
                size: self.note_size(),
                places: middle.iter().map(|it| (it, geometry.note(cell, it))).collect(),
            },
            true => room.squeezed(geometry, cell, middle),
            false => room.gathered(middle),
        };
        let ink = if marks.colours.is_empty() { palette.muted } else { palette.ink };
        for (Notes { size, places }, is_corner) in
            [(middle, false), (corners, true)].into_iter().filter(|it| !it.0.places.is_empty())
        {
            let size = size.max(2.0);
            let [plain, bold] = glyphs.entry((size * 2.0) as u32).or_insert_with(|| {
                [fonts::medium(size), fonts::semibold(size)].map(|it| self.glyphs(it))
            });
            let is_own = |&(digit, _): &(Digit, Pos2)| {
                is_corner || !self.is_drawn_over(Candidate::new(cell, digit))
            };
            for (digit, place) in places.into_iter().filter(is_own) {
                let (glyphs, colour) = if !is_corner && struck.contains(digit) {
                    let reach = vec2(1.0, -1.0) * size * 0.42;
                    shapes.push(Shape::line_segment(
                        [place - reach, place + reach],
                        Stroke::new(1.0, palette.muted),
                    ));
                    (&*plain, palette.muted)
                } else if self.highlighted == Some(digit) {
                    // Notes that stand side by side leave little room for a disc.
                    let share = if is_spread || self.are_notes_fixed { 0.6 } else { 0.45 };
                    shapes.insert(0, Shape::circle_filled(place, size * share, palette.equal));
                    (&*bold, palette.ink)
                } else if is_corner
                    || is_spread
                        && self.picture.candidates.is_none()
                        && marks.corner.contains(digit)
                {
                    (&*bold, palette.entry)
                } else {
                    (&*plain, ink)
                };
                shapes.push(glyphs.shape(digit, place, glyphs.plain(digit, colour, palette)));
            }
        }
    }

    fn room(&self, cell: Cell) -> Room {
        let advance = match self.symbols {
            Symbols::Letters if self.board.size().side() <= 9 => 0.66,
            Symbols::Letters => 0.76,
            Symbols::Numbers | Symbols::Shapes => 1.2,
        };
        let full_size = (self.geometry.pitch * 0.18 + 5.0) * if self.is_large { 1.25 } else { 1.0 };
        Room::new(self.geometry, cell, full_size, advance)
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
