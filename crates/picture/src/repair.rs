//! Looks for the likeliest givens that have one solution. Entries are never changed, since a
//! player's mistake is for the coach to find.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold_grid::{Cell, Digit, Grid};
use ninefold_solve::{Limits, Search, Solvers, Verdict, Watch};

use crate::network::logistic;
use crate::sight::{Sight, Sights};

const MOST_TRIES: usize = 1500;
const MOST_GUESSES: u64 = 2000;
/// A change may be this much less likely than the first reading, as a logarithm.
const MOST_COST: f32 = 10.0;
/// A given that is made up may well fit the solution, so it needs more evidence than a blank.
const ADDING_COST: f32 = 1.0;
/// The chance that a digit on a screen is an entry, though it looks just like the givens.
const ENTRY_LIKE_A_GIVEN: f32 = 0.002;

/// Its solution, if it has one and no other.
pub(crate) fn solution(givens: &Grid, watch: &Watch) -> Option<Grid> {
    let search = Search::quiet(Limits::UNIQUE.within(MOST_GUESSES), watch);
    let Ok(Verdict::Unique(solution)) = Solvers::standard().solve(&givens.into(), search).verdict()
    else {
        return None;
    };
    Some(solution)
}

/// The chance that a cell has no given, and that it has each.
fn chances_as_given(sight: &Sight, least_entry: f32) -> impl Iterator<Item = (Option<Digit>, f32)> {
    let printed = logistic(-sight.hand).min(1.0 - least_entry);
    let as_given = sight
        .chances
        .iter()
        .enumerate()
        .skip(1)
        .map(move |(value, it)| (Digit::new(value as u8), it * printed));
    let digits: f32 = sight.chances[1..].iter().sum();
    as_given.chain([(
        None,
        sight.chances[0] + sight.oddness().max(0.0) / 20.0 + digits * (1.0 - printed),
    )])
}

/// The first of the nearest readings that has one solution, and that solution.
pub(crate) fn repaired(givens: &Grid, sights: &Sights, watch: &Watch) -> Option<(Grid, Grid)> {
    let least_entry = if sights.is_screen { ENTRY_LIKE_A_GIVEN } else { 0.0 };
    let mut changes: Vec<(u32, Cell, Option<Digit>)> = Vec::new();
    for (cell, sight) in givens.size().cells().zip(&sights.cells) {
        let own = chances_as_given(sight, least_entry).fold(0.0, |best: f32, it| best.max(it.1));
        for (digit, chance) in
            chances_as_given(sight, least_entry).filter(|it| it.0 != givens[cell])
        {
            let cost = (own / chance).ln() + if givens[cell].is_none() { ADDING_COST } else { 0.0 };
            if cost < MOST_COST {
                // In whole numbers, which have an order.
                changes.push(((cost * 1000.0) as u32 + 1, cell, digit));
            }
        }
    }
    changes.sort_unstable();
    // Each set of changes leads to two dearer ones, so that every set comes once and in order.
    let mut waiting = BinaryHeap::from([(Reverse(0), Vec::<usize>::new())]);
    for _ in (0..MOST_TRIES).take_while(|_| !watch.is_cancelled()) {
        let (_, chosen) = waiting.pop()?;
        let mut changed = givens.clone();
        chosen.iter().for_each(|&at| changed[changes[at].1] = changes[at].2);
        if let Some(solution) = solution(&changed, watch) {
            return Some((changed, solution));
        }
        let next = chosen.last().map_or(0, |last| last + 1);
        let kept = [Some(&chosen[..]), chosen.split_last().map(|it| it.1)];
        for kept in kept.into_iter().flatten().filter(|_| next < changes.len()) {
            let set = [kept, &[next]].concat();
            waiting.push((Reverse(set.iter().map(|&at| changes[at].0).sum::<u32>()), set));
        }
    }
    None
}
