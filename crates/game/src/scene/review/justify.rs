//! The simplest reason that a player could have had for a right digit.

use ninefold_logic::{
    Cancelled, Candidate, Position, Step, Technique, Uniqueness, all_steps, next_step_up_to,
};

/// While a single is open nobody looks for a wing, so a digit that needs one was a leap.
const SEEN_IN_PASSING: Technique = Technique::HiddenTriple;
/// Beyond this come the forcing chains, which can justify any right guess.
const LONGEST_SHORT: Technique = Technique::GroupedAic;
const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];

pub(super) struct Justifier<'a> {
    pub(super) is_cancelled: &'a dyn Fn() -> bool,
}

impl Justifier<'_> {
    /// The hardest technique on the easiest way to an entry, or `None` if no way is short.
    /// What the way strikes is struck from `known`, since the player then knows it too.
    pub(super) fn justify(
        &self,
        known: &mut Position,
        entry: Candidate,
    ) -> Result<Option<Technique>, Cancelled> {
        let mut position = known.clone();
        // Until some digit can be placed, every step is one that the player had to find.
        let mut forced = None;
        while let Some(step) =
            next_step_up_to(&position, LONGEST_SHORT, Uniqueness::Known, self.is_cancelled)?
            && step.placements.is_empty()
        {
            forced = forced.max(Some(step.technique));
            position.apply(&step);
        }
        let ceiling = if forced.is_some() { LONGEST_SHORT } else { SEEN_IN_PASSING };
        let reason = match self.single(&position, entry)? {
            Some(single) => Some(single),
            None => match self.second_single(&position, entry)? {
                Some(single) => Some(single),
                None => self.sweep(&mut position, entry, ceiling)?,
            },
        };
        if reason.is_some() {
            *known = position;
        }
        Ok(reason.map(|reason| forced.map_or(reason, |forced| forced.max(reason))))
    }

    fn single(
        &self,
        position: &Position,
        entry: Candidate,
    ) -> Result<Option<Technique>, Cancelled> {
        for technique in SINGLES {
            if self.steps(position, technique)?.iter().any(|step| step.placements == [entry]) {
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }

    /// Quick players see one single ahead, and write the two in either order.
    fn second_single(
        &self,
        position: &Position,
        entry: Candidate,
    ) -> Result<Option<Technique>, Cancelled> {
        for first in SINGLES {
            for step in self.steps(position, first)? {
                let mut ahead = position.clone();
                ahead.apply(&step);
                if let Some(second) = self.single(&ahead, entry)? {
                    return Ok(Some(first.max(second)));
                }
            }
        }
        Ok(None)
    }

    /// Goes once through the techniques, striking what each finds, until the entry follows.
    fn sweep(
        &self,
        position: &mut Position,
        entry: Candidate,
        ceiling: Technique,
    ) -> Result<Option<Technique>, Cancelled> {
        for &technique in Technique::ALL[SINGLES.len()..].iter().take_while(|&&it| it <= ceiling) {
            let steps = self.steps(position, technique)?;
            steps.iter().flat_map(|step| &step.eliminations).for_each(|&it| position.strike(it));
            if steps.iter().any(|step| step.placements.contains(&entry))
                || !steps.is_empty() && self.single(position, entry)?.is_some()
            {
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }

    fn steps(&self, position: &Position, technique: Technique) -> Result<Vec<Step>, Cancelled> {
        all_steps(position, technique, Uniqueness::Known, self.is_cancelled)
    }
}
