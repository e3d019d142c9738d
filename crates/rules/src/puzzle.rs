use ninefold_grid::{Grid, Size};
use serde::{Deserialize, Serialize};

use crate::Rules;

/// Some givens, and the rules that they are solved by.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
}

impl Puzzle {
    /// A puzzle with these rules.
    ///
    /// # Panics
    /// If they are for another size.
    pub fn new(rules: Rules, givens: Grid) -> Self {
        assert_eq!(rules.size(), givens.size());
        Self { rules, givens }
    }

    /// A puzzle with rows, columns and boxes alone.
    pub fn classic(givens: Grid) -> Self {
        Self { rules: Rules::classic(givens.size()), givens }
    }

    /// The givens, if they are all that there is to it. Whatever knows only the classic rules
    /// gets its grid from here.
    #[inline]
    pub fn as_classic(&self) -> Option<&Grid> {
        self.rules.is_classic().then_some(&self.givens)
    }

    /// The shape of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that it starts with.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The same rules with other givens, of the same size.
    #[must_use]
    pub fn with_givens(&self, givens: Grid) -> Self {
        Self::new(self.rules.clone(), givens)
    }

    /// Whether a grid is full, keeps every given, and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        self.rules.is_solved(grid)
            && self.givens.filled().all(|(cell, digit)| grid[cell] == Some(digit))
    }
}
