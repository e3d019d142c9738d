//! Slow work, done away from the player's input.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use ninefold_solve::{Unfinished, Watch};

/// Something to be done once, somewhere else.
pub type Work = Box<dyn FnOnce() + Send>;

/// Where slow work runs.
pub trait Runner {
    /// Starts the work and returns at once.
    fn start(&self, work: Work);
}

/// Gives each piece of work its own thread.
pub struct Threads;

impl Runner for Threads {
    fn start(&self, work: Work) {
        // Work that gets no thread is dropped, which its job reports as a failure.
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(work);
    }
}

/// Running work. Dropping it cancels the work, so a result never reaches a game that has gone.
pub(crate) struct Job<T> {
    watch: Arc<Watch>,
    result: Receiver<Result<T, Unfinished>>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        runner: &dyn Runner,
        work: impl FnOnce(&Watch) -> Result<T, Unfinished> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let watch = Arc::new(Watch::default());
        let workers_watch = Arc::clone(&watch);
        runner.start(Box::new(move || drop(sender.send(work(&workers_watch)))));
        Self { watch, result }
    }

    /// The result, once there is one.
    pub(crate) fn poll(&self) -> Option<Result<T, Unfinished>> {
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Unfinished::GaveUp)),
        }
    }

    pub(crate) fn progress(&self) -> f32 {
        self.watch.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

/// A job, and then its result.
pub(crate) enum Pending<T> {
    Running(Job<T>),
    Done(T),
}

impl<T: Send + 'static> Pending<T> {
    /// Takes the result if it has come. `failure` stands for that of a job that gave none.
    pub(crate) fn poll(&mut self, failure: impl FnOnce() -> T) {
        if let Self::Running(job) = self
            && let Some(result) = job.poll()
        {
            *self = Self::Done(result.unwrap_or_else(|_| failure()));
        }
    }

    pub(crate) fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub(crate) fn result_mut(&mut self) -> Option<&mut T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}
