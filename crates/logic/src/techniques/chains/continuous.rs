//! What a chain proves when a weak link joins its ends.
//!
//! Each strong link needs a true node and each weak link has room for only one. Round a loop there
//! are as many of each, so the weak links are all taken, and their other candidates are false. An
//! almost locked set then loses exactly one of its two linking digits, and keeps all the others.

use ninefold_grid::{Digit, SmallCellSet};

use super::chain::Chain;
use super::graph::Node;
use super::links::LinkKind;
use crate::{Candidate, Constraint, Inference, Rule, SmallPosition};

/// A constraint that the loop takes up, and its candidates that therefore go.
type Covering = (Constraint, Vec<Candidate>);

pub(super) fn inferences(chain: &Chain<'_>) -> Vec<Inference> {
    let (graph, position) = (chain.graph, chain.graph.position);
    let mut bases = Vec::new();
    let mut choices: Vec<Vec<Covering>> = Vec::new();
    for (link, next) in chain.links.iter().zip(chain.links.iter().cycle().skip(1)) {
        match link.reason {
            LinkKind::Constraint(constraint) => bases.push(constraint),
            LinkKind::AlmostLocked(cells) => {
                bases.extend(cells.iter().map(Constraint::Cell));
                let digits = chain.inner_digits(link, cells).iter();
                choices.extend(digits.map(|digit| in_houses(position, digit, cells)));
            }
        }
        choices.push(of_weak_link(position, &graph[link.to], &graph[next.from]));
    }
    // A link by a clue lies in no house, so it cannot be counted. Open chains find the same.
    if choices.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    for coverings in &mut choices {
        coverings.sort_by_key(|(_, victims)| std::cmp::Reverse(victims.len()));
    }

    // A link may lie in a line and a box at once. Each then needs a count of its own.
    let mut struck: Vec<Candidate> = Vec::new();
    let mut inferences = Vec::new();
    for round in 0..choices.iter().map(Vec::len).max().unwrap_or(0) {
        let chosen = choices.iter().filter_map(|all| all.get(round).or(all.first()));
        let covers = chosen.clone().map(|&(constraint, _)| constraint).collect();
        let before = struck.len();
        for victim in chosen.flat_map(|(_, victims)| victims) {
            if !struck.contains(victim) {
                struck.push(*victim);
            }
        }
        if struck.len() > before {
            let rule = Rule::Cover { bases: bases.clone(), covers };
            inferences.push(Inference::striking(rule, struck[before..].iter().copied()));
        }
    }
    inferences
}

fn of_weak_link(position: &SmallPosition, one: &Node, other: &Node) -> Vec<Covering> {
    match one.single() {
        _ if one.digit == other.digit => in_houses(position, one.digit, one.cells | other.cells),
        Some(Candidate { cell, digit }) if one.cells == other.cells => {
            let rest = position.size().digits() - digit - other.digit;
            vec![(Constraint::Cell(cell), position.candidates_in(cell, rest).collect())]
        }
        _ => Vec::new(),
    }
}

/// The houses in which these cells keep a digit to themselves.
fn in_houses(position: &SmallPosition, digit: Digit, cells: SmallCellSet) -> Vec<Covering> {
    let places = cells & position.cells_with(digit);
    position
        .houses_holding(places)
        .map(|house| {
            let victims = position.candidates_in(house.small_set() - places, digit);
            (Constraint::Places(house.id(), digit), victims.collect())
        })
        .collect()
}
