//! A picture in colour.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::frame::{Point, corners_of};
use crate::plane::Plane;

/// A photo or a screenshot. It has at least one pixel.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    width: usize,
    height: usize,
    #[serde(with = "serde_bytes")]
    rgb: Vec<u8>,
}

impl Image {
    pub(crate) fn new(width: usize, rgb: Vec<u8>) -> Self {
        Self { width, height: rgb.len() / (3 * width), rgb }
    }

    /// The square whose every point, as shares of its side, shows this one's at `source`.
    pub(crate) fn warped(&self, side: usize, source: impl Fn(Point) -> Point) -> Self {
        let mut rgb = Vec::with_capacity(3 * side * side);
        for at in 0..side * side {
            let middle = source([at % side, at / side].map(|it| (it as f32 + 0.5) / side as f32));
            let [x, y] = middle.map(|it| (it - 0.5).max(0.0));
            let (left, top) = (x as u32 as usize, y as u32 as usize);
            let mix = |one: [f32; 3], other: [f32; 3], share: f32| {
                [0, 1, 2].map(|it| one[it] + (other[it] - one[it]) * share)
            };
            let row = |row: usize| mix(self.at(left, row), self.at(left + 1, row), x - left as f32);
            rgb.extend(mix(row(top), row(top + 1), y - top as f32).map(|it| (it + 0.5) as u8));
        }
        Self::new(side, rgb)
    }

    /// Its width and its height.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// The red, green and blue of each pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.rgb
    }

    /// With each square of `factor` pixels a side as their mean.
    pub fn shrunk(&self, factor: usize) -> Self {
        let (width, mut rgb) = (self.width.div_ceil(factor), Vec::new());
        for band in self.rgb.chunks(3 * self.width * factor) {
            let mut sums = vec![0; 3 * self.width];
            for row in band.chunks(3 * self.width) {
                sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += u32::from(byte));
            }
            let rows = band.len() / sums.len();
            for square in sums.as_chunks::<3>().0.chunks(factor) {
                let share = 1.0 / (rows * square.len()) as f32;
                let total = |channel: usize| square.iter().map(|it| it[channel]).sum::<u32>();
                rgb.extend([0, 1, 2].map(|it| (total(it) as f32 * share + 0.5) as u8));
            }
        }
        Self::new(width, rgb)
    }

    pub(crate) fn brightness(&self) -> Plane {
        let whole = corners_of([0.0; 2], self.size().map(|it| it as f32));
        self.mixed(whole, [0.3, 0.59, 0.11]).0
    }

    /// The part that holds some points, as a mix of its red, green and blue, and where that part starts.
    pub(crate) fn mixed(&self, points: [Point; 4], mix: [f32; 3]) -> (Plane, Point) {
        let [across, down] = [0, 1].map(|axis| {
            let places = points.map(|it| (it[axis] as usize).min(self.size()[axis] - 1));
            places.into_iter().fold(usize::MAX, usize::min)
                ..places.into_iter().fold(0, usize::max) + 1
        });
        let (mix, mut pixels) =
            (mix.map(|it| it / 255.0), Vec::with_capacity(across.len() * down.len()));
        for y in down.clone() {
            let row = &self.rgb.as_chunks::<3>().0[y * self.width..][across.clone()];
            pixels.extend(
                row.iter().map(|rgb| (0..3).map(|it| f32::from(rgb[it]) * mix[it]).sum::<f32>()),
            );
        }
        (Plane::new(across.len(), pixels), [across.start as f32, down.start as f32])
    }

    /// The red, green and blue of the nearest pixel, from 0 to 1.
    pub(crate) fn colour(&self, [x, y]: Point) -> [f32; 3] {
        self.at(x as usize, y as usize).map(|it| it / 255.0)
    }

    /// Beyond an edge, the pixel at that edge.
    fn at(&self, x: usize, y: usize) -> [f32; 3] {
        let [width, height] = self.size();
        self.rgb.as_chunks().0[y.min(height - 1) * width + x.min(width - 1)].map(f32::from)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Image").field(&self.size()).finish()
    }
}
