//! German whispers, and those with another gap.

use ninefold_grid::Size;

use crate::primitive::steps;
use crate::rule::Definition;
use crate::{Ink, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const WHISPER: Definition = Definition {
    id: "whisper",
    names: &["whisper", "whisper-n"],
    shape: Shape::Path,
    numbers: Numbers::Setting {
        usual: usual_gap,
        fits: |gap, _, size| (1..size.side() as u32).contains(&gap),
    },
    lower: |clue, board| {
        Primitive::pairs(steps(&clue.cells), &board.table(|a, b| (a - b).abs() >= clue.amount()))
    },
    holds: |clue, _, grid| {
        grid.values(&clue.cells).windows(2).all(|it| it[0].abs_diff(it[1]) >= clue.numbers[0])
    },
    marks: |clue, board| {
        let unusual = clue.number().filter(|&gap| gap != usual_gap(board.size));
        vec![Mark::Line(clue.cells.clone(), LineStyle::Solid(Ink::Green), unusual)]
    },
};

fn usual_gap(size: Size) -> u32 {
    size.side().div_ceil(2) as u32
}
