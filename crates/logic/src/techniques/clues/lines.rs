//! What passes along a whole line: the bounds of a thermometer, and a whisper's low and high.

use std::ops::Range;

use ninefold_grid::DigitSet;
use ninefold_rules::{Clue, Rule as ClueRule};

use super::Finder;
use crate::demand::{Extreme, clues, thermometer_bounds, whisper_halves};
use crate::{Cancelled, Candidate, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    for (clue, ranks) in clues(finder.position.rules()) {
        match (finder.technique, clue.rule) {
            (Technique::ThermometerBounds, ClueRule::Thermo) => {
                _ = thermometer(finder, clue, ranks)
            }
            (Technique::WhisperLowHigh, ClueRule::Whisper) => _ = whisper(finder, clue, ranks),
            _ => {}
        }
    }
    Ok(())
}

fn thermometer(finder: &mut Finder<'_>, clue: &Clue, ranks: Range<usize>) -> Option<()> {
    let position = finder.position;
    let [lows, highs] = Extreme::ALL.map(|it| thermometer_bounds(position, &clue.cells, it));
    let ranges = lows?.into_iter().zip(highs?).map(|(low, high)| {
        position.size().digits().iter().filter(|it| (low..=high).contains(it)).collect()
    });
    let kept = clue.cells.iter().copied().zip(ranges);
    finder.offer_keeping(&Rule::Primitives(ranks.collect()), &clue.cells, kept);
    Some(())
}

/// The proof goes a pair at a time, outwards from the cell whose half is known.
fn whisper(finder: &mut Finder<'_>, clue: &Clue, ranks: Range<usize>) -> Option<()> {
    let (position, cells) = (finder.position, &clue.cells);
    let halves = whisper_halves(position.size(), clue)?;
    let both = halves[0] | halves[1];
    let half_at = |at: usize| {
        halves.iter().position(|&half| (position.options(cells[at]) & (both - half)).is_empty())
    };
    let known = (0..cells.len()).find_map(|at| Some((at, half_at(at)?)));
    let start = known.map_or(0, |(at, _)| at);
    let kept = |at: usize| -> DigitSet {
        known.map_or(both, |(from, half)| halves[(half + from + at) % 2])
    };
    let (mut struck, mut proof) = (Vec::<Candidate>::new(), Vec::new());
    for at in (start..cells.len()).chain((0..start).rev()) {
        let lost = position.candidates_among([cells[at]], position.size().digits() - kept(at));
        let lost = Vec::from_iter(lost.filter(|it| !struck.contains(it)));
        let pair = if at > start { at - 1 } else { at.min(ranks.len() - 1) };
        if !lost.is_empty() {
            proof.push(Inference::striking(
                Rule::Primitives(vec![ranks.start + pair]),
                lost.clone(),
            ));
        }
        struck.extend(lost);
    }
    finder.offer_about(cells, &struck, proof);
    Some(())
}
