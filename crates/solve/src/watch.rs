use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

/// A view of running work from another thread: how far it is, and a way to end it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    permille: AtomicU32,
    stage: AtomicUsize,
    stages: AtomicUsize,
    listener: Option<fn(u32)>,
}

impl Watch {
    /// One that also tells of each advance, in thousandths, for a watcher that shares no memory.
    pub fn telling(listener: fn(u32)) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    /// Asks the work to end as soon as it can.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the work was asked to end.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Begins one of several equal stages, counted from 0. Later reports are of that stage alone.
    pub fn begin_stage(&self, stage: usize, stages: usize) {
        self.stage.store(stage, Relaxed);
        self.stages.store(stages, Relaxed);
        self.report(0, 1);
    }

    /// Records that `done` of `total` parts are done. Progress never goes back, though a search does.
    pub fn report(&self, done: usize, total: usize) {
        // A plug-in may count in billions, which a 32-bit `usize` could not multiply.
        let (done, total) = (done.min(total) as u64, total.max(1) as u64);
        let of_stage = (done.saturating_mul(1000) / total) as usize;
        let (stage, stages) = (self.stage.load(Relaxed), self.stages.load(Relaxed).max(1));
        let permille = ((stage * 1000 + of_stage) / stages) as u32;
        if permille > self.permille.load(Relaxed) {
            self.permille.fetch_max(permille, Relaxed);
            if let Some(tell) = self.listener {
                tell(permille);
            }
        }
    }

    /// The furthest that the work has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.permille.load(Relaxed) as f32 / 1000.0
    }
}
