//! Runs outside solvers without trusting them. Internal to Ninefold: it may change in any release.
//!
//! [`Plugin`] matters most: it makes a WebAssembly module into a [`Solver`](ninefold_solve::Solver)
//! whose outcomes are as true as those of our own. The module can reach nothing but four functions
//! of ours, and each of those suspends it, so we are in charge again at every call and after every
//! slice of fuel. `docs/plugins.md` is the interface.

mod audit;
mod call;
mod catalogue;
mod description;
mod load_error;
mod memory_cap;
mod plain;
mod plugin;
mod program;
mod sandbox;
mod size_limits;

pub use catalogue::{Catalogue, Listing};
pub use load_error::LoadError;
pub use plugin::Plugin;
