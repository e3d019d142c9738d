//! Traces the lines of a board, which bend where the page does.

use ninefold_grid::{Cell, Size};

use crate::frame::{Frame, Point};
use crate::plane::Plane;

/// The board is straightened to so many pixels a cell, with half a cell around it.
const PITCH: usize = 32;
/// A line is followed in bands of so many rows, and may move one pixel from each to the next.
const BAND: usize = 8;
/// How far a line may stray on a screen, and on paper.
const REACH: (isize, isize) = (3, 12);
/// What it costs to move by a pixel, and in each band to lie a pixel from where it should.
const MOVE_COST: f32 = 0.12;
const STRAY_COST: f32 = 0.015;

/// The corners of every cell, in the picture.
#[derive(Clone)]
pub(crate) struct Mesh {
    pub(crate) size: Size,
    /// Row by row.
    corners: Vec<Point>,
}

impl Mesh {
    pub(crate) fn traced(picture: &Plane, size: Size, frame: Frame, is_flat: bool) -> Self {
        let cells = size.side();
        let source =
            |point: Point| frame.at(point.map(|it| (it / PITCH as f32 - 0.5) / cells as f32));
        let straight = picture.warped((cells + 1) * PITCH, (cells + 1) * PITCH, source);
        let reach = if is_flat { REACH.0 } else { REACH.1 };
        let (across, down) =
            (lines(&straight, cells, reach), lines(&straight.transposed(), cells, reach));
        let corner = |at: usize| {
            let (row, column) = (at / (cells + 1), at % (cells + 1));
            source([across[column][row], down[row][column]])
        };
        Self { size, corners: (0..(cells + 1).pow(2)).map(corner).collect() }
    }

    /// The same for the picture after a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        let lines = self.size.side() + 1;
        let corner = |at: usize| self.corners[(lines - 1 - at % lines) * lines + at / lines];
        Self { size: self.size, corners: (0..lines * lines).map(corner).collect() }
    }

    /// Where a point of a cell is, if the cell is the unit square.
    pub(crate) fn place(&self, cell: Cell) -> impl Fn(Point) -> Point + use<> {
        let (row, column) = self.size.row_and_column(cell);
        self.place_at(row, column)
    }

    /// The same for a point of the whole board.
    pub(crate) fn at(&self, point: Point) -> Point {
        let side = self.size.side();
        let [x, y] = point.map(|it| it * side as f32);
        let [column, row] = [x, y].map(|it| (it as usize).min(side - 1));
        self.place_at(row, column)([x - column as f32, y - row as f32])
    }

    fn place_at(&self, row: usize, column: usize) -> impl Fn(Point) -> Point + use<> {
        let lines = self.size.side() + 1;
        let [a, b, c, d] =
            [0, 1, lines, lines + 1].map(|it| self.corners[row * lines + column + it]);
        let mix = |one: Point, other: Point, share: f32| {
            [0, 1].map(|it| one[it] + (other[it] - one[it]) * share)
        };
        move |[across, down]| mix(mix(a, b, across), mix(c, d, across), down)
    }
}

/// For each upright line of a straightened board, how far across it is at each level line.
fn lines(straight: &Plane, cells: usize, reach: isize) -> Vec<Vec<f32>> {
    let ridges = straight
        .in_bands(BAND)
        .filtered(|it| (it.at(0, 0) - (it.at(-3, 0) + it.at(3, 0)) / 2.0).abs());
    let usual = 1.5 * ridges.pixels.iter().sum::<f32>() / ridges.pixels.len() as f32 + 1e-4;
    let ridges = ridges.filtered(|it| it.at(0, 0) / (it.at(0, 0) + usual));
    let bands = PITCH / BAND;
    let line = |at: usize| {
        let x = (at * PITCH + PITCH / 2) as isize;
        let gain = |band: usize, stray: isize| {
            ridges.at(x + stray, (band + bands / 2) as isize) - STRAY_COST * stray.abs() as f32
        };
        let path = best_path(cells * bands, reach, gain);
        let crossing = |level: usize| {
            let near =
                &path[(level * bands).saturating_sub(2)..(level * bands + 2).min(path.len())];
            x as f32 + 0.5 + near.iter().sum::<isize>() as f32 / near.len() as f32
        };
        (0..=cells).map(crossing).collect()
    };
    (0..=cells).map(line).collect()
}

/// How far to stray in each band for the greatest gain, by dynamic programming.
fn best_path(bands: usize, reach: isize, gain: impl Fn(usize, isize) -> f32) -> Vec<isize> {
    let places = 2 * reach as usize + 1;
    let best_before = |totals: &[f32], place: usize| {
        let near = place.saturating_sub(1)..(place + 2).min(places);
        let offers = near.map(|it| (totals[it] - MOVE_COST * it.abs_diff(place) as f32, it));
        offers.fold((f32::MIN, place), |best, it| if it.0 > best.0 { it } else { best })
    };
    let mut totals = vec![vec![0.0; places]];
    for band in 0..bands {
        let total =
            |place: usize| best_before(&totals[band], place).0 + gain(band, place as isize - reach);
        totals.push((0..places).map(total).collect());
    }
    let last = &totals[bands];
    let mut place =
        (0..places).max_by(|&one, &other| last[one].total_cmp(&last[other])).unwrap_or(0);
    let mut path = vec![0; bands];
    for band in (0..bands).rev() {
        path[band] = place as isize - reach;
        place = best_before(&totals[band], place).1;
    }
    path
}
