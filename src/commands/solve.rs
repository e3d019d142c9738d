use std::io::{self, IsTerminal};

use ninefold_formats::Drawing;
use ninefold_solve::Limits;

use super::search::{self, SearchResult};
use crate::arguments::Solve;
use crate::output::{MULTIPLE_SOLUTIONS, NO_SOLUTION};
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Solve) -> Result<Status, Failure> {
    let is_for_a_person = io::stdout().is_terminal();
    search::run(
        arguments,
        Limits::UNIQUE,
        move |SearchResult { count, solutions, index, is_alone }, answers| match count {
            0 => answers.push(NO_SOLUTION, Status::Improper),
            1 if is_alone && is_for_a_person => {
                answers.push(&Drawing(&solutions.grid(index)).to_string(), Status::Done)
            }
            1 => answers.push_grid(solutions.digits(index)),
            _ => answers.push(MULTIPLE_SOLUTIONS, Status::Improper),
        },
    )
}
