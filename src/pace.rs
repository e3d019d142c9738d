//! Chooses how many puzzles go in a batch.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Beyond this a batch falls out of the processor's cache.
const LONGEST: usize = 1024;

/// A puzzle takes from a tenth of a microsecond to seconds, so the length follows the last batch's
/// time. That changes no answer, only how answers are grouped.
pub(crate) struct Pace {
    target: Duration,
    length: AtomicUsize,
}

impl Pace {
    /// Long enough to hide the hand-over between threads, and short enough that they finish together.
    pub(crate) fn for_solving() -> Self {
        Self { target: Duration::from_millis(4), length: AtomicUsize::new(2) }
    }

    /// Puzzles being made ask one question each at a time, so it takes hundreds to fill the lanes.
    pub(crate) fn for_making() -> Self {
        Self { target: Duration::from_millis(10), length: AtomicUsize::new(2) }
    }

    pub(crate) fn batch_length(&self) -> usize {
        self.length.load(Relaxed)
    }

    /// Does the work of a batch of this length, and learns from its time.
    pub(crate) fn time<T>(&self, length: usize, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let fitting = (length as f64 * self.target.div_duration_f64(start.elapsed())) as usize;
        self.length.store(fitting.clamp(1, LONGEST.min(self.batch_length() * 8)), Relaxed);
        result
    }
}
