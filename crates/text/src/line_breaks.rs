/// Whether a line must not end between these two: Chinese keeps an opening mark with what follows
/// it, and a stop with what went before.
pub fn must_stay_together(before: char, after: char) -> bool {
    "（“\u{A0}".contains(before) || "，。、；：？！）”".contains(after)
}
