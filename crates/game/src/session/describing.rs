//! A cell in words.

use ninefold_grid::{Cell, DigitSet};

use super::Session;
use crate::{Brush, Sketch, wording};

impl Session {
    /// A cell of the board on show and all that it holds, for a screen reader. The coach's candidates,
    /// when it shows them, stand in for the notes.
    pub fn describe_cell(
        &self,
        cell: Cell,
        candidates: Option<DigitSet>,
        is_wrong: bool,
        passes_filter: bool,
    ) -> String {
        let (board, words, symbols) = (self.board(), self.words(), self.symbols());
        let ((row, column), marks) = (board.size().row_and_column(cell), board.marks(cell));
        let list = |digits: DigitSet| {
            let symbols: Vec<String> = digits.iter().map(|digit| symbols.of(digit)).collect();
            (!symbols.is_empty()).then(|| symbols.join(" "))
        };
        let mut parts: Vec<String> = match (board.digits()[cell], candidates) {
            (Some(digit), _) if board.is_given(cell) => vec![words.cell_given(symbols.of(digit))],
            (Some(digit), _) => vec![symbols.of(digit)],
            (None, Some(candidates)) => {
                list(candidates).map(|it| words.cell_candidates(it)).into_iter().collect()
            }
            (None, None) => {
                let notes = [
                    list(marks.centre).map(|it| words.cell_notes(it)),
                    list(marks.corner).map(|it| words.cell_corner_notes(it)),
                    list(marks.struck)
                        .filter(|_| marks.centre.is_empty())
                        .map(|it| words.cell_struck(it)),
                ];
                notes.into_iter().flatten().collect()
            }
        };
        if parts.is_empty() {
            parts.push(words.cell_empty().to_owned());
        }
        parts.extend(marks.colours.iter().map(|colour| words.colour_name(colour.value())));
        for (at, sketch) in board.sketches() {
            parts.extend(match sketch {
                Sketch::Colour(badge) => (at.cell == cell).then(|| {
                    words.cell_coloured(
                        symbols.of(at.digit),
                        wording::brush(Brush::Colour(badge), words),
                    )
                }),
                Sketch::Link { to, is_strong } => [(at, to), (to, at)]
                    .into_iter()
                    .find(|(near, _)| near.cell == cell)
                    .map(|(near, far)| {
                        let kind = wording::brush(
                            if is_strong { Brush::Strong } else { Brush::Weak },
                            words,
                        );
                        words.cell_linked(
                            kind,
                            symbols.of(near.digit),
                            symbols.of(far.digit),
                            wording::place(board.size(), far.cell, words),
                        )
                    }),
            });
        }
        if passes_filter {
            parts.push(words.cell_highlighted().to_owned());
        }
        if self.on_trial().is_some_and(|cells| cells.contains(cell)) {
            parts.push(words.cell_on_trial().to_owned());
        }
        if board.is_in_conflict(cell) {
            parts.push(words.cell_in_conflict().to_owned());
        }
        if is_wrong {
            parts.push(words.cell_wrong().to_owned());
        }
        let content = parts.into_iter().reduce(|first, next| words.cell_and(first, next));
        words.cell_with(words.cell_name(row + 1, column + 1), content.unwrap_or_default())
    }
}
