//! Tells the givens from the player's entries. No cell shows that alone, so it compares them all.

use ninefold_grid::{Cell, CellSet, Grid, Size};

use crate::ink::{Colour, Ink, apart};
use crate::network::logistic;
use crate::sight::Sight;

/// Inks or grounds that are further apart than this were meant to differ.
const INK_APART: f32 = 0.16;
const GROUND_APART: f32 = 0.03;
/// The least ratio of a bold stroke to a regular one, beyond the spread among digits.
const BOLDER: f32 = 1.1;
/// With fewer digits of either kind, there is no telling what is usual for them.
const FEWEST_ALIKE: f32 = 2.5;
/// The most that the likeness to other cells adds to the network's log-odds.
const MOST_EVIDENCE: f32 = 7.0;

/// The sets of cells that a screen may have drawn as givens, likeliest first.
pub(crate) fn by_style(digits: &Grid, inks: &[Ink]) -> Vec<CellSet> {
    let filled: CellSet = digits.filled().map(|(cell, _)| cell).collect();
    let mean = |cells: CellSet, of: fn(&Ink) -> f32| {
        cells.iter().map(|cell| of(&inks[cell.index()])).sum::<f32>() / cells.len() as f32
    };
    let mut colours = alike(filled, INK_APART, |cell| inks[cell.index()].colour);
    let dullness = |cells: CellSet| 2.0 * mean(cells, Ink::chroma) - mean(cells, Ink::contrast);
    colours.sort_by(|&one, &other| dullness(one).total_cmp(&dullness(other)));
    // Givens may have a ground of their own, but never that of the blanks.
    let mut grounds =
        alike(digits.size().cells().collect(), GROUND_APART, |cell| inks[cell.index()].ground);
    let brightness = |cells: CellSet| mean(cells, |it| it.ground.iter().sum());
    grounds.sort_by(|&one, &other| brightness(one).total_cmp(&brightness(other)));
    let shaded = grounds.iter().map(|&it| if it.is_within(filled) { it } else { CellSet::EMPTY });
    let mut sets = Vec::new();
    for (groups, givens) in [(&colours, colours.clone()), (&grounds, shaded.collect())] {
        for own in givens.into_iter().filter(|&it| it != filled && it.len() >= filled.len() / 5) {
            // A highlight changes the look of a few givens, so all may be given but the usual entries.
            let entries = groups.iter().map(|&it| it & (filled - own)).max_by_key(|it| it.len());
            sets.extend([own].into_iter().chain(entries.map(|it| filled - it)));
        }
    }
    sets.extend(bold(filled, inks));
    sets.push(filled);
    sets.sort_by_key(|&set| !is_symmetric(set, digits.size()));
    sets
}

/// Groups cells whose colours are near the first of their group.
fn alike(cells: CellSet, reach: f32, colour: impl Fn(Cell) -> Colour) -> Vec<CellSet> {
    let (mut left, mut groups) = (cells, Vec::new());
    loop {
        let near = |cell: Cell| {
            left.iter().filter(|&it| apart(colour(it), colour(cell)) <= reach).collect::<CellSet>()
        };
        let Some(group) = left.iter().map(near).max_by_key(|it| it.len()) else { return groups };
        groups.push(group);
        left -= group;
    }
}

/// The cells above the widest gap among the weights, if that is clear.
fn bold(cells: CellSet, inks: &[Ink]) -> Option<CellSet> {
    let mut weights = Vec::from_iter(cells.iter().map(|cell| inks[cell.index()].weight));
    weights.sort_by(f32::total_cmp);
    let gaps = weights
        .array_windows()
        .take(weights.len() * 4 / 5)
        .map(|&[light, heavy]| (heavy / light, heavy));
    let (_, least) =
        gaps.max_by(|one, other| one.0.total_cmp(&other.0)).filter(|it| it.0 > BOLDER)?;
    Some(cells.iter().filter(|cell| inks[cell.index()].weight >= least).collect())
}

/// Whether a half turn leaves them in place, as it does the givens of most published puzzles.
fn is_symmetric(cells: CellSet, size: Size) -> bool {
    let opposites = size.cells().zip(size.cells().rev());
    3 * cells.len() < 2 * size.area()
        && opposites.into_iter().all(|(one, other)| cells.contains(one) == cells.contains(other))
}

/// Sharpens the odds of handwriting, since a board's print is all alike and so is its pen.
pub(crate) fn compare_hands(sights: &mut [Sight], inks: &[Ink]) {
    /// The least deviation of each feature, for all that blur and light do to one ink.
    const SPREADS: [f32; 4] = [0.05, 0.03, 0.025, 0.08];
    let features = |sight: &Sight, ink: &Ink| {
        let [red, green, blue] = ink.reflectance();
        [green, blue - red, sight.height, (ink.weight + 0.1).ln()]
    };
    let mut digits =
        Vec::from_iter(sights.iter_mut().zip(inks).filter(|(it, _)| it.best().0.is_some()));
    let all = Vec::from_iter(digits.iter().map(|(sight, ink)| (features(sight, ink), sight.hand)));
    let usual = |sign: f32| {
        let weights = || all.iter().map(|(features, hand)| (features, logistic(sign * hand - 2.0)));
        let total: f32 = weights().map(|it| it.1).sum();
        let feature = |at: usize| {
            let mean = weights().map(|(it, weight)| it[at] * weight).sum::<f32>() / total;
            let variance =
                weights().map(|(it, weight)| (it[at] - mean).powi(2) * weight).sum::<f32>() / total;
            (mean, variance.sqrt().hypot(SPREADS[at]))
        };
        (total > FEWEST_ALIKE).then(|| [0, 1, 2, 3].map(feature))
    };
    let (print, hand) = (usual(-1.0), usual(1.0));
    for ((sight, _), (features, _)) in digits.iter_mut().zip(&all) {
        // Student's t, whose tails forgive an odd cell.
        let surprise = |usual: [(f32, f32); 4]| -> f32 {
            let each = features.iter().zip(usual);
            each.map(|(it, (mean, spread))| {
                spread.ln() + 2.5 * (((it - mean) / spread).powi(2) / 4.0).ln_1p()
            })
            .sum()
        };
        sight.hand += match (print, hand) {
            (Some(print), Some(hand)) => {
                (surprise(print) - surprise(hand)).clamp(-MOST_EVIDENCE, MOST_EVIDENCE)
            }
            (Some(print), None) => {
                (surprise(print) - surprise(features.map(|it| (it, 0.25)))).min(0.0)
            }
            // Givens that all look written by hand are in a font that does.
            (None, _) => -2.0 * MOST_EVIDENCE,
        };
    }
}
