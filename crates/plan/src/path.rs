//! The way from a position to the solution.

use ninefold_logic::unchecked::conclusions;
use ninefold_logic::{
    Cancelled, Position, Step, Technique, Uniqueness, next_step, next_step_up_to,
};
use ninefold_proof::Fact;

use crate::budget::Budget;
use crate::replay::{Purpose, prune, refreshed, replay};
use crate::singles::fill_singles;

const WORK: u32 = 3_000_000;
/// How many paths are followed side by side.
const BEAM: usize = 4;

/// The easiest step each time.
pub fn usual_path(
    position: &Position,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let (mut position, mut steps) = (position.clone(), Vec::new());
    while let Some(step) = next_step(&position, uniqueness, is_cancelled)? {
        position.apply(&step);
        steps.push(step);
    }
    Ok(steps)
}

/// The hardest technique of the usual path, with every single counted as the last of them. It is
/// `None` if that is beyond `ceiling`, which spares finding out how far.
pub fn hardest_needed(
    position: &Position,
    ceiling: Technique,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Technique>, Cancelled> {
    let (mut position, mut hardest) = (position.clone(), Technique::NakedSingle);
    fill_singles(&mut position);
    while let Some(step) = next_step_up_to(&position, ceiling, Uniqueness::Known, is_cancelled)? {
        hardest = hardest.max(step.technique);
        position.apply(&step);
        fill_singles(&mut position);
    }
    Ok(is_solved(&position).then_some(hardest))
}

/// Takes every step of these techniques, and every single, until none is left. Says whether that
/// finishes the puzzle. It is far quicker than a path, which takes one step and looks again,
/// and it proves nothing, so it serves only to tell how hard a puzzle is.
pub fn exhaust(
    position: &mut Position,
    techniques: impl Iterator<Item = Technique> + Clone,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<bool, Cancelled> {
    loop {
        fill_singles(position);
        if is_solved(position) {
            return Ok(true);
        }
        let mut facts = Vec::new();
        for technique in techniques.clone().filter(|&it| it > Technique::NakedSingle) {
            facts = conclusions(position, technique, is_cancelled)?;
            if !facts.is_empty() {
                break;
            }
        }
        if facts.is_empty() {
            return Ok(false);
        }
        for fact in facts {
            match fact {
                Fact::On(candidate) => position.place(candidate),
                Fact::Off(candidate) => position.strike(candidate),
                Fact::Contradiction => {}
            }
        }
    }
}

/// A path with as few steps beyond singles as can be found within a fixed amount of work. None of
/// those can be left out, and none is harder than the hardest of the usual path.
pub fn shortest_path(
    position: &Position,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let mut usual = usual_path(position, uniqueness, is_cancelled)?;
    let hardest = usual.iter().map(|step| step.technique).max();
    let Some(hardest) = hardest.filter(|&it| it > Technique::NakedSingle) else { return Ok(usual) };
    usual.retain(|step| step.technique > Technique::NakedSingle);
    let mut best = prune(position, usual, Purpose::Path, is_solved);
    if best.len() > 1 {
        let budget = Budget::new(WORK, uniqueness, is_cancelled);
        for found in beam_search(position, hardest, best.len(), &budget)? {
            let found = prune(position, found, Purpose::Path, is_solved);
            best = std::cmp::min_by_key(best, found, Vec::len);
        }
    }
    let fresh = refreshed(position, &best, Purpose::Path, is_cancelled)?;
    if let Some((fresh, end)) = replay(position, &fresh, Purpose::Path)
        && is_solved(&end)
    {
        best = prune(position, fresh, Purpose::Path, is_solved);
    }
    with_singles(position.clone(), best, is_cancelled)
}

fn is_solved(position: &Position) -> bool {
    position.digits().blanks().next().is_none()
}

/// Some steps beyond singles, and where they lead.
#[derive(Clone)]
struct Partial {
    steps: Vec<Step>,
    position: Position,
    candidates_left: usize,
}

impl Partial {
    fn new(steps: Vec<Step>, mut position: Position) -> Self {
        fill_singles(&mut position);
        let candidates_left =
            position.size().digits().iter().map(|it| position.cells_with(it).len()).sum();
        Self { steps, position, candidates_left }
    }

    fn then(&self, step: Step) -> Self {
        let mut position = self.position.clone();
        position.apply(&step);
        Self::new(self.steps.iter().cloned().chain([step]).collect(), position)
    }
}

/// Follows the few paths that leave the fewest candidates, and gives those that finish first. One
/// may be longer than `to_beat` until it is pruned.
fn beam_search(
    start: &Position,
    hardest: Technique,
    to_beat: usize,
    budget: &Budget<'_>,
) -> Result<Vec<Vec<Step>>, Cancelled> {
    let mut beam = vec![Partial::new(Vec::new(), start.clone())];
    for _ in 0..2 * to_beat {
        let mut next = Vec::new();
        for partial in &beam {
            next.extend(
                choices(&partial.position, hardest, budget)?.into_iter().map(|it| partial.then(it)),
            );
        }
        // The sort is stable, so of two steps that do the same the easier stays.
        next.sort_by_key(|partial| partial.candidates_left);
        beam.clear();
        for partial in next {
            if beam.len() < BEAM
                && (partial.candidates_left == 0
                    || beam.iter().all(|it| it.position != partial.position))
            {
                beam.push(partial);
            }
        }
        if beam.first().is_none_or(|best| best.candidates_left == 0) || budget.is_spent() {
            break;
        }
    }
    Ok(beam.into_iter().filter(|it| it.candidates_left == 0).map(|it| it.steps).collect())
}

fn choices(
    position: &Position,
    hardest: Technique,
    budget: &Budget<'_>,
) -> Result<Vec<Step>, Cancelled> {
    // Listing every step of these takes seconds.
    let is_dear = |it: Technique| {
        (Technique::Fireworks..Technique::Nishio).contains(&it)
            || it > Technique::DynamicForcingChain
    };
    let mut steps = Vec::new();
    for technique in Technique::usual()
        .filter(|&it| it > Technique::NakedSingle && it <= hardest && !is_dear(it))
    {
        steps.extend(budget.all_steps(position, technique)?);
    }
    if steps.is_empty() {
        steps.extend(budget.next_step(position, hardest)?);
    }
    Ok(steps)
}

/// Puts the singles back, easiest first, wherever one is open.
fn with_singles(
    mut position: Position,
    others: Vec<Step>,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let (mut path, mut others) = (Vec::new(), others.into_iter());
    let single = |position: &Position| {
        next_step_up_to(position, Technique::NakedSingle, Uniqueness::Known, is_cancelled)
    };
    while let Some(step) = single(&position)?.or_else(|| others.next()) {
        position.apply(&step);
        path.push(step);
    }
    Ok(path)
}
