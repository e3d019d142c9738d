//! Where in a picture the boards may be.

use ninefold_grid::Size;

use crate::frame::{Frame, Point, corners_of};
use crate::lattice::{Lattice, lattices};
use crate::outline::outlines;
use crate::plane::Plane;

/// A picture is searched at about this many pixels.
const SEARCHED_PIXELS: f32 = 600_000.0;
const MOST_ENLARGEMENT: f32 = 2.5;
/// An outline is straightened to a square of this side, with a margin for what it may have missed.
const STRAIGHTENED: usize = 288;
const MARGIN: usize = 48;
/// How many lattices are taken from a straightened outline, and from the picture as it stands.
const LATTICES: (usize, usize) = (2, 4);
const LEAST_SCORE: f32 = 1.0;
const MOST_BOARDS: usize = 6;
/// How far beyond a player's corners the search goes, as a share of their side.
const LEEWAY: f32 = 0.15;

/// How a board's lines were found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lines {
    /// Straight across and down the picture, as a screen's run.
    Upright,
    /// Within an outline.
    Slanted,
    /// Not at all.
    Unseen,
}

/// A guess at a board.
pub(crate) struct Board {
    pub(crate) size: Size,
    pub(crate) frame: Frame,
    pub(crate) lines: Lines,
    /// It grows with the lines that are there, and with the size.
    pub(crate) score: f32,
}

/// The boards that a player's corners may mean. Those can be rough, since the search starts again
/// within them. Where it sees no lines, they are taken at their word.
pub(crate) fn boards_within(
    picture: &Plane,
    frame: Frame,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<Board> {
    let side = SEARCHED_PIXELS.sqrt();
    let source =
        |point: Point| frame.at(point.map(|it| (it / side - 0.5) * (1.0 + 2.0 * LEEWAY) + 0.5));
    let seen = boards(&picture.warped(side as usize, side as usize, source), is_cancelled);
    let seen =
        seen.into_iter().map(|it| (it.size, Frame::new(it.frame.corners().map(source)), it.lines));
    let unseen =
        [Size::NINE, Size::FOUR, Size::SIX, Size::SIXTEEN].map(|it| (it, frame, Lines::Unseen));
    // Its digits alone decide between them.
    let board = |(size, frame, lines)| Board { size, frame, lines, score: LEAST_SCORE };
    seen.chain(unseen).map(board).collect()
}

/// The likeliest first.
pub(crate) fn boards(picture: &Plane, is_cancelled: &dyn Fn() -> bool) -> Vec<Board> {
    let scale = (SEARCHED_PIXELS / picture.pixels.len() as f32).sqrt().min(MOST_ENLARGEMENT);
    let [width, height] = [picture.width, picture.height].map(|it| (it as f32 * scale) as usize);
    if width.min(height) < MARGIN {
        return Vec::new();
    }
    let unscaled = |point: Point| point.map(|it| it / scale);
    let plane = picture.warped(width, height, unscaled);
    let mut boards = search(&plane, Lines::Upright, &unscaled);
    for outline in outlines(&plane).iter().take_while(|_| !is_cancelled()) {
        boards.extend(near_outline(&plane, outline, &unscaled));
    }
    likeliest(boards)
}

/// `place` takes a point of the plane to the picture.
fn near_outline(plane: &Plane, outline: &Frame, place: &dyn Fn(Point) -> Point) -> Vec<Board> {
    let source =
        |point: Point| outline.at(point.map(|it| (it - MARGIN as f32) / STRAIGHTENED as f32));
    let side = STRAIGHTENED + 2 * MARGIN;
    search(&plane.warped(side, side, source), Lines::Slanted, &|point| place(source(point)))
}

fn search(plane: &Plane, lines: Lines, place: &dyn Fn(Point) -> Point) -> Vec<Board> {
    let most = if lines == Lines::Upright { LATTICES.1 } else { LATTICES.0 };
    let board = |lattice: Lattice| {
        let frame = Frame::new(corners_of(lattice.top_left, lattice.bottom_right).map(place));
        let score = lattice.score * frame.side().powf(0.3);
        Board { size: lattice.size, frame, lines, score }
    };
    lattices(plane).into_iter().take(most).filter(|it| it.score > LEAST_SCORE).map(board).collect()
}

/// The first few, with one of each that are alike.
fn likeliest(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut kept: Vec<Board> = Vec::new();
    for board in boards {
        let is_alike = |it: &Board| {
            (it.size, it.lines) == (board.size, board.lines) && it.frame.is_near(&board.frame, 0.03)
        };
        if kept.len() < MOST_BOARDS && !kept.iter().any(is_alike) {
            kept.push(board);
        }
    }
    kept
}
