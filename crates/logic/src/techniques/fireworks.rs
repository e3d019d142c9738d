//! A row and a column cross in a box. If a digit has at most one place outside the box on each,
//! it lies in one of those two *wings* or in the crossing, since the box cannot hold it twice.
//!
//! Three digits with the same wings fill those three cells, which take nothing else. The rest of
//! the box, off the two lines, loses the three digits.

use ninefold_grid::{Cell, Digit, DigitSet, House, SmallCellSet};

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::{Cancelled, Constraint, Inference, Rule};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    for cell in finder.position.open_cells() {
        let mut houses = finder.position.layout().houses_of(cell);
        if let (Some(row), Some(column), Some(block)) =
            (houses.next(), houses.next(), houses.next())
        {
            Crossing { cell, lines: [row, column], block }.search(finder);
        }
    }
    Ok(())
}

struct Crossing<'a> {
    cell: Cell,
    lines: [&'a House; 2],
    block: &'a House,
}

impl Crossing<'_> {
    fn search(&self, finder: &mut Finder<'_>) {
        let position = finder.position;
        let outside = self.cross() - self.block.small_set();
        let has_one_wing_a_line = |wings: SmallCellSet| {
            self.lines.iter().all(|line| (wings & line.small_set()).len() <= 1)
        };
        let fireworks: Vec<(Digit, SmallCellSet)> = position
            .candidates(self.cell)
            .iter()
            .map(|digit| (digit, position.cells_with(digit) & outside))
            .filter(|&(_, wings)| !wings.is_empty() && has_one_wing_a_line(wings))
            .collect();
        for_each_union(&fireworks, 3, &has_one_wing_a_line, &mut |digits, wings| {
            if wings.len() == 2 {
                self.offer(finder, digits.iter().copied().collect(), wings | self.cell);
            }
        });
    }

    fn offer(&self, finder: &mut Finder<'_>, digits: DigitSet, cells: SmallCellSet) {
        let position = finder.position;
        let places_in = |house: &House| {
            let house = house.id();
            digits.iter().map(move |digit| Constraint::Places(house, digit))
        };
        let bases = self.lines.into_iter().flat_map(places_in).collect();
        let covers = places_in(self.block).chain(cells.iter().map(Constraint::Cell)).collect();
        let struck = position
            .candidates_in(cells, position.size().digits() - digits)
            .chain(position.candidates_in(self.block.small_set() - self.cross(), digits));
        finder.offer(
            position.candidates_in(self.cross(), digits),
            vec![Inference::striking(Rule::Cover { bases, covers }, struck)],
        );
    }

    fn cross(&self) -> SmallCellSet {
        self.lines[0].small_set() | self.lines[1].small_set()
    }
}
