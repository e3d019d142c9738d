//! Every step that can be taken now.

use ninefold_logic::{Cancelled, Position, Step, Technique, Uniqueness, next_step};

use crate::budget::Budget;
use crate::offer::hides_a_single;

const WORK: u32 = 200_000;
/// The techniques beyond this can prove nearly any elimination, and would drown the others.
const HARDEST_LISTED: Technique = Technique::AlsXz;

/// The steps of a position, easiest technique first. A pattern with two names comes once, and a
/// very hard step only if there is no other.
pub fn open_steps(
    position: &Position,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let (budget, mut listed) =
        (Budget::new(WORK, Uniqueness::Known, is_cancelled), Vec::<Step>::new());
    for technique in Technique::usual().take_while(|&it| it <= HARDEST_LISTED) {
        for step in budget.all_steps(position, technique)? {
            let is_the_same = |other: &Step| {
                other.premises == step.premises && other.conclusions().eq(step.conclusions())
            };
            if !hides_a_single(&step, position) && !listed.iter().any(is_the_same) {
                listed.push(step);
            }
        }
    }
    if listed.is_empty() {
        listed.extend(next_step(position, Uniqueness::Known, is_cancelled)?);
    }
    Ok(listed)
}
