//! *Death Blossom*: a cell, the stem, with each of its digits linked to a set, a petal.
//!
//! Whichever digit the stem takes, one petal loses it and must hold z. So a cell that sees every z
//! of every petal cannot be z.

use ninefold_grid::{Cell, Digit, SmallCellSet};

use super::records::Records;
use super::set::Set;
use super::web::{End, Web};
use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Rule};

/// A set that loses one end to the stem, and then holds the other.
#[derive(Clone, Copy)]
struct Petal<'a> {
    lost: &'a End,
    held: &'a End,
}

pub(super) fn search(finder: &mut Finder<'_>, web: &Web) -> Result<(), Cancelled> {
    let position = finder.position;
    let mut records = Records::new(finder);
    for stem in position.cells_by_count(|count| count > 1) {
        finder.proceed()?;
        let linked = |digit| {
            web.ends_within(digit, position.seeing_all(digit, stem.into())).collect::<Vec<&End>>()
        };
        let links: Vec<Vec<&End>> = position.candidates(stem).iter().map(linked).collect();
        for z in position.size().digits() - position.candidates(stem) {
            let choices: Vec<Vec<Petal<'_>>> =
                links.iter().map(|ends| petals_with(web, ends, z)).collect();
            let reach = |petals: &Vec<Petal<'_>>| {
                petals.iter().fold(SmallCellSet::EMPTY, |cells, petal| cells | petal.held.seen_by)
            };
            for victim in choices.iter().map(reach).fold(position.cells_with(z), |a, b| a & b) {
                let petals: Vec<Petal<'_>> =
                    choices.iter().filter_map(|petals| smallest_seen_by(petals, victim)).collect();
                offer(finder, web, &mut records, stem, z, &petals);
            }
        }
    }
    Ok(())
}

fn petals_with<'a>(web: &'a Web, linked: &[&'a End], z: Digit) -> Vec<Petal<'a>> {
    linked.iter().filter_map(|&lost| Some(Petal { lost, held: web.end(lost.set, z)? })).collect()
}

fn smallest_seen_by<'a>(petals: &[Petal<'a>], victim: Cell) -> Option<Petal<'a>> {
    let seen = petals.iter().filter(|petal| petal.held.seen_by.contains(victim));
    seen.min_by_key(|petal| petal.held.set).copied()
}

fn offer(
    finder: &mut Finder<'_>,
    web: &Web,
    records: &mut Records,
    stem: Cell,
    z: Digit,
    petals: &[Petal<'_>],
) {
    let position = finder.position;
    let sets = petals.iter().map(|petal| &web.sets[petal.held.set]);
    let is_one_set = petals.windows(2).all(|pair| pair[0].held.set == pair[1].held.set);
    let is_xy_wing = petals.len() == 2 && sets.clone().all(Set::is_one_cell);
    let victims = petals.iter().fold(position.cells_with(z), |all, petal| all & petal.held.seen_by);
    let length = 1 + sets.clone().map(|set| 1 + set.length).sum::<usize>();
    if is_one_set || is_xy_wing || !records.enter(z, victims, length) {
        return;
    }
    let case = |&Petal { lost, .. }: &Petal<'_>| {
        let mut parts = vec![Inference::striking(
            Rule::OneOf(Constraint::Cell(stem)),
            position.candidates_in(lost.places, lost.digit),
        )];
        parts.extend(web.sets[lost.set].strikes(position, lost.digit, z, victims));
        (Fact::On(Candidate::new(stem, lost.digit)), parts)
    };
    let rule = Rule::Cases(petals.iter().map(case).collect());
    let in_stem = position.candidates_in(stem, position.candidates(stem));
    finder.offer(
        in_stem.chain(sets.flat_map(|set| set.candidates(position))),
        vec![Inference::striking(rule, position.candidates_in(victims, z))],
    );
}
