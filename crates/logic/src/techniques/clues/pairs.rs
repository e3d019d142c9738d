//! Two cells that a dot, a sign or a line ties together: each digit of one needs a partner in the other.

use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_rules::{Link, Primitive, Rule as ClueRule, Shape};

use super::Finder;
use crate::combinations::for_each_union;
use crate::demand::Demand;
use crate::{Cancelled, Position, Rule, Technique};

/// No cell has more on its edges.
const MOST_NEIGHBOURS: usize = 4;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    match finder.technique {
        Technique::KnownNeighbour => {
            position.digits().filled().for_each(|(cell, digit)| beside_known(finder, cell, digit));
        }
        Technique::LinkedCells => {
            (0..position.rules().constraints().len()).for_each(|rank| linked(finder, rank))
        }
        _ => position.digits().blanks().for_each(|cell| among_neighbours(finder, cell)),
    }
    Ok(())
}

/// A thermometer is read whole.
fn is_read_by_pairs(position: &Position, rank: usize) -> bool {
    position.rules().clue_of(rank).is_some_and(|clue| clue.rule != ClueRule::Thermo)
}

/// One step for all the links of one clue.
fn beside_known(finder: &mut Finder<'_>, cell: Cell, digit: Digit) {
    let (position, rules) = (finder.position, finder.position.rules());
    let clue = |link: &Link| rules.constraints()[link.rank].clue;
    let strikes =
        |link: &&Link| !(position.candidates(link.other) - link.partners(digit)).is_empty();
    for links in rules.links(cell).chunk_by(|one, next| clue(one) == clue(next)) {
        let links = Vec::from_iter(links.iter().filter(strikes));
        if links.first().is_some_and(|link| is_read_by_pairs(position, link.rank)) {
            let rule = Rule::Primitives(links.iter().map(|link| link.rank).collect());
            let others = Vec::from_iter(links.iter().map(|link| link.other));
            finder.offer_keeping(
                &rule,
                &others,
                links.iter().map(|it| (it.other, it.partners(digit))),
            );
        }
    }
}

fn linked(finder: &mut Finder<'_>, rank: usize) {
    let position = finder.position;
    let Primitive::Pair(cells, table) = &position.rules().constraints()[rank].primitive else {
        return;
    };
    let [ones, others] = cells.map(|cell| position.candidates(cell));
    let partners = |digit: Digit| (table.rows()[digit.index()] & others) - digit;
    let is_idle = ones.iter().all(|it| !partners(it).is_empty())
        && ones.iter().fold(DigitSet::EMPTY, |all, it| all | partners(it)) == others;
    if ones.is_empty() || others.is_empty() || is_idle || !is_read_by_pairs(position, rank) {
        return;
    }
    let Some(demand) = Demand::of(position, vec![rank]) else { return };
    let (mut ever, mut now) = ([position.size().digits(); 2], [ones, others]);
    demand.narrow(&mut ever);
    demand.narrow(&mut now);
    // Digits that never have a partner leave both cells at once.
    let known = finder.found();
    if ever[0] == ever[1] {
        finder.offer_keeping(&demand.rule, cells, cells.map(|cell| (cell, ever[0])));
    }
    if finder.found() == known {
        cells
            .iter()
            .copied()
            .zip(now)
            .for_each(|kept| finder.offer_keeping(&demand.rule, cells, [kept]));
    }
}

/// Neighbours that see each other need a partner each.
fn among_neighbours(finder: &mut Finder<'_>, cell: Cell) {
    let (position, rules) = (finder.position, finder.position.rules());
    let is_marked = |link: &&Link| {
        position.digits()[link.other].is_none()
            && rules.clue_of(link.rank).is_some_and(|clue| clue.rule.shape() != Shape::Board)
    };
    let links = Vec::from_iter(rules.links(cell).iter().filter(is_marked).map(|link| (link, 0_u8)));
    for count in 2..=links.len().min(MOST_NEIGHBOURS) {
        let known = finder.found();
        for_each_union(&links, count, &|_| true, &mut |links, _| {
            let others = Vec::from_iter(links.iter().map(|link| link.other));
            let sees_the_earlier =
                |at: usize| others[..at].iter().all(|&it| rules.layout().are_peers(it, others[at]));
            let has_enough = |&digit: &Digit| {
                let partners =
                    links.iter().map(|it| it.partners(digit) & position.candidates(it.other));
                partners.flatten().collect::<DigitSet>().len() >= count
            };
            if (1..count).all(sees_the_earlier) {
                let rule = Rule::Primitives(links.iter().map(|link| link.rank).collect());
                let kept = position.candidates(cell).iter().filter(has_enough).collect();
                finder.offer_keeping(&rule, &[&others[..], &[cell]].concat(), [(cell, kept)]);
            }
        });
        if finder.found() > known {
            return;
        }
    }
}
