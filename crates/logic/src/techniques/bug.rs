//! The *bivalue universal grave* is a deadly pattern that takes in every open cell: each has two
//! candidates, and each digit has two places or none in every house. A board that is a few
//! candidates away from it must use one of those.

use ninefold_grid::{Cell, DigitSet, SmallCellSet};

use super::deadly::Pattern;
use crate::finder::Finder;
use crate::{Cancelled, Fact, SmallPosition, Technique};

/// With more cells that can escape, an ending is too rare to look for.
const MOST_ROOF_CELLS: usize = 6;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let Some(pattern) = grave(finder.position) else { return Ok(()) };
    match finder.technique {
        Technique::BugPlusOne => offer_plus_one(finder, &pattern),
        Technique::Bug2 => pattern.offer_lone_digit(finder),
        Technique::Bug3 => pattern.offer_subsets(finder),
        _ => pattern.offer_locked_digit(finder),
    }
    Ok(())
}

fn offer_plus_one(finder: &mut Finder<'_>, pattern: &Pattern<'_>) {
    match pattern.escapes().collect::<Vec<_>>()[..] {
        [escape] => finder.offer([escape], vec![pattern.showing([Fact::On(escape)])]),
        _ => pattern.offer_lone_cell(finder),
    }
}

fn grave(position: &SmallPosition) -> Option<Pattern<'_>> {
    let open = position.open_cells();
    let roof = open & position.cells_by_count(|count| count != 2);
    if roof.len() > MOST_ROOF_CELLS {
        return None;
    }
    let tallies = vec![Tally::default(); position.houses().count()];
    let floor =
        (open - roof).iter().try_fold(Grave { pairs: Vec::new(), tallies }, |grave, cell| {
            grave.with(position, cell, position.candidates(cell))
        })?;
    Pattern::new(position, floor.completed(position, roof)?.pairs)
}

/// The pairs chosen so far, and what they add up to in each house.
#[derive(Clone)]
struct Grave {
    pairs: Vec<(Cell, DigitSet)>,
    tallies: Vec<Tally>,
}

/// The digits that stand once among the pairs of a house, and those that stand twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: DigitSet,
    twice: DigitSet,
}

impl Grave {
    /// With one more pair, unless that puts a digit three times in a house.
    fn with(mut self, position: &SmallPosition, cell: Cell, pair: DigitSet) -> Option<Self> {
        for house in position.layout().house_indices(cell) {
            let Tally { once, twice } = self.tallies[house];
            if !(twice & pair).is_empty() {
                return None;
            }
            self.tallies[house] = Tally { once: once ^ pair, twice: twice | (once & pair) };
        }
        self.pairs.push((cell, pair));
        Some(self)
    }

    /// With a pair for each of these cells too, so that no digit stands once in a house.
    fn completed(self, position: &SmallPosition, cells: SmallCellSet) -> Option<Self> {
        let can_even_out = position.houses().zip(&self.tallies).all(|(house, tally)| {
            tally.once.iter().all(|digit| position.places(digit, house).meets(cells))
        });
        if !can_even_out {
            return None;
        }
        let Some(cell) = cells.first() else { return Some(self) };
        let digits = position.candidates(cell);
        let mut pairs = digits.iter().flat_map(|high| {
            let lower = digits.iter().take_while(move |&low| low < high);
            lower.map(move |low| DigitSet::from(low) | high)
        });
        pairs.find_map(|pair| {
            self.clone().with(position, cell, pair)?.completed(position, cells - cell)
        })
    }
}
