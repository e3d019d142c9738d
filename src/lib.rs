//! Ninefold's Sudoku engine: [`parse`], [`solve`], [`generate`], [`rate`] and [`explain`], on boards
//! from 4×4 to 25×25. Variants are read and solved too. All that is public here keeps working in later releases.
//!
//! `default-features = false` leaves the window and the terminal out. The crate `ninefold-engine` has
//! the same items and none of the command, and so needs far fewer packages.
//!
//! Read a puzzle as a person would type it, and solve it:
//!
//! ```
//! let puzzle: ninefold::Puzzle = "1 . | . .\n3 . | . 2\n----+----\n2 . | . 3\n. . | . 1".parse()?;
//! assert_eq!(ninefold::solve(&puzzle)?.to_string(), "1234341221434321");
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! Make a puzzle to order, and rate it:
//!
//! ```
//! use ninefold::Level;
//!
//! let puzzle = ninefold::generate(9, Level::Hard, 2026)?;
//! let rating = ninefold::rate(&puzzle)?;
//! assert_eq!(rating.level(), Level::Hard);
//! assert!((30..=44).contains(&rating.tenths()));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! Explain it step by step:
//!
//! ```
//! use ninefold::Language;
//!
//! let steps = ninefold::explain(&".234341221434321".parse()?, Language::English)?;
//! assert_eq!((steps[0].technique, steps[0].placements[0].digit), ("full-house", 1));
//! assert!(steps[0].text.starts_with("Row 1, column 1 must be 1."));
//! # Ok::<(), ninefold::Error>(())
//! ```

#[doc(inline)]
pub use ninefold_engine::{
    Candidate, Error, Language, Level, Puzzle, Rating, Step, explain, explain_shortest, generate,
    parse, rate, solve,
};
