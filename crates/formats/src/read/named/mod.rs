//! The formats that other programs have made their own.

pub(super) mod candidates;
pub(super) mod coach;
pub(crate) mod f_puzzles;
pub(super) mod gnome;
pub(super) mod hodoku;
pub(crate) mod iss;
pub(super) mod killer;
pub(super) mod ksudoku;
pub(super) mod libre_sudoku;
pub(super) mod link;
pub(crate) mod lz_string;
pub(super) mod open_sudoku;
pub(super) mod own;
pub(super) mod solo;
pub(super) mod sudoku_pad;
pub(super) mod sudoku_wiki;
