use std::io::{self, IsTerminal};

use ninefold_formats::Drawing;
use ninefold_solve::{Limits, Verdict};

use super::search;
use crate::arguments::Solve;
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Solve) -> Result<Status, Failure> {
    let is_for_a_person = io::stdout().is_terminal();
    search::run(arguments, Limits::UNIQUE, |outcome, is_alone| {
        Ok(match outcome.verdict()? {
            Verdict::Unique(solution) if is_alone && is_for_a_person => {
                (Drawing(&solution).to_string(), Status::Done)
            }
            Verdict::Unique(solution) => (solution.to_string(), Status::Done),
            Verdict::Unsolvable => ("no solution".to_owned(), Status::Improper),
            Verdict::Ambiguous => ("multiple solutions".to_owned(), Status::Improper),
        })
    })
}
