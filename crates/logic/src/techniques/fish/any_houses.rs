//! The search for fish made of any houses.
//!
//! There are too many to list, so it works back from a *target*: a place that no template uses,
//! since no fish can strike any other. One cover goes through the target, and the places that see
//! the target may be fins. The other places must each lie in one base at most, and be covered.

use ninefold_grid::{Cell, Digit, House, HouseKind, SmallCellSet};

use super::pattern::Fish;
use super::species::{DIRECTIONS, Fins, FishKind, Species};
use crate::Cancelled;
use crate::finder::Finder;
use crate::techniques::templates::Ways;

pub(super) fn search(
    finder: &mut Finder<'_>,
    species: Species,
    digit: Digit,
) -> Result<(), Cancelled> {
    let position = finder.position;
    let places = position.cells_with(digit);
    let mut targets = places - Ways::of(position, digit).used(places);
    // The kinds of line that the bases and the covers may not have.
    let bans = match species.shape {
        FishKind::Mutant => vec![(None, None)],
        _ => DIRECTIONS.map(|(along, across)| (Some(across), Some(along))).to_vec(),
    };
    while let Some(target) = targets.first().filter(|_| !finder.is_satisfied()) {
        let possible_fins = match species.fins {
            Fins::Finless => SmallCellSet::EMPTY,
            Fins::Finned | Fins::Sashimi => position.peers(target),
        };
        for &(not_a_base, not_a_cover) in &bans {
            let can_be_base = |house: &&House| {
                Some(house.kind()) != not_a_base
                    && !house.small_set().contains(target)
                    && (places & house.small_set()).len() > 1
            };
            let houses: Vec<&House> = position.houses().filter(can_be_base).collect();
            let mut search = FishSearch {
                finder,
                species,
                digit,
                target,
                counted: places - possible_fins,
                not_a_cover,
                bases: Vec::new(),
                covers: Vec::new(),
            };
            if let Some(struck) = search.choose_bases(&houses, SmallCellSet::EMPTY)? {
                targets -= struck;
                break;
            }
        }
        targets -= target;
    }
    Ok(())
}

/// A search for one fish that strikes the target. Each method gives what that fish strikes.
struct FishSearch<'a, 'h> {
    finder: &'a mut Finder<'h>,
    species: Species,
    digit: Digit,
    target: Cell,
    /// The places that cannot be fins.
    counted: SmallCellSet,
    not_a_cover: Option<HouseKind>,
    bases: Vec<&'h House>,
    covers: Vec<&'h House>,
}

impl<'h> FishSearch<'_, 'h> {
    fn choose_bases(
        &mut self,
        houses: &[&'h House],
        body: SmallCellSet,
    ) -> Result<Option<SmallCellSet>, Cancelled> {
        if self.bases.len() == self.species.size {
            return Ok(self.cover(self.target, body));
        }
        self.finder.proceed()?;
        for (at, &house) in houses.iter().enumerate() {
            let places = house.small_set() & self.counted;
            if places.is_empty() || places.meets(body) {
                continue;
            }
            self.bases.push(house);
            let struck = self.choose_bases(&houses[at + 1..], body | places)?;
            self.bases.pop();
            if struck.is_some() {
                return Ok(struck);
            }
        }
        Ok(None)
    }

    /// Tries each house of a cell as the next cover.
    fn cover(&mut self, cell: Cell, uncovered: SmallCellSet) -> Option<SmallCellSet> {
        self.finder.position.layout().houses_of(cell).find_map(|house| {
            let is_base = self.bases.iter().any(|base| base.index() == house.index());
            if is_base || Some(house.kind()) == self.not_a_cover {
                return None;
            }
            self.covers.push(house);
            let uncovered = uncovered - house.small_set();
            let struck = match (uncovered.first(), self.covers.len() == self.species.size) {
                (Some(next), false) => self.cover(next, uncovered),
                (None, true) => self.offer(),
                _ => None,
            };
            self.covers.pop();
            struck
        })
    }

    fn offer(&mut self) -> Option<SmallCellSet> {
        let fish = Fish::new(self.finder.position, self.digit, &self.bases, &self.covers);
        fish.is_true_to(self.species).then(|| {
            fish.offer(self.finder);
            fish.struck
        })
    }
}
