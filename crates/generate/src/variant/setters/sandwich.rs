//! A sandwich sum for every row and column, or for every other beside another kind.

use ninefold_rules::{Clue, Rule};

use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const SANDWICH: Setter =
    Setter { rules: &[Rule::Sandwich], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    let size = canvas.size;
    for rank in (0..size.side()).step_by(if canvas.is_shared { 2 } else { 1 }) {
        for (first, step) in [(size.cell(rank, 0), (0, 1)), (size.cell(0, rank), (1, 0))] {
            let cells = first.map(|first| size.line_through(first, step)).unwrap_or_default();
            let values = Vec::from_iter(cells.iter().map(|&cell| canvas.value(cell)));
            let filling = values.split(|&value| value == 1 || value as usize == size.side()).nth(1);
            canvas.clues.push(Clue::new(
                Rule::Sandwich,
                cells,
                [filling.unwrap_or_default().iter().sum()],
            ));
        }
    }
}
