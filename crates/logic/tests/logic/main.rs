//! The searches, and the proofs that they give.

mod damaged_proofs;
mod other_sizes;
mod positions;
