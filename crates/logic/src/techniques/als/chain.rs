//! *ALS-XY-Wing* and *ALS chains*: three sets or more, each linked to the next.
//!
//! If the first set lacks z, it holds the digit that links it to the second. The second has lost
//! that, so it holds its link to the third, and so on, until the last holds z. So a cell that sees
//! every z of the first set and the last cannot be z.
//!
//! The search follows every candidate z at once, a set at a time: for each end, it keeps the cells
//! where a z would force that end to be held. A chain is found when a cell comes back to an end
//! that it sees, and is then traced backwards.

use std::ops::RangeInclusive;

use ninefold_grid::{Cell, Digit, SmallCellSet};

use super::records::Records;
use super::web::{End, Web};
use crate::finder::Finder;
use crate::{Cancelled, Inference, Rule};

/// A set's part in a chain: the end that it loses, and the end that it then holds.
type Passage<'a> = (&'a End, &'a End);

/// For each end, the cells that would force it after a certain number of sets.
type Layer = Vec<SmallCellSet>;

struct Chains<'a> {
    web: &'a Web,
    /// For each end, those linked to it.
    links: Vec<Vec<usize>>,
}

/// Offers the chains whose number of sets is in a range.
pub(super) fn search(
    finder: &mut Finder<'_>,
    web: &Web,
    counts: RangeInclusive<usize>,
) -> Result<(), Cancelled> {
    let links = web.ends.iter().map(|end| web.linked_to(end).map(|far| far.id).collect());
    let chains = Chains { web, links: links.collect() };
    let mut records = Records::new(finder);
    for z in finder.position.size().digits() {
        let mut layers = vec![chains.first_layer(z)];
        let mut struck = SmallCellSet::EMPTY;
        for count in 2..=*counts.end() {
            finder.proceed()?;
            if records.rule_out(count) || finder.position.cells_with(z) == struck {
                break;
            }
            layers.push(chains.layer_after(&layers[count - 2]));
            if !counts.contains(&count) {
                continue;
            }
            let settled = struck;
            for last in web.ends.iter().filter(|end| end.digit == z) {
                for victim in (layers[count - 1][last.id] & last.seen_by) - settled {
                    if let Some(chain) = chains.trace(&layers, last, victim) {
                        offer(finder, web, &mut records, &chain);
                        struck |= victim;
                    }
                }
            }
        }
    }
    Ok(())
}

impl<'a> Chains<'a> {
    fn first_layer(&self, z: Digit) -> Layer {
        let lost_by = |end: &End| if end.digit == z { end.seen_by } else { SmallCellSet::EMPTY };
        self.held_after_losing(&self.web.ends.iter().map(lost_by).collect::<Layer>())
    }

    fn layer_after(&self, held: &[SmallCellSet]) -> Layer {
        let lost_by = |links: &Vec<usize>| {
            links.iter().fold(SmallCellSet::EMPTY, |cells, &far| cells | held[far])
        };
        self.held_after_losing(&self.links.iter().map(lost_by).collect::<Layer>())
    }

    /// An end is held once any other end of its set is lost.
    fn held_after_losing(&self, lost: &[SmallCellSet]) -> Layer {
        let held_by = |end: &End| {
            self.others(end).fold(SmallCellSet::EMPTY, |cells, other| cells | lost[other.id])
        };
        self.web.ends.iter().map(held_by).collect()
    }

    fn others(&self, end: &End) -> impl Iterator<Item = &'a End> + use<'a> {
        let id = end.id;
        self.web.ends_of(end.set).iter().filter(move |other| other.id != id)
    }

    /// A chain from the victim to this end, by the smallest sets, using none twice.
    fn trace(&self, layers: &[Layer], last: &'a End, victim: Cell) -> Option<Vec<Passage<'a>>> {
        let web = self.web;
        let mut chain: Vec<Passage<'a>> = Vec::new();
        let mut held = last;
        for layer in layers.iter().rev().skip(1) {
            let is_unused = |end: &End| chain.iter().all(|(used, _)| used.set != end.set);
            let ways_in = self.others(held).flat_map(|lost| {
                let causes = self.links[lost.id].iter().filter(|&&id| layer[id].contains(victim));
                causes.map(move |&id| (&web.ends[id], lost))
            });
            let (cause, lost) =
                ways_in.filter(|(cause, _)| is_unused(cause)).min_by_key(|(cause, _)| cause.set)?;
            chain.push((lost, held));
            held = cause;
        }
        chain.push((web.end(held.set, last.digit)?, held));
        chain.reverse();
        let is_xy_chain = chain.iter().all(|(end, _)| web.sets[end.set].is_one_cell());
        (!is_xy_chain).then_some(chain)
    }
}

/// Offers a chain whose first set loses the digit that its last set holds.
pub(super) fn offer(
    finder: &mut Finder<'_>,
    web: &Web,
    records: &mut Records,
    chain: &[Passage<'_>],
) {
    let position = finder.position;
    let [(first, _), .., (_, last)] = chain else { return };
    let (z, victims) = (first.digit, first.seen_by & last.seen_by);
    let sets = chain.iter().map(|(end, _)| &web.sets[end.set]);
    if !records.enter(z, victims, 1 + sets.clone().map(|set| set.length).sum::<usize>()) {
        return;
    }
    let targets = chain.iter().skip(1).map(|(lost, _)| lost.places).chain([victims]);
    let otherwise = chain.iter().zip(targets).flat_map(|((lost, held), target)| {
        web.sets[lost.set].strikes(position, lost.digit, held.digit, target)
    });
    let rule = Rule::Either(position.candidates_in(first.places, z).collect(), otherwise.collect());
    finder.offer(
        sets.flat_map(|set| set.candidates(position)),
        vec![Inference::striking(rule, position.candidates_in(victims, z))],
    );
}
