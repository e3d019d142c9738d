//! Suppose a candidate, and follow what it forces.
//!
//! One [`Engine`] does the following and remembers its reasons, and a [`trace`] keeps only those
//! that the outcome needs. The techniques differ in what the engine may use, and in how they end:
//! either every case of a constraint agrees, or the supposition leaves a constraint empty.

mod cases;
mod clues;
mod contradiction;
mod engine;
mod nested;
mod patterns;
mod solution;
mod splitting;
mod table;
mod trace;

use self::engine::{Engine, Links};
use self::table::Table;
use crate::finder::Finder;
use crate::{Cancelled, Position, Technique};

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    let table = Table::of(finder.position, finder.technique);
    let engine = |links| Engine::new(&table, links);
    match finder.technique {
        Technique::Nishio => contradiction::search(finder, engine(Links::OneDigit)),
        Technique::CellForcingChain | Technique::HouseForcingChain => {
            cases::search(finder, engine(Links::Fixed))
        }
        Technique::NestedForcingChain if !table.demands.is_empty() => {
            splitting::search(finder, engine(Links::Dynamic))
        }
        Technique::NestedForcingChain => nested::search(finder, engine(Links::Dynamic)),
        _ => contradiction::search(finder, engine(Links::Dynamic)),
    }
}
