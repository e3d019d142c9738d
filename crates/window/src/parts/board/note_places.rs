//! Where the notes of a cell go, so that no two touch however many there are.

use egui::{Pos2, Rect, Vec2, vec2};
use ninefold_grid::{Cell, Digit, DigitSet};

use super::geometry::Geometry;

/// The height of a figure, and of a line of them, in ems.
const FIGURE_HEIGHT: f32 = 0.76;
const LINE_HEIGHT: f32 = 1.0;
/// Notes stay on fewer lines as long as they keep this share of the size that more lines would allow.
const SHRINK_BEFORE_WRAPPING: f32 = 0.74;

/// Some notes of one size.
pub(super) struct Notes {
    pub(super) size: f32,
    pub(super) places: Vec<(Digit, Pos2)>,
}

/// The room that is left in one cell.
pub(super) struct Room {
    rest: Rect,
    /// The size of a note that has all the room it wants.
    full_size: f32,
    /// The width of a note, in ems.
    advance: f32,
}

impl Room {
    pub(super) fn new(geometry: &Geometry, cell: Cell, full_size: f32, advance: f32) -> Self {
        let inset = (geometry.thick + 2.0).min(geometry.pitch * 0.1);
        Self { rest: geometry.for_notes(cell).shrink(inset), full_size, advance }
    }

    /// Fills the corners first, and then spreads along the top and the bottom. Leaves the band between.
    pub(super) fn corners(&mut self, digits: DigitSet) -> Notes {
        let top = if digits.len() <= 4 { digits.len().min(2) } else { digits.len().div_ceil(2) };
        let fitting = self.rest.width() / (top.max(1) as f32 * self.advance);
        let size = (self.full_size * 0.9).min(fitting).min(self.rest.height() * 0.31).floor();
        let middles = self.rest.shrink2(vec2(self.advance, FIGURE_HEIGHT) * size / 2.0);
        let along = |rank: usize, count: usize| rank as f32 / (count.max(2) - 1) as f32;
        let place = |(rank, digit): (usize, Digit)| match rank.checked_sub(top) {
            None => (digit, middles.lerp_inside([along(rank, top), 0.0])),
            Some(rank) => (digit, middles.lerp_inside([along(rank, digits.len() - top), 1.0])),
        };
        if !digits.is_empty() {
            self.rest = self.rest.shrink2(vec2(0.0, size * FIGURE_HEIGHT + 0.5));
        }
        Notes { size, places: digits.iter().enumerate().map(place).collect() }
    }

    /// Side by side in the middle.
    pub(super) fn gathered(&self, digits: DigitSet) -> Notes {
        let size_in = |lines: usize| {
            let block = vec2(
                digits.len().div_ceil(lines).max(1) as f32 * self.advance,
                lines as f32 * LINE_HEIGHT,
            );
            (self.rest.size() / block).min_elem().min(self.full_size)
        };
        let largest = (1..=4).map(size_in).fold(0.0, f32::max);
        let lines =
            (1..=4).find(|&lines| size_in(lines) >= largest * SHRINK_BEFORE_WRAPPING).unwrap_or(1);
        let (size, across) = (size_in(lines).floor(), digits.len().div_ceil(lines));
        let place = |(rank, digit): (usize, Digit)| {
            let in_line = across.min(digits.len() - rank / across * across);
            let from_middle = vec2((rank % across) as f32, (rank / across) as f32)
                - vec2(in_line as f32 - 1.0, lines as f32 - 1.0) / 2.0;
            (digit, self.rest.center() + from_middle * vec2(self.advance, LINE_HEIGHT) * size)
        };
        Notes { size, places: digits.iter().enumerate().map(place).collect() }
    }

    /// Each where its key is, drawn in as far as the corner notes need.
    pub(super) fn squeezed(&self, geometry: &Geometry, cell: Cell, digits: DigitSet) -> Notes {
        let whole = geometry.for_notes(cell).height() - geometry.pitch * 0.08;
        let (middle, share) = (self.rest.center(), self.rest.height() / whole);
        let place = |digit| {
            (digit, middle + (geometry.note(cell, digit) - middle) * Vec2::new(0.85, share))
        };
        let size = (geometry.note_room().y * share / LINE_HEIGHT * 1.1).min(self.full_size).floor();
        Notes { size, places: digits.iter().map(place).collect() }
    }
}
