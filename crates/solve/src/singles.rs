//! The two deductions that cost less than any guess.

use ninefold_grid::{Candidates, Cell, CellSet, DigitSet, House, Layout};

/// The candidates allow no solution, which showed in these cells.
pub(crate) struct Contradiction(pub(crate) CellSet);

/// The cells that have one candidate or none.
pub(crate) fn settled_cells(candidates: &Candidates) -> Vec<Cell> {
    candidates.size().cells().filter(|&cell| candidates[cell].len() <= 1).collect()
}

/// Strikes conflicts until nothing changes, starting from the cells that were just settled.
pub(crate) fn propagate(
    candidates: &mut Candidates,
    mut settled: Vec<Cell>,
) -> Result<(), Contradiction> {
    let layout = Layout::classic(candidates.size());
    loop {
        while let Some(cell) = settled.pop() {
            let digit = candidates[cell].only().ok_or_else(|| Contradiction(cell.into()))?;
            for &peer in layout.peers(cell) {
                if candidates[peer].contains(digit) {
                    candidates[peer] -= digit;
                    if candidates[peer].len() <= 1 {
                        settled.push(peer);
                    }
                }
            }
        }
        for house in layout.houses() {
            settle_hidden_singles(candidates, house, &mut settled)?;
        }
        if settled.is_empty() {
            return Ok(());
        }
    }
}

/// A digit with one place left in a house conflicts with the other candidates of that cell.
fn settle_hidden_singles(
    candidates: &mut Candidates,
    house: &House,
    settled: &mut Vec<Cell>,
) -> Result<(), Contradiction> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in house.cells() {
        twice |= once & candidates[cell];
        once |= candidates[cell];
    }
    if once != candidates.size().digits() {
        return Err(Contradiction(house.cells().iter().copied().collect()));
    }
    for &cell in house.cells() {
        let needed = candidates[cell] - twice;
        if !needed.is_empty() && needed != candidates[cell] {
            candidates[cell] = needed.only().ok_or_else(|| Contradiction(cell.into()))?.into();
            settled.push(cell);
        }
    }
    Ok(())
}
