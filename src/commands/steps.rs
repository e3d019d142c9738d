use ninefold_logic::{Reach, all_steps};

use super::reasoning::{self, Start, StepsFound};
use crate::arguments::Steps;
use crate::output::NO_SOLUTION;
use crate::status::{Failure, Status, complain};

pub(crate) fn run(arguments: &Steps) -> Result<Status, Failure> {
    let technique = arguments.technique;
    reasoning::run(&arguments.reasoning, Start::AsPlayed, move |counted, watch| {
        if counted.solutions == 0 {
            return StepsFound::Improper(NO_SOLUTION);
        }
        if !technique.works_at(counted.position.size()) {
            let limit = if technique.reach() == Reach::NineOnly { "at" } else { "up to" };
            complain(&format!("{} is searched for only {limit} 9×9", technique.name()));
        }
        all_steps(&counted.position, technique, counted.uniqueness, &|| watch.is_cancelled())
            .map_or(StepsFound::Cancelled, StepsFound::Alternatives)
    })
}
