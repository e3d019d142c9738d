//! *Aligned exclusion*: list the ways to fill two or three cells, the base.
//!
//! A way is out if it repeats a digit in cells that see each other, or if it takes every candidate
//! of a *witness*, a cell that sees the whole base. A candidate that no remaining way uses is
//! struck.

use ninefold_grid::{Cell, DigitSet, SmallCellSet};

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Inference, Rule, SmallPosition, Technique};

/// With fewer witnesses, the pattern is a small wing or a naked subset.
const FEWEST_WITNESSES: usize = 3;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let count = if finder.technique == Technique::AlignedPairExclusion { 2 } else { 3 };
    let undecided = Vec::from_iter(position.cells_by_count(|digits| digits > 1));
    let witnesses = position.cells_by_count(|digits| (2..=count).contains(&digits));
    extend(finder, &mut Vec::new(), count, &undecided, witnesses)
}

/// Adds `count` more cells to the base, in each way that leaves it enough witnesses.
fn extend(
    finder: &mut Finder<'_>,
    base: &mut Vec<Cell>,
    count: usize,
    choices: &[Cell],
    witnesses: SmallCellSet,
) -> Result<(), Cancelled> {
    if count == 0 {
        examine(finder, base, witnesses);
        return Ok(());
    }
    finder.proceed()?;
    for (at, &cell) in choices.iter().enumerate() {
        let witnesses = witnesses & finder.position.peers(cell);
        if witnesses.len() >= FEWEST_WITNESSES {
            base.push(cell);
            extend(finder, base, count - 1, &choices[at + 1..], witnesses)?;
            base.pop();
        }
    }
    Ok(())
}

fn examine(finder: &mut Finder<'_>, base: &[Cell], witnesses: SmallCellSet) {
    let position = finder.position;
    let cells: SmallCellSet = base.iter().copied().collect();
    let all = position.size().digits();
    let excludes = |cells: SmallCellSet, witnesses: SmallCellSet, candidate: Candidate| {
        !has_way(position, &mut vec![candidate], cells - candidate.cell, witnesses)
    };
    for victim in position.candidates_in(cells, all) {
        if !excludes(cells, witnesses, victim) {
            continue;
        }
        let needed = witnesses.iter().fold(witnesses, |kept, witness| {
            if excludes(cells, kept - witness, victim) { kept - witness } else { kept }
        });
        let has_idle_cell =
            (cells - victim.cell).iter().any(|cell| excludes(cells - cell, needed, victim));
        let is_naked_subset =
            position.houses_holding((cells - victim.cell) | needed).next().is_some();
        if needed.len() < FEWEST_WITNESSES || has_idle_cell || is_naked_subset {
            continue;
        }
        let rule = Rule::EveryWay(cells.iter().chain(needed).map(Constraint::Cell).collect());
        let struck = position.candidates_in(cells, all).filter(|&it| excludes(cells, needed, it));
        finder.offer(
            position.candidates_in(cells | needed, all),
            vec![Inference::striking(rule, struck)],
        );
    }
}

/// Whether the rest of the base can be filled so that every witness keeps a candidate.
fn has_way(
    position: &SmallPosition,
    chosen: &mut Vec<Candidate>,
    rest: SmallCellSet,
    witnesses: SmallCellSet,
) -> bool {
    let Some(cell) = rest.first() else {
        let taken: DigitSet = chosen.iter().map(|candidate| candidate.digit).collect();
        return witnesses.iter().all(|witness| !(position.candidates(witness) - taken).is_empty());
    };
    let seen = chosen.iter().filter(|earlier| position.peers(cell).contains(earlier.cell));
    let free = position.candidates(cell) - seen.map(|earlier| earlier.digit).collect::<DigitSet>();
    free.iter().any(|digit| {
        chosen.push(Candidate::new(cell, digit));
        let is_open = has_way(position, chosen, rest - cell, witnesses);
        chosen.pop();
        is_open
    })
}
