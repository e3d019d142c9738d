//! A sandwich's total decides how wide its gap can be, and then what fills it.

use ninefold_grid::DigitSet;
use ninefold_rules::Rule as ClueRule;

use super::Finder;
use crate::demand::{Demand, Filling};
use crate::{Cancelled, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    for demand in Demand::all(position, |clue| clue.rule == ClueRule::Sandwich) {
        finder.proceed()?;
        let (cells, left) = (&demand.cells, demand.fillings_left(position));
        let Some(&Filling { ends, .. }) = left.first() else { continue };
        let (all, crusts) = (position.size().digits(), Filling::crusts(cells.len()));
        let used = |digits: fn(&Filling, DigitSet) -> DigitSet| -> DigitSet {
            left.iter().flat_map(|it| digits(it, all - crusts)).collect()
        };
        let kept = |at: usize| match finder.technique {
            Technique::SandwichGap if left.iter().all(|it| it.ends.contains(&at)) => crusts,
            Technique::SandwichGap if left.iter().all(|it| !it.ends.contains(&at)) => all - crusts,
            Technique::SandwichGap => all,
            _ if ends.contains(&at) || left.iter().any(|it| it.ends != ends) => all,
            _ if (ends[0]..ends[1]).contains(&at) => used(|it, _| it.digits) | crusts,
            _ => used(|it, others| others - it.digits) | crusts,
        };
        let kept = Vec::from_iter(cells.iter().copied().zip((0..).map(kept)));
        finder.offer_keeping(&demand.rule, cells, kept);
    }
    Ok(())
}
