use std::time::Duration;

use crate::Moment;

/// A stopwatch that never runs past its limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) limit: Option<Duration>,
    /// A limit that no longer holds, which a restart brings back.
    pub(crate) lifted_limit: Option<Duration>,
    banked: Duration,
    running_since: Option<Moment>,
}

impl Clock {
    pub(crate) fn stopped(elapsed: Duration, limit: Option<Duration>) -> Self {
        Self { limit, lifted_limit: None, banked: elapsed, running_since: None }
    }

    pub(crate) fn lift_limit(&mut self) {
        self.lifted_limit = self.limit.take().or(self.lifted_limit);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn start(&mut self, now: Moment) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Moment) {
        self.banked = self.elapsed(now);
        self.running_since = None;
    }

    pub(crate) fn elapsed(&self, now: Moment) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |start| now.since(start));
        self.banked.saturating_add(running).min(self.limit.unwrap_or(Duration::MAX))
    }

    pub(crate) fn left(&self, now: Moment) -> Option<Duration> {
        self.limit.map(|limit| limit - self.elapsed(now))
    }

    pub(crate) fn has_run_out(&self, now: Moment) -> bool {
        self.left(now) == Some(Duration::ZERO)
    }
}
