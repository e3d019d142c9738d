//! An *almost locked set* is some cells of a house with one more digit than cells.
//!
//! If it loses any one digit it is a naked subset, and must hold all the others. Two sets are
//! *linked* by a digit if every place for it in one sees every place in the other: they cannot
//! both hold it, so when one must, the other has lost it. Every technique here passes a loss along
//! such links.

mod blossom;
mod chain;
pub(super) mod groups;
pub(super) mod locked;
mod pair;
mod records;
mod set;
mod web;

use self::web::Web;
use crate::finder::Finder;
use crate::{Cancelled, Technique};

/// Every set of a 9×9 board fits. Larger ones are too many to search, and too large to see.
const LARGEST_SET: usize = 8;
/// The most sets in a chain.
const LONGEST_CHAIN: usize = 8;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let largest = if finder.technique == Technique::WxyzWing { 3 } else { LARGEST_SET };
    let web = Web::new(finder, largest)?;
    match finder.technique {
        Technique::AlsXyWing => chain::search(finder, &web, 3..=3),
        Technique::AlsChain => chain::search(finder, &web, 4..=LONGEST_CHAIN),
        Technique::DeathBlossom => blossom::search(finder, &web),
        _ => pair::search(finder, &web),
    }
}
