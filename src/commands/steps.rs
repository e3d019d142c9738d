use ninefold_logic::all_steps;

use super::reasoning::{self, Finding, Start};
use crate::arguments::Steps;
use crate::output::NO_SOLUTION;
use crate::status::{Failure, Status, complain};

pub(crate) fn run(arguments: &Steps) -> Result<Status, Failure> {
    let technique = arguments.technique;
    reasoning::run(&arguments.reasoning, Start::AsPlayed, move |standing, watch| {
        if standing.solutions == 0 {
            return Finding::Improper(NO_SOLUTION);
        }
        if !technique.works_at(standing.position.size()) {
            complain(&format!("{} is searched for only up to 9×9", technique.name()));
        }
        all_steps(&standing.position, technique, standing.uniqueness, &|| watch.is_cancelled())
            .map_or(Finding::Cancelled, Finding::Alternatives)
    })
}
