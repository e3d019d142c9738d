//! How much work a step is for a person. The figures are our own estimates.

use ninefold_logic::{Step, Technique};
use ninefold_proof::{Inference, Rule};

/// Techniques that are about as hard to find: the last of each grade, and the effort of one step.
pub(crate) const GRADES: [(Technique, u32); 11] = [
    (Technique::LastCell, 2),
    (Technique::SandwichFilling, 6),
    (Technique::Claiming, 8),
    (Technique::HiddenPair, 10),
    (Technique::HiddenTriple, 16),
    (Technique::BugPlusOne, 22),
    (Technique::HiddenQuad, 28),
    (Technique::Bug3, 36),
    (Technique::XyChain, 46),
    (Technique::Medusa, 60),
    (Technique::AlsXz, 75),
];
const BEYOND_THE_GRADES: u32 = 100;

/// The least that a step of this technique takes. A [`Single`](crate::Single) has its own.
pub(crate) fn least_effort(technique: Technique) -> u32 {
    let grade = GRADES.iter().find(|&&(last, _)| technique <= last);
    grade.map_or(BEYOND_THE_GRADES, |&(_, effort)| effort)
}

/// From colouring on, a pattern has no fixed size, and a long one is harder.
/// So is the rule of 45 over many cages.
pub(crate) fn effort(step: &Step) -> u32 {
    if let Some(Inference { rule: Rule::Total(parts), .. }) = step.inferences.first() {
        return least_effort(step.technique) + parts.len() as u32;
    }
    let links = if step.technique < Technique::ColourTrap { 0 } else { step.length() as u32 };
    least_effort(step.technique) + 2 * links
}
