//! The checker, on proofs that no search made.

mod checker;
mod soundness;
