//! Fits text to a width. ratatui breaks lines only at spaces, which Chinese lacks.

use ninefold_text::must_stay_together;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Titles and file names are users' text, and a control character in one could command the terminal.
pub(crate) fn harmless(text: &str) -> String {
    text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect()
}

pub(crate) fn paragraph(text: &str, width: u16) -> Text<'static> {
    lines(text, width, Style::new()).into()
}

/// A paragraph keeps its indent on every line.
pub(crate) fn lines(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n').map(harmless) {
        let mut rest = paragraph.trim_start();
        let indent = (paragraph.len() - rest.len()).min(usize::from(width) / 3);
        while !rest.is_empty() {
            let (line, next) = rest.split_at(break_point(rest, usize::from(width) - indent));
            lines.push(Line::styled(" ".repeat(indent) + line.trim_end(), style));
            rest = next.trim_start();
        }
    }
    lines
}

/// The last place within the width where a line may end, or else where it must.
fn break_point(text: &str, width: usize) -> usize {
    if text.width() <= width {
        return text.len();
    }
    let is_wide = |character: char| character.width() == Some(2);
    let (mut used, mut best, mut forced) = (0, None, None);
    for (before, (at, after)) in text.chars().zip(text.char_indices().skip(1)) {
        used += before.width().unwrap_or(0);
        if used > width && forced.is_some() {
            break;
        }
        forced = Some(at);
        let is_glued = must_stay_together(before, after);
        if before == ' ' || after == ' ' || (is_wide(before) || is_wide(after)) && !is_glued {
            best = Some(at);
        }
    }
    best.or(forced).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: u16) -> Vec<String> {
        lines(text, width, Style::new()).iter().map(Line::to_string).collect()
    }

    #[test]
    fn english_breaks_at_spaces_and_keeps_its_indent() {
        assert_eq!(wrapped("  so r1c2 is not 5.", 10), ["  so r1c2", "  is not", "  5."]);
        assert_eq!(wrapped("unbreakable", 4), ["unbr", "eaka", "ble"]);
    }

    #[test]
    fn chinese_breaks_anywhere_but_before_a_stop() {
        assert_eq!(wrapped("请看第一宫。再看", 10), ["请看第一", "宫。再看"]);
    }

    #[test]
    fn no_width_is_too_small_and_no_escape_gets_through() {
        assert_eq!(wrapped("数独", 0), ["数", "独"]);
        assert_eq!(wrapped("a\u{1b}[2Jb", 20), ["a [2Jb"]);
    }
}
