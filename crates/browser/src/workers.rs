//! Slow work in web workers: the page's side, and the worker's.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]

use ninefold_game::{QueuedTask, Runner};
use ninefold_solve::Watch;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    fn dispatch(request: &[u8], ticket: Ticket);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_page(permille: u32);
}

pub(crate) struct Workers;

impl Runner for Workers {
    fn start(&self, task: QueuedTask) {
        match task.request() {
            Some(request) => dispatch(&request, Ticket(task)),
            None => task.run(),
        }
    }
}

/// Work that a worker has. Freeing it unfinished tells the game that the work failed.
#[wasm_bindgen]
pub struct Ticket(QueuedTask);

#[wasm_bindgen]
impl Ticket {
    /// Whether the game has lost interest.
    #[wasm_bindgen(js_name = isCancelled)]
    pub fn is_cancelled(&self) -> bool {
        self.0.watch().is_cancelled()
    }

    /// Passes on the worker's progress.
    pub fn report(&self, permille: usize) {
        self.0.watch().report(permille, 1000);
    }

    /// Passes on its reply.
    pub fn finish(self, reply: &[u8]) {
        self.0.finish(reply);
    }
}

/// In a worker: does what the request asks, and posts the progress as it goes.
#[wasm_bindgen]
pub fn serve(request: &[u8]) -> Vec<u8> {
    ninefold_game::serve(request, &Watch::telling(tell_page))
}
