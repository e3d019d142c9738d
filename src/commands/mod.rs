//! One module for each command.

mod check;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod explain;
pub(crate) mod formats;
pub(crate) mod generate;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod rate;
mod reasoning;
pub(crate) mod reference;
pub(crate) mod rules;
mod search;
pub(crate) mod solve;
pub(crate) mod solvers;
pub(crate) mod steps;
pub(crate) mod techniques;
pub(crate) mod verify;
