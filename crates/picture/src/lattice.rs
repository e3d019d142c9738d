//! Finds evenly spaced lines that run straight across and down a plane.

use ninefold_grid::Size;

use crate::frame::Point;
use crate::plane::Plane;

/// An edge must run on through three bands of so many rows, which no digit does.
const BAND: usize = 8;
/// A step in brightness that counts as half an edge.
const FAINT: f32 = 0.012;
const MOST_PEAKS: usize = 44;
const COMBS_A_SIZE: usize = 6;
const LEAST_PITCH: f32 = 11.0;
/// What a line costs, so that a lattice gains only by lines that are there.
const LINE_COST: f32 = 0.15;
const RUNNING_ON_COST: f32 = 1.5;

/// Where a board may be.
pub(crate) struct Lattice {
    pub(crate) size: Size,
    pub(crate) top_left: Point,
    pub(crate) bottom_right: Point,
    /// About how many of its lines are there.
    pub(crate) score: f32,
}

/// Evenly spaced lines in one direction.
#[derive(Clone, Copy)]
struct Comb {
    start: f32,
    pitch: f32,
    cells: usize,
}

impl Comb {
    fn at(self, line: f32) -> f32 {
        self.start + line * self.pitch
    }

    fn end(self) -> f32 {
        self.at(self.cells as f32)
    }

    /// How much more edge there is on its lines than between them. Some boards have no border.
    fn score(self, edge: impl Fn(f32) -> f32) -> f32 {
        let gain = |line: usize| {
            let beside =
                [-0.5, 0.5].map(|it| (line as f32 + it).clamp(0.5, self.cells as f32 - 0.5));
            let between = (edge(self.at(beside[0])) + edge(self.at(beside[1]))) / 2.0;
            let gain = edge(self.at(line as f32)) - between - LINE_COST;
            if line.is_multiple_of(self.cells) { gain.max(-LINE_COST / 2.0) } else { gain }
        };
        (0..=self.cells).map(gain).sum()
    }
}

/// For each column, how much upright edge it has above each band.
struct Edges(Plane);

impl Edges {
    fn of(plane: &Plane) -> Self {
        let slopes = plane.in_bands(BAND).filtered(|it| it.at(1, 0) - it.at(-1, 0));
        let [rising, falling] = [1.0, -1.0].map(|sign| {
            let near = slopes.filtered(|it| {
                (sign * it.at(-1, 0)).max(sign * it.at(0, 0)).max(sign * it.at(1, 0))
            });
            near.filtered(|it| it.at(0, -1).min(it.at(0, 0)).min(it.at(0, 1)).max(0.0))
        });
        let steps = rising.pixels.iter().zip(falling.pixels).map(|(up, down)| up.max(down));
        let edges = Plane::new(plane.width, steps.map(|step| step / (step + FAINT)).collect());
        let edges =
            edges.filtered(|it| it.most_within(1)).filtered(|it| it.at(0, -1).max(it.at(0, 1)));
        let mut sums = vec![0.0; plane.width];
        for (at, edge) in edges.pixels.iter().enumerate() {
            sums.push(sums[at] + edge);
        }
        Self(Plane::new(plane.width, sums))
    }

    /// The share of a column that is edge, along the other direction's comb.
    fn along(&self, x: f32, span: Comb) -> f32 {
        let [top, bottom] = [span.start, span.end()].map(|it| (it / BAND as f32).round() as isize);
        (self.0.at(x as isize, bottom) - self.0.at(x as isize, top)) / (bottom - top) as f32
    }

    /// The share of a comb that is edge, along `span`. If its lines run on, it is part of a larger board.
    fn score(&self, comb: Comb, span: Comb) -> f32 {
        let running_on = [span.at(-1.1), span.end() + 0.1 * span.pitch].map(|start| {
            let beyond = Comb { start, cells: 1, ..span };
            comb.score(|x| self.along(x, beyond)).max(0.0) / comb.cells as f32
        });
        comb.score(|x| self.along(x, span)) - RUNNING_ON_COST * (running_on[0] + running_on[1])
    }

    /// For each size, the combs that the whole height of the plane suggests.
    fn combs(&self) -> [Vec<Comb>; Size::UP_TO_SIXTEEN.len()] {
        let (width, bands) = (self.0.width, self.0.height - 1);
        let profile =
            Plane::from_fn(width, 1, |x, _| self.0.pixels[bands * width + x] / bands as f32);
        let smooth = profile.blurred(2).blurred(1);
        let is_peak = |&x: &isize| {
            (1..=4).all(|it| {
                smooth.at(x, 0) >= smooth.at(x - it, 0) && smooth.at(x, 0) >= smooth.at(x + it, 0)
            })
        };
        let mut peaks = Vec::from_iter((0..width as isize).filter(is_peak));
        peaks.dedup_by(|next, one| *next - *one < 5);
        peaks.sort_by(|&one, &other| smooth.at(other, 0).total_cmp(&smooth.at(one, 0)));
        peaks.truncate(MOST_PEAKS);
        Size::UP_TO_SIXTEEN.map(|size| {
            let (cells, mut found) = (size.side(), Vec::new());
            // The two peaks are its borders, the lines next to those, or those of its middle box.
            let insets = [0, 1].into_iter().chain((size == Size::NINE).then_some(3));
            for (inset, &first, &last) in
                insets.flat_map(|it| pairs(&peaks).map(move |(a, b)| (it, a, b)))
            {
                let pitch = (last - first) as f32 / (cells - 2 * inset) as f32;
                let comb = Comb { start: first as f32 + 0.5 - inset as f32 * pitch, pitch, cells };
                if pitch >= LEAST_PITCH
                    && comb.at(0.25) > 0.0
                    && comb.at(cells as f32 - 0.25) < width as f32
                {
                    found.push((comb.score(|x| profile.at(x as isize, 0)), comb));
                }
            }
            found.sort_by(|one, other| other.0.total_cmp(&one.0));
            let mut kept: Vec<Comb> = Vec::new();
            for (_, comb) in found {
                let is_alike = |it: &Comb| {
                    (it.start - comb.start).abs().max((it.end() - comb.end()).abs())
                        < it.pitch / 3.0
                };
                if kept.len() < COMBS_A_SIZE && !kept.iter().any(is_alike) {
                    kept.push(comb);
                }
            }
            kept
        })
    }
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().flat_map(move |one| items.iter().map(move |other| (one, other)))
}

/// Those whose cells are roughly square, best first.
pub(crate) fn lattices(plane: &Plane) -> Vec<Lattice> {
    let (upright, level) = (Edges::of(plane), Edges::of(&plane.transposed()));
    let mut found = Vec::new();
    for ((size, columns), rows) in
        Size::UP_TO_SIXTEEN.into_iter().zip(upright.combs()).zip(level.combs())
    {
        for &across in &columns {
            for &down in rows.iter().filter(|it| (0.7..1.4).contains(&(it.pitch / across.pitch))) {
                let score = upright.score(across, down) + level.score(down, across);
                // Most boards are 9×9, and one that has no border looks as much like an 8×8.
                let score = if size == Size::NINE { 1.1 * score + 0.5 } else { score };
                let (top_left, bottom_right) =
                    ([across.start, down.start], [across.end(), down.end()]);
                found.push(Lattice { size, top_left, bottom_right, score });
            }
        }
    }
    found.sort_by(|one, other| other.score.total_cmp(&one.score));
    found
}
