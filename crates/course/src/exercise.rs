//! Positions in which to find a technique.

use ninefold_generate::Shuffle;
use ninefold_logic::{Position, Reach, Step, Technique, Uniqueness, all_steps, next_step_up_to};

use crate::variants;

/// A line is a technique and a position. The first of each technique is its worked example.
const POSITIONS: &str = include_str!("../positions.txt");

/// A position with one solution, and a step to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The puzzle, part solved.
    pub position: Position,
    /// The shortest step of the technique. There may be others.
    pub step: Step,
}

/// The worked example of a technique, which is always the same.
pub fn example(technique: Technique) -> Option<Exercise> {
    if technique.reach() == Reach::Variants {
        return variants::example(technique);
    }
    Exercise::of(technique, lines_of(technique).next()?.parse().ok()?)
}

/// A position to practise a technique on. The seed picks one and shuffles it.
pub fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    if technique.reach() == Reach::Variants {
        return variants::exercise(technique, seed);
    }
    let lines: Vec<&str> = lines_of(technique).skip(1).collect();
    let chosen = seed.checked_rem(lines.len() as u64)?;
    let position: Position = lines[chosen as usize].parse().ok()?;
    let shuffled = Shuffle::new(position.size(), seed).position(&position);
    // A search that keeps one pattern for each conclusion may keep another after a shuffle.
    Exercise::of(technique, shuffled).or_else(|| Exercise::of(technique, position))
}

impl Exercise {
    fn of(technique: Technique, position: Position) -> Option<Self> {
        let next = next_step_up_to(&position, technique, Uniqueness::Known, &|| false).ok()??;
        // Some techniques seldom or never come without a simpler step beside them.
        let step = if next.technique == technique {
            next
        } else {
            let steps = all_steps(&position, technique, Uniqueness::Known, &|| false).ok()?;
            steps.into_iter().next()?
        };

        Some(Self { position, step })
    }
}

pub(crate) fn lines_of(technique: Technique) -> impl Iterator<Item = &'static str> {
    lines_after(technique.name(), POSITIONS)
}

/// The rest of each line that begins with this word.
pub(crate) fn lines_after(
    word: &'static str,
    text: &'static str,
) -> impl Iterator<Item = &'static str> {
    text.lines().filter_map(move |line| line.strip_prefix(word)?.strip_prefix(' '))
}
