//! Slow work, done away from the player's input. A [`Task`] says what to do, and a [`Job`] is one
//! that has been started.

mod queued;
mod task;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use ninefold_solve::{Unfinished, Watch};

pub use self::queued::{QueuedTask, Runner, Threads};
pub(crate) use self::task::{Listed, Task};
use crate::Cause;

/// Running work. Dropping it cancels the work, so a result never reaches a game that has gone.
pub(crate) struct Job<T> {
    watch: Arc<Watch>,
    result: Receiver<Result<T, Unfinished>>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(runner: &dyn Runner, task: impl Task<Output = T>) -> Self {
        Self::start_then(runner, task, std::convert::identity)
    }

    /// `then` joins the output to whatever need not travel with the task.
    pub(crate) fn start_then<K: Task>(
        runner: &dyn Runner,
        task: K,
        then: impl FnOnce(K::Output) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let queued = QueuedTask::portable(task, move |output| drop(sender.send(output.map(then))));
        Self::hand_over(runner, queued, result)
    }

    /// Work that reads storage or files, which a browser's worker cannot reach.
    pub(crate) fn start_reading(
        runner: &dyn Runner,
        read: impl FnOnce(&Watch) -> Result<T, Unfinished> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        Self::hand_over(
            runner,
            QueuedTask::local(move |watch| drop(sender.send(read(watch)))),
            result,
        )
    }

    /// Work that is done already.
    pub(crate) fn done(output: T) -> Self {
        let (sender, result) = mpsc::channel();
        let _ = sender.send(Ok(output));
        Self { watch: Arc::default(), result }
    }

    fn hand_over(
        runner: &dyn Runner,
        queued: QueuedTask,
        result: Receiver<Result<T, Unfinished>>,
    ) -> Self {
        let watch = Arc::clone(&queued.watch);
        runner.start(queued);
        Self { watch, result }
    }

    /// The result, once there is one.
    pub(crate) fn poll(&self) -> Option<Result<T, Cause>> {
        match self.result.try_recv() {
            Ok(result) => Some(result.map_err(Cause::Unfinished)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Cause::Lost)),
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
    /// The job ended with none, as when a browser cannot start a worker.
    Lost,
}

impl<T: Send + 'static> Pending<T> {
    pub(crate) fn start(runner: &dyn Runner, task: impl Task<Output = T>) -> Self {
        Self::Running(Job::start(runner, task))
    }

    /// Takes the result if it has come.
    pub(crate) fn poll(&mut self) {
        if let Self::Running(job) = self
            && let Some(result) = job.poll()
        {
            *self = result.map_or(Self::Lost, Self::Done);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub(crate) fn is_lost(&self) -> bool {
        matches!(self, Self::Lost)
    }

    pub(crate) fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub(crate) fn result_mut(&mut self) -> Option<&mut T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}
