use ninefold_logic::all_steps;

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
        if !technique.works_in(counted.position.rules()) {
            complain(&format!("{} is searched for only {}", technique.name(), technique.limit()));
        }
        all_steps(&counted.position, technique, counted.uniqueness, &|| watch.is_cancelled())
            .map_or(StepsFound::Cancelled, StepsFound::Alternatives)
    })
}
