//! Lines with the same total in each region that they pass through.

use ninefold_grid::Cell;

use crate::board::Board;
use crate::primitive::terms;
use crate::rule::Definition;
use crate::{Clue, Ink, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const REGION_SUM: Definition = Definition {
    id: "region-sum",
    names: &["region-sum"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, board| {
        let mut pieces = pieces(clue, board);
        // Short sums say the most, so every piece is compared with the shortest.
        pieces.sort_by_key(Vec::len);
        let equal =
            |piece: &Vec<Cell>| Primitive::sum(terms(piece, 1).chain(terms(&pieces[0], -1)), 0);
        pieces[1..].iter().map(equal).collect()
    },
    holds: |clue, board, grid| {
        pieces(clue, board).windows(2).all(|it| grid.total(&it[0]) == grid.total(&it[1]))
    },
    marks: |clue, _| vec![Mark::Line(clue.cells.clone(), LineStyle::Dotted(Ink::Blue), None)],
};

fn pieces(clue: &Clue, board: &Board) -> Vec<Vec<Cell>> {
    let pieces = clue.cells.chunk_by(|&one, &next| board.region_of(one) == board.region_of(next));
    let mut pieces = Vec::from_iter(pieces.map(<[Cell]>::to_vec));
    // A loop ends in the piece where it began.
    if clue.cells.first() == clue.cells.last() && pieces.len() > 1 {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(&last[..last.len() - 1]);
    }
    pieces
}
