//! Answers a stream of batches on several threads, in order and in bounded memory.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ninefold_solve::Watch;

use crate::output::{Answers, Output};
use crate::status::{Failure, Status};

/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
/// More than a batch and its answers take.
const KEPT_BYTES: usize = 2 << 20;

/// What the reading thread tells the writing one.
enum Next {
    Batch(Receiver<Answers>),
    End(Result<(), Failure>),
}

/// Writes the answers to every batch before the first failure, and then gives that failure.
///
/// Batches are read on a thread of their own, so that a wait for input holds back neither an answer
/// nor a failure. That thread may outlive the call.
pub(crate) fn run<Batch: Send + 'static>(
    mut batches: impl Iterator<Item = Result<Batch, Failure>> + Send + 'static,
    threads: NonZeroUsize,
    mut output: Output,
    answer: impl Fn(Batch, &Watch) -> Answers + Send + Sync + 'static,
) -> Result<Status, Failure> {
    // glibc gives memory back after every batch, and faults it in for the next, until it has seen a
    // larger block freed: see the dynamic threshold in mallopt(3).
    drop(std::hint::black_box(Vec::<u8>::with_capacity(KEPT_BYTES)));
    let (threads, progress) = (threads.get().min(MOST_THREADS), output.progress());
    let answer = Arc::new(move |batch| progress.during(|| answer(batch, &Watch::default())));
    if threads == 1 {
        batches.try_for_each(|batch| output.write(&answer(batch?)))?;
        return Ok(output.status());
    }
    let cannot_start = |error: &dyn std::error::Error| {
        Failure::Said(format!("cannot start {threads} threads: {error}"))
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| cannot_start(&error))?;
    // A few batches ahead for each thread, so that one slow batch leaves none idle.
    let (queue, under_way) = mpsc::sync_channel(4 * threads);
    let read = move || {
        let end = batches.try_for_each(|batch| {
            let (batch, answer, (sender, receiver)) =
                (batch?, answer.clone(), mpsc::sync_channel(1));
            pool.spawn_fifo(move || drop(sender.send(answer(batch))));
            queue.send(Next::Batch(receiver)).map_err(|error| Failure::Said(error.to_string()))
        });
        drop(queue.send(Next::End(end)));
        // The threads idle until the exit, since Wine may kill a process that exits while one is ending.
        loop {
            thread::park();
        }
    };
    thread::Builder::new().spawn::<_, ()>(read).map_err(|error| cannot_start(&error))?;
    loop {
        match under_way.recv().expect("the reading thread tells of the end") {
            Next::Batch(answers) => output.write(&answers.recv().expect("a batch is answered"))?,
            Next::End(end) => return end.map(|()| output.status()),
        }
    }
}
