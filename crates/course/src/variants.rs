//! Practice on variants. A position would take many times the room of its puzzle, and a puzzle
//! has several, so they are found again by solving it.

use ninefold_generate::turned;
use ninefold_logic::{Position, Technique, Uniqueness, next_step_up_to};
use ninefold_rules::Puzzle;

use crate::Exercise;

/// A line is a technique and a puzzle that needs it. The first of each has its worked example.
const PUZZLES: &str = include_str!("../variants.txt");

/// Each position on the way through a puzzle in which this is the easiest technique, until a harder
/// one is needed.
pub fn occurrences(puzzle: Puzzle, technique: Technique) -> Vec<Exercise> {
    let (mut position, mut found) = (Position::of(puzzle), Vec::new());
    while let Ok(Some(step)) = next_step_up_to(&position, technique, Uniqueness::Known, &|| false) {
        let before = (step.technique == technique).then(|| position.clone());
        position.apply(&step);
        found.extend(before.map(|position| Exercise { position, step }));
    }
    found
}

pub(crate) fn example(technique: Technique) -> Option<Exercise> {
    occurrences(lines_of(technique).next()?.parse().ok()?, technique).into_iter().next()
}

pub(crate) fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let found = occurrences(puzzle(technique, seed)?, technique);
    let chosen = (seed / 32).checked_rem(found.len() as u64)?;
    found.into_iter().nth(chosen as usize)
}

pub(crate) fn puzzle(technique: Technique, seed: u64) -> Option<Puzzle> {
    let chosen = (seed / 8).checked_rem(lines_of(technique).count() as u64)?;
    let puzzle: Puzzle = lines_of(technique).nth(chosen as usize)?.parse().ok()?;
    // Where two steps are equally easy, a turn can change the path.
    let other_way = Some(turned(&puzzle, seed));
    other_way.filter(|it| !occurrences(it.clone(), technique).is_empty()).or(Some(puzzle))
}

fn lines_of(technique: Technique) -> impl Iterator<Item = &'static str> {
    crate::exercise::lines_after(technique.name(), PUZZLES)
}
