//! One file for each rule, or for a few that go together.

pub(crate) mod arrow;
pub(crate) mod between;
pub(crate) mod cage;
pub(crate) mod chess;
pub(crate) mod clone;
pub(crate) mod diagonal;
pub(crate) mod disjoint;
pub(crate) mod given_candidates;
pub(crate) mod greater_than;
pub(crate) mod kropki;
pub(crate) mod little_killer;
pub(crate) mod min_max;
pub(crate) mod non_consecutive;
pub(crate) mod odd_even;
pub(crate) mod palindrome;
pub(crate) mod quadruple;
pub(crate) mod region_sum;
pub(crate) mod regions;
pub(crate) mod renban;
pub(crate) mod sandwich;
pub(crate) mod thermo;
pub(crate) mod whisper;
pub(crate) mod windoku;
pub(crate) mod xv;
