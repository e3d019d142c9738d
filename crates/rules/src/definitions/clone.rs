//! Two shapes that hold the same digits in the same places.

use ninefold_grid::Cell;

use crate::rule::Definition;
use crate::{Clue, Mark, Numbers, Primitive, Shape};

pub(crate) const CLONE: Definition = Definition {
    id: "clone",
    names: &["clone"],
    shape: Shape::TwoGroups,
    numbers: Numbers::None,
    lower: |clue, board| {
        let [one, other] = halves(clue);
        Primitive::pairs(one.iter().zip(other).map(|(&a, &b)| [a, b]), &board.table(|a, b| a == b))
    },
    holds: |clue, _, grid| grid.values(halves(clue)[0]) == grid.values(halves(clue)[1]),
    marks: |clue, board| {
        let rank = board.clues_of(clue.rule).take_while(|&other| other != clue).count();
        halves(clue).map(|half| Mark::Shade(half.to_vec(), ('a'..='z').cycle().nth(rank))).to_vec()
    },
};

fn halves(clue: &Clue) -> [&[Cell]; 2] {
    clue.cells.split_at(clue.cells.len() / 2).into()
}
