//! What the network makes of a board's cells, before the rules have any say.

use std::ops::Index;

use ninefold_grid::{Cell, Digit, Grid, Size};

use crate::frame::Point;
use crate::mesh::Mesh;
use crate::network::{BLANK, CLASSES, EXTENT, HAND, NOUGHT, Network, OTHER, OUTPUTS, chances};
use crate::patch::Patch;
use crate::plane::{Plane, quantile};

/// Even a puzzle with the fewest givens has digits in the cells above this quantile of contrast.
const INKED: f32 = 0.86;
/// How many cells with ink are looked at to tell which way is up.
const TRIAL_CELLS: usize = 16;
/// A class with a higher chance than this needs no closer look.
const PLAIN: f32 = 0.998;
/// How much the closer looks count, for print and for a hand. Blurred print gains little by them.
const CLOSER_SHARES: [f32; 2] = [0.35, 0.8];
/// For each closer look: the digit's height, how much it is widened, and its slant.
const CLOSER_LOOKS: [(f32, f32, f32); 8] = [
    (0.55, 1.0, 0.0),
    (0.66, 1.0, 0.0),
    (0.78, 1.0, 0.0),
    (0.6, 1.25, 0.0),
    (0.72, 1.2, 0.15),
    (0.62, 1.0, 0.25),
    (0.7, 0.85, 0.1),
    (0.68, 1.1, -0.15),
];
/// What is lower than this share of the digits like it is a pencil mark: for print, and for a hand.
const MARK_HEIGHTS: [f32; 2] = [0.72, 0.6];
/// The same for handwriting beside print, since all that a hand wrote may be marks.
const MARK_BESIDE_PRINT: f32 = 0.55;

/// One cell.
#[derive(Clone)]
pub(crate) struct Sight {
    /// The chance of a blank, and of each digit. What they leave is the chance of something else.
    pub(crate) chances: Vec<f32>,
    /// The log-odds that it is written by hand.
    pub(crate) hand: f32,
    /// As a share of the cell's.
    pub(crate) height: f32,
}

impl Sight {
    /// The likeliest content, and its chance.
    pub(crate) fn best(&self) -> (Option<Digit>, f32) {
        let best = self.chances.iter().enumerate().max_by(|one, other| one.1.total_cmp(other.1));
        best.map_or((None, 0.0), |(value, &chance)| (Digit::new(value as u8), chance))
    }

    /// What it is if it is no given.
    pub(crate) fn is_more_hand_than_blank(&self) -> bool {
        self.best().1 / (1.0 + (-self.hand).exp()) > self.chances[BLANK]
    }

    /// The chance that it is neither a blank nor a digit.
    pub(crate) fn oddness(&self) -> f32 {
        1.0 - self.chances.iter().sum::<f32>()
    }
}

/// A board, turned so that its digits are upright.
pub(crate) struct Sights {
    pub(crate) mesh: Mesh,
    pub(crate) cells: Vec<Sight>,
}

impl Sights {
    pub(crate) fn of(picture: &Plane, mut mesh: Mesh) -> Self {
        let (mut patches, usual) = normalised(picture, &mesh);
        let mut outputs = Network::trained().run(&patches);
        let inked = patches.iter().zip(&outputs).filter(|(_, it)| chances(it)[BLANK] < 0.5);
        let turns = turns_to_upright(&Vec::from_iter(inked.map(|(patch, _)| patch.clone())));
        if turns > 0 {
            (0..turns).for_each(|_| mesh = mesh.turned());
            patches = normalised(picture, &mesh).0;
            outputs = Network::trained().run(&patches);
        }
        let all = Vec::from_iter(mesh.size.cells().zip(&outputs).map(|(cell, outputs)| {
            at_a_closer_look(outputs, |view| mesh.patch(picture, cell, view).normalised(usual))
        }));
        let classes = classes(mesh.size, &all);
        let sight = |(outputs, own): (&[f32; _], &[f32; CLASSES])| Sight {
            chances: classes.iter().map(|&class| own[class]).collect(),
            hand: outputs[HAND],
            height: outputs[EXTENT.start],
        };
        let mut cells = Vec::from_iter(outputs.iter().zip(&all).map(sight));
        weigh_handwriting(&mut cells);
        blank_out_marks(&mut cells);
        Self { mesh, cells }
    }

    pub(crate) fn digits(&self) -> Grid {
        Grid::from_fn(self.mesh.size, |cell| self[cell].best().0)
    }
}

impl Index<Cell> for Sights {
    type Output = Sight;

    fn index(&self, cell: Cell) -> &Sight {
        &self.cells[cell.index()]
    }
}

/// Each cell, and the usual contrast of their ink.
fn normalised(picture: &Plane, mesh: &Mesh) -> (Vec<Patch>, f32) {
    let patches =
        Vec::from_iter(mesh.size.cells().map(|cell| mesh.patch(picture, cell, &|point| point)));
    let usual = quantile(INKED, patches.iter().map(|it| it.tones().contrast())).unwrap_or(0.0);
    (patches.into_iter().map(|patch| patch.normalised(usual)).collect(), usual)
}

/// The chance of each class. A digit that is in doubt is looked at again in several ways, each in
/// the middle and at a height that reads well.
fn at_a_closer_look(
    outputs: &[f32; OUTPUTS],
    patch: impl Fn(&dyn Fn(Point) -> Point) -> Patch,
) -> [f32; CLASSES] {
    let mut first = chances(outputs);
    if first.iter().any(|&it| it > PLAIN) {
        return first;
    }
    let [height, across, down] = std::array::from_fn(|it| outputs[EXTENT.start + it]);
    let closer = |(shown, stretch, slant): (f32, f32, f32)| {
        let scale = height.clamp(0.25, 1.0) / shown;
        patch(&|[x, y]| [across + scale * (x - slant * y) / stretch, down + scale * y])
    };
    let share = CLOSER_SHARES[usize::from(outputs[HAND] > 0.0)];
    let mut mean = outputs.map(|it| (1.0 - share) * it);
    for look in Network::trained().run(&CLOSER_LOOKS.map(closer)) {
        mean.iter_mut()
            .zip(look)
            .for_each(|(mean, own)| *mean += share * own / CLOSER_LOOKS.len() as f32);
    }
    // Once enlarged, a mark looks like a digit, so the chance of a blank stays.
    mean[BLANK] = f32::MIN;
    let inked = 1.0 - first[BLANK];
    first
        .iter_mut()
        .zip(chances(&mean))
        .skip(1)
        .for_each(|(first, closer)| *first = closer * inked);
    first
}

/// The network expects handwriting about as often as a blank. On a board with next to none, a stain
/// is the likelier, and on one that is nearly full, a digit.
fn weigh_handwriting(cells: &mut [Sight]) {
    let written = |it: &Sight| it.chances[1..].iter().sum::<f32>() / (1.0 + (-it.hand).exp());
    let all_written: f32 = cells.iter().map(written).sum();
    let all_blank: f32 = cells.iter().map(|it| it.chances[BLANK]).sum();
    for cell in cells {
        let (own, blank) = (written(cell), cell.chances[BLANK]);
        let factor = (all_written - own + 0.3) / (all_blank - blank + 0.3);
        let total = 1.0 + own * (factor - 1.0);
        let gain = 1.0 + (factor - 1.0) / (1.0 + (-cell.hand).exp());
        cell.chances[1..].iter_mut().for_each(|chance| *chance *= gain);
        cell.chances.iter_mut().for_each(|chance| *chance /= total);
    }
}

/// How many quarter turns clockwise make the most of these look like digits.
fn turns_to_upright(inked: &[Patch]) -> usize {
    let mut trial =
        Vec::from_iter(inked.iter().step_by(inked.len().div_ceil(TRIAL_CELLS).max(1)).cloned());
    let mut best = (f32::MAX, 0);
    for turns in 0..4 {
        let oddness: f32 = Network::trained().run(&trial).iter().map(|it| chances(it)[OTHER]).sum();
        // A picture is upright more often than not.
        if oddness < best.0 - 0.5 {
            best = (oddness, turns);
        }
        trial = trial.iter().map(Patch::turned).collect();
    }
    best.1
}

/// The network's class for a blank, and for each digit. Some large boards count from 0.
fn classes(size: Size, chances: &[[f32; CLASSES]]) -> Vec<usize> {
    let count = |class: usize| chances.iter().map(|it| it[class]).sum::<f32>();
    match size > Size::NINE && count(NOUGHT) > count(size.side()) + 0.5 {
        true => [BLANK, NOUGHT].into_iter().chain(1..size.side()).collect(),
        false => (0..=size.side()).collect(),
    }
}

/// One app's digits are as small as another's marks, so a size means something only within a board.
fn blank_out_marks(cells: &mut [Sight]) {
    let [print, hand] = [false, true].map(|is_hand| {
        let alike = cells.iter().filter(|it| it.best().0.is_some() && (it.hand > 0.0) == is_hand);
        quantile(0.7, alike.map(|it| it.height)).unwrap_or(0.0)
    });
    for cell in cells.iter_mut().filter(|it| it.best().0.is_some()) {
        let least = match cell.hand > 0.0 {
            false => MARK_HEIGHTS[0] * print,
            true => (MARK_HEIGHTS[1] * hand).max(MARK_BESIDE_PRINT * print),
        };
        // Near the limit it stays in doubt.
        let is_mark = 1.0 / (1.0 + (30.0 * (cell.height / least - 1.0)).exp());
        cell.chances.iter_mut().for_each(|chance| *chance *= 1.0 - is_mark);
        cell.chances[BLANK] += is_mark;
    }
}
