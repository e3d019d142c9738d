//! Some houses need a digit once each, and as many others can hold all of its places in them.
//!
//! The first are the *bases* and the second the *covers*. The bases use up the covers, so the
//! digit goes nowhere else in a cover. A place that spoils the count, by lying in no cover or in
//! two bases, is a *fin*. Either a fin is true or the count holds, so a finned fish strikes only
//! cells that see every fin.

mod any_houses;
mod lines;
mod pattern;
mod species;

use self::species::{FishKind, Species};
use crate::Cancelled;
use crate::finder::Finder;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let Some(species) = Species::of(finder.technique) else { return Ok(()) };
    for digit in finder.position.size().digits() {
        finder.proceed()?;
        match species.shape {
            FishKind::Basic => lines::search(finder, species, digit),
            FishKind::Franken | FishKind::Mutant => any_houses::search(finder, species, digit)?,
        }
        // The fish of one species are all as long as each other.
        if finder.is_satisfied() {
            break;
        }
    }
    Ok(())
}
