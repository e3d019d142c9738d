//! The rules judge between readings, and say what may have gone wrong with one.

use std::fmt;

use ninefold_grid::{Candidates, ClassicRules, Digit, Grid};
use ninefold_solve::{Limits, Search, Solvers, Watch};

use super::entry::{Assumption, Entry, Progress};

/// A puzzle that is made for people takes a small share of this.
const MOST_GUESSES: u64 = 100_000;

/// What a reading assumed or left out, which may be why its puzzle has no solution or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This was assumed, and no other reading is better.
    Assumed(Assumption),
    /// Digits were taken to run from 0, but it has one solution if 0 is a blank.
    ProperIfZeroIsBlank,
    /// Boxes were taken to be wider than tall. The other way it can be solved, perhaps in just one way.
    UprightBoxes {
        /// Whether it then has exactly one solution.
        is_proper: bool,
    },
    /// With its entries and candidates, it has one solution.
    ProperWithCandidates,
}

impl Doubt {
    /// What to say of an entry whose puzzle has no solution or several. Of any other there is nothing to say.
    pub fn about(entry: &Entry) -> Option<Self> {
        let puzzle = entry.grid()?;
        let size = puzzle.size();
        let has_oblong_boxes = size.box_rows() != size.box_columns();
        let is_certain =
            !has_oblong_boxes && entry.assumption.is_none() && entry.progress.is_none();
        let count =
            (!is_certain).then(|| solutions(&puzzle.into()))?.filter(|&count| count != 1)?;
        let lowered = || Grid::from_fn(size, |cell| Digit::new(puzzle[cell]?.value() - 1));
        let transposed = || {
            Grid::from_fn(size, |cell| {
                let (row, column) = size.row_and_column(cell);
                puzzle[size.cell(column, row)?]
            })
        };
        let upright = has_oblong_boxes.then(|| solutions(&(&transposed()).into())).flatten();
        if entry.progress.as_ref().is_some_and(|it| solutions(&narrowed(it)) == Some(1)) {
            Some(Self::ProperWithCandidates)
        } else if upright == Some(1) || count == 0 && upright > Some(0) {
            Some(Self::UprightBoxes { is_proper: upright == Some(1) })
        } else if entry.assumption == Some(Assumption::FromZero) && is_proper(&lowered()) {
            Some(Self::ProperIfZeroIsBlank)
        } else {
            entry.assumption.clone().map(Self::Assumed)
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FROM_ZERO: &str = "its digits were taken to run from 0";
        const WIDE: &str = "its boxes were taken to be wider than tall; with upright boxes";
        const PROPER: &str = "it has exactly one solution";
        match self {
            Self::Assumed(Assumption::FromZero) => f.write_str(FROM_ZERO),
            Self::Assumed(Assumption::ZeroIsBlank) => {
                f.write_str("0 was taken for a blank, though it has blanks of another kind")
            }
            Self::Assumed(Assumption::Blank(blank)) => write!(f, "{blank:?} was taken for a blank"),
            Self::ProperIfZeroIsBlank => write!(f, "{FROM_ZERO}; with 0 for a blank {PROPER}"),
            Self::UprightBoxes { is_proper: true } => write!(f, "{WIDE} {PROPER}"),
            Self::UprightBoxes { is_proper: false } => write!(f, "{WIDE} it can be solved"),
            Self::ProperWithCandidates => {
                write!(f, "only its givens were used; with its entries and candidates {PROPER}")
            }
        }
    }
}

fn narrowed(Progress { digits, notes, .. }: &Progress) -> Candidates {
    let mut candidates = Candidates::from(digits);
    for cell in digits.blanks().filter(|cell| !notes[cell.index()].is_empty()) {
        candidates[cell] &= notes[cell.index()];
    }
    candidates
}

/// None, one or two, unless the search gives up.
fn solutions(candidates: &Candidates) -> Option<u64> {
    let watch = Watch::default();
    let search = Search::quiet(Limits::UNIQUE.within(MOST_GUESSES), &watch);
    Solvers::standard().solve(candidates, search).count().ok()
}

pub(super) fn is_proper(puzzle: &Grid) -> bool {
    !has_clash(puzzle) && solutions(&puzzle.into()) == Some(1)
}

pub(super) fn has_clash(puzzle: &Grid) -> bool {
    puzzle.conflicts().next().is_some()
}
