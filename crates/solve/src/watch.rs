use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// A view of running work from another thread: how far it is, and a way to end it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    permille: AtomicU32,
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
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Records that `done` of `total` parts are done. Progress never goes back, though a search does.
    pub fn report(&self, done: usize, total: usize) {
        let permille = (done.min(total).saturating_mul(1000) / total.max(1)) as u32;
        if permille > self.permille.load(Relaxed) {
            self.permille.fetch_max(permille, Relaxed);
            self.listener.inspect(|tell| tell(permille));
        }
    }

    /// The furthest that the work has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.permille.load(Relaxed) as f32 / 1000.0
    }
}
