//! The names that files give their puzzles, which may be any text at all.

use ninefold_formats::write::one_line;

const LONGEST: usize = 120;

/// One line of a bounded length, unless that leaves nothing.
pub(crate) fn tidy(text: &str) -> Option<String> {
    one_line(text).map(|line| shortened(&line, LONGEST))
}

/// At most this many characters, the last of which shows any cut.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let kept: String = text.chars().take(most - 1).collect();
    format!("{}…", kept.trim_end())
}
