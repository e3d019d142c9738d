//! Repeated timings.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;

/// In seconds. A busy machine only ever adds time, so the best run is the steadier figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Times {
    pub(super) best: f64,
    pub(super) median: f64,
}

impl Times {
    /// Runs each entrant once a round, so that a slow spell falls on all of them.
    pub(super) fn in_turn(
        rounds: NonZeroUsize,
        entrants: usize,
        mut time: impl FnMut(usize) -> Result<Duration>,
    ) -> Result<Vec<Self>> {
        let mut runs = vec![Vec::new(); entrants];
        for _ in 0..rounds.get() {
            for (entrant, runs) in runs.iter_mut().enumerate() {
                runs.push(time(entrant)?.as_secs_f64());
            }
        }
        Ok(runs.into_iter().map(Self::of).collect())
    }

    /// Over the best run of each.
    pub(super) fn mean_and_worst_milliseconds(all: &[Self]) -> (f64, f64) {
        let milliseconds = all.iter().map(|times| times.best * 1e3);
        (milliseconds.clone().sum::<f64>() / all.len() as f64, milliseconds.fold(0.0, f64::max))
    }

    fn of(mut runs: Vec<f64>) -> Self {
        runs.sort_by(f64::total_cmp);
        Self { best: runs[0], median: runs[(runs.len() - 1) / 2].midpoint(runs[runs.len() / 2]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_run_or_between_the_middle_two() {
        assert_eq!(Times::of(vec![9.0, 1.0, 2.0]), Times { best: 1.0, median: 2.0 });
        assert_eq!(Times::of(vec![9.0, 1.0, 4.0, 2.0]), Times { best: 1.0, median: 3.0 });
    }
}
