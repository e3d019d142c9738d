//! Kropki dots, and the rules that say that every dot is given.

use crate::board::Board;
use crate::primitive::steps;
use crate::rule::Definition;
use crate::{Clue, Mark, Numbers, Primitive, Rule, Shape, Sign};

const DOTS: &[Rule] = &[Rule::WhiteDot, Rule::BlackDot];

pub(crate) const WHITE: Definition = Definition {
    id: "white-dot",
    names: &["kropki", "difference-n"],
    shape: Shape::Neighbours,
    numbers: Numbers::Setting {
        usual: |_| 1,
        fits: |gap, _, size| (1..size.side() as u32).contains(&gap),
    },
    lower: |clue, board| {
        Primitive::pairs(steps(&clue.cells), &board.table(|a, b| (a - b).abs() == clue.amount()))
    },
    holds: |clue, _, grid| {
        let (a, b) = grid.pair(&clue.cells);
        a + clue.amount() == b || b + clue.amount() == a
    },
    marks: |clue, _| {
        vec![Mark::Edge(
            [clue.cells[0], clue.cells[1]],
            Sign::WhiteDot(clue.number().filter(|&gap| gap != 1)),
        )]
    },
};

pub(crate) const BLACK: Definition = Definition {
    id: "black-dot",
    names: &["kropki", "ratio-n"],
    shape: Shape::Neighbours,
    numbers: Numbers::Setting {
        usual: |_| 2,
        fits: |ratio, _, size| (2..=size.side() as u32).contains(&ratio),
    },
    lower: |clue, board| {
        Primitive::pairs(
            steps(&clue.cells),
            &board.table(|a, b| a.min(b) * clue.amount() == a.max(b)),
        )
    },
    holds: |clue, _, grid| {
        let (a, b) = grid.pair(&clue.cells);
        a * clue.amount() == b || b * clue.amount() == a
    },
    marks: |clue, _| {
        vec![Mark::Edge(
            [clue.cells[0], clue.cells[1]],
            Sign::BlackDot(clue.number().filter(|&ratio| ratio != 2)),
        )]
    },
};

pub(crate) const WHITE_NEGATIVE: Definition = Definition {
    id: "white-negative",
    names: &["kropki-negative", "white-negative"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| {
        Primitive::pairs(board.edges_without(DOTS), &board.table(|a, b| a.abs_diff(b) != 1))
    },
    holds: |_, board, grid| {
        board.edges_without(DOTS).map(|it| grid.pair(&it)).all(|(a, b)| a + 1 != b && b + 1 != a)
    },
    marks: |_, _| Vec::new(),
};

pub(crate) const BLACK_NEGATIVE: Definition = Definition {
    id: "black-negative",
    names: &["kropki-negative", "black-negative"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| {
        let ratios = ratios(board);
        let table = board.table(|a, b| ratios.iter().all(|ratio| a.min(b) * ratio != a.max(b)));
        Primitive::pairs(board.edges_without(DOTS), &table)
    },
    holds: |_, board, grid| {
        let ratios = ratios(board);
        let divides = |a: i32, b: i32| b % a == 0 && ratios.contains(&(b / a));
        board
            .edges_without(DOTS)
            .map(|it| grid.pair(&it))
            .all(|(a, b)| !divides(a, b) && !divides(b, a))
    },
    marks: |_, _| Vec::new(),
};

/// Those of the black dots, or the usual one where there is no such dot.
fn ratios(board: &Board) -> Vec<i32> {
    let ratios = Vec::from_iter(board.clues_of(Rule::BlackDot).map(Clue::amount));
    if ratios.is_empty() { vec![2] } else { ratios }
}
