//! What passes along a whole line: the bounds of a thermometer, and a whisper's low and high.

use std::ops::Range;

use ninefold_rules::{Clue, Rule as ClueRule};

use super::Finder;
use crate::demand::{Extreme, clues, thermometer_bounds, whisper_halves};
use crate::{Cancelled, Candidate, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    if finder.technique == Technique::WhisperLowHigh {
        middle_digits(finder);
    }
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

/// One step takes them off every whisper that has the same gap.
fn middle_digits(finder: &mut Finder<'_>) {
    let position = finder.position;
    let whispers =
        Vec::from_iter(clues(position.rules()).filter(|it| it.0.rule == ClueRule::Whisper));
    let mut gaps = Vec::from_iter(whispers.iter().map(|it| it.0.number()));
    gaps.sort_unstable();
    gaps.dedup();
    for gap in gaps {
        let (mut cells, mut struck, mut proof) = (Vec::new(), Vec::<Candidate>::new(), Vec::new());
        for (clue, ranks) in whispers.iter().filter(|it| it.0.number() == gap) {
            let Some([low, high]) = whisper_halves(position.size(), clue) else { continue };
            for (pair, rank) in clue.cells.windows(2).zip(ranks.clone()) {
                let lost =
                    position.candidates_among(pair.to_vec(), position.size().digits() - low - high);
                let lost = Vec::from_iter(lost.filter(|it| !struck.contains(it)));
                cells.extend(lost.iter().map(|it| it.cell));
                struck.extend(&lost);
                proof.push(Inference::striking(Rule::Primitives(vec![rank]), lost));
            }
        }
        proof.retain(|inference| !inference.facts.is_empty());
        finder.offer_about(&cells, &struck, proof);
    }
}

/// The proof goes a pair at a time, outwards from the cell whose half is known.
fn whisper(finder: &mut Finder<'_>, clue: &Clue, ranks: Range<usize>) -> Option<()> {
    let (position, cells) = (finder.position, &clue.cells);
    let halves = whisper_halves(position.size(), clue)?;
    let both = halves[0] | halves[1];
    let half_at = |at: usize| {
        halves.iter().position(|&half| (position.options(cells[at]) & (both - half)).is_empty())
    };
    let (start, half) = (0..cells.len()).find_map(|at| Some((at, half_at(at)?)))?;
    let kept = |at: usize| halves[(half + start + at) % 2];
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
