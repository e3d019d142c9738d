//! The cages, lines and dots of variants, which the reader must notice and see through.

use std::f32::consts::TAU;

use rand::RngExt;

use super::Painter;
use crate::train::canvas::{CELL, Mask};
use crate::train::pen::Point;

const SIDES: [(usize, f32); 4] = [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)];

impl Painter<'_> {
    pub(super) fn clue(&mut self) {
        match self.between(0.0..1.0) {
            ..0.35 => self.cage(),
            ..0.88 => self.line(),
            _ => self.dot(),
        }
    }

    /// Dashes on both sides of some of the cell's lines, and perhaps a total.
    fn cage(&mut self) {
        let [inset, width, period, phase] =
            [1.3..3.6, 0.35..1.1, 1.8..5.5, 0.0..1.0].map(|it| self.between(it));
        let always = self.random.random_range(0..SIDES.len());
        let is_closed = [0, 1, 2, 3].map(|side| side == always || self.chance(0.6));
        let (centre, mut mask) = (self.centre, Mask::empty());
        for (side, (axis, sign)) in SIDES.into_iter().enumerate().filter(|it| is_closed[it.0]) {
            let [from, to] = [0, 1].map(|end| {
                let stops = is_closed[2 - side / 2 * 2 + end];
                (2.0 * end as f32 - 1.0) * (CELL / 2.0 + if stops { -inset } else { 4.0 })
            });
            for across in [-inset, inset].map(|it| sign * (CELL / 2.0 + it)) {
                let point = |along: f32| {
                    let along = along.clamp(from, to);
                    [0, 1].map(|it| centre[it] + if it == axis { across } else { along })
                };
                let starts = (0..).map(|at| from + (at as f32 - phase) * period);
                for start in starts.take_while(|&it| it < to) {
                    mask.line([start, start + 0.45 * period].map(point), width);
                }
            }
        }
        if is_closed[0] && is_closed[2] {
            let (total, height) = (self.random.random_range(3..46), self.between(3.5..7.5));
            let figures = [total / 10, total % 10];
            let figures = &figures[usize::from(total < 10)..];
            let corner = centre.map(|it| it - CELL / 2.0 + inset * self.between(0.5..1.3));
            let place =
                [corner[0] + 0.35 * height * figures.len() as f32, corner[1] + height / 2.0];
            let (face, placing) = (self.faces.any(false, self.random), self.upright(place, height));
            self.row(&mut mask, face, figures, placing);
        }
        mask.paint(&mut self.patch, 0.0, self.random.random_range(0.4..1.0));
    }

    /// A line on its way through the cell, or one that ends in it: bare, in a bulb, a circle or an arrowhead.
    fn line(&mut self) {
        let (centre, is_thin, ends) = (self.centre, self.chance(0.4), self.chance(0.45));
        let width = self.between(if is_thin { 0.6..2.0 } else { 2.5..10.0 });
        let radius = if ends && self.chance(0.5) { self.between(9.0..12.0) } else { 0.0 };
        let (mut pieces, mut mask) = (Vec::new(), Mask::empty());
        for _ in 0..if ends { 1 } else { 2 } {
            let angle = self.random.random_range(0..8) as f32 * TAU / 8.0;
            let at = |far: f32, turn: f32| {
                let (sine, cosine) = (angle + turn).sin_cos();
                [centre[0] + far * cosine, centre[1] + far * sine]
            };
            pieces.push([at(radius, 0.0), at(CELL, 0.0)]);
            if ends && is_thin && radius == 0.0 {
                let barb = self.between(4.0..8.0);
                pieces.extend([-0.6, 0.6].map(|turn| [centre, at(barb, turn)]));
            }
        }
        pieces.iter().for_each(|&piece| mask.line(piece, width));
        if radius > 0.0 {
            mask.ring(centre, radius, if is_thin { width } else { radius });
        }
        let opacity = self.between(if is_thin { 0.25..0.9 } else { 0.13..0.55 });
        mask.paint(&mut self.patch, 0.0, opacity);
        // A double line is a broad one with a hollow.
        if width > 5.0 && self.chance(0.3) {
            let (hollow, mut mask) = (width * self.between(0.3..0.65), Mask::empty());
            pieces.iter().for_each(|&piece| mask.line(piece, hollow));
            mask.paint(&mut self.patch, 1.0, 1.0);
        }
    }

    /// A black or a white dot on one of the cell's lines.
    fn dot(&mut self) {
        let ((axis, sign), radius) =
            (SIDES[self.random.random_range(0..4)], self.between(2.6..4.6));
        let mut place: Point = self.centre;
        place[axis] += sign * CELL / 2.0;
        let rim = if self.chance(0.5) { radius } else { self.between(0.6..1.3) };
        for (width, tone) in [(radius, 1.0), (rim, 0.0)] {
            let mut mask = Mask::empty();
            mask.ring(place, radius, width);
            mask.paint(&mut self.patch, tone, 1.0);
        }
    }
}
