//! The finds so far, and the choice among them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use ninefold_logic::Technique;

use super::find::Find;
use crate::table;

/// The worked example and the exercises of one technique.
pub(super) const SHIPPED: usize = 10;
/// With this many in which the technique is the simplest move, the others are not worth shipping.
const FEWEST_SHIPPED: usize = 5;
/// Enough to choose a clear example from.
const MOST_KEPT: usize = 300;

#[derive(Default)]
pub(super) struct Collection(BTreeMap<Technique, Vec<Find>>);

impl Collection {
    /// Keeps a find, unless a relative is better. Replacing an equal lets a near miss wander.
    pub(super) fn offer(&mut self, technique: Technique, find: Find) {
        if self.count_simplest(technique) == MOST_KEPT {
            return;
        }
        let finds = self.0.entry(technique).or_default();
        match finds.iter().position(|kept| kept.is_related_to(&find)) {
            Some(at) if finds[at].simplest <= find.simplest => finds[at] = find,
            Some(_) => {}
            None => finds.push(find),
        }
    }

    /// Those in which it is the simplest move come first, and among equals the clearest.
    pub(super) fn best_first(&self, technique: Technique) -> Vec<&Find> {
        let mut finds: Vec<&Find> = self.0.get(&technique).into_iter().flatten().collect();
        finds.sort_by_key(|find| (Reverse(find.simplest), find.clutter));
        finds
    }

    pub(super) fn is_scarce(&self, technique: Technique) -> bool {
        self.count_simplest(technique) < SHIPPED
    }

    fn count_simplest(&self, technique: Technique) -> usize {
        self.0.get(&technique).into_iter().flatten().filter(|it| it.simplest == technique).count()
    }

    /// The clearest, and then a spread of the clearer half, since the very clearest are all alike.
    fn shipped(&self, technique: Technique) -> impl Iterator<Item = &Find> {
        let simplest = self.count_simplest(technique);
        let count = if simplest < FEWEST_SHIPPED { SHIPPED } else { simplest.min(SHIPPED) };
        let stride = (simplest / 2 / SHIPPED).max(1);
        self.best_first(technique).into_iter().step_by(stride).take(count)
    }

    pub(super) fn print_scarce(&self) {
        let row = |&technique: &Technique| {
            let counts = [self.shipped(technique).count(), self.count_simplest(technique)];
            vec![technique.name().to_owned(), counts[0].to_string(), counts[1].to_string()]
        };
        let scarce = super::classic_techniques().filter(|&technique| self.is_scarce(technique));
        let rows: Vec<_> = scarce.map(|it| row(&it)).collect();
        table::print("Still scarce", &["Technique", "Positions", "As the simplest move"], &rows);
    }
}

/// The course's file.
impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.keys().try_for_each(|&technique| {
            self.shipped(technique)
                .try_for_each(|find| writeln!(f, "{} {}", technique.name(), find.position))
        })
    }
}
