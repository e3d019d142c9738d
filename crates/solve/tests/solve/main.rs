//! The solvers, against one another.

mod agreement;
mod common;
mod turbo;
