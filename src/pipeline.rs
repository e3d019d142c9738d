//! Answers a stream of batches on several threads, in order and in bounded memory.

use std::collections::VecDeque;
use std::mem::ManuallyDrop;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};

use ninefold_solve::Watch;

use crate::output::{Answers, Output};
use crate::status::{Failure, Status};

/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;

/// Writes the answers to every batch before the first failure, and then gives that failure.
pub(crate) fn run<Batch: Send>(
    mut batches: impl Iterator<Item = Result<Batch, Failure>>,
    threads: NonZeroUsize,
    mut output: Output,
    answer: impl Fn(Batch, &Watch) -> Answers + Sync,
) -> Result<Status, Failure> {
    let (threads, watch) = (threads.get().min(MOST_THREADS), Watch::default());
    if threads == 1 {
        batches.try_for_each(|batch| output.write(&answer(batch?, &watch)))?;
        return Ok(output.status());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool =
        pool.map_err(|error| Failure::Said(format!("cannot start {threads} threads: {error}")))?;
    // Its threads idle until the exit, since Wine may kill a process that exits while one is ending.
    let pool = ManuallyDrop::new(pool);
    pool.in_place_scope_fifo(|scope| {
        let mut under_way: VecDeque<Receiver<Answers>> = VecDeque::new();
        let mut write_until = |under_way: &mut VecDeque<Receiver<Answers>>, left: usize| {
            let finished = under_way.drain(..under_way.len().saturating_sub(left));
            finished
                .flatten()
                .try_for_each(|answers| output.write(&answers))
                .inspect_err(|_| watch.cancel())
        };
        let reading = batches.try_for_each(|batch| {
            let (batch, (sender, receiver)) = (batch?, mpsc::channel());
            let (answer, watch) = (&answer, &watch);
            scope.spawn_fifo(move |_| drop(sender.send(answer(batch, watch))));
            under_way.push_back(receiver);
            // A few batches ahead for each thread, so that one slow batch leaves none idle.
            write_until(&mut under_way, 4 * threads)
        });
        if !watch.is_cancelled() {
            write_until(&mut under_way, 0)?;
        }
        reading
    })?;
    Ok(output.status())
}
