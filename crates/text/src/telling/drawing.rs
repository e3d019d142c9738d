//! What to draw beside a step's words.

use ninefold_grid::{Cell, CellSet};
use ninefold_proof::Candidate;

use super::Link;

/// The pattern of a step. Its conclusions are the step's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The houses that the pattern lives in.
    pub shaded: CellSet,
    /// Its parts. Where two overlap, the smaller shows.
    pub parts: Vec<Part>,
    /// The filled cells whose digits it rests on.
    pub witnesses: CellSet,
    /// The empty cells that those rule out.
    pub barred: CellSet,
    /// Straight lines from one cell to another, such as the sides of a rectangle.
    pub guides: Vec<[Cell; 2]>,
    /// Its links, all at once.
    pub links: Vec<Link>,
}

/// Candidates that play the same role in a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How they are drawn.
    pub badge: Badge,
    /// The candidates.
    pub members: Vec<Candidate>,
}

/// How a part is drawn. Each has a colour and a shape, so that either is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Badge {
    GreenCircle,
    PurpleSquare,
    OrangeDiamond,
    BlueShield,
}

impl Badge {
    /// Every badge.
    pub const ALL: [Self; 4] =
        [Self::GreenCircle, Self::PurpleSquare, Self::OrangeDiamond, Self::BlueShield];
}
