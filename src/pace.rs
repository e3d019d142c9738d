//! Chooses how many puzzles go in a batch.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Long enough to keep the vector lanes full and hide the hand-over between threads, and short
/// enough that threads finish together and answers keep flowing.
const TARGET: Duration = Duration::from_millis(4);
/// Beyond this a batch falls out of the processor's cache.
const LONGEST: usize = 1024;

/// A puzzle takes from a tenth of a microsecond to seconds, so the length follows the last batch's
/// time. That changes no answer, only how answers are grouped.
pub(crate) struct Pace(AtomicUsize);

impl Pace {
    pub(crate) fn new() -> Self {
        Self(AtomicUsize::new(2))
    }

    pub(crate) fn batch_length(&self) -> usize {
        self.0.load(Relaxed)
    }

    /// Does the work of a batch of this length, and learns from its time.
    pub(crate) fn time<T>(&self, length: usize, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let fitting = (length as f64 * TARGET.div_duration_f64(start.elapsed())) as usize;
        self.0.store(fitting.clamp(1, LONGEST.min(self.batch_length() * 8)), Relaxed);
        result
    }
}
