//! Where in a picture the boards may be.

use ninefold_grid::Size;

use crate::frame::{Frame, Point, corners_of};
use crate::lattice::lattices;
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

/// A guess at a board.
pub(crate) struct Board {
    pub(crate) size: Size,
    pub(crate) frame: Frame,
    /// Whether its lines run straight across and down the picture, as a screen's do.
    pub(crate) is_upright: bool,
    /// It grows with the lines that are there, and with the size.
    pub(crate) score: f32,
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
    let mut boards = Vec::new();
    let mut search = |plane: &Plane, is_upright: bool, source: &dyn Fn(Point) -> Point| {
        let most = if is_upright { LATTICES.1 } else { LATTICES.0 };
        for lattice in lattices(plane).iter().take(most).filter(|it| it.score > LEAST_SCORE) {
            let frame = Frame::new(corners_of(lattice.top_left, lattice.bottom_right).map(source));
            let score = lattice.score * frame.side().powf(0.3);
            boards.push(Board { size: lattice.size, frame, is_upright, score });
        }
    };
    search(&plane, true, &unscaled);
    for outline in outlines(&plane).iter().take_while(|_| !is_cancelled()) {
        let source =
            |point: Point| outline.at(point.map(|it| (it - MARGIN as f32) / STRAIGHTENED as f32));
        let side = STRAIGHTENED + 2 * MARGIN;
        search(&plane.warped(side, side, source), false, &|point| unscaled(source(point)));
    }
    boards.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut kept: Vec<Board> = Vec::new();
    for board in boards {
        let is_alike = |it: &Board| {
            (it.size, it.is_upright) == (board.size, board.is_upright)
                && it.frame.is_near(&board.frame, 0.03)
        };
        if !kept.iter().any(is_alike) {
            kept.push(board);
        }
    }
    kept
}
