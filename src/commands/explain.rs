use ninefold_plan::{shortest_path, usual_path};

use super::reasoning::{self, Start, StepsFound};
use crate::arguments::Explain;
use crate::output::{MULTIPLE_SOLUTIONS, NO_SOLUTION};
use crate::status::{Failure, Status};

pub(crate) fn run(arguments: &Explain) -> Result<Status, Failure> {
    let path = if arguments.shortest { shortest_path } else { usual_path };
    reasoning::run(&arguments.reasoning, Start::Givens, move |counted, watch| {
        match counted.solutions {
            0 => StepsFound::Improper(NO_SOLUTION),
            1 => path(&counted.position, counted.uniqueness, &|| watch.is_cancelled())
                .map_or(StepsFound::Cancelled, StepsFound::Path),
            _ => StepsFound::Improper(MULTIPLE_SOLUTIONS),
        }
    })
}
