//! Reads the likely boards in turn, and keeps the one that looks most like a Sudoku.

use ninefold_grid::{Cell, CellSet, ClassicRules, DigitSet, Grid};
use ninefold_solve::Watch;

use crate::board::boards;
use crate::frame::Frame;
use crate::givens::{by_style, compare_hands};
use crate::ink::{Ink, is_from_a_screen};
use crate::marks::notes;
use crate::mesh::Mesh;
use crate::plane::Plane;
use crate::repair::{repaired, solution};
use crate::sight::Sights;
use crate::{Picture, Unread};

const MOST_BOARDS: usize = 6;
/// A cell is doubtful if its reading has less than this chance.
const SURE: f32 = 0.9;
/// The same where the rules speak against the reading.
const VERY_SURE: f32 = 0.999;
/// How many of the least sure cells are named if no reading has one solution.
const SUSPECTS: usize = 4;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

pub(crate) fn read(picture: &Picture, watch: &Watch) -> Result<Reading, Unread> {
    let plane = picture.brightness();
    let mut best: Option<(Frame, f32, Sights)> = None;
    let boards = boards(&plane, &|| watch.is_cancelled());
    for board in boards.iter().take(MOST_BOARDS).take_while(|_| !watch.is_cancelled()) {
        // Of two boards the larger is meant. The other is most often yesterday's solution.
        let other = best.as_ref().map(|it| &it.0).filter(|it| it.is_apart_from(&board.frame));
        if other.is_some_and(|it| it.side() >= board.frame.side()) {
            continue;
        }
        let sights = Sights::of(&plane, Mesh::traced(&plane, board));
        let Some(merit) = likeness(&sights).map(|it| it * board.score) else { continue };
        let digits = sights.digits();
        let is_plain = sights.cells.iter().all(|it| it.best().1 > SURE)
            && digits.blanks().next().is_some()
            && solution(&digits, watch).is_some();
        if is_plain || other.is_some() || best.as_ref().is_none_or(|best| merit > best.1) {
            best = Some((board.frame, merit, sights));
        }
        if is_plain {
            break;
        }
    }
    let reading = best.map(|(.., sights)| Reading::of(picture, &plane, sights, watch));
    if watch.is_cancelled() { Err(Unread::Cancelled) } else { reading.ok_or(Unread::NoPuzzle) }
}

/// How much it looks like a Sudoku, unless it plainly is none.
fn likeness(sights: &Sights) -> Option<f32> {
    let (digits, size) = (sights.digits(), sights.mesh.size);
    let sure: f32 = digits.filled().map(|(cell, _)| sights[cell].best().1.powi(2)).sum();
    let doubt: f32 = sights.cells.iter().map(|it| 1.0 - it.best().1).sum();
    let clashes = digits.conflicts().count() as f32;
    let likeness = sure - doubt - clashes / 2.0;
    (likeness > (size.area() as f32 / 10.0).max(3.0)).then_some(likeness)
}

impl Reading {
    fn of(picture: &Picture, plane: &Plane, mut sights: Sights, watch: &Watch) -> Self {
        let (size, seen) = (sights.mesh.size, sights.digits());
        let inks =
            Vec::from_iter(size.cells().map(|cell| Ink::of(picture, sights.mesh.place(cell))));
        compare_hands(&mut sights.cells, &inks);
        let is_screen = is_from_a_screen(&inks);
        let only = |cells: CellSet| {
            Grid::from_fn(size, |cell| seen[cell].filter(|_| cells.contains(cell)))
        };
        let printed = only(size.cells().filter(|&cell| sights[cell].hand < 0.0).collect());
        let styled = if is_screen { by_style(&seen, &inks) } else { Vec::new() };
        // Where all look alike to a screen, some may still be written by hand.
        let mut styled =
            styled.into_iter().map(only).map(|it| if it == seen { printed.clone() } else { it });
        let first = styled.find(|it| solution(it, watch).is_some()).unwrap_or(printed.clone());
        let (givens, solution) = repaired(&first, &sights.cells, watch).unzip();
        let givens = givens.unwrap_or_else(|| first.clone());
        let repaired: CellSet = size.cells().filter(|&cell| givens[cell] != first[cell]).collect();
        let digits = Grid::from_fn(size, |cell| {
            givens[cell].or(seen[cell]
                .filter(|_| !repaired.contains(cell) || sights[cell].is_more_hand_than_blank()))
        });
        let notes = is_screen.then(|| notes(plane, &sights.mesh, &digits)).flatten();
        let notes = notes.unwrap_or_else(|| vec![DigitSet::EMPTY; size.area()]);
        let doubtful = doubtful(&sights, &digits, solution.as_ref()) - repaired;
        Self { notes, givens, digits, doubtful, repaired }
    }
}

fn doubtful(sights: &Sights, digits: &Grid, solution: Option<&Grid>) -> CellSet {
    let sureness = |cell: Cell| sights[cell].best().1;
    let is_wrong = |cell: Cell| {
        solution.is_some_and(|it| digits[cell].is_some_and(|digit| it[cell] != Some(digit)))
    };
    let mut cells = Vec::from_iter(digits.size().cells());
    cells.sort_by(|&one, &other| sureness(one).total_cmp(&sureness(other)));
    let unsure =
        cells.iter().filter(|&&it| sureness(it) < if is_wrong(it) { VERY_SURE } else { SURE });
    // With no one solution something is wrong, however clear it all looks.
    let suspects =
        digits.conflicts().chain(cells[..SUSPECTS].iter().copied()).filter(|_| solution.is_none());
    unsure.copied().chain(suspects).collect()
}
