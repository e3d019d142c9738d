//! Arrows, from a circle or from a pill that spells a number.

use ninefold_grid::Cell;

use crate::primitive::terms;
use crate::rule::Definition;
use crate::{Clue, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const ARROW: Definition = Definition {
    id: "arrow",
    names: &["arrow"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, _| {
        let (head, shaft) = split(clue);
        let places = head.iter().rev().zip([-1, -10, -100]).map(|(&cell, place)| (cell, place));
        vec![Primitive::sum(terms(shaft, 1).chain(places), 0)]
    },
    holds: |clue, _, grid| {
        let (head, shaft) = split(clue);
        grid.values(head).iter().fold(0, |number, digit| number * 10 + digit) == grid.total(shaft)
    },
    marks: |clue, board| {
        let (head, shaft) = split(clue);
        let distance = |&&cell: &&Cell| {
            let (from, to) = (board.size.row_and_column(cell), board.size.row_and_column(shaft[0]));
            from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
        };
        let line = head.iter().min_by_key(distance).into_iter().chain(shaft).copied();
        vec![Mark::Ring(head.to_vec()), Mark::Line(line.collect(), LineStyle::Arrow, None)]
    },
};

pub(crate) const PILL: Definition = Definition {
    id: "pill-arrow",
    names: &["arrow-pill"],
    numbers: Numbers::Setting {
        usual: |_| 2,
        fits: |length, cells, size| {
            (2..=3).contains(&length) && cells > length as usize && size.side() <= 9
        },
    },
    ..ARROW
};

fn split(clue: &Clue) -> (&[Cell], &[Cell]) {
    clue.cells.split_at(clue.number().unwrap_or(1) as usize)
}
