use std::io;

use ninefold_formats::ReadError;

/// Why there is no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source of [`parse`](crate::parse) failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input is not a puzzle that Ninefold reads. The message names the cause, and the line if
    /// there is one.
    #[error("{0}")]
    Unreadable(String),
    /// The puzzle has no solution. One whose givens clash has none.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has more than one solution.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// No puzzle of that level is made at that size.
    #[error("no such puzzle is made at this size")]
    NotOffered,
    /// Only classic puzzles up to 16×16 have a rating.
    #[error("such a puzzle is solved and explained, but has no rating")]
    NotTaught,
    /// The engine spent its budget of work, or could not prove what it found.
    #[error("the engine gave up")]
    GaveUp,
}

impl Error {
    pub(crate) fn of_reading(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::Io(error),
            other => Self::Unreadable(other.to_string()),
        }
    }
}
