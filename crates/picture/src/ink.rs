//! The colours and the weight of what is in a cell.

use crate::Image;
use crate::frame::Point;
use crate::mesh::Mesh;
use crate::plane::quantile;

/// Red, green and blue, from 0 to 1.
pub(crate) type Colour = [f32; 3];

/// A cell is sampled so many times along each side, but for this share of it at each edge.
const SAMPLES: usize = 32;
const EDGE: f32 = 0.17;
/// The edges of a stroke are mixed with the ground, so only the strongest samples show its colour.
const PUREST: usize = 8;
/// Less than the least step between two colours of a file.
const NOISE: f32 = 0.002;

pub(crate) struct Ink {
    pub(crate) ground: Colour,
    pub(crate) colour: Colour,
    /// The width of its strokes, in samples.
    pub(crate) weight: f32,
}

impl Ink {
    /// The ink of each cell.
    pub(crate) fn all(picture: &Image, mesh: &Mesh) -> Vec<Self> {
        mesh.size.cells().map(|cell| Self::of(picture, mesh.place(cell))).collect()
    }

    /// `place` takes the unit square to the cell.
    fn of(picture: &Image, place: impl Fn(Point) -> Point) -> Self {
        let share = |at: usize| EDGE + (1.0 - 2.0 * EDGE) * (at as f32 + 0.5) / SAMPLES as f32;
        let sample = |at: usize| picture.colour(place([at % SAMPLES, at / SAMPLES].map(share)));
        let mut samples = Vec::from_iter((0..SAMPLES * SAMPLES).map(sample));
        let ground = [0, 1, 2]
            .map(|it| quantile(0.5, samples.iter().map(|colour| colour[it])).unwrap_or(0.0));
        let strengths = Vec::from_iter(samples.iter().map(|&it| apart(it, ground)));
        samples.select_nth_unstable_by(PUREST, |&one, &other| {
            apart(other, ground).total_cmp(&apart(one, ground))
        });
        let colour = [0, 1, 2]
            .map(|it| samples[..PUREST].iter().map(|colour| colour[it] / PUREST as f32).sum());
        let slope = |at: usize| {
            (strengths[at + 1] - strengths[at]).hypot(strengths[at + SAMPLES] - strengths[at])
        };
        let outline: f32 = (0..SAMPLES * (SAMPLES - 1)).map(slope).sum();
        Self { ground, colour, weight: 2.0 * strengths.iter().sum::<f32>() / outline.max(NOISE) }
    }

    pub(crate) fn contrast(&self) -> f32 {
        apart(self.colour, self.ground)
    }

    /// The mix of red, green and blue in which it stands out most.
    pub(crate) fn best_mix(&self) -> Colour {
        [0, 1, 2].map(|it| (self.ground[it] - self.colour[it]) / (3.0 * self.contrast().max(NOISE)))
    }

    /// The share of each colour of the light that the ink leaves, which no shadow changes.
    pub(crate) fn reflectance(&self) -> Colour {
        [0, 1, 2].map(|it| (self.colour[it] + 0.05) / (self.ground[it] + 0.05))
    }

    /// How far its colour is from a grey.
    pub(crate) fn chroma(&self) -> f32 {
        apart(self.colour, [self.colour.iter().sum::<f32>() / 3.0; 3])
    }
}

/// Whether many cells have exactly the same ground, which no camera gives.
pub(crate) fn is_from_a_screen(inks: &[Ink]) -> bool {
    let alike = |one: &Ink| inks.iter().filter(|it| apart(it.ground, one.ground) < NOISE).count();
    inks.iter().any(|ink| 4 * alike(ink) > inks.len())
}

/// From 0 for the same colour to 1 for black and white.
pub(crate) fn apart(one: Colour, other: Colour) -> f32 {
    ((0..3).map(|it| (one[it] - other[it]).powi(2)).sum::<f32>() / 3.0).sqrt()
}
