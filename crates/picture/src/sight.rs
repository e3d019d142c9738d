//! What the network makes of a board's cells, before the rules have any say.

use std::ops::Index;

use ninefold_grid::{Cell, Digit, Grid, Size};

use crate::Image;
use crate::board::{Board, Lines};
use crate::closer::closer_chances;
use crate::ink::{Ink, is_from_a_screen};
use crate::mesh::Mesh;
use crate::network::{
    BLANK, CLASSES, CLUE, EXTENT, HAND, NOUGHT, Network, OTHER, OUTPUTS, chances, logistic,
};
use crate::patch::Patch;
use crate::plane::{Plane, quantile};

/// Even a puzzle with the fewest givens has digits in the cells above this quantile of contrast.
const INKED: f32 = 0.86;
/// How many cells with ink are looked at to tell which way is up.
const TRIAL_CELLS: usize = 24;
/// What is lower than this share of the digits like it is a pencil mark: for print, and for a hand.
const MARK_HEIGHTS: [f32; 2] = [0.72, 0.6];
/// The same for handwriting beside print, since all that a hand wrote may be marks.
const MARK_BESIDE_PRINT: f32 = 0.55;
/// How far from the middle of its cell a handwritten mark usually is, at least.
const MARK_OFFSET: f32 = 0.25;
/// A cell with a higher chance than this shows part of a cage, a line or a dot.
const PLAIN_CLUE: f32 = 0.95;
/// A digit that is far likelier than a blank is there, however printed it looks.
const PLAIN_ENTRY: f32 = 0.01;

/// One cell.
#[derive(Clone)]
pub(crate) struct Sight {
    /// The chance of a blank, and of each digit. What they leave is the chance of something else.
    pub(crate) chances: Vec<f32>,
    /// The log-odds that it is written by hand.
    pub(crate) hand: f32,
    /// As a share of the cell's.
    pub(crate) height: f32,
    /// How far it is from the middle, as a share of the same.
    offset: f32,
}

impl Sight {
    /// The likeliest content, and its chance.
    pub(crate) fn best(&self) -> (Option<Digit>, f32) {
        let best = self.chances.iter().enumerate().max_by(|one, other| one.1.total_cmp(other.1));
        best.map_or((None, 0.0), |(value, &chance)| (Digit::new(value as u8), chance))
    }

    /// What it is if it is no given.
    pub(crate) fn is_more_entry_than_blank(&self) -> bool {
        self.best().1 * logistic(self.hand).max(PLAIN_ENTRY) > self.chances[BLANK]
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
    pub(crate) is_screen: bool,
    outputs: Vec<[f32; OUTPUTS]>,
}

impl Sights {
    /// At a first glance.
    pub(crate) fn of(image: &Image, picture: &Plane, board: &Board) -> Self {
        let mut mesh =
            Mesh::traced(picture, board.size, board.frame, board.lines != Lines::Slanted);
        let is_screen = is_from_a_screen(&Ink::all(image, &mesh));
        // Paper bends, however squarely it was photographed.
        if board.lines == Lines::Upright && !is_screen {
            mesh = Mesh::traced(picture, board.size, board.frame, false);
        }
        let mut patches = normalised(picture, &mesh);
        let mut outputs = Network::trained().run(&patches);
        let inked = patches.iter().zip(&outputs).filter(|(_, it)| chances(it)[BLANK] < 0.5);
        let turns = turns_to_upright(&Vec::from_iter(inked.map(|(patch, _)| patch.clone())));
        if turns > 0 {
            (0..turns).for_each(|_| mesh = mesh.turned());
            patches = normalised(picture, &mesh);
            outputs = Network::trained().run(&patches);
        }
        let all = Vec::from_iter(outputs.iter().map(chances));
        let cells = weighed(mesh.size, &outputs, &all, is_screen);
        Self { mesh, cells, is_screen, outputs }
    }

    /// Looks again at the cells that are in doubt.
    pub(crate) fn look_closer(&mut self, image: &Image, inks: &[Ink]) {
        let all = closer_chances(image, &self.mesh, inks, &self.outputs);
        self.cells = weighed(self.mesh.size, &self.outputs, &all, self.is_screen);
    }

    /// How many cells show part of a cage, a line or a dot.
    pub(crate) fn clued(&self) -> usize {
        self.outputs.iter().filter(|it| logistic(it[CLUE]) > PLAIN_CLUE).count()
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

/// Each cell in the light of all the others.
fn weighed(
    size: Size,
    outputs: &[[f32; OUTPUTS]],
    chances: &[[f32; CLASSES]],
    is_screen: bool,
) -> Vec<Sight> {
    let classes = classes(size, chances);
    let sight = |(outputs, own): (&[f32; _], &[f32; CLASSES])| Sight {
        chances: classes.iter().map(|&class| own[class]).collect(),
        hand: outputs[HAND],
        height: outputs[EXTENT.start],
        offset: outputs[EXTENT.start + 1].hypot(outputs[EXTENT.start + 2]),
    };
    let mut cells = Vec::from_iter(outputs.iter().zip(chances).map(sight));
    weigh_handwriting(&mut cells);
    blank_out_marks(&mut cells, is_screen);
    cells
}

/// Each cell, in the contrast that is usual for its board.
fn normalised(picture: &Plane, mesh: &Mesh) -> Vec<Patch> {
    let patches = Vec::from_iter(mesh.size.cells().map(|cell| picture.patch_of(mesh.place(cell))));
    let usual = quantile(INKED, patches.iter().map(|it| it.tones().contrast())).unwrap_or(0.0);
    patches.into_iter().map(|patch| patch.normalised(usual)).collect()
}

/// The network expects handwriting about as often as a blank. On a board with next to none, a stain
/// is the likelier, and on one that is nearly full, a digit.
fn weigh_handwriting(cells: &mut [Sight]) {
    let written = |it: &Sight| it.chances[1..].iter().sum::<f32>() * logistic(it.hand);
    let all_written: f32 = cells.iter().map(written).sum();
    let all_blank: f32 = cells.iter().map(|it| it.chances[BLANK]).sum();
    for cell in cells {
        let (own, blank) = (written(cell), cell.chances[BLANK]);
        let factor = (all_written - own + 0.3) / (all_blank - blank + 0.3);
        let total = 1.0 + own * (factor - 1.0);
        let gain = 1.0 + (factor - 1.0) * logistic(cell.hand);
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
        let oddness =
            |outputs| 1.0 - chances(outputs)[..OTHER].iter().fold(0.0, |best, &it| it.max(best));
        let oddness: f32 = Network::trained().run(&trial).iter().map(oddness).sum();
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
fn blank_out_marks(cells: &mut [Sight], is_screen: bool) {
    let [print, hand] = [false, true].map(|is_hand| {
        let alike = cells.iter().filter(|it| it.best().0.is_some() && (it.hand > 0.0) == is_hand);
        quantile(0.7, alike.map(|it| it.height)).unwrap_or(0.0)
    });
    for cell in cells.iter_mut().filter(|it| it.best().0.is_some()) {
        // Paper has no printed marks.
        let least = match cell.hand > 0.0 || !is_screen {
            false => MARK_HEIGHTS[0] * print,
            // People write their marks at the edge, so a digit in the middle may be smaller.
            true => {
                let leniency = 0.7 + 0.3 * (cell.offset / MARK_OFFSET).min(1.0);
                leniency * (MARK_HEIGHTS[1] * hand).max(MARK_BESIDE_PRINT * print)
            }
        };
        // Near the limit it stays in doubt.
        let is_mark = logistic(30.0 * (1.0 - cell.height / least));
        cell.chances.iter_mut().for_each(|chance| *chance *= 1.0 - is_mark);
        cell.chances[BLANK] += is_mark;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_counts_from_nought_if_it_has_that_and_not_its_highest_digit() {
        let seen = |class: usize| [std::array::from_fn(|it| f32::from(it == class)); 3];
        assert_eq!(classes(Size::SIXTEEN, &seen(NOUGHT))[..3], [BLANK, NOUGHT, 1]);
        assert_eq!(classes(Size::SIXTEEN, &seen(16))[..3], [BLANK, 1, 2]);
        assert_eq!(classes(Size::NINE, &seen(NOUGHT))[..3], [BLANK, 1, 2]);
    }
}
