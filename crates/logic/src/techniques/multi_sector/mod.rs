//! Locked sets that spread over many houses.
//!
//! Take some cells, and count for each digit the houses needed to take in all its places among
//! them. The digit can fill no more cells than that. If the counts add up to just the number of
//! cells, each digit must stand among them in every house counted, and nowhere else in it.

mod msls;
mod sk_loop;

use crate::finder::Finder;
use crate::{Cancelled, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    if finder.technique == Technique::SkLoop {
        sk_loop::search(finder)
    } else {
        msls::search(finder)
    }
}
