//! Chains of strong and weak links, by turns. One end or the other of such a chain is true.
//!
//! There is one search for them all. A technique chooses only which links go into the graph, and
//! what the ends of a chain must have to do with each other.

mod chain;
mod continuous;
mod form;
mod graph;
pub(super) mod links;
mod walk;

use std::collections::HashMap;

use ninefold_grid::{DigitSet, Size};

pub(super) use self::chain::Chain;
use self::form::{Form, Links};
pub(super) use self::graph::{Graph, Link, NodeId};
use self::links::Bond;
use self::walk::Walk;
use crate::finder::{Finder, Goal};
use crate::{Cancelled, Fact, SmallPosition};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let form = Form::of(finder.technique);
    search_form(finder, form)?;
    // A set is harder to see than a group, and far dearer to search with.
    if form.links == Links::Groups && !finder.is_satisfied() {
        search_form(finder, form.with_sets())?;
    }
    Ok(())
}

fn search_form(finder: &mut Finder<'_>, form: Form) -> Result<(), Cancelled> {
    let position = finder.position;
    let mut records = Records { most_links: usize::MAX, links_to: HashMap::new() };
    for bonds in networks(position, form.links) {
        let graph = Graph::new(position, bonds);
        let mut walk = Walk::new(&graph);
        for start in 0..graph.nodes.len() {
            if records.most_links < form.fewest_links {
                return Ok(());
            }
            finder.proceed()?;
            walk.explore(
                start,
                records.most_links,
                |arrival| form.may_end(&graph, start, arrival),
                |chain| records.consider(finder, form, chain),
            );
        }
    }
    Ok(())
}

/// The strong links to search, in parts that no chain crosses between.
fn networks(position: &SmallPosition, kind: Links) -> Vec<Vec<Bond>> {
    let cells = || links::bivalue_cells(position);
    let bond = |cell| links::within_cell(position, cell);
    let grouped = || links::plain(position).chain(links::groups(position));
    match kind {
        Links::OnePair => {
            let mut pairs: Vec<DigitSet> = cells().map(|cell| position.candidates(cell)).collect();
            pairs.sort_unstable_by_key(|pair| pair.bits());
            let with = |pair| cells().filter(move |&cell| position.candidates(cell) == pair);
            let repeated = pairs.chunk_by(PartialEq::eq).filter(|run| run.len() > 2);
            repeated.map(|run| with(run[0]).map(bond).collect()).collect()
        }
        Links::OneDigit => {
            let digits = position.size().digits().iter();
            digits.map(|digit| links::conjugate_pairs(position, digit).collect()).collect()
        }
        Links::Cells => vec![cells().map(bond).collect()],
        Links::Plain => vec![links::plain(position).collect()],
        Links::Groups => vec![grouped().collect()],
        Links::Sets => {
            let sets = links::almost_locked_sets(position, largest_set(position.size()));
            vec![grouped().chain(sets).collect()]
        }
    }
}

/// The most cells in an almost locked set. A large house has too many sets to try them all.
fn largest_set(size: Size) -> usize {
    if size <= Size::NINE { size.side() - 1 } else { 5 }
}

/// What a chain must beat to be worth offering.
struct Records {
    most_links: usize,
    /// The fewest strong links yet found for each conclusion.
    links_to: HashMap<Fact, usize>,
}

impl Records {
    fn consider(&mut self, finder: &mut Finder<'_>, form: Form, chain: &Chain<'_>) {
        let count = chain.links.len();
        if count > self.most_links || !form.fits(chain) {
            return;
        }
        for proof in form.proofs(chain) {
            let mut is_record = false;
            for &fact in proof.iter().flat_map(|inference| &inference.facts) {
                let fewest = self.links_to.entry(fact).or_insert(usize::MAX);
                is_record |= count < *fewest;
                *fewest = count.min(*fewest);
            }
            if is_record {
                finder.offer(chain.premises(), proof);
                if finder.goal == Goal::Shortest {
                    self.most_links = count - 1;
                }
            }
        }
    }
}
