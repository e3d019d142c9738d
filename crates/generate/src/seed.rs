use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// The source of all chance in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    series: u64,
    index: u64,
}

impl Seed {
    /// The first puzzle of a series.
    pub const fn new(series: u64) -> Self {
        Self { series, index: 0 }
    }

    /// Another puzzle of the series. Each has its own stream, so they can be made in any order.
    pub const fn nth(self, index: u64) -> Self {
        Self { index, ..self }
    }

    pub(crate) fn stream(self) -> Pcg64Mcg {
        // Scrambling the series first keeps puzzle 1 of series 0 apart from puzzle 0 of series 1.
        let start = rand::Rng::next_u64(&mut Pcg64Mcg::seed_from_u64(self.series));
        Pcg64Mcg::seed_from_u64(start.wrapping_add(self.index))
    }
}
