//! Every set of digits, by its count and its total.

use std::sync::OnceLock;

use crate::mask::{MAX_SIDE, Mask, least, singles};

/// One more than the total of every digit.
const TOTALS: usize = MAX_SIDE * (MAX_SIDE + 1) / 2 + 1;

/// So many sets are tried at once.
pub(crate) const LANES: usize = 16;

/// Some sets of digits. More of no meaning follow them, so that a whole vector can be read.
#[derive(Clone, Copy)]
pub(crate) struct Sets<'a> {
    padded: &'a [Mask],
    pub(crate) len: usize,
}

impl<'a> Sets<'a> {
    /// All but the last [`LANES`] of these.
    pub(crate) fn of_padded(padded: &'a [Mask]) -> Self {
        Self { padded, len: padded.len() - LANES }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Mask> {
        self.padded[..self.len].iter().copied()
    }

    /// Each vector of them, and how many are left at its start.
    #[inline(always)]
    pub(crate) fn chunks(self) -> impl Iterator<Item = (&'a [Mask; LANES], u16)> {
        (0..self.len.div_ceil(LANES))
            .map(move |at| (&self.padded.as_chunks().0[at], (self.len - at * LANES) as u16))
    }
}

pub(crate) struct Combinations {
    sets: Vec<Mask>,
    /// Where the sets of each count and total start.
    starts: Vec<u32>,
}

impl Combinations {
    pub(crate) fn of(side: usize) -> &'static Self {
        static BY_SIDE: [OnceLock<Combinations>; MAX_SIDE + 1] = [const { OnceLock::new() }; _];
        BY_SIDE[side].get_or_init(|| {
            let key =
                |set: Mask| singles(set).map(|digit| TOTALS + least(digit) as usize).sum::<usize>();
            let mut sets = Vec::from_iter(0..=Mask::MAX >> (MAX_SIDE - side));
            sets.sort_by_cached_key(|&set| key(set));
            let mut starts = Vec::new();
            for (at, &set) in (0..).zip(&sets) {
                starts.resize(key(set) + 1, at);
            }
            starts.resize((MAX_SIDE + 1) * TOTALS + 1, sets.len() as u32);
            sets.extend([0; LANES]);
            Self { sets, starts }
        })
    }

    /// The sets of this many digits with a total from `low` to `high`.
    #[inline(always)]
    pub(crate) fn between(&self, count: usize, low: i32, high: i32) -> Sets<'_> {
        let start = |total: i32| {
            self.starts[count * TOTALS + total.clamp(0, TOTALS as i32) as usize] as usize
        };
        Sets { padded: &self.sets[start(low)..], len: start(high + 1).saturating_sub(start(low)) }
    }
}
