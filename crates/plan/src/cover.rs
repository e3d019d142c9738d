//! The cheapest offers that meet each other's needs and end in a digit: a set cover, searched by
//! branch and bound.

use std::collections::HashMap;

use ninefold_proof::Candidate;

use crate::offer::Offer;

/// The choices tried for one plan. The first that it finds is nearly always the best.
const MOST_CHOICES: u32 = 4_000;

/// A candidate that must be gone before this round.
type Need = (Candidate, usize);

struct Search<'a> {
    /// For each candidate, the offers that remove it, cheapest first.
    strikers: HashMap<Candidate, Vec<&'a Offer>>,
    chosen: Vec<&'a Offer>,
    best: Option<Vec<&'a Offer>>,
    limit: u32,
    choices_left: u32,
}

/// The offers of the cheapest plan that takes less effort than `limit`, in the order to take them.
pub(crate) fn cheapest<'a>(
    offers: &'a [Offer],
    endings: &'a [Offer],
    limit: u32,
) -> Option<Vec<&'a Offer>> {
    let mut strikers: HashMap<Candidate, Vec<&Offer>> = HashMap::new();
    for offer in offers {
        offer.strikes.iter().for_each(|&struck| strikers.entry(struck).or_default().push(offer));
    }
    strikers.values_mut().for_each(|all| all.sort_by_key(|it| (it.effort, it.needs.len())));
    let mut search =
        Search { strikers, chosen: Vec::new(), best: None, limit, choices_left: MOST_CHOICES };
    let mut endings: Vec<&Offer> = endings.iter().collect();
    endings.sort_by_key(|ending| (ending.needs.len(), ending.effort));
    for ending in endings {
        search.take(ending, &[], 0);
    }
    let mut best = search.best?;
    // The ending was chosen first, and comes last.
    best.reverse();
    let before = best.len() - 1;
    best[..before].sort_by_key(|offer| (offer.round, offer.effort));
    Some(best)
}

impl<'a> Search<'a> {
    fn take(&mut self, offer: &'a Offer, unmet: &[Need], spent: u32) {
        let spent = spent + offer.effort;
        if spent >= self.limit || self.choices_left == 0 {
            return;
        }
        self.choices_left -= 1;
        self.chosen.push(offer);
        let own = offer.needs.iter().map(|&candidate| (candidate, offer.round));
        let unmet: Vec<Need> =
            unmet.iter().copied().chain(own).filter(|&need| !self.is_met(need)).collect();
        let least = |&need: &Need| self.meeting(need).next().map_or(u32::MAX, |it| it.effort);
        match unmet.iter().copied().max_by_key(least) {
            None => (self.best, self.limit) = (Some(self.chosen.clone()), spent),
            Some(dearest) => {
                for next in self.meeting(dearest).collect::<Vec<_>>() {
                    self.take(next, &unmet, spent);
                }
            }
        }
        self.chosen.pop();
    }

    fn is_met(&self, (candidate, round): Need) -> bool {
        self.chosen[1..].iter().any(|it| it.round < round && it.strikes.contains(&candidate))
    }

    fn meeting(&self, (candidate, round): Need) -> impl Iterator<Item = &'a Offer> {
        self.strikers
            .get(&candidate)
            .into_iter()
            .flatten()
            .copied()
            .filter(move |it| it.round < round)
    }
}
