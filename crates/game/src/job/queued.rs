//! A task as a platform sees it.

use std::sync::Arc;

use ninefold_solve::{Unfinished, Watch};

use super::Task;

/// Where slow work runs.
pub trait Runner {
    /// Starts the task and returns at once. One that is dropped undone is reported as lost.
    fn start(&self, task: QueuedTask);
}

/// Gives each task its own thread.
pub struct Threads;

impl Runner for Threads {
    fn start(&self, task: QueuedTask) {
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(|| task.run());
    }
}

/// A task to be done once: by [`run`](Self::run) on any thread, or by passing
/// [`request`](Self::request) to [`serve`](crate::serve) in a worker, and its reply to
/// [`finish`](Self::finish).
pub struct QueuedTask {
    pub(super) watch: Arc<Watch>,
    task: Box<dyn AnyTask>,
}

impl QueuedTask {
    pub(super) fn portable<T: Task>(
        task: T,
        deliver: impl FnOnce(Result<T::Output, Unfinished>) + Send + 'static,
    ) -> Self {
        Self { watch: Arc::default(), task: Box::new(Portable { task, deliver }) }
    }

    pub(super) fn local(task: impl FnOnce(&Watch) + Send + 'static) -> Self {
        Self { watch: Arc::default(), task: Box::new(task) }
    }

    /// Does it here and now.
    pub fn run(self) {
        self.task.run(&self.watch);
    }

    /// What a worker needs to do it, unless it can only be run where the files are.
    pub fn request(&self) -> Option<Vec<u8>> {
        self.task.request()
    }

    /// Ends it with a worker's reply.
    pub fn finish(self, reply: &[u8]) {
        self.task.finish(reply);
    }

    /// Where to report a worker's progress, and to see whether it is still wanted.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }
}

trait AnyTask: Send {
    fn run(self: Box<Self>, watch: &Watch);

    fn request(&self) -> Option<Vec<u8>> {
        None
    }

    fn finish(self: Box<Self>, _reply: &[u8]) {}
}

impl<F: FnOnce(&Watch) + Send> AnyTask for F {
    fn run(self: Box<Self>, watch: &Watch) {
        self(watch);
    }
}

struct Portable<T, F> {
    task: T,
    deliver: F,
}

impl<T: Task, F: FnOnce(Result<T::Output, Unfinished>) + Send> AnyTask for Portable<T, F> {
    fn run(self: Box<Self>, watch: &Watch) {
        (self.deliver)(self.task.run(watch));
    }

    fn request(&self) -> Option<Vec<u8>> {
        postcard::to_stdvec(&(T::NAME, &self.task)).ok()
    }

    fn finish(self: Box<Self>, reply: &[u8]) {
        if let Ok(output) = postcard::from_bytes(reply) {
            (self.deliver)(output);
        }
    }
}
