use ninefold_logic::{Standing, next_step};
use ninefold_solve::Watch;

use super::reasoning::{self, Finding, Start};
use crate::arguments::Reasoning;
use crate::output::{MULTIPLE_SOLUTIONS, NO_SOLUTION};
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Reasoning) -> Result<Status, Failure> {
    reasoning::run(arguments, Start::Givens, |standing, watch| match standing.solutions {
        0 => Finding::Improper(NO_SOLUTION),
        1 => path(standing, watch),
        _ => Finding::Improper(MULTIPLE_SOLUTIONS),
    })
}

fn path(standing: &Standing, watch: &Watch) -> Finding {
    let (mut position, mut steps) = (standing.position.clone(), Vec::new());
    loop {
        match next_step(&position, standing.uniqueness, &|| watch.is_cancelled()) {
            Ok(Some(step)) => {
                position.apply(&step);
                steps.push(step);
            }
            Ok(None) => return Finding::Path(steps),
            Err(_) => return Finding::Cancelled,
        }
    }
}
