//! A job as a platform sees it.

use std::sync::Arc;

use ninefold_solve::{Unfinished, Watch};

use super::errand::{Errand, read_reply, write_request};

/// Where slow work runs.
pub trait Runner {
    /// Starts the work and returns at once. Work that is dropped undone is reported as a failure.
    fn start(&self, work: Work);
}

/// Gives each piece of work its own thread.
pub struct Threads;

impl Runner for Threads {
    fn start(&self, work: Work) {
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(|| work.run());
    }
}

/// Something to be done once, somewhere else: by [`Work::run`] on any thread, or by passing
/// [`Work::request`] to [`serve`](crate::serve) in a worker, and its reply to [`Work::finish`].
pub struct Work {
    pub(super) watch: Arc<Watch>,
    kind: Kind,
}

enum Kind {
    Portable(Box<dyn Portable>),
    Local(Box<dyn FnOnce(&Watch) + Send>),
}

impl Work {
    pub(super) fn portable<E: Errand>(
        errand: E,
        deliver: impl FnOnce(Result<E::Output, Unfinished>) + Send + 'static,
    ) -> Self {
        Self { watch: Arc::default(), kind: Kind::Portable(Box::new(Order { errand, deliver })) }
    }

    pub(super) fn local(work: impl FnOnce(&Watch) + Send + 'static) -> Self {
        Self { watch: Arc::default(), kind: Kind::Local(Box::new(work)) }
    }

    /// Does it here and now.
    pub fn run(self) {
        match self.kind {
            Kind::Portable(order) => order.run(&self.watch),
            Kind::Local(work) => work(&self.watch),
        }
    }

    /// What a worker needs to do it, unless it can only be run where the files are.
    pub fn request(&self) -> Option<Vec<u8>> {
        if let Kind::Portable(order) = &self.kind { order.request() } else { None }
    }

    /// Ends it with a worker's reply.
    pub fn finish(self, reply: &[u8]) {
        if let Kind::Portable(order) = self.kind {
            order.finish(reply);
        }
    }

    /// Where to report a worker's progress, and to see whether it is still wanted.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }
}

/// An [`Order`] of any type.
trait Portable: Send {
    fn run(self: Box<Self>, watch: &Watch);
    fn request(&self) -> Option<Vec<u8>>;
    fn finish(self: Box<Self>, reply: &[u8]);
}

struct Order<E, F> {
    errand: E,
    deliver: F,
}

impl<E: Errand, F: FnOnce(Result<E::Output, Unfinished>) + Send> Portable for Order<E, F> {
    fn run(self: Box<Self>, watch: &Watch) {
        (self.deliver)(self.errand.run(watch));
    }

    fn request(&self) -> Option<Vec<u8>> {
        write_request(&self.errand)
    }

    fn finish(self: Box<Self>, reply: &[u8]) {
        if let Some(output) = read_reply::<E>(reply) {
            (self.deliver)(output);
        }
    }
}
