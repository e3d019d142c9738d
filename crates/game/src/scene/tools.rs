//! The pen with a tool in use: highlighting, and drawing on candidates.

use ninefold_grid::{CellSet, Digit, DigitSet};
use ninefold_logic::Candidate;

use super::writing::Writing;
use crate::{Action, Brush, Filter, Sketch, Tool};

impl Writing<'_> {
    /// A digit that was typed or pressed.
    pub(super) fn use_tool(&mut self, tool: Tool, digit: Digit) {
        match tool {
            Tool::Draw => self.draw(self.pen.selection, digit),
            Tool::Highlight => {
                let old = self.scene.worked_on().and_then(|game| game.filter);
                self.set_filter(Some(Filter::Digit(digit)).filter(|&new| Some(new) != old));
            }
        }
    }

    pub(super) fn erase_with(&mut self, tool: Tool) {
        let rub_out = Action::RubOut(self.pen.selection, self.scene.board().size().digits());
        match tool {
            Tool::Highlight => self.set_filter(None),
            Tool::Draw if self.pen.anchor.take().is_some() => {}
            Tool::Draw => self.scene.work(rub_out, self.context),
        }
    }

    pub(super) fn set_filter(&mut self, filter: Option<Filter>) {
        let digits = self.scene.board().size().digits();
        if !matches!(filter, Some(Filter::Digit(digit)) if !digits.contains(digit)) {
            self.scene.work(Action::Highlight(filter), self.context);
        }
    }

    pub(super) fn draw(&mut self, cells: CellSet, digit: Digit) {
        let has_it = |&cell: &_| self.scene.board().drawable(cell).contains(digit);
        let candidates =
            Vec::from_iter(cells.iter().filter(has_it).map(|cell| Candidate::new(cell, digit)));
        let action = match (self.pen.brush, &candidates[..]) {
            (Brush::Colour(badge), _) => Action::Draw(candidates, Sketch::Colour(badge)),
            (Brush::Rubber, _) => Action::RubOut(cells, DigitSet::from(digit)),
            (brush, &[end]) => match self.pen.anchor.take() {
                Some(to) => {
                    Action::Draw(candidates, Sketch::Link { to, is_strong: brush == Brush::Strong })
                }
                None => return self.pen.anchor = Some(end),
            },
            _ => return,
        };
        self.scene.work(action, self.context);
    }
}
