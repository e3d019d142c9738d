//! Draws cells as paper and screens show them, with all that gets in the way.

mod clues;
mod digits;
mod ground;
mod wear;

use std::ops::Range;

use ninefold_picture::network::{BLANK, NOUGHT, OTHER};
use ninefold_picture::patch::{Patch, SIDE};
use rand::RngExt;

use crate::train::Random;
use crate::train::canvas::MIDDLE;
use crate::train::faces::Faces;
use crate::train::pen::Point;

/// A cell, and what the network should say of it.
pub(super) struct Example {
    pub(super) patch: Patch,
    pub(super) class: usize,
    /// Whether its digit is written by hand, and its extent.
    pub(super) digit: Option<(bool, [f32; 3])>,
    pub(super) has_clue: bool,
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
        let has_clue = painter.chance(if is_screen { 0.25 } else { 0.025 });
        if has_clue || painter.chance(0.75) {
            painter.ground();
        }
        if has_clue {
            painter.clue();
        }
        let (mut class, mut digit) = painter.content(has_clue);
        let usual = painter.wear(digit);
        let mut patch = painter.patch.normalised(usual);
        if random.random_bool(0.05) {
            let turns = random.random_range(1..4);
            (0..turns).for_each(|_| patch = patch.turned());
            // Upside down, the others look like digits still.
            let is_hand = digit.is_some_and(|(is_hand, _)| is_hand);
            let plain: &[usize] = if is_hand { &[3, 4, 7] } else { &[2, 3, 4, 5, 7] };
            if turns == 2 && !plain.contains(&class) {
                (0..2).for_each(|_| patch = patch.turned());
            } else if digit.is_some() {
                (class, digit) = (OTHER, None);
            }
        }
        Self { patch, class, digit, has_clue }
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

    fn content(&mut self, has_clue: bool) -> (usize, Option<(bool, [f32; 3])>) {
        let (kind, value) = (self.between(0.0..1.0), self.random.random_range(1..10));
        let is_hand = !self.is_screen && self.chance(0.78);
        if kind < 0.1 || has_clue && self.chance(0.45) {
            if kind < 0.012 {
                self.point();
            }
            (BLANK, None)
        } else if kind < 0.24 {
            self.marks(!self.is_screen && kind < 0.22, true);
            (BLANK, None)
        } else if kind < 0.255 {
            self.clutter();
            (OTHER, None)
        } else if is_hand {
            if self.chance(0.12) {
                self.marks(true, false);
            }
            (value, Some((true, self.written(value))))
        } else {
            let value = if kind < 0.4 { self.random.random_range(10..=NOUGHT) } else { value };
            (value, Some((false, self.printed(value))))
        }
    }
}
