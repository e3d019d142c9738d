use std::ops::Add;
use std::time::Duration;

/// A reading of a clock that only goes forward, and that nobody can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Duration);

impl Moment {
    /// The earliest moment.
    pub const ORIGIN: Self = Self(Duration::ZERO);

    /// The present. Time that the machine spends asleep counts, so that a sleep shows as a gap.
    pub fn now() -> Self {
        Self(uptime())
    }

    /// The time that has passed since an earlier moment.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration))
    }
}

/// `Instant` stands still during sleep on Linux and macOS. These clocks do not.
#[cfg(unix)]
fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    #[cfg(target_os = "linux")]
    let clock = ClockId::Boottime;
    #[cfg(not(target_os = "linux"))]
    let clock = ClockId::Monotonic;
    clock_gettime(clock).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn uptime() -> Duration {
    use std::sync::LazyLock;

    use web_time::Instant;
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
