//! X and V. Not every one is given.

use ninefold_rules::{Clue, Rule};

use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const XV: Setter = Setter { rules: &[Rule::X, Rule::V], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    canvas.mark_edges(7, |cells, [a, b]| (a + b == 5).then(|| Clue::new(Rule::V, cells, [])));
    canvas.mark_edges(12, |cells, [a, b]| (a + b == 10).then(|| Clue::new(Rule::X, cells, [])));
}
