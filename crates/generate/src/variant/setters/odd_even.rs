//! Odd and even cells, in a pattern that is the same upside down.

use ninefold_grid::CellSet;
use ninefold_rules::{Clue, Rule};

use crate::Symmetry;
use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const ODD_EVEN: Setter =
    Setter { rules: &[Rule::Odd, Rule::Even], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    let (size, quota) = (canvas.size, canvas.clues.len() + canvas.quota(20));
    for cell in canvas.shuffled_cells() {
        let pair = CellSet::from(cell) | Symmetry::Rotational.partner(size, cell);
        if canvas.clues.len() < quota && !pair.meets(canvas.taken) {
            canvas.taken |= pair;
            for cell in pair {
                let rule = if canvas.value(cell) % 2 == 1 { Rule::Odd } else { Rule::Even };
                canvas.clues.push(Clue::new(rule, [cell], []));
            }
        }
    }
}
