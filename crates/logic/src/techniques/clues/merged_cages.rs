//! Two cages whose cells all see each other share no digit, so they are filled as one.

use ninefold_grid::DigitSet;
use ninefold_rules::Rule as ClueRule;

use super::Finder;
use crate::demand::Demand;
use crate::{Cancelled, Inference, Rule};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let cages =
        Demand::all(position, |clue| clue.rule == ClueRule::Cage && clue.number().is_some());
    for (at, one) in cages.iter().enumerate() {
        finder.proceed()?;
        let sees_it = |other: &&Demand| {
            let sees_all =
                |&cell| one.cells.iter().all(|&it| position.layout().are_peers(it, cell));
            other.cells.iter().all(sees_all)
        };
        cages[..at].iter().filter(sees_it).for_each(|other| _ = merge(finder, [other, one]));
    }
    Ok(())
}

fn merge(finder: &mut Finder<'_>, cages: [&Demand; 2]) -> Option<()> {
    let position = finder.position;
    let [Rule::Primitives(one), Rule::Primitives(other)] = cages.map(|it| &it.rule) else {
        return None;
    };
    let rule = Rule::Primitives([&one[..], other].concat());
    let (ways, cells) =
        (Demand::sets_together(cages, position)?, [&cages[0].cells[..], &cages[1].cells].concat());
    let (known, mut kept) = (finder.found(), Vec::new());
    for (side, cage) in cages.iter().enumerate() {
        let used: DigitSet = ways.iter().flat_map(|way| way[side]).collect();
        kept.extend(cage.cells.iter().map(|&cell| (cell, used)));
    }
    finder.offer_keeping(&rule, &cells, kept);
    if finder.found() == known {
        let required = ways.iter().map(|[one, other]| *one | *other).reduce(|a, b| a & b)?;
        let places = |digit| {
            position.candidates_among(cells.clone(), DigitSet::from(digit)).map(|it| it.cell)
        };
        let victims = |digit| {
            position.candidates_in(position.seeing_all(digit, places(digit).collect()), digit)
        };
        let proof = vec![Inference::striking(rule, required.iter().flat_map(victims))];
        finder.offer_about(&cells, &[], proof);
    }
    Some(())
}
