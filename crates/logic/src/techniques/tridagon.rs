//! Twelve cells that three digits cannot fill.
//!
//! Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap round the
//! box's edge. Read downwards and read across, three digits on a falling diagonal go round in the
//! same order, and on a rising one in opposite orders. Neighbouring boxes must agree on the order,
//! which fails if an odd number of the diagonals rise.
//!
//! So if only one of the cells, the *guardian*, has any other candidate, it loses the three digits.

use ninefold_grid::{Digit, DigitSet, House, HouseKind, SmallCellSet};

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::{Cancelled, Constraint, Inference, Rule};

const CELLS: usize = 12;
/// The diagonals of a box, as ranks of its cells.
const FALLING: [[usize; 3]; 3] = [[0, 4, 8], [1, 5, 6], [2, 3, 7]];
const RISING: [[usize; 3]; 3] = [[2, 4, 6], [1, 3, 8], [0, 5, 7]];
/// The ways to choose two of the three bands, or of the three stacks.
const TWO_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let digits = position.size().digits();
    let each: Vec<(Digit, DigitSet)> = digits.iter().map(|digit| (digit, digit.into())).collect();
    let cells_with_any = |digits: DigitSet| {
        digits.iter().fold(SmallCellSet::EMPTY, |cells, digit| cells | position.cells_with(digit))
    };
    for_each_union(&each, 3, &|_| true, &mut |_, triple| {
        let usable = cells_with_any(triple);
        let guardians = usable & cells_with_any(digits - triple);
        if (usable - guardians).len() >= CELLS - 1 {
            Triple { digits: triple, usable, guardians }.search(finder);
        }
    });
    Ok(())
}

struct Triple {
    digits: DigitSet,
    /// The cells that have one of the digits.
    usable: SmallCellSet,
    /// Those of them that have some other digit too.
    guardians: SmallCellSet,
}

/// One diagonal in each of some boxes.
#[derive(Clone, Copy, Default)]
struct Diagonals {
    cells: SmallCellSet,
    rising: usize,
}

impl Triple {
    fn search(&self, finder: &mut Finder<'_>) {
        let boxes: Vec<&House> = finder.position.houses_of_kind(HouseKind::Box).collect();
        for bands in TWO_OF_THREE {
            for stacks in TWO_OF_THREE {
                let corners = bands.iter().flat_map(|band| stacks.map(|stack| 3 * band + stack));
                let choices = corners.fold(vec![Diagonals::default()], |choices, corner| {
                    choices.iter().flat_map(|&chosen| self.extend(chosen, boxes[corner])).collect()
                });
                for impossible in choices.iter().filter(|choice| choice.rising % 2 == 1) {
                    self.offer(finder, impossible.cells);
                }
            }
        }
    }

    /// The ways to add a diagonal of this box, with still one guardian at most.
    fn extend(&self, chosen: Diagonals, block: &House) -> impl Iterator<Item = Diagonals> {
        let slopes =
            FALLING.map(|ranks| (ranks, 0)).into_iter().chain(RISING.map(|ranks| (ranks, 1)));
        slopes
            .map(move |(ranks, rising)| Diagonals {
                cells: ranks.iter().fold(chosen.cells, |cells, &rank| cells | block.cells()[rank]),
                rising: chosen.rising + rising,
            })
            .filter(|Diagonals { cells, .. }| {
                cells.is_within(self.usable) && (*cells & self.guardians).len() <= 1
            })
    }

    fn offer(&self, finder: &mut Finder<'_>, cells: SmallCellSet) {
        let position = finder.position;
        let rule = Rule::EveryWay(cells.iter().map(Constraint::Cell).collect());
        let struck = position.candidates_in(cells & self.guardians, self.digits);
        finder.offer(
            position.candidates_in(cells, self.digits),
            vec![Inference::striking(rule, struck)],
        );
    }
}
