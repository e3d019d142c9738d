//! One file for each kind.

pub(super) mod arrow;
pub(super) mod greater_than;
pub(super) mod jigsaw;
pub(super) mod killer;
pub(super) mod kropki;
pub(super) mod odd_even;
pub(super) mod renban;
pub(super) mod sandwich;
pub(super) mod thermo;
pub(super) mod whisper;
pub(super) mod whole_board;
pub(super) mod xv;
