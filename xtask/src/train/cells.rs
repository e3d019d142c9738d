//! Draws cells as paper and screens show them, with all that gets in the way.

use std::f32::consts::TAU;
use std::ops::Range;

use ninefold_picture::network::{BLANK, NOUGHT, OTHER};
use ninefold_picture::patch::{Patch, SIDE};
use rand::RngExt;

use super::Random;
use super::canvas::{CELL, MIDDLE, Mask, Placing, add_noise, blur};
use super::faces::{Face, Faces};
use super::pen::{self, Point};

/// A cell, and what the network should say of it.
pub(super) struct Example {
    pub(super) patch: Patch,
    pub(super) class: usize,
    /// Whether its digit is written by hand, and its extent.
    pub(super) digit: Option<(bool, [f32; 3])>,
}

impl Example {
    pub(super) fn draw(faces: &Faces, random: &mut Random) -> Self {
        let is_screen = random.random_bool(0.2);
        // Normalising makes all ink alike, so dark on light stands for both.
        let mut painter = Painter {
            faces,
            random,
            is_screen,
            patch: Patch([1.0; SIDE * SIDE]),
            centre: [MIDDLE; 2],
        };
        // The reader takes a closer look at a digit, which may leave its lines out of sight.
        if painter.chance(0.8) {
            painter.ground();
        }
        let (mut class, mut digit) = painter.content();
        let height = digit.map_or(1.0, |(_, [height, ..])| height);
        let usual = painter.wear(height, digit.is_some());
        let mut patch = painter.patch.normalised(usual);
        if random.random_bool(0.05) {
            let turns = random.random_range(1..4);
            (0..turns).for_each(|_| patch = patch.turned());
            // Upside down, the others look like digits still.
            let is_plain = turns != 2 || [2, 3, 4, 5, 7].contains(&class);
            if !is_plain || digit.is_some_and(|(is_hand, _)| is_hand && turns == 2) {
                (0..2).for_each(|_| patch = patch.turned());
            } else if digit.is_some() {
                (class, digit) = (OTHER, None);
            }
        }
        Self { patch, class, digit }
    }
}

struct Painter<'a> {
    faces: &'a Faces,
    random: &'a mut Random,
    is_screen: bool,
    patch: Patch,
    /// The middle of the cell, which is never cut out exactly.
    centre: Point,
}

impl Painter<'_> {
    fn between(&mut self, range: Range<f32>) -> f32 {
        self.random.random_range(range)
    }

    /// A number within so much of 0, and most often near it.
    fn about(&mut self, most: f32) -> f32 {
        most * (self.between(0.0..1.0) - self.between(0.0..1.0))
    }

    fn chance(&mut self, chance: f64) -> bool {
        self.random.random_bool(chance)
    }

    /// The lines, the neighbours beyond them, and any highlight.
    fn ground(&mut self) {
        let slip = if self.chance(0.15) { 4.5 } else { 2.2 };
        self.centre = [(); 2].map(|()| MIDDLE + self.about(slip));
        let has_lines = !self.is_screen || self.chance(0.85);
        for (axis, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
            let (place, slope) =
                (self.centre[axis] + sign * CELL / 2.0 + self.about(1.5), self.about(0.06));
            let beyond = move |point: Point| {
                sign * (point[axis] - place - slope * (point[1 - axis] - MIDDLE))
            };
            if self.chance(if self.is_screen { 0.35 } else { 0.1 }) {
                let tone = self.between(0.0..1.7);
                Mask::of(|it| beyond(it) + 0.5).paint(&mut self.patch, tone, 1.0);
            }
            if has_lines {
                let width =
                    if self.chance(0.35) { self.between(1.5..4.2) } else { self.between(0.3..1.5) };
                let tone = if self.is_screen && self.chance(0.15) {
                    self.between(1.0..1.8)
                } else {
                    self.between(-0.3..0.8)
                };
                Mask::of(|it| (width / 2.0 + 0.5 - beyond(it).abs()).min(width)).paint(
                    &mut self.patch,
                    tone,
                    1.0,
                );
            }
        }
        if self.chance(if self.is_screen { 0.25 } else { 0.02 }) {
            self.highlight();
        }
    }

    /// A disc or a rounded square, filled or in outline.
    fn highlight(&mut self) {
        let (half, centre) = (self.between(10.0..14.0), self.centre);
        let round = if self.chance(0.5) { half } else { self.between(0.0..5.0) };
        let outside = |point: Point| {
            let [x, y] = [0, 1].map(|it| (point[it] - centre[it]).abs() - half + round);
            (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() + x.max(y).min(0.0) - round
        };
        if self.chance(0.35) {
            let (width, tone) = (self.between(0.7..2.2), self.between(0.0..0.7));
            Mask::of(|it| width / 2.0 + 0.5 - outside(it).abs()).paint(&mut self.patch, tone, 1.0);
        } else {
            let tone = self.between(-0.3..1.8);
            Mask::of(|it| outside(it) + 0.5).paint(&mut self.patch, tone, 1.0);
        }
    }

    fn content(&mut self) -> (usize, Option<(bool, [f32; 3])>) {
        let (kind, value) = (self.between(0.0..1.0), self.random.random_range(1..10));
        let is_hand = !self.is_screen && self.chance(0.78);
        if kind < 0.1 {
            (BLANK, None)
        } else if kind < 0.22 {
            self.marks(!self.is_screen && kind < 0.2, true);
            (BLANK, None)
        } else if kind < 0.235 {
            self.clutter();
            (OTHER, None)
        } else if is_hand {
            if self.chance(0.12) {
                self.marks(true, false);
            }
            (value, Some((true, self.written(value))))
        } else {
            let value = if kind < 0.38 { self.random.random_range(10..=NOUGHT) } else { value };
            (value, Some((false, self.printed(value))))
        }
    }

    fn upright(&mut self, centre: Point, height: f32) -> Placing {
        let slant = if self.chance(0.12) { -self.between(0.1..0.25) } else { self.about(0.07) };
        Placing {
            centre,
            height,
            stretch: 1.0 + self.about(0.22),
            shear: [slant, self.about(0.07)],
            bend: [0.0; 2],
        }
    }

    fn printed(&mut self, class: usize) -> [f32; 3] {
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
    fn row(&mut self, mask: &mut Mask, face: &Face, values: &[usize], mut placing: Placing) {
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
        let placing = Placing { centre, height, stretch: self.between(0.55..1.4), shear, bend };
        if self.chance(0.15) {
            let placing = Placing { stretch: placing.stretch.min(1.15), ..placing };
            mask.glyph(&self.faces.any(true, self.random)[value], &placing);
        } else {
            // A pen is pressed unevenly, and may skip.
            let [depth, pace, phase] = [0.0..0.7, 0.1..0.6, 0.0..TAU].map(|it| self.between(it));
            for (at, piece) in pen::pieces(value, self.random).into_iter().enumerate() {
                let pressure = 1.0 + depth * (phase + pace * at as f32).sin() / 1.5;
                if !self.chance(0.015) {
                    mask.line(piece.map(|it| placing.forwards(it)), width * pressure);
                }
            }
        }
        placing
    }

    fn written(&mut self, value: usize) -> [f32; 3] {
        let (height, mut mask) = (CELL * self.between(0.25..0.92), Mask::empty());
        // A small digit away from the middle is a mark.
        let centre = [0, 1].map(|it| self.centre[it] + self.about((height / 2.5).clamp(4.0, 6.5)));
        let width = if self.chance(0.45) {
            self.between(0.6..1.5)
        } else {
            height * self.between(0.07..0.23)
        };
        let placing = self.scrawl(&mut mask, value, centre, height, width);
        let opacity = self.between(0.26 / width.clamp(0.7, 1.2)..1.0);
        mask.paint(&mut self.patch, 0.0, opacity);
        placing.extent()
    }

    /// Pencil marks. Beside a digit they keep to the edge.
    fn marks(&mut self, is_hand: bool, is_alone: bool) {
        let (face, mut mask) = (self.faces.any(false, self.random), Mask::empty());
        let most = if self.chance(0.7) || is_hand { 4 } else { 9 };
        let mut values = Vec::from_iter(
            (0..self.random.random_range(1..=most)).map(|_| self.random.random_range(1..10)),
        );
        values.sort_unstable();
        values.dedup();
        let [x, y] = self.centre;
        if is_hand {
            let is_row = is_alone && values.len() > 1 && self.chance(0.35);
            let height = CELL * self.between(if is_row { 0.25..0.46 } else { 0.17..0.33 });
            let (pitch, width) = (
                (height * self.between(0.65..0.95)).min(CELL / values.len() as f32),
                self.between(0.5..1.3),
            );
            let down = if is_row {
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

    /// What a cell holds when its grid was found in the wrong place: lines, and pieces of digits.
    fn clutter(&mut self) {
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

    /// Print from the other side of the page, rubbings out, creases, specks and shadows.
    fn stains(&mut self) {
        if self.chance(0.25) {
            let (face, mut mask) =
                (self.faces.any(self.random.random(), self.random), Mask::empty());
            for _ in 0..self.random.random_range(1..4) {
                let (centre, height) =
                    ([(); 2].map(|()| MIDDLE + self.about(14.0)), self.between(7.0..22.0));
                let stretch = if self.chance(0.8) { -1.0 } else { 1.0 };
                let value = self.random.random_range(0..face.len());
                mask.glyph(&face[value], &Placing { stretch, ..self.upright(centre, height) });
            }
            mask.blur(self.between(0.6..1.4));
            mask.paint(&mut self.patch, 0.0, self.random.random_range(0.03..0.2));
        }
        let (angle, offset) = (self.between(0.0..TAU), self.about(16.0));
        let (sine, cosine) = angle.sin_cos();
        let across = |[x, y]: Point| (x - MIDDLE) * cosine + (y - MIDDLE) * sine - offset;
        if self.chance(0.08) {
            let (width, tone) = (self.between(0.6..3.0), self.between(0.65..1.25));
            Mask::of(|it| 1.0 - across(it).abs() / width).paint(&mut self.patch, tone, 0.8);
        } else if self.chance(0.3) {
            let (width, depth) = (self.between(1.5..30.0), self.between(0.0..0.6).powi(2));
            Mask::of(|it| across(it) / width).paint(&mut self.patch, 0.0, depth);
        }
        if self.chance(0.08) {
            let (point, mut mask) = ([(); 2].map(|()| self.between(3.0..29.0)), Mask::empty());
            mask.line([point, point.map(|it| it + self.about(3.0))], self.between(0.8..3.0));
            mask.paint(&mut self.patch, 0.0, self.random.random_range(0.2..0.9));
        }
    }

    /// Blurs it no more than leaves a digit of this height legible, and gives the usual contrast
    /// of its board.
    fn wear(&mut self, height: f32, has_digit: bool) -> f32 {
        if !self.is_screen {
            self.stains();
        }
        let most = (height * CELL / if self.is_screen { 12.0 } else { 8.0 }).min(2.6);
        let deviation = 0.25 + (most - 0.25) * self.between(0.0..1.0).powf(1.6);
        blur(&mut self.patch.0, deviation);
        if self.chance(0.25) {
            // Cameras sharpen, which leaves a halo.
            let (mut soft, gain) = (self.patch.0, self.between(0.2..1.2));
            blur(&mut soft, deviation + 0.7);
            self.patch
                .0
                .iter_mut()
                .zip(soft)
                .for_each(|(pixel, soft)| *pixel += gain * (*pixel - soft));
        }
        let usual = self.between(0.6..1.0) / deviation.max(1.0);
        let own = if has_digit { self.patch.tones().contrast().min(usual) } else { usual };
        if !self.is_screen || self.chance(0.3) {
            let (strength, grain) = (own * self.between(0.0..0.33).powi(2), self.between(0.3..1.2));
            add_noise(&mut self.patch, strength, grain, self.random);
        }
        if self.is_screen && self.chance(0.2) { 2.5 * usual } else { usual }
    }
}
