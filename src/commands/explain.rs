use ninefold_logic::{CountedPosition, next_step};
use ninefold_solve::Watch;

use super::reasoning::{self, Start, StepsFound};
use crate::arguments::Reasoning;
use crate::output::{MULTIPLE_SOLUTIONS, NO_SOLUTION};
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Reasoning) -> Result<Status, Failure> {
    reasoning::run(arguments, Start::Givens, |counted, watch| match counted.solutions {
        0 => StepsFound::Improper(NO_SOLUTION),
        1 => path(counted, watch),
        _ => StepsFound::Improper(MULTIPLE_SOLUTIONS),
    })
}

fn path(counted: &CountedPosition, watch: &Watch) -> StepsFound {
    let (mut position, mut steps) = (counted.position.clone(), Vec::new());
    loop {
        match next_step(&position, counted.uniqueness, &|| watch.is_cancelled()) {
            Ok(Some(step)) => {
                position.apply(&step);
                steps.push(step);
            }
            Ok(None) => return StepsFound::Path(steps),
            Err(_) => return StepsFound::Cancelled,
        }
    }
}
