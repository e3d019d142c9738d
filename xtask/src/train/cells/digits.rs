//! Digits and pencil marks, printed and written.

use std::f32::consts::TAU;

use ninefold_picture::network::NOUGHT;
use ninefold_picture::patch::SIDE;
use rand::RngExt;

use super::Painter;
use crate::train::canvas::{CELL, MIDDLE, Mask, Placing};
use crate::train::faces::Face;
use crate::train::pen::{self, Point};

impl Painter<'_> {
    pub(super) fn upright(&mut self, centre: Point, height: f32) -> Placing {
        let slant = if self.chance(0.12) { -self.between(0.1..0.25) } else { self.about(0.07) };
        Placing {
            centre,
            height,
            stretch: 1.0 + self.about(0.22),
            shear: [slant, self.about(0.07)],
            bend: [0.0; 2],
        }
    }

    pub(super) fn printed(&mut self, class: usize) -> [f32; 3] {
        let (face, is_small) =
            (self.faces.any(false, self.random), self.is_screen && self.chance(0.3));
        let height = self.between(if is_small { 0.3..0.45 } else { 0.4..0.8 });
        let centre = [self.centre[0] + self.about(1.5), self.centre[1] + self.about(2.5)];
        let (mut placing, mut mask) = (self.upright(centre, height * CELL), Mask::empty());
        if (10..NOUGHT).contains(&class) && self.chance(0.5) {
            placing.height = placing.height.min(0.56 * CELL);
            self.row(&mut mask, face, &[1, class - 10], placing);
        } else {
            mask.glyph(&face[class % NOUGHT], &placing);
        }
        // Newsprint spreads.
        let opacity = if self.is_screen { 1.0 } else { self.between(0.7..1.1) };
        mask.paint(&mut self.patch, 0.0, opacity);
        placing.extent()
    }

    /// Symbols side by side.
    pub(super) fn row(
        &mut self,
        mask: &mut Mask,
        face: &Face,
        values: &[usize],
        mut placing: Placing,
    ) {
        let pitch = placing.height * placing.stretch * (face[0].width + self.between(0.02..0.2));
        placing.centre[0] -= pitch * (values.len() - 1) as f32 / 2.0;
        for &value in values {
            mask.glyph(&face[value], &placing);
            placing.centre[0] += pitch;
        }
    }

    fn scrawl(
        &mut self,
        mask: &mut Mask,
        value: usize,
        centre: Point,
        height: f32,
        width: f32,
    ) -> Placing {
        let (shear, bend) =
            ([self.about(0.6) - 0.13, self.about(0.45) - 0.06], [self.about(0.5), self.about(0.6)]);
        let placing = Placing { centre, height, stretch: self.between(0.6..1.45), shear, bend };
        if self.chance(0.15) {
            let placing = Placing { stretch: placing.stretch.min(1.15), ..placing };
            mask.glyph(&self.faces.any(true, self.random)[value], &placing);
        } else {
            // A pen is pressed unevenly, and may skip.
            let [depth, pace, phase] = [0.0..0.7, 0.1..0.6, 0.0..TAU].map(|it| self.between(it));
            // A broad pen would fill the loops of a narrow digit, which then looks like a 1.
            let width = width.min(height * if value == 1 { 0.3 } else { 0.19 * placing.stretch });
            let raggedness = self.between(0.0..1.0).powi(3);
            for (at, piece) in pen::pieces(value, self.random).into_iter().enumerate() {
                let pressure = 1.0 + depth * (phase + pace * at as f32).sin() / 1.5;
                let pressure = pressure * (1.0 + self.about(raggedness * 0.7));
                if !self.chance(0.015) {
                    mask.line(piece.map(|it| placing.forwards(it)), width * pressure);
                }
            }
        }
        placing
    }

    pub(super) fn written(&mut self, value: usize) -> [f32; 3] {
        let (height, mut mask) = (
            CELL * if self.chance(0.4) {
                self.between(0.52..0.8)
            } else {
                self.between(0.24..0.92)
            },
            Mask::empty(),
        );
        // A small digit away from the middle is a mark.
        let centre = [0, 1].map(|it| self.centre[it] + self.about((height / 2.5).clamp(4.0, 6.5)));
        let width = if self.chance(0.45) {
            self.between(0.6..1.5)
        } else {
            height * self.between(0.07..0.27)
        };
        let placing = self.scrawl(&mut mask, value, centre, height, width);
        let opacity = self.between(0.26 / width.clamp(0.7, 1.2)..1.0);
        mask.paint(&mut self.patch, 0.0, opacity);
        placing.extent()
    }

    /// Pencil marks. Beside a digit they keep to the edge.
    pub(super) fn marks(&mut self, is_hand: bool, is_alone: bool) {
        let (face, mut mask) = (self.faces.any(false, self.random), Mask::empty());
        let most = if self.chance(0.7) || is_hand { 4 } else { 9 };
        let mut values = Vec::from_iter(
            (0..self.random.random_range(1..=most).max(self.random.random_range(1..=2)))
                .map(|_| self.random.random_range(1..10)),
        );
        if !is_hand || self.chance(0.6) {
            values.sort_unstable();
            values.dedup();
        }
        let [x, y] = self.centre;
        if is_hand {
            let is_row = is_alone && values.len() > 1 && self.chance(0.65);
            let height = CELL * self.between(if is_row { 0.27..0.52 } else { 0.17..0.33 });
            let (pitch, width) = (
                (height * self.between(0.5..0.9)).min(CELL / values.len() as f32),
                self.between(0.5..if is_row { 1.9 } else { 1.3 }),
            );
            let down = if is_row && self.chance(0.4) {
                self.about(7.0)
            } else {
                (CELL - height - 3.0) * if self.chance(0.75) { -0.5 } else { 0.5 }
            };
            let room = (CELL - 3.0 - pitch * values.len() as f32).max(0.1);
            let (left, is_strewn) = (
                x - CELL / 2.0 + 1.5 + self.between(0.0..room),
                is_alone && !is_row && self.chance(0.3),
            );
            for (at, &value) in values.iter().enumerate() {
                let centre = match is_strewn {
                    true => {
                        let (sine, cosine) = self.between(0.0..TAU).sin_cos();
                        [x + self.between(6.0..10.0) * cosine, y + self.between(6.0..10.0) * sine]
                    }
                    false => [left + pitch * (at as f32 + 0.5), y + down + self.about(1.5)],
                };
                self.scrawl(&mut mask, value, centre, height, width);
            }
            // One that found no room in the row goes under it.
            if is_row && down < -4.0 && values.len() > 2 && self.chance(0.3) {
                let centre = [left + pitch * self.between(0.5..2.0), y + down + 1.1 * height];
                self.scrawl(&mut mask, values[0] % 9 + 1, centre, height, width);
            }
        } else if self.chance(0.65) {
            let (height, pitch) =
                (CELL * self.between(0.13..0.31), CELL * self.between(0.26..0.33));
            for value in values {
                let [across, down] =
                    [(value - 1) % 3, (value - 1) / 3].map(|it| (it as f32 - 1.0) * pitch);
                mask.glyph(&face[value], &self.upright([x + across, y + down], height));
            }
        } else {
            let height = CELL * self.between(0.14..0.26);
            let top = if self.chance(0.5) { y } else { y - self.between(0.0..10.0) };
            for (at, line) in values.chunks(5).enumerate() {
                let placing = self.upright([x, top + 1.3 * height * at as f32], height);
                self.row(&mut mask, face, line, placing);
            }
        }
        let opacity = self.between(0.35..1.0);
        mask.paint(&mut self.patch, 0.0, opacity);
    }

    /// What some apps show in a blank.
    pub(super) fn point(&mut self) {
        let (radius, mut mask) = (self.between(0.7..2.2), Mask::empty());
        mask.ring(self.centre.map(|it| it + self.about(2.0)), radius, radius);
        mask.paint(&mut self.patch, 0.0, self.random.random_range(0.4..1.0));
    }

    /// What a cell holds when its grid was found in the wrong place: lines, and pieces of digits.
    pub(super) fn clutter(&mut self) {
        let (face, mut mask) = (self.faces.any(false, self.random), Mask::empty());
        let (axis, place) = (self.random.random_range(0..2), MIDDLE + self.about(7.0));
        let mut ends = [[place; 2]; 2];
        (ends[0][axis], ends[1][axis]) = (-2.0, SIDE as f32 + 2.0);
        mask.line(ends, self.between(0.8..3.5));
        for sign in [-1.0, 1.0] {
            let mut centre = [place + sign * self.between(10.0..15.0); 2];
            centre[axis] = MIDDLE + self.about(12.0);
            let (value, height) = (self.random.random_range(1..10), self.between(8.0..20.0));
            if self.chance(0.5) {
                mask.glyph(&face[value], &self.upright(centre, height));
            }
        }
        mask.paint(&mut self.patch, 0.0, 1.0);
    }
}
