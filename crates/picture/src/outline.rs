//! Finds the large four-sided shapes of a photo, any of which may be a board.

use std::cmp::Reverse;

use crate::frame::{Frame, Point, cross, difference, distance};
use crate::plane::Plane;
use crate::region::{Region, regions};

/// A pixel is ink if it departs from its surroundings by this share of their brightness. Faint
/// lines need the first, a busy page the second, and light lines the last.
const THRESHOLDS: [f32; 3] = [-0.02, -0.07, 0.05];
const SURROUNDINGS: usize = 14;
const SHAPES_A_THRESHOLD: usize = 3;
/// In pixels, as is the least side of a cell.
const LEAST_BOARD: usize = 110;
const LEAST_CELL: usize = 8;
const FEWEST_CELLS: usize = 6;

/// Whether a region could be the inside of a cell or of a box, on a board of this extent.
fn is_cell_of(region: &Region, board: [usize; 2]) -> bool {
    let [width, height] = region.extent();
    let (short, long) = (width.min(height), width.max(height));
    short >= LEAST_CELL.max(board[0].min(board[1]) / 24)
        && long < 2 * short
        && 5 * region.area() > 2 * width * height
}

pub(crate) fn outlines(plane: &Plane) -> Vec<Frame> {
    let (sharp, soft) = (plane.blurred(1), plane.blurred(SURROUNDINGS));
    let mut frames: Vec<Frame> = Vec::new();
    for threshold in THRESHOLDS {
        let is_ink = |(pixel, mean): (&f32, &f32)| (pixel - mean) / threshold > mean + 0.1;
        let regions = regions(
            &Vec::from_iter(sharp.pixels.iter().zip(&soft.pixels).map(is_ink)),
            plane.width,
        );
        let mut large = Vec::from_iter(regions.iter().enumerate().filter(|(_, it)| it.is_ink));
        large.retain(|(_, it)| it.extent().iter().all(|&side| side >= LEAST_BOARD));
        large.sort_by_key(|(_, it)| Reverse(it.runs.len()));
        for (at, region) in large.into_iter().take(SHAPES_A_THRESHOLD) {
            // Whatever touches a board spoils its outline, but not that of its cells.
            let extent = region.extent();
            let cells = Vec::from_iter(
                regions.iter().filter(|it| it.around == Some(at) && is_cell_of(it, extent)),
            );
            let inside = (cells.len() >= FEWEST_CELLS)
                .then(|| cells.into_iter().flat_map(Region::ends).collect());
            for frame in
                inside.into_iter().chain([region.ends().collect()]).filter_map(four_corners)
            {
                if !frames.iter().any(|it| it.is_near(&frame, 0.02)) {
                    frames.push(frame);
                }
            }
        }
    }
    frames
}

fn turn(from: Point, by: Point, to: Point) -> f32 {
    cross(difference(by, from), difference(to, from))
}

/// Clockwise, by Andrew's monotone chain.
fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable_by(|one, other| {
        one[0].total_cmp(&other[0]).then(one[1].total_cmp(&other[1]))
    });
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while hull[start..].last_chunk().is_some_and(|&[from, by]| turn(from, by, point) <= 0.0)
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// The four of some points that enclose the most, unless they are far from a square.
fn four_corners(points: Vec<Point>) -> Option<Frame> {
    let hull = convex_hull(points);
    let mut best = (0.0, [[0.0; 2]; 4]);
    for (at, &one) in hull.iter().enumerate() {
        for (across, &other) in hull.iter().enumerate().skip(at + 2) {
            let furthest = |side: &[Point]| {
                let areas = side.iter().map(|&it| (turn(one, it, other).abs(), it));
                areas.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, one))
            };
            let (first, second) = (furthest(&hull[at..across]), furthest(&hull[across..]));
            if first.0 + second.0 > best.0 {
                best = (first.0 + second.0, [one, first.1, other, second.1]);
            }
        }
    }
    let mut corners = best.1;
    let top_left = (0..4)
        .min_by(|&a, &b| corners[a].iter().sum::<f32>().total_cmp(&corners[b].iter().sum()))?;
    corners.rotate_left(top_left);
    let sides = [0, 1, 2, 3].map(|it| distance(corners[it], corners[(it + 1) % 4]));
    let (shortest, longest) =
        sides.iter().fold((f32::MAX, 0.0_f32), |(s, l), &it| (s.min(it), l.max(it)));
    (longest < 2.5 * shortest && best.0 > shortest * longest / 2.0).then(|| Frame::new(corners))
}
