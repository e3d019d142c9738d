//! What a thermometer and a whisper allow from end to end.

use ninefold_grid::{Cell, Digit, DigitSet, Size};
use ninefold_rules::Clue;

use super::Extreme;
use crate::Position;

/// The least or the most that each cell can be, from the bulb on, unless one can be nothing.
pub fn thermometer_bounds(
    position: &Position,
    cells: &[Cell],
    extreme: Extreme,
) -> Option<Vec<Digit>> {
    let (mut bounds, mut allowed) = (Vec::new(), position.size().digits());
    let mut cells = cells.iter();
    while let Some(&cell) = if extreme == Extreme::Least { cells.next() } else { cells.next_back() }
    {
        let bound = extreme.of(position.options(cell) & allowed)?;
        allowed = extreme.within(bound.value().into(), allowed) - bound;
        bounds.insert(if extreme == Extreme::Least { bounds.len() } else { 0 }, bound);
    }
    Some(bounds)
}

/// The low and the high digits of a whisper, if its gap is so wide that they must take turns.
pub fn whisper_halves(size: Size, whisper: &Clue) -> Option<[DigitSet; 2]> {
    let (gap, all) = (whisper.number()? as i32, size.digits());
    let low = Extreme::Most.within(size.side() as i32 - gap, all);
    let high = Extreme::Least.within(1 + gap, all);
    (low & high).is_empty().then_some([low, high])
}
