//! Whether a proof speaks only of this board. A digit that it lacks would have no place in any
//! house, and from that anything would follow.

use ninefold_grid::{Cell, Size};
use ninefold_rules::Rules;

use crate::{Candidate, Constraint, Fact, Inference, Rule};

pub(super) fn holds_candidate(size: Size, candidate: &Candidate) -> bool {
    holds_cell(size, candidate.cell) && size.digits().contains(candidate.digit)
}

pub(super) fn holds_inference(rules: &Rules, inference: &Inference) -> bool {
    let size = rules.size();
    let holds_rank = |rank: usize| rank < rules.constraints().len();
    let holds_fact = |fact: &Fact| match fact {
        Fact::On(candidate) | Fact::Off(candidate) => holds_candidate(size, candidate),
        Fact::Contradiction => true,
    };
    let holds_constraint = |constraint: &Constraint| match *constraint {
        Constraint::Cell(cell) => holds_cell(size, cell),
        Constraint::Places(house, digit) => {
            house.index() < rules.layout().houses().len() && size.digits().contains(digit)
        }
    };
    let holds_rule = match &inference.rule {
        Rule::OneOf(constraint) => holds_constraint(constraint),
        Rule::Cover { bases, covers } => bases.iter().chain(covers).all(holds_constraint),
        Rule::EveryWay(constraints) => constraints.iter().all(holds_constraint),
        Rule::Primitives(ranks) => ranks.iter().copied().all(holds_rank),
        Rule::Total(parts) => parts.iter().all(|part| holds_rank(part.0)),
        Rule::Deadly(pattern) => pattern
            .iter()
            .all(|&(cell, pair)| holds_cell(size, cell) && (pair - size.digits()).is_empty()),
        Rule::Suppose(supposed, _) => holds_fact(supposed),
        Rule::Either(candidates, _) => {
            candidates.iter().all(|candidate| holds_candidate(size, candidate))
        }
        Rule::Cases(cases) => cases.iter().all(|(supposed, _)| holds_fact(supposed)),
    };
    holds_rule
        && inference.facts.iter().all(holds_fact)
        && inference.parts().all(|part| holds_inference(rules, part))
}

fn holds_cell(size: Size, cell: Cell) -> bool {
    cell.index() < size.area()
}
