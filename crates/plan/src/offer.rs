//! A step that a plan might use, with what it gives and what it needs.

use ninefold_logic::demand::cells_read;
use ninefold_logic::{Step, Technique};
use ninefold_proof::{Candidate, Constraint, Fact, Inference, Position, Rule};

use crate::Single;
use crate::effort::effort;

#[derive(Clone)]
pub(crate) struct Offer {
    pub(crate) step: Step,
    pub(crate) effort: u32,
    /// The candidates that it removes, by striking them or by writing a digit.
    pub(crate) strikes: Vec<Candidate>,
    /// The candidates that other steps must remove first.
    pub(crate) needs: Vec<Candidate>,
    /// Only an offer of an earlier round may meet those needs, so that none rests on itself.
    pub(crate) round: usize,
}

impl Offer {
    /// The step was found in `position`, which other offers have made from `start`.
    pub(crate) fn new(step: Step, position: &Position, start: &Position, round: usize) -> Self {
        let mut needs: Vec<Candidate> =
            constraints(&step, position).into_iter().flat_map(|it| members(start, it)).collect();
        needs.retain(|&candidate| !position.has(candidate) && !is_written(position, candidate));
        needs.sort_unstable();
        needs.dedup();
        let displaced = step.placements.iter().flat_map(|&Candidate { cell, digit }| {
            let others = start.candidates_in(cell, start.size().digits() - digit);
            others.chain(start.candidates_in(start.peers(cell), digit))
        });
        Self {
            effort: Single::of(&step)
                .map_or_else(|| effort(&step), |single| single.effort(position)),
            strikes: step.eliminations.iter().copied().chain(displaced).collect(),
            round: if needs.is_empty() { 0 } else { round },
            needs,
            step,
        }
    }
}

/// Whether a step is a single in disguise, such as a "pair" with a cell of one candidate.
pub(crate) fn hides_a_single(step: &Step, position: &Position) -> bool {
    let is_single = |constraint: Constraint| members(position, constraint).len() == 1;
    step.technique > Technique::NakedSingle
        && constraints(step, position).into_iter().any(is_single)
}

fn is_written(position: &Position, candidate: Candidate) -> bool {
    position.digits()[candidate.cell] == Some(candidate.digit)
}

fn members(position: &Position, constraint: Constraint) -> Vec<Candidate> {
    match constraint {
        Constraint::Cell(cell) => position.candidates_in(cell, position.size().digits()).collect(),
        Constraint::Places(house, digit) => {
            position.candidates_in(position.house(house).set(), digit).collect()
        }
    }
}

/// The constraints of which a proof says that one candidate is true. It holds only while they have
/// no more candidates than they had when it was found.
fn constraints(step: &Step, position: &Position) -> Vec<Constraint> {
    let mut found = Vec::new();
    let mut waiting: Vec<&Inference> = step.inferences.iter().collect();
    while let Some(inference) = waiting.pop() {
        match &inference.rule {
            &Rule::OneOf(constraint) => found.push(constraint),
            Rule::Cover { bases: all, .. } | Rule::EveryWay(all) => found.extend(all),
            Rule::Primitives(_) | Rule::Total(_) => {
                found.extend(
                    cells_read(position.rules(), &inference.rule).into_iter().map(Constraint::Cell),
                );
            }
            Rule::Deadly(pattern) => {
                found.extend(pattern.iter().map(|&(cell, _)| Constraint::Cell(cell)))
            }
            Rule::Cases(cases) => found.extend(exhausted(position, cases)),
            Rule::Suppose(..) | Rule::Either(..) => {}
        }
        waiting.extend(inference.parts());
    }
    found
}

/// The constraint whose candidates are these cases.
fn exhausted(position: &Position, cases: &[(Fact, Vec<Inference>)]) -> Option<Constraint> {
    let &(Fact::On(Candidate { cell, digit }), _) = cases.first()? else { return None };
    let is_case = |member: Candidate| cases.iter().any(|(case, _)| *case == Fact::On(member));
    let places =
        position.layout().houses_of(cell).map(|house| Constraint::Places(house.id(), digit));
    [Constraint::Cell(cell)]
        .into_iter()
        .chain(places)
        .find(|&it| members(position, it).into_iter().all(is_case))
}
