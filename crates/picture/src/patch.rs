//! One cell as the network sees it.

/// The side of a patch, in pixels.
pub const SIDE: usize = 32;
/// How far a patch reaches beyond its cell, so that its lines are in it.
pub const MARGIN: usize = 2;
/// The lines may stray this far into a patch.
const BORDER: usize = 6;
/// A speck of no more pixels than this does not count as ink.
const SPECK: usize = 3;
/// Below this contrast there is only noise.
const LEAST_CONTRAST: f32 = 0.03;

/// The brightness of a cell and its margin, row by row, from 0 to 1 until it is normalised.
#[derive(Clone)]
pub struct Patch(pub [f32; SIDE * SIDE]);

/// The brightness of a cell's ground, and how far its ink departs from that.
#[derive(Clone, Copy)]
pub struct Tones {
    ground: f32,
    /// It is negative for dark ink.
    ink: f32,
}

impl Tones {
    /// How strongly the ink stands out.
    pub fn contrast(self) -> f32 {
        self.ink.abs()
    }
}

impl Patch {
    /// Those of the middle of the cell.
    pub fn tones(&self) -> Tones {
        let rows = self.0.chunks(SIDE).take(SIDE - BORDER).skip(BORDER);
        let mut inner = Vec::from_iter(rows.flat_map(|row| &row[BORDER..SIDE - BORDER]).copied());
        let ranks = [SPECK, inner.len() / 2, inner.len() - 1 - SPECK];
        let [low, ground, high] =
            ranks.map(|at| *inner.select_nth_unstable_by(at, f32::total_cmp).1);
        Tones {
            ground,
            ink: if ground - low >= high - ground { low - ground } else { high - ground },
        }
    }

    /// With its ground at 0 and its ink at 1. Ink that is far fainter than is `usual` on its board
    /// stays faint, since it is more likely a smudge than a digit.
    pub fn normalised(mut self, usual: f32) -> Self {
        let Tones { ground, ink } = self.tones();
        let scale = ink.abs().max(usual / 2.0).max(LEAST_CONTRAST).copysign(ink);
        self.0.iter_mut().for_each(|it| *it = ((*it - ground) / scale).clamp(-1.5, 1.5));
        self
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(std::array::from_fn(|at| self.0[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE]))
    }
}
