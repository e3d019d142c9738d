//! What paper and cameras do to a cell.

use std::f32::consts::TAU;

use rand::RngExt;

use super::Painter;
use crate::train::canvas::{CELL, MIDDLE, Mask, Placing, add_noise, blur};
use crate::train::pen::Point;

impl Painter<'_> {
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
            let (width, depth) = (self.between(1.5..30.0), self.between(0.0..0.72).powi(2));
            Mask::of(|it| across(it) / width).paint(&mut self.patch, 0.0, depth);
        }
        if self.chance(0.08) {
            let (point, mut mask) = ([(); 2].map(|()| self.between(3.0..29.0)), Mask::empty());
            mask.line([point, point.map(|it| it + self.about(3.0))], self.between(0.8..3.0));
            mask.paint(&mut self.patch, 0.0, self.random.random_range(0.2..0.9));
        }
    }

    /// Blurs it no more than leaves its digit legible, and gives the usual contrast
    /// of its board.
    pub(super) fn wear(&mut self, digit: Option<(bool, [f32; 3])>) -> f32 {
        if !self.is_screen {
            self.stains();
        }
        let height = digit.map_or(1.0, |(_, [height, ..])| height);
        // Print stays legible for longer, but blur must not become the sign of it.
        let is_print = digit.is_none_or(|(is_hand, _)| !is_hand);
        let is_worse = !self.is_screen && self.chance(if is_print { 0.7 } else { 0.3 });
        let most = (height * CELL / if is_worse { 8.0 } else { 12.0 }).min(2.6);
        let deviation = 0.25 + (most - 0.25) * self.between(0.0..1.0).powf(1.6);
        // A shaken camera blurs more in one direction.
        let shake = if self.is_screen { 1.0 } else { self.about(0.5).exp() };
        blur(&mut self.patch.0, [deviation * shake, deviation / shake]);
        if self.chance(0.25) {
            // Cameras sharpen, which leaves a halo.
            let (mut soft, gain) = (self.patch.0, self.between(0.2..1.2));
            blur(&mut soft, [deviation + 0.7; 2]);
            self.patch
                .0
                .iter_mut()
                .zip(soft)
                .for_each(|(pixel, soft)| *pixel += gain * (*pixel - soft));
        }
        let usual = self.between(0.6..1.0) / deviation.max(1.0);
        let own = if digit.is_some() { self.patch.tones().contrast().min(usual) } else { usual };
        if !self.is_screen || self.chance(0.3) {
            let (strength, grain) = (own * self.between(0.0..0.33).powi(2), self.between(0.3..1.2));
            add_noise(&mut self.patch, strength, grain, self.random);
        }
        if self.is_screen && self.chance(0.2) { 2.5 * usual } else { usual }
    }
}
