//! Reads the likely boards in turn, and keeps the one that looks most like a Sudoku.

use ninefold_grid::{Cell, CellSet, ClassicRules, DigitSet, Grid};
use ninefold_solve::Watch;
use serde::{Deserialize, Serialize};

use crate::board::{Board, boards, boards_within};
use crate::frame::{Frame, corners_of};
use crate::givens::{by_style, compare_hands};
use crate::ink::Ink;
use crate::marks::notes;
use crate::plane::Plane;
use crate::repair::{repaired, solution};
use crate::sight::Sights;
use crate::{Corners, Image};

/// A board whose lines score less than this share of those of one that was read is not tried.
const FAR_WORSE: f32 = 0.6;
/// How much more a board counts if its digits have one solution.
const PROPER: f32 = 1.5;
/// A cell is doubtful if its reading has less than this chance.
const SURE: f32 = 0.9;
/// The same where the rules speak against the reading.
const VERY_SURE: f32 = 0.999;
/// How many of the least sure cells are named if no reading has one solution.
const SUSPECTS: usize = 4;
/// Fewer cells than this that seem to show a clue are more likely creased or scribbled on.
const FEWEST_CLUED: usize = 3;
/// The side of the straightened board, in pixels.
const STRAIGHTENED: usize = 720;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The puzzle. It may lack a solution or have several, and then some cell is doubtful.
    pub givens: Grid,
    /// The givens and the player's entries, right or wrong.
    pub digits: Grid,
    /// The pencil marks of each cell, row by row, where a screenshot shows them clearly.
    pub notes: Vec<DigitSet>,
    /// The cells that may have been misread.
    pub doubtful: CellSet,
    /// The cells that were changed so that the givens have one solution.
    pub repaired: CellSet,
    /// Whether it shows cages, lines or dots, which are not read.
    pub has_clues: bool,
    /// Where the board is.
    pub corners: Corners,
    /// The board, upright and with all its cells square.
    pub straightened: Image,
}

impl Image {
    /// The puzzle that it shows within these corners, or else the plainest of those anywhere in it.
    /// There is none once the watch is cancelled.
    pub fn read(&self, within: Option<Corners>, watch: &Watch) -> Option<Reading> {
        let (plane, size) = (self.brightness(), self.size());
        let in_pixels = |corner: [f32; 2]| [0, 1].map(|it| corner[it] * size[it] as f32);
        let is_cancelled = &|| watch.is_cancelled();
        let boards = match within {
            Some(corners) => {
                boards_within(&plane, Frame::round(corners.map(in_pixels))?, is_cancelled)
            }
            None => boards(&plane, is_cancelled),
        };
        watch.report(1, 3);
        let sights = best(self, &plane, &boards, watch).filter(|_| !watch.is_cancelled())?;
        watch.report(2, 3);
        Some(Reading::of(self, &plane, sights, watch)).filter(|_| !watch.is_cancelled())
    }
}

fn best(image: &Image, plane: &Plane, boards: &[Board], watch: &Watch) -> Option<Sights> {
    let mut best: Option<(&Board, f32, Sights)> = None;
    for board in boards.iter().take_while(|_| !watch.is_cancelled()) {
        if best.as_ref().is_some_and(|it| board.score < FAR_WORSE * it.0.score) {
            break;
        }
        // Of two boards the larger is meant. The other is most often yesterday's solution.
        let other = best.as_ref().map(|it| &it.0.frame).filter(|it| it.is_apart_from(&board.frame));
        if other.is_some_and(|it| it.side() >= board.frame.side()) {
            continue;
        }
        let sights = Sights::of(image, plane, board);
        let Some(merit) = likeness(&sights).map(|it| it * board.score) else { continue };
        let digits = sights.digits();
        let is_proper = digits.blanks().next().is_some() && solution(&digits, watch).is_some();
        let merit = if is_proper { PROPER * merit } else { merit };
        if other.is_none() && best.as_ref().is_some_and(|best| merit <= best.1) {
            continue;
        }
        if is_proper && sights.cells.iter().all(|it| it.best().1 > SURE) {
            return Some(sights);
        }
        best = Some((board, merit, sights));
    }
    best.map(|(.., sights)| sights)
}

/// How much it looks like a Sudoku, unless it plainly is none.
fn likeness(sights: &Sights) -> Option<f32> {
    let (digits, size) = (sights.digits(), sights.mesh.size);
    let sure: f32 = digits.filled().map(|(cell, _)| sights[cell].best().1.powi(2)).sum();
    let doubt: f32 = sights.cells.iter().map(|it| 1.0 - it.best().1).sum();
    let clashes = digits.conflicts().count() as f32;
    // A variant may have no givens at all.
    let likeness = sure + sights.clued() as f32 / 2.0 - doubt - clashes / 2.0;
    (likeness > (size.area() as f32 / 10.0).max(3.0)).then_some(likeness)
}

impl Reading {
    fn of(picture: &Image, plane: &Plane, mut sights: Sights, watch: &Watch) -> Self {
        let (size, is_screen, inks) =
            (sights.mesh.size, sights.is_screen, Ink::all(picture, &sights.mesh));
        sights.look_closer(picture, &inks);
        compare_hands(&mut sights.cells, &inks);
        let seen = sights.digits();
        let only =
            |cells: CellSet| Grid::from_fn(size, |it| seen[it].filter(|_| cells.contains(it)));
        let printed = only(size.cells().filter(|&cell| sights[cell].hand < 0.0).collect());
        let styled = if is_screen { by_style(&seen, &inks) } else { Vec::new() };
        // Where all look alike to a screen, some may still be written by hand.
        let mut styled =
            styled.into_iter().map(only).map(|it| if it == seen { printed.clone() } else { it });
        let first = styled.find(|it| solution(it, watch).is_some()).unwrap_or(printed.clone());
        // A variant's givens are too few to have one solution, and no repair must make them up.
        let has_clues = sights.clued() >= FEWEST_CLUED;
        let (givens, solution) = match has_clues {
            true => (None, solution(&first, watch)),
            false => repaired(&first, &sights, watch).unzip(),
        };
        let givens = givens.unwrap_or_else(|| first.clone());
        let repaired: CellSet = size.cells().filter(|&cell| givens[cell] != first[cell]).collect();
        let digits = Grid::from_fn(size, |cell| {
            givens[cell].or(seen[cell]
                .filter(|_| !repaired.contains(cell) || sights[cell].is_more_entry_than_blank()))
        });
        // The total of a cage would pass for marks.
        let notes =
            (is_screen && !has_clues).then(|| notes(plane, &sights.mesh, &digits)).flatten();
        let notes = notes.unwrap_or_else(|| vec![DigitSet::EMPTY; size.area()]);
        let doubtful = doubtful(&sights, &digits, solution.as_ref(), has_clues) - repaired;
        let in_shares = |point: [f32; 2]| [0, 1].map(|it| point[it] / picture.size()[it] as f32);
        let corners = corners_of([0.0; 2], [1.0; 2]).map(|it| in_shares(sights.mesh.at(it)));
        let straightened = picture.warped(STRAIGHTENED, |point| sights.mesh.at(point));
        Self { notes, givens, digits, doubtful, repaired, has_clues, corners, straightened }
    }
}

fn doubtful(sights: &Sights, digits: &Grid, solution: Option<&Grid>, has_clues: bool) -> CellSet {
    let sureness = |cell: Cell| sights[cell].best().1;
    let is_wrong = |cell: Cell| {
        solution.is_some_and(|it| digits[cell].is_some_and(|digit| it[cell] != Some(digit)))
    };
    let mut cells = Vec::from_iter(digits.size().cells());
    cells.sort_by(|&one, &other| sureness(one).total_cmp(&sureness(other)));
    let unsure =
        cells.iter().filter(|&&it| sureness(it) < if is_wrong(it) { VERY_SURE } else { SURE });
    // With no one solution something is wrong, however clear it all looks.
    // But a variant needs its clues for that.
    let least_sure = &cells[..if has_clues { 0 } else { SUSPECTS }];
    let suspects =
        digits.conflicts().chain(least_sure.iter().copied()).filter(|_| solution.is_none());
    unsure.copied().chain(suspects).collect()
}
