//! Signs between neighbours that are close in value, since those say the most.

use ninefold_rules::{Clue, Rule};

use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const GREATER_THAN: Setter =
    Setter { rules: &[Rule::GreaterThan], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    canvas.mark_edges(32, |[one, other], [a, b]| {
        (a.abs_diff(b) <= 3).then(|| {
            Clue::new(Rule::GreaterThan, if a > b { [one, other] } else { [other, one] }, [])
        })
    });
}
