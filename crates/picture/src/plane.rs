//! A picture in one channel.

use crate::frame::{Point, difference};
use crate::patch::{MARGIN, Patch, SIDE};

/// The most samples along a pixel's side when a plane is shrunk.
const MOST_SAMPLES: usize = 4;

/// A number for each pixel, row by row. A pixel's middle is at a half.
pub(crate) struct Plane {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<f32>,
}

impl Plane {
    pub(crate) fn new(width: usize, pixels: Vec<f32>) -> Self {
        Self { width, height: pixels.len() / width.max(1), pixels }
    }

    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        Self { width, height, pixels }
    }

    /// Beyond an edge, the pixel at that edge.
    pub(crate) fn at(&self, x: isize, y: isize) -> f32 {
        let (x, y) =
            ((x.max(0) as usize).min(self.width - 1), (y.max(0) as usize).min(self.height - 1));
        self.pixels[y * self.width + x]
    }

    /// A plane of the same size. `pixel` is given a way to read the pixels around each.
    pub(crate) fn filtered(&self, pixel: impl Fn(&Around<'_>) -> f32) -> Self {
        Self::from_fn(self.width, self.height, |x, y| pixel(&Around(self, x as isize, y as isize)))
    }

    fn between_pixels(&self, [x, y]: Point) -> f32 {
        let [x, y] = [(x - 0.5).max(0.0), (y - 0.5).max(0.0)];
        let (left, top) = (x as i32, y as i32);
        let (across, down) = (x - left as f32, y - top as f32);
        let row = |y: isize| {
            let (one, next) = (self.at(left as isize, y), self.at(left as isize + 1, y));
            one + (next - one) * across
        };
        let (one, next) = (row(top as isize), row(top as isize + 1));
        one + (next - one) * down
    }

    /// The plane whose every point shows this one's at `source`. Where it shrinks, it averages.
    pub(crate) fn warped(
        &self,
        width: usize,
        height: usize,
        source: impl Fn(Point) -> Point,
    ) -> Self {
        let [x, y] = [width, height].map(|it| it as f32 / 2.0);
        let middle = source([x, y]);
        let [right, below] = [[x + 1.0, y], [x, y + 1.0]].map(|it| difference(source(it), middle));
        let samples = ((right[0].hypot(right[1]) / 1.5).ceil() as usize).clamp(1, MOST_SAMPLES);
        let offset = |at: usize| {
            let [x, y] =
                [at % samples, at / samples].map(|it| (it as f32 + 0.5) / samples as f32 - 0.5);
            [0, 1].map(|axis| x * right[axis] + y * below[axis])
        };
        let offsets = Vec::from_iter((0..samples * samples).map(offset));
        Self::from_fn(width, height, |x, y| {
            let [x, y] = source([x as f32 + 0.5, y as f32 + 0.5]);
            let places = offsets.iter().map(|[across, down]| [x + across, y + down]);
            // With many samples, the nearest pixel to each will do.
            let sum: f32 = match samples {
                ..=2 => places.map(|it| self.between_pixels(it)).sum(),
                _ => places.map(|[x, y]| self.at(x as i32 as isize, y as i32 as isize)).sum(),
            };
            sum / offsets.len() as f32
        })
    }

    pub(crate) fn patch(&self, source: impl Fn(Point) -> Point) -> Patch {
        let plane = self.warped(SIDE, SIDE, source);
        Patch(std::array::from_fn(|at| plane.pixels[at]))
    }

    /// The patch of a cell, whose unit square `place` takes to this plane.
    pub(crate) fn patch_of(&self, place: impl Fn(Point) -> Point) -> Patch {
        self.patch(|point| place(point.map(|it| (it - MARGIN as f32) / (SIDE - 2 * MARGIN) as f32)))
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.pixels[x * self.width + y])
    }

    /// The mean of each band of so many rows. It keeps upright lines, and loses noise.
    pub(crate) fn in_bands(&self, rows: usize) -> Self {
        let mut pixels = Vec::new();
        for band in self.pixels.chunks(rows * self.width) {
            let count = (band.len() / self.width) as f32;
            pixels.extend(
                (0..self.width).map(|x| band[x..].iter().step_by(self.width).sum::<f32>() / count),
            );
        }
        Self::new(self.width, pixels)
    }

    /// The mean of the square that reaches so far from each pixel.
    pub(crate) fn blurred(&self, reach: usize) -> Self {
        self.blurred_down(reach).transposed().blurred_down(reach).transposed()
    }

    fn blurred_down(&self, reach: usize) -> Self {
        let row =
            |y: usize| &self.pixels[y.saturating_sub(reach).min(self.height - 1) * self.width..];
        let (mut sums, mut pixels) = (vec![0.0; self.width], Vec::with_capacity(self.pixels.len()));
        for y in 0..self.height + 2 * reach {
            sums.iter_mut().zip(row(y)).for_each(|(sum, pixel)| *sum += pixel);
            if let Some(oldest) = y.checked_sub(2 * reach) {
                pixels.extend(sums.iter().map(|sum| sum / (2 * reach + 1) as f32));
                sums.iter_mut().zip(row(oldest)).for_each(|(sum, pixel)| *sum -= pixel);
            }
        }
        Self::new(self.width, pixels)
    }
}

/// A plane as seen from one of its pixels.
pub(crate) struct Around<'a>(&'a Plane, isize, isize);

impl Around<'_> {
    pub(crate) fn at(&self, across: isize, down: isize) -> f32 {
        self.0.at(self.1 + across, self.2 + down)
    }

    /// The most in its row, within so many pixels.
    pub(crate) fn most_within(&self, reach: isize) -> f32 {
        (-reach..=reach).map(|across| self.at(across, 0)).fold(f32::MIN, f32::max)
    }
}

/// The value that so large a share of some values are below.
pub(crate) fn quantile(share: f32, values: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    let rank = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
