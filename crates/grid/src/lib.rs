//! The vocabulary of Sudoku. Internal to Ninefold: it may change in any release.
//!
//! [`Grid`] matters most. Nothing here assumes nine digits: the houses and peers of a classic
//! board are looked up in a [`Layout`] built from the [`Size`].
//!
//! The serde forms are for passing values between copies of one build. They are not checked as they
//! are read, so nothing that is stored uses them.
//!
//! ```
//! use ninefold_grid::{ClassicRules, Grid, Size};
//!
//! let grid: Grid = "1..1............".parse()?;
//! assert_eq!(grid.size(), Size::FOUR);
//! assert_eq!(grid.conflicts().count(), 2);
//! # Ok::<(), ninefold_grid::ParseGridError>(())
//! ```

#[macro_use]
mod set_operation;

mod candidates;
mod cell;
mod cell_set;
mod classic;
mod digit;
mod digit_set;
mod grid;
mod grids;
mod house;
mod layout;
mod size;
mod unrolled;

pub use candidates::Candidates;
pub use cell::Cell;
pub use cell_set::{CellBits, CellSet, Cells, SmallCellSet};
pub use classic::ClassicRules;
pub use digit::Digit;
pub use digit_set::{DigitSet, Digits};
pub use grid::{Grid, ParseGridError};
pub use grids::Grids;
pub use house::{House, HouseId, HouseKind};
pub use layout::Layout;
pub use size::Size;
pub use unrolled::map_unrolled;
