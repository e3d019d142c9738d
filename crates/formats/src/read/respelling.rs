//! Rarer ways to write one grid. Each would misread some ordinary input, so they are tried only on
//! a short text that has no other reading, and count only if they give a whole puzzle.

use ninefold_grid::Size;

use super::lines::Line;
use super::symbols::{is_delimiter, is_digit_or_blank, is_frame};

/// One cell a line on the largest board, and a few lines more.
const MOST_LINES: usize = Size::SIXTEEN.area() + 8;
/// Elsewhere these are a comment, a digit of a large board, a cell and a 1, or a frame.
const RARE_BLANKS: [&str; 7] = ["#", "o", "O", "-1", "[ ]", "( )", "~"];

/// The same lines, in each spelling that might be meant.
pub(super) fn of(lines: &[Line]) -> impl Iterator<Item = Vec<Line>> {
    let lines = if lines.len() <= MOST_LINES { lines } else { &[] };
    let used =
        RARE_BLANKS.into_iter().filter(|blank| lines.iter().any(|line| line.text.contains(blank)));
    used.map(|blank| with_blank(lines, blank)).chain(unwrapped(lines))
}

fn is_all_cells(text: &str) -> bool {
    text.chars().all(|it| is_digit_or_blank(it) || is_frame(it) || is_delimiter(it))
}

fn with_blank(lines: &[Line], blank: &str) -> Vec<Line> {
    let respell = |line: &Line| {
        let text = Some(line.text.replace(blank, ".")).filter(|text| is_all_cells(text));
        Line::new(line.number, text.unwrap_or_else(|| line.original().to_owned()))
    };
    lines.iter().map(respell).collect()
}

/// A one-line puzzle that a mailer or a printer has broken up. Lines about as many as a board has
/// rows are left alone: they are a grid with a slip in it, which joining would hide.
fn unwrapped(lines: &[Line]) -> Option<Vec<Line>> {
    let pieces: Vec<&str> =
        lines.iter().map(|line| line.text.trim()).filter(|it| !it.is_empty()).collect();
    let whole = pieces.concat();
    let size = Size::with_area(whole.len()).filter(|&size| size >= Size::NINE)?;
    // A few lines of figures that add up to a larger board are 9×9 puzzles, cut short.
    let are_few = size == Size::NINE && pieces.len() <= size.side() / 2;
    let is_no_grid = are_few || pieces.len() == size.area();
    let line = Line::new(lines.first()?.number, whole);
    (is_no_grid && line.text.chars().all(is_digit_or_blank)).then(|| vec![line])
}
