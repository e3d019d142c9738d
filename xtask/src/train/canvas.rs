//! Paints on a patch. Lengths are in its pixels.

use ninefold_picture::patch::{MARGIN, Patch, SIDE};
use rand::RngExt;

use super::Random;
use super::faces::Glyph;
use super::pen::Point;

pub(super) const MIDDLE: f32 = SIDE as f32 / 2.0;
pub(super) const CELL: f32 = (SIDE - 2 * MARGIN) as f32;

/// Where a symbol that is one high goes, and how it is bent.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub(super) centre: Point,
    pub(super) height: f32,
    /// Its width, as a share of the usual.
    pub(super) stretch: f32,
    /// How far a point moves across for a move down, and down for a move across.
    pub(super) shear: Point,
    /// The same for the square of the move.
    pub(super) bend: Point,
}

impl Placing {
    /// As the network gives it.
    pub(super) fn extent(&self) -> [f32; 3] {
        [self.height, self.centre[0] - MIDDLE, self.centre[1] - MIDDLE].map(|it| it / CELL)
    }

    fn bent(&self, [x, y]: Point, sign: f32) -> Point {
        let ([across, down], [bow, sag]) = (self.shear, self.bend);
        [x + sign * y * (across + bow * y), y + sign * x * (down + sag * x)]
    }

    pub(super) fn forwards(&self, point: Point) -> Point {
        let [x, y] = self.bent(point, 1.0);
        [self.centre[0] + x * self.height * self.stretch, self.centre[1] + y * self.height]
    }

    /// Near enough the reverse, for bends as small as these.
    fn backwards(&self, [x, y]: Point) -> Point {
        let [x, y] = [x - self.centre[0], y - self.centre[1]];
        self.bent([x / (self.height * self.stretch), y / self.height], -1.0)
    }
}

/// How much of each pixel something covers.
pub(super) struct Mask([f32; SIDE * SIDE]);

impl Mask {
    pub(super) fn empty() -> Self {
        Self([0.0; SIDE * SIDE])
    }

    pub(super) fn of(coverage: impl Fn(Point) -> f32) -> Self {
        let mut mask = Self::empty();
        mask.cover([[0.0; 2], [SIDE as f32; 2]], coverage);
        mask
    }

    fn cover(&mut self, [least, most]: [Point; 2], coverage: impl Fn(Point) -> f32) {
        let span = |axis: usize| least[axis] as usize..(most[axis] as usize + 1).min(SIDE);
        for y in span(1) {
            for x in span(0) {
                let own = coverage([x as f32 + 0.5, y as f32 + 0.5]).min(1.0);
                self.0[y * SIDE + x] = self.0[y * SIDE + x].max(own);
            }
        }
    }

    pub(super) fn line(&mut self, [from, to]: [Point; 2], width: f32) {
        let (reach, along) = (width / 2.0 + 0.5, [to[0] - from[0], to[1] - from[1]]);
        let length = (along[0] * along[0] + along[1] * along[1]).max(1e-6);
        let least = [0, 1].map(|it| from[it].min(to[it]) - reach);
        let most = [0, 1].map(|it| from[it].max(to[it]) + reach);
        self.cover([least, most], |[x, y]| {
            let [x, y] = [x - from[0], y - from[1]];
            let share = ((x * along[0] + y * along[1]) / length).clamp(0.0, 1.0);
            let [x, y] = [x - share * along[0], y - share * along[1]];
            (reach - (x * x + y * y).sqrt()).min(width)
        });
    }

    /// One that is as wide as its radius is a disc.
    pub(super) fn ring(&mut self, centre: Point, radius: f32, width: f32) {
        let bounds = [-1.0, 1.0].map(|sign| centre.map(|it| it + sign * (radius + 1.0)));
        self.cover(bounds, |[x, y]| {
            let depth = radius - (x - centre[0]).hypot(y - centre[1]);
            (depth + 0.5).min(width + 0.5 - depth + f32::from(width >= radius))
        });
    }

    pub(super) fn glyph(&mut self, glyph: &Glyph, placing: &Placing) {
        let reach =
            [glyph.width * placing.stretch.abs() / 2.0 + 0.25, 0.65].map(|it| it * placing.height);
        let bounds = [-1.0, 1.0].map(|sign| [0, 1].map(|it| placing.centre[it] + sign * reach[it]));
        let samples = [[-0.375, -0.125], [0.125, -0.375], [0.375, 0.125], [-0.125, 0.375]];
        self.cover(bounds, |[x, y]| {
            samples
                .iter()
                .map(|[across, down]| glyph.at(placing.backwards([x + across, y + down])) / 4.0)
                .sum()
        });
    }

    pub(super) fn blur(&mut self, deviation: f32) {
        blur(&mut self.0, [deviation; 2]);
    }

    /// Moves what it covers towards a tone.
    pub(super) fn paint(&self, patch: &mut Patch, tone: f32, opacity: f32) {
        for (pixel, coverage) in patch.0.iter_mut().zip(&self.0) {
            *pixel += (tone - *pixel) * coverage * opacity;
        }
    }
}

/// A Gaussian blur, with a deviation down and one across.
pub(super) fn blur(pixels: &mut [f32; SIDE * SIDE], deviations: [f32; 2]) {
    // Each pass blurs the columns, and writes them as rows.
    for deviation in deviations {
        let reach = (2.5 * deviation).ceil() as usize;
        let weight = |at: usize| (-0.5 * ((at as f32 - reach as f32) / deviation).powi(2)).exp();
        let weights = Vec::from_iter((0..=2 * reach).map(weight));
        let total: f32 = weights.iter().sum();
        let before = *pixels;
        for y in 0..SIDE {
            let mut row = [0.0; SIDE];
            for (at, weight) in weights.iter().enumerate() {
                let other = &before[(y + at).saturating_sub(reach).min(SIDE - 1) * SIDE..];
                row.iter_mut().zip(other).for_each(|(sum, pixel)| *sum += pixel * weight);
            }
            pixels[y..]
                .iter_mut()
                .step_by(SIDE)
                .zip(row)
                .for_each(|(pixel, sum)| *pixel = sum / total);
        }
    }
}

/// Adds noise whose grains are about so large.
pub(super) fn add_noise(patch: &mut Patch, strength: f32, grain: f32, random: &mut Random) {
    let mut noise = [0.0; SIDE * SIDE].map(|_| random.random::<f32>() - 0.5);
    blur(&mut noise, [grain; 2]);
    let gain = 3.5 * strength * (3.5 * grain).max(1.0);
    patch.0.iter_mut().zip(noise).for_each(|(pixel, noise)| *pixel += gain * noise);
}
