//! What any clue shows: the digits that fit no way to fill it, and those that every way needs.

use ninefold_grid::DigitSet;
use ninefold_rules::{Primitive, Rule as ClueRule, Shape};

use super::Finder;
use crate::demand::Demand;
use crate::{Cancelled, Inference, Position, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let (position, technique) = (finder.position, finder.technique);
    let demands = Demand::all(position, |clue| match technique {
        Technique::RenbanRun => clue.rule == ClueRule::Renban,
        Technique::BetweenBounds => clue.rule == ClueRule::Between,
        Technique::QuadrupleDigits => clue.rule == ClueRule::Quadruple,
        _ => clue.rule.shape() != Shape::Board,
    });
    for demand in &demands {
        finder.proceed()?;
        let Rule::Primitives(ranks) = &demand.rule else { continue };
        match (technique, &position.rules().constraints()[ranks[0]].primitive) {
            (Technique::RenbanRun, _) => offer_combinations(finder, demand),
            // Until its combinations are struck out, those are the thing to see in a clue.
            (Technique::RequiredDigit | Technique::Permutations, _)
                if has_unused_digit(position, demand) => {}
            (Technique::RequiredDigit, _) => offer_required(finder, demand),
            // These have techniques of their own that leave nothing over.
            (
                Technique::Permutations,
                Primitive::Pair(..) | Primitive::Between(..) | Primitive::AtLeast(..),
            ) => {}
            (Technique::Permutations, _) => offer_permutations(finder, demand),
            (Technique::BetweenBounds, _) => offer_between(finder, demand),
            _ => offer_quadruple(finder, demand),
        }
    }
    Ok(())
}

fn has_unused_digit(position: &Position, demand: &Demand) -> bool {
    let has_technique = |rank: &usize| {
        let clue = position.rules().clue_of(*rank);
        clue.is_some_and(|it| {
            it.rule == ClueRule::Renban || it.rule == ClueRule::Cage && it.number().is_some()
        })
    };
    let used = || demand.sets_left(position).into_iter().flatten().flatten().collect::<DigitSet>();
    let options = demand.options(position).into_iter().flatten().collect::<DigitSet>();
    matches!(&demand.rule, Rule::Primitives(ranks) if ranks.iter().all(has_technique))
        && options != used()
}

/// Each circle has a step of its own, and the line has one.
fn offer_between(finder: &mut Finder<'_>, demand: &Demand) {
    let mut options = demand.options(finder.position);
    if demand.narrow(&mut options).is_some() {
        let kept = Vec::from_iter(demand.cells.iter().copied().zip(options));
        for part in [&kept[2..], &kept[..1], &kept[1..2]] {
            finder.offer_keeping(&demand.rule, &demand.cells, part.iter().copied());
        }
    }
}

/// A cell that it settles has a step of its own.
fn offer_quadruple(finder: &mut Finder<'_>, demand: &Demand) {
    let (mut options, known) = (demand.options(finder.position), finder.found());
    if demand.narrow(&mut options).is_some() {
        let kept = demand.cells.iter().copied().zip(options);
        for settled in kept.clone().filter(|(_, digits)| digits.only().is_some()) {
            finder.offer_keeping(&demand.rule, &demand.cells, [settled]);
        }
        if finder.found() == known {
            finder.offer_keeping(&demand.rule, &demand.cells, kept);
        }
    }
}

/// Strikes the digits that are in none of the sets which the cells can hold.
pub(super) fn offer_combinations(finder: &mut Finder<'_>, demand: &Demand) {
    if let Some(sets) = demand.sets_left(finder.position) {
        let used: DigitSet = sets.into_iter().flatten().collect();
        finder.offer_keeping(
            &demand.rule,
            &demand.cells,
            demand.cells.iter().map(|&it| (it, used)),
        );
    }
}

/// Strikes, a cell at a time, the digits that leave the other cells no way.
pub(super) fn offer_permutations(finder: &mut Finder<'_>, demand: &Demand) {
    let mut options = demand.options(finder.position);
    if demand.narrow(&mut options).is_some() {
        for kept in demand.cells.iter().copied().zip(options) {
            finder.offer_keeping(&demand.rule, &demand.cells, [kept]);
        }
    }
}

/// Strikes each digit that every way needs from the cells that see all its places.
pub(super) fn offer_required(finder: &mut Finder<'_>, demand: &Demand) {
    let (position, options) = (finder.position, demand.options(finder.position));
    let required = demand.narrow(&mut options.clone()).unwrap_or_default();
    let victims = |digit| demand.seeing_every_place(position, &options, digit);
    let struck = Vec::from_iter(required.iter().flat_map(victims));
    // The cells of a clue show by its outline, and those that the rule of 45 picks out do not.
    let at_work = match demand.rule {
        Rule::Total(_) => position.size().digits(),
        _ => struck.iter().map(|it| it.digit).collect(),
    };
    finder.offer(
        position.candidates_among(demand.cells.iter().copied(), at_work),
        vec![Inference::striking(demand.rule.clone(), struck)],
    );
}
