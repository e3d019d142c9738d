//! One module for each command.

mod check;
pub(crate) mod count;
pub(crate) mod generate;
pub(crate) mod play;
mod search;
pub(crate) mod solve;
pub(crate) mod solvers;
