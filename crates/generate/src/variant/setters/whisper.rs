//! German whispers.

use ninefold_rules::Rule;

use crate::variant::canvas::LinePlan;
use crate::variant::kind::Setter;

pub(in crate::variant) const WHISPER: Setter =
    Setter { rules: &[Rule::Whisper], draw: Some(|canvas| canvas.draw_lines(&PLAN)) };

const PLAN: LinePlan = LinePlan {
    rule: Rule::Whisper,
    count: 7,
    lengths: 3..=7,
    may_begin: |values| values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= 5),
    is_whole: |_| true,
};
