//! Some cells of a house and as many digits can belong to each other.
//!
//! If the cells have no other candidates, the subset is *naked*, and the digits go nowhere else in
//! the house; it is *locked* if it lies in a box and a line at once. If the digits have no other
//! places, it is *hidden*, and the cells take nothing else.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::{Cancelled, Constraint, Inference, Position, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    use Technique::{
        HiddenPair, HiddenQuad, HiddenTriple, LockedPair, LockedTriple, NakedPair, NakedTriple,
    };
    let count = match finder.technique {
        LockedPair | NakedPair | HiddenPair => 2,
        LockedTriple | NakedTriple | HiddenTriple => 3,
        _ => 4,
    };
    for house in finder.position.houses().rev() {
        match finder.technique {
            HiddenPair | HiddenTriple | HiddenQuad => hidden(finder, house, count),
            technique => {
                naked(finder, house, count, matches!(technique, LockedPair | LockedTriple))
            }
        }
    }
    Ok(())
}

fn naked(finder: &mut Finder<'_, Position>, house: &House, count: usize, must_be_locked: bool) {
    let position = finder.position;
    let with_candidates = house.cells().iter().map(|&cell| (cell, position.candidates(cell)));
    let open: Vec<(Cell, DigitSet)> =
        with_candidates.filter(|(_, digits)| !digits.is_empty()).collect();
    let are_few = |digits: DigitSet| digits.len() <= count;
    for_each_union(&open, count, &are_few, &mut |cells, digits| {
        let cells: CellSet = cells.iter().copied().collect();
        let inference_in = |house: &House| {
            let bases = cells.iter().map(Constraint::Cell).collect();
            let covers = digits.iter().map(|digit| Constraint::Places(house.id(), digit)).collect();
            let struck = position.candidates_in(house.set() - cells, digits);
            Inference::striking(Rule::Cover { bases, covers }, struck)
        };
        let mut inferences: Vec<Inference> =
            position.houses_holding(cells).map(inference_in).collect();
        inferences.retain(|inference| !inference.facts.is_empty());
        if !must_be_locked || inferences.len() > 1 {
            finder.offer(position.candidates_in(cells, digits), inferences);
        }
    });
}

fn hidden(finder: &mut Finder<'_, Position>, house: &House, count: usize) {
    let position = finder.position;
    // A bit for each cell of the house.
    let with_places = |digit| {
        let has_it = house.cells().iter().rev().map(|&it| position.candidates(it).contains(digit));
        (digit, has_it.fold(0, |places, has_it| places << 1 | u32::from(has_it)))
    };
    let missing: Vec<(Digit, u32)> = position.missing(house).iter().map(with_places).collect();
    let are_few = |places: u32| places.count_ones() as usize <= count;
    for_each_union(&missing, count, &are_few, &mut |digits, places| {
        let places = house.cells().iter().enumerate().filter(|(at, _)| places >> at & 1 == 1);
        let cells: CellSet = places.map(|(_, &cell)| cell).collect();
        let digits: DigitSet = digits.iter().copied().collect();
        let bases = digits.iter().map(|digit| Constraint::Places(house.id(), digit)).collect();
        let covers = cells.iter().map(Constraint::Cell).collect();
        let struck = position.candidates_in(cells, position.size().digits() - digits);
        let inference = Inference::striking(Rule::Cover { bases, covers }, struck);
        finder.offer(position.candidates_in(cells, digits), vec![inference]);
    });
}
