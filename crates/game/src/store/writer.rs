//! Writes on a thread of its own, because waiting for a disk would make every move stutter.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::Storage;
use crate::Cause;

struct PendingWrite {
    name: String,
    content: Vec<u8>,
}

/// How one write went.
pub(super) struct Receipt {
    pub(super) name: String,
    pub(super) result: Result<(), Cause>,
}

/// Carries out writes in order. Each gets a receipt, even one that a later write made needless.
pub(super) struct Writer {
    writes: Sender<PendingWrite>,
    receipts: Receiver<Receipt>,
    outstanding: usize,
    /// Where there are no threads, as in a browser, each write is made at once.
    in_place: Option<(Arc<dyn Storage>, Sender<Receipt>)>,
}

impl Writer {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        let (writes, inbox) = mpsc::channel();
        let (outbox, receipts) = mpsc::channel();
        let in_place = (Arc::clone(&storage), outbox.clone());
        let thread = std::thread::Builder::new().name("writer".to_owned()).spawn(move || {
            while let Ok(first) = inbox.recv() {
                let writes: Vec<PendingWrite> =
                    [first].into_iter().chain(inbox.try_iter()).collect();
                carry_out(&writes, storage.as_ref(), &outbox);
            }
        });
        Self { writes, receipts, outstanding: 0, in_place: thread.is_err().then_some(in_place) }
    }

    pub(super) fn write(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        let write = PendingWrite { name: name.to_owned(), content: content.into() };
        if let Some((storage, outbox)) = &self.in_place {
            carry_out(&[write], storage.as_ref(), outbox);
        } else if self.writes.send(write).is_err() {
            return;
        }
        self.outstanding += 1;
    }

    /// The receipts that have come so far.
    pub(super) fn poll(&mut self) -> Vec<Receipt> {
        let receipts: Vec<Receipt> = self.receipts.try_iter().collect();
        self.outstanding -= receipts.len();
        receipts
    }

    /// Waits for every receipt.
    pub(super) fn finish(&mut self) -> Vec<Receipt> {
        self.receipts.iter().take(std::mem::take(&mut self.outstanding)).collect()
    }
}

fn carry_out(writes: &[PendingWrite], storage: &dyn Storage, outbox: &Sender<Receipt>) {
    // On a slow disk only the newest of several saves in a row is worth the wait.
    for run in writes.chunk_by(|one, next| one.name == next.name) {
        let Some(newest) = run.last() else { continue };
        let result = storage.write(&newest.name, &newest.content).map_err(Cause::from);
        for write in run {
            let _ = outbox.send(Receipt { name: write.name.clone(), result: result.clone() });
        }
    }
}
