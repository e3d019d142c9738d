//! What the player draws on candidates: colours, and links between them.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, DigitSet};
use ninefold_logic::Candidate;
use ninefold_text::Badge;

/// Something drawn on a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sketch {
    /// A colour, with the shape that goes with it.
    Colour(Badge),
    /// A link. It is kept at the end that comes first on the board.
    Link {
        /// Its other end.
        to: Candidate,
        /// Whether it is strong, or else weak.
        is_strong: bool,
    },
}

impl Sketch {
    /// The same thing, as it is kept.
    pub(super) fn at(self, candidate: Candidate) -> (Candidate, Self) {
        match self {
            Self::Link { to, is_strong } if to < candidate => {
                (to, Self::Link { to: candidate, is_strong })
            }
            _ => (candidate, self),
        }
    }

    /// A candidate has one colour, and one link to any other.
    pub(super) fn replaces(self, other: Self) -> bool {
        match (self, other) {
            (Self::Colour(_), Self::Colour(_)) => true,
            _ => self.far_end().is_some() && self.far_end() == other.far_end(),
        }
    }

    /// The other end, if it is a link.
    pub fn far_end(self) -> Option<Candidate> {
        if let Self::Link { to, .. } = self { Some(to) } else { None }
    }
}

/// All that is drawn on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sketches(BTreeMap<(Cell, Sketch), DigitSet>);

impl Sketches {
    pub(super) fn digits(&self, cell: Cell, sketch: Sketch) -> DigitSet {
        self.0.get(&(cell, sketch)).copied().unwrap_or_default()
    }

    pub(super) fn set_digits(&mut self, cell: Cell, sketch: Sketch, digits: DigitSet) {
        match digits.is_empty() {
            true => self.0.remove(&(cell, sketch)),
            false => self.0.insert((cell, sketch), digits),
        };
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Candidate, Sketch)> {
        self.0.iter().flat_map(|(&(cell, sketch), digits)| {
            digits.iter().map(move |digit| (Candidate::new(cell, digit), sketch))
        })
    }
}
