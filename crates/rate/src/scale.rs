use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a puzzle that the scale's rules cannot finish.
    pub const MAX: Self = Self(200);

    /// The rating of this many tenths: 72 gives 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating in tenths: 72 for 7.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}
