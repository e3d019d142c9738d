use std::fmt;
use std::io::Read;
use std::str::FromStr;

use ninefold_formats::{Entry, ReadError, Reader};
use ninefold_grid::Digit;
use ninefold_solve::{Solvers, Verdict, Watch};

use crate::Error;

/// A board with some or all of its digits, and its rules. It displays as one line: `.` for a blank,
/// then `1-9A-P`. The clues of a variant follow on that line, so that it reads back whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) ninefold_rules::Puzzle);

impl Puzzle {
    /// The cells in a row: from 4 to 16, or 25.
    pub fn side(&self) -> usize {
        self.0.size().side()
    }

    /// The digit in a cell, unless it is blank or off the board. All three count from 1.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let puzzle: ninefold::Puzzle = "1...3..22..3...1".parse()?;
    /// assert_eq!([puzzle.digit(2, 1), puzzle.digit(1, 2), puzzle.digit(0, 5)], [Some(3), None, None]);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn digit(&self, row: usize, column: usize) -> Option<u8> {
        let cell = self.0.size().cell(row.checked_sub(1)?, column.checked_sub(1)?)?;
        self.0.givens()[cell].map(Digit::value)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a text that holds exactly one puzzle, in any format that [`parse`] reads.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut puzzles = parse(text.as_bytes());
        let first =
            puzzles.next().unwrap_or_else(|| Err(Error::of_reading(ReadError::NoPuzzle)))?;
        match puzzles.next() {
            None => Ok(first),
            Some(second) => {
                second.and(Err(Error::Unreadable("there is more than one puzzle".to_owned())))
            }
        }
    }
}

/// Each puzzle in a file of any format that the commands read, saved games apart.
///
/// A collection of one puzzle a line is read as it is needed, and a bad line does not end it.
///
/// ```
/// # use ninefold_engine as ninefold;
/// let file = "1...3..22..3...1\n1...3..22..3...\n.234341221434321\n1.3.3..22..3...1\n";
/// let puzzles: Vec<_> = ninefold::parse(file.as_bytes()).collect();
/// assert_eq!(puzzles.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true, true]);
/// assert!(puzzles[1].as_ref().is_err_and(|error| error.to_string().starts_with("line 2: ")));
/// ```
pub fn parse<'a>(
    source: impl Read + Send + 'a,
) -> impl Iterator<Item = Result<Puzzle, Error>> + 'a {
    Reader::new(source).map(|entry| {
        let Entry { line, puzzle, .. } = entry.map_err(Error::of_reading)?;
        puzzle.map(Puzzle).map_err(|flaw| Error::Unreadable(format!("line {line}: {flaw}")))
    })
}

/// The solution, once it is proved to be the only one. It has the digits, and no clue.
///
/// ```
/// # use ninefold_engine as ninefold;
/// let one_given: ninefold::Puzzle = "1...............".parse()?;
/// assert!(matches!(ninefold::solve(&one_given), Err(ninefold::Error::SeveralSolutions)));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    match Solvers::standard().verdict(&puzzle.0, &Watch::default()).map_err(|_| Error::GaveUp)? {
        Verdict::Unique(solution) => Ok(Puzzle(ninefold_rules::Puzzle::classic(solution))),
        Verdict::Unsolvable => Err(Error::NoSolution),
        Verdict::Ambiguous => Err(Error::SeveralSolutions),
    }
}
