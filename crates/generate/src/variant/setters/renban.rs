//! Renban lines.

use ninefold_rules::Rule;

use crate::variant::canvas::LinePlan;
use crate::variant::kind::Setter;

pub(in crate::variant) const RENBAN: Setter =
    Setter { rules: &[Rule::Renban], draw: Some(|canvas| canvas.draw_lines(&PLAN)) };

const PLAN: LinePlan = LinePlan {
    rule: Rule::Renban,
    count: 8,
    lengths: 3..=5,
    may_begin: |values| {
        !values[..values.len() - 1].contains(&values[values.len() - 1]) && span(values) <= 5
    },
    is_whole: |values| span(values) == values.len(),
};

/// How many digits there are from the lowest to the highest.
fn span(values: &[u32]) -> usize {
    values
        .iter()
        .max()
        .zip(values.iter().min())
        .map_or(0, |(most, least)| (most - least + 1) as usize)
}
