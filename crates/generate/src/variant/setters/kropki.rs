//! Kropki dots. Not every dot is given.

use ninefold_rules::{Clue, Rule};

use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const KROPKI: Setter =
    Setter { rules: &[Rule::WhiteDot, Rule::BlackDot], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    canvas.mark_edges(9, |cells, [a, b]| {
        (a.min(b) * 2 == a.max(b)).then(|| Clue::new(Rule::BlackDot, cells, []))
    });
    canvas.mark_edges(15, |cells, [a, b]| {
        (a.abs_diff(b) == 1).then(|| Clue::new(Rule::WhiteDot, cells, []))
    });
}
