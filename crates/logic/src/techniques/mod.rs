//! One module for each family of techniques. Each has a `search`, which offers its finder the steps
//! of the technique wanted.

pub(crate) mod aligned_exclusion;
pub(crate) mod als;
pub(crate) mod bug;
pub(crate) mod chains;
mod clues;
pub(crate) mod colouring;
pub(crate) mod common_peers;
mod deadly;
pub(crate) mod exocet;
pub(crate) mod fireworks;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod leftovers;
pub(crate) mod locked_candidates;
pub(crate) mod multi_sector;
pub(crate) mod rectangles;
pub(crate) mod single_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
pub(crate) mod templates;
pub(crate) mod tridagon;
pub(crate) mod wings;

pub(crate) use self::clues::{demands, lines, merged_cages, pairs, rule_of_45, sandwich, sums};
