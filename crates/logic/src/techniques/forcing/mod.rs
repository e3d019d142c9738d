//! Suppose a candidate, and follow what it forces.
//!
//! One [`Engine`] does the following and remembers its reasons, and a [`trace`] keeps only those
//! that the outcome needs. The techniques differ in what the engine may use, and in how they end:
//! either every case of a constraint agrees, or the supposition leaves a constraint empty.

mod cases;
mod contradiction;
mod engine;
mod nested;
mod patterns;
mod solution;
mod table;
mod trace;

use self::engine::{Engine, Links};
use self::table::Table;
use crate::hunt::Hunt;
use crate::{Cancelled, Technique};

pub(crate) fn search(hunt: &mut Hunt<'_>) -> Result<(), Cancelled> {
    let table = Table::of(hunt.position);
    let engine = |links| Engine::new(&table, links);
    match hunt.technique {
        Technique::Nishio => contradiction::search(hunt, engine(Links::OneDigit)),
        Technique::CellForcingChain | Technique::HouseForcingChain => {
            cases::search(hunt, engine(Links::Fixed))
        }
        Technique::NestedForcingChain => nested::search(hunt, engine(Links::Dynamic)),
        _ => contradiction::search(hunt, engine(Links::Dynamic)),
    }
}
