//! Thermometers.

use ninefold_rules::Rule;

use crate::variant::canvas::LinePlan;
use crate::variant::kind::Setter;

pub(in crate::variant) const THERMO: Setter =
    Setter { rules: &[Rule::Thermo], draw: Some(|canvas| canvas.draw_lines(&PLAN)) };

const PLAN: LinePlan = LinePlan {
    rule: Rule::Thermo,
    count: 8,
    lengths: 3..=6,
    may_begin: |values| values.is_sorted_by(|one, next| one < next),
    is_whole: |_| true,
};
