//! A closer look at the digits of a board: each in the middle, at a height that reads well, and
//! beside the others that the same hand wrote.

use crate::Image;
use crate::frame::{Point, corners_of, difference};
use crate::ink::Ink;
use crate::mesh::Mesh;
use crate::network::{BLANK, CLASSES, EXTENT, HAND, Network, OUTPUTS, SHAPES, chances};
use crate::patch::{Patch, SIDE};
use crate::plane::Plane;

/// The height at which a digit is shown, how much it is widened, and its slant.
type Look = (f32, f32, f32);

/// A class with a higher chance than this needs no closer look.
const PLAIN: f32 = 0.998;
/// How much the closer looks count, for print and for a hand. Blurred print gains little by them.
const SHARES: [f32; 2] = [0.35, 0.8];
const LOOKS: [Look; 8] = [
    (0.66, 1.0, 0.0),
    (0.55, 1.0, 0.0),
    (0.78, 1.0, 0.0),
    (0.6, 1.25, 0.0),
    (0.72, 1.2, 0.15),
    (0.62, 1.0, 0.25),
    (0.7, 0.85, 0.1),
    (0.68, 1.1, -0.15),
];
/// In the pixels of a patch.
const BROADEST_STROKE: isize = 8;
/// After so many layers the network still knows a digit's style, and no longer its exact place.
const STYLE_LAYERS: usize = 5;
/// A digit with this likeness to another, as a cosine, doubles the odds of its own class there.
const ALIKE: f32 = 0.5;
/// How fast that grows with the likeness.
const STEEPNESS: f32 = 15.0;

/// The chance of each class in each cell, from the `outputs` of a first glance.
pub(crate) fn closer_chances(
    image: &Image,
    mesh: &Mesh,
    inks: &[Ink],
    outputs: &[[f32; OUTPUTS]],
) -> Vec<[f32; CLASSES]> {
    let mut all = Vec::from_iter(outputs.iter().map(chances));
    let mut written = Vec::new();
    for (at, cell) in mesh.size.cells().enumerate() {
        let is_plain = all[at].iter().any(|&it| it > PLAIN);
        let is_written = outputs[at][HAND] > 0.0 && all[at][BLANK] < 0.5;
        if is_plain && !is_written {
            continue;
        }
        let wanted = if is_plain { &LOOKS[..1] } else { &LOOKS };
        let looks = looks(image, mesh.place(cell), &inks[at], &outputs[at], wanted);
        if !is_plain {
            all[at] = mean_chances(&outputs[at], &Network::trained().run(&looks));
        }
        written.extend(is_written.then(|| (at, looks[0].clone())));
    }
    compare_writing(&mut all, written);
    all
}

/// `place` takes the unit square to the cell.
fn looks(
    image: &Image,
    place: impl Fn(Point) -> Point,
    ink: &Ink,
    first: &[f32; OUTPUTS],
    wanted: &[Look],
) -> Vec<Patch> {
    // Red ink on green paper may be no darker than the paper.
    let reach = corners_of([-0.4; 2], [1.4; 2]);
    let (plane, origin) = image.mixed(reach.map(&place), ink.best_mix());
    let [height, across, down] = std::array::from_fn(|it| first[EXTENT.start + it]);
    let look = |&(shown, stretch, slant): &Look| {
        let scale = height.clamp(0.25, 1.0) / shown;
        let view = |point: Point| {
            let [x, y] = point.map(|it| scale * (it - 0.5));
            [0.5 + across + (x - slant * y) / stretch, 0.5 + down + y]
        };
        let patch = plane.patch_of(|point| difference(place(view(point)), origin));
        unshaded(&patch).normalised(0.0)
    };
    wanted.iter().map(look).collect()
}

/// Less its ground, which is what is left when all that is as thin as a stroke is filled in.
fn unshaded(patch: &Patch) -> Patch {
    let in_rows =
        |plane: Plane| plane.filtered(|it| it.most_within(BROADEST_STROKE / 2)).transposed();
    let lightest = |plane: Plane| in_rows(in_rows(plane));
    let filled = lightest(Plane::new(SIDE, patch.0.to_vec()));
    let ground = lightest(filled.filtered(|it| -it.at(0, 0))).blurred(2);
    Patch(std::array::from_fn(|at| patch.0[at] + ground.pixels[at]))
}

fn mean_chances(first: &[f32; OUTPUTS], looks: &[[f32; OUTPUTS]]) -> [f32; CLASSES] {
    let share = SHARES[usize::from(first[HAND] > 0.0)];
    let mut mean: [f32; OUTPUTS] = std::array::from_fn(|at| {
        (1.0 - share) * first[at]
            + share * looks.iter().map(|it| it[at]).sum::<f32>() / looks.len() as f32
    });
    // Once enlarged, a mark looks like a digit, so the chance of a blank stays.
    mean[BLANK] = f32::MIN;
    let blank = chances(first)[BLANK];
    let mut all = chances(&mean).map(|it| it * (1.0 - blank));
    all[BLANK] = blank;
    all
}

/// One hand writes a digit much the same each time, so each is drawn to the class of its likes.
fn compare_writing(all: &mut [[f32; CLASSES]], written: Vec<(usize, Patch)>) {
    let (places, patches): (Vec<usize>, Vec<Patch>) = written.into_iter().unzip();
    let (styles, before) = (styles(&patches), all.to_vec());
    for (&at, own) in places.iter().zip(&styles) {
        let mut support = [1.0; CLASSES];
        for (&other, theirs) in places.iter().zip(&styles).filter(|it| *it.0 != at) {
            let weight = (STEEPNESS * (dot(own, theirs) - ALIKE)).exp();
            support.iter_mut().zip(before[other]).for_each(|(sum, chance)| *sum += weight * chance);
        }
        let (digits, support) = (&mut all[at][BLANK + 1..], &support[BLANK + 1..]);
        let usual = dot(digits, support) / digits.iter().sum::<f32>();
        digits.iter_mut().zip(support).for_each(|(chance, support)| *chance *= support / usual);
    }
}

/// How each differs from the mean of them all, as a direction.
fn styles(patches: &[Patch]) -> Vec<Vec<f32>> {
    let mut all = Network::trained().run_layers(STYLE_LAYERS, patches);
    all.iter_mut().for_each(|it| *it = it.max(0.0));
    let length = SHAPES[STYLE_LAYERS].depth();
    let mean = |at: usize| all.iter().skip(at).step_by(length).sum::<f32>() / patches.len() as f32;
    let means = Vec::from_iter((0..length).map(mean));
    let direction = |own: &[f32]| {
        let own = Vec::from_iter(own.iter().zip(&means).map(|(own, mean)| own - mean));
        let length = dot(&own, &own).sqrt().max(f32::EPSILON);
        own.into_iter().map(|it| it / length).collect()
    };
    all.chunks(length).map(direction).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
