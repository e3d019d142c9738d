use ninefold_solve::Limits;

use super::search;
use crate::arguments::Count;
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Count) -> Result<Status, Failure> {
    let limits = Limits::solutions(arguments.limit.get());
    search::run(&arguments.solve, limits, |finding, answers| {
        answers.push(&finding.count.to_string(), Status::Done)
    })
}
