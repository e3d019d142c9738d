//! Arrows with shafts of two to four cells.

use ninefold_rules::Rule;

use crate::variant::canvas::LinePlan;
use crate::variant::kind::Setter;

pub(in crate::variant) const ARROW: Setter =
    Setter { rules: &[Rule::Arrow], draw: Some(|canvas| canvas.draw_lines(&PLAN)) };

const PLAN: LinePlan = LinePlan {
    rule: Rule::Arrow,
    count: 9,
    lengths: 3..=5,
    may_begin: |values| values[1..].iter().sum::<u32>() <= values[0],
    is_whole: |values| values[1..].iter().sum::<u32>() == values[0],
};
