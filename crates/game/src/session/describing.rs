//! A cell and its clues in words.

use ninefold_grid::{Cell, DigitSet};
use ninefold_rules::Shape;
use ninefold_text::Symbols;

use super::Session;
use crate::{Brush, Sketch, wording};

/// No cage of a 9×9 has more.
const MOST_COMBINATIONS: usize = 12;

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
        if self.editor().is_some_and(|it| it.unchecked().contains(cell)) {
            parts.push(words.cell_unchecked().to_owned());
        }
        if is_wrong {
            parts.push(words.cell_wrong().to_owned());
        }
        let content = parts.into_iter().reduce(|first, next| words.cell_and(first, next));
        words.cell_with(words.cell_name(row + 1, column + 1), content.unwrap_or_default())
    }

    /// What the clues of a cell ask and where they lie, for someone who cannot see them.
    pub fn describe_clues(&self, cell: Cell) -> String {
        let (words, rules) = (self.words(), self.board().rules());
        let sentences = rules.clues_at(cell).flat_map(|rank| {
            // A whole row or column needs no list.
            let clue = &rules.clues()[rank];
            let cells =
                Some(&clue.cells).filter(|it| it.len() > 1 && clue.rule.shape() != Shape::Line);
            let places =
                cells.into_iter().flatten().map(|&cell| wording::place(rules.size(), cell, words));
            let places = places.reduce(|first, next| words.place_and(first, next));
            [self.describe_clue(rank, cell)]
                .into_iter()
                .chain(places.map(|it| words.clue_cells(it)))
        });
        wording::paragraph(sentences, words)
    }

    /// What one of them asks, and for a cage which combinations are left.
    pub(super) fn describe_clue(&self, rank: usize, cell: Cell) -> String {
        let (board, words, symbols) = (self.board(), self.words(), self.symbols());
        let text = words.clue_text(board.rules(), rank, cell, symbols);
        let is_open =
            board.rules().clues()[rank].cells.iter().any(|&it| board.digits()[it].is_none());
        let Some(left) = board.rules().combinations_left(rank, board.digits()).filter(|_| is_open)
        else {
            return text;
        };
        // Long sets are easier to compare with no signs between their digits.
        let sign = |digits: DigitSet| {
            if digits.len() <= 3 || symbols == Symbols::Numbers { "+" } else { "" }
        };
        let spelt = |digits: DigitSet| {
            Vec::from_iter(digits.iter().map(|digit| symbols.of(digit))).join(sign(digits))
        };
        let left = Vec::from_iter(left.take(MOST_COMBINATIONS + 1).map(spelt));
        let list = match left.len() {
            0 => words.combinations_none().to_owned(),
            // With no space between them, a line of Chinese would break within a set.
            1..=MOST_COMBINATIONS => words.combinations(left.join(", ")),
            _ => words.combinations_many(MOST_COMBINATIONS),
        };
        words.sentences(text, list)
    }
}
