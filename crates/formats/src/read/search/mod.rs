//! Finds the puzzles in lines of text, whatever they came from.
//!
//! `cut` makes tokens of a line, `grids` finds grids among them, `one_line` puzzles that take one
//! line, and `leftover` says what is wrong with the rest. `states` joins what belongs together.

mod block;
mod columns;
mod cut;
mod frame;
mod grids;
mod headings;
mod labels;
mod leftover;
pub(super) mod marks;
mod notes;
mod one_line;
mod passage;
mod sheet;
mod states;
mod surroundings;

pub(super) use self::cut::Cut;
pub(super) use self::one_line::{Layouts, Notation, spelled_out};
pub(super) use self::passage::Search;
