//! The calls into the game, and so all of the kit's unsafe blocks. Only for the macro's use.

#![expect(unsafe_code, reason = "the game reads and writes our memory by address")]

use crate::report::Listener;
use crate::{Puzzle, Report, Stop};

// SAFETY: these are the signatures of interface 1, in which every value is 32 bits wide.
#[link(wasm_import_module = "ninefold")]
unsafe extern "C" {
    fn candidates(masks: *mut u32);
    fn solution(digits: *const u8);
    pub(crate) safe fn guess();
    pub(crate) safe fn progress(done: usize, total: usize);
}

/// Answers the game's call of `ninefold_solve`, whose arguments must be passed on unchanged.
pub fn serve(
    solve: fn(&Puzzle, &mut Report) -> Result<(), Stop>,
    box_rows: usize,
    box_columns: usize,
    limit: usize,
) -> u32 {
    let mut masks = vec![0; (box_rows * box_columns).pow(2)];
    // SAFETY: the game writes one mask a cell, for the shape that it gave.
    unsafe { candidates(masks.as_mut_ptr()) };
    let puzzle = Puzzle::new(box_rows, box_columns, masks);
    solve(&puzzle, &mut Report::new(&puzzle, limit, Listener::Game)).is_err().into()
}

pub(crate) fn report_solution(digits: &[u8]) {
    // SAFETY: the game reads one byte a cell, and `Report::solution` has checked the length.
    unsafe { solution(digits.as_ptr()) };
}
