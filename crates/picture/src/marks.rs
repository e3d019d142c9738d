//! Reads the pencil marks in a cell of a screenshot, each enlarged as if it filled the cell.

use std::ops::Range;

use ninefold_grid::{Cell, Digit, DigitSet, Grid};

use crate::frame::{Point, distance};
use crate::mesh::Mesh;
use crate::network::{Network, chances};
use crate::patch::{Patch, SIDE};
use crate::plane::{Plane, quantile};
use crate::region::{Region, regions};

/// A cell is drawn so many pixels a side.
const DRAWN: usize = 96;
/// In those pixels: how high a mark is, and the area of a speck or a dot.
const HEIGHTS: Range<usize> = 10..42;
const SPECK: usize = 24;
/// A mark that has fewer rows of the picture's own pixels is not clear.
const FEWEST_ROWS: f32 = 6.5;
const FAINTEST: f32 = 0.08;
/// How high a mark is shown to the network, in the pixels of a patch.
const SHOWN: f32 = 17.0;
const SURE: f32 = 0.9;

/// Those of each blank. There are none at all if a cell seems to have a digit twice, since the
/// network then mistakes one for another in this font.
pub(crate) fn notes(picture: &Plane, mesh: &Mesh, digits: &Grid) -> Option<Vec<DigitSet>> {
    let notes = |cell: Cell| {
        let marks = digits[cell]
            .is_none()
            .then(|| marks(picture, mesh, cell))
            .flatten()
            .unwrap_or_default();
        Some(marks.iter().copied().collect()).filter(|it: &DigitSet| it.len() == marks.len())
    };
    mesh.size.cells().map(notes).collect()
}

/// There are none unless each is clear, since a part of them would say something false.
fn marks(picture: &Plane, mesh: &Mesh, cell: Cell) -> Option<Vec<Digit>> {
    let place = mesh.place(cell);
    let drawn = picture.warped(DRAWN, DRAWN, |point| place(point.map(|it| it / DRAWN as f32)));
    let ground = quantile(0.5, drawn.pixels.iter().copied())?;
    let ink = drawn.filtered(|it| (it.at(0, 0) - ground).abs());
    let inner = DRAWN / 8..DRAWN - DRAWN / 8;
    let middle = ink
        .pixels
        .chunks(DRAWN)
        .take(inner.end)
        .skip(inner.start)
        .flat_map(|row| &row[inner.clone()]);
    let strongest = quantile(0.998, middle.copied()).filter(|&it| it > FAINTEST)?;
    let mut blobs =
        regions(&Vec::from_iter(ink.pixels.iter().map(|&it| it > 0.35 * strongest)), DRAWN);
    let is_inside = |it: &Region| it.bounds().as_flattened().iter().all(|&at| 0 < at && at < DRAWN);
    blobs.retain(|it| it.is_ink && it.area() > SPECK && is_inside(it));
    let pixels_a_row = distance(place([0.0; 2]), place([0.0, 1.0])) / DRAWN as f32;
    let is_clear = |it: &Region| {
        let [width, height] = it.extent();
        HEIGHTS.contains(&height) && width <= height && height as f32 * pixels_a_row >= FEWEST_ROWS
    };
    let patches =
        blobs.iter().map(|it| is_clear(it).then(|| alone(&ink, it))).collect::<Option<Vec<_>>>()?;
    let digit = |outputs| {
        let class = chances(outputs).iter().position(|&it| it > SURE)?;
        mesh.size.digit(class as u8)
    };
    Network::trained().run(&patches).iter().map(digit).collect()
}

fn alone(ink: &Plane, blob: &Region) -> Patch {
    let [least, most] = blob.bounds();
    let is_near =
        |at: [usize; 2]| [0, 1].iter().all(|&it| (least[it] - 1..=most[it]).contains(&at[it]));
    let own =
        Plane::from_fn(
            DRAWN,
            DRAWN,
            |x, y| if is_near([x, y]) { ink.pixels[y * DRAWN + x] } else { 0.0 },
        );
    let scale = blob.extent()[1] as f32 / SHOWN;
    let source = |point: Point| {
        [0, 1]
            .map(|it| (least[it] + most[it]) as f32 / 2.0 + (point[it] - SIDE as f32 / 2.0) * scale)
    };
    own.patch(source).normalised(0.0)
}
