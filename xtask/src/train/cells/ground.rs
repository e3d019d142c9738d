//! The lines and the shading of a cell.

use super::Painter;
use crate::train::canvas::{CELL, MIDDLE, Mask};
use crate::train::pen::Point;

impl Painter<'_> {
    /// The lines, the neighbours beyond them, and any highlight.
    pub(super) fn ground(&mut self) {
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
}
