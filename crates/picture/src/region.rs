//! The connected parts of a picture in black and white.

use crate::frame::Point;

/// Some pixels that touch, and are all ink or all not.
pub(crate) struct Region {
    pub(crate) is_ink: bool,
    /// The region above its first pixel, which surrounds it if any does.
    pub(crate) around: Option<usize>,
    /// Each stretch of it in a row: the row, the first column and the one after the last.
    pub(crate) runs: Vec<[usize; 3]>,
}

impl Region {
    /// Its first column and row, and those after its last.
    pub(crate) fn bounds(&self) -> [[usize; 2]; 2] {
        let (left, right) =
            self.runs.iter().fold((usize::MAX, 0), |(l, r), it| (l.min(it[1]), r.max(it[2])));
        [[left, self.runs[0][0]], [right, self.runs[self.runs.len() - 1][0] + 1]]
    }

    pub(crate) fn extent(&self) -> [usize; 2] {
        let [least, most] = self.bounds();
        [0, 1].map(|it| most[it] - least[it])
    }

    pub(crate) fn area(&self) -> usize {
        self.runs.iter().map(|[_, from, to]| to - from).sum()
    }

    /// Both ends of each run.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Point> {
        self.runs
            .iter()
            .flat_map(|&[row, from, to]| [from, to].map(|it| [it as f32, row as f32 + 0.5]))
    }
}

/// Joins the runs of each row to those above that they touch.
pub(crate) fn regions(is_ink: &[bool], width: usize) -> Vec<Region> {
    fn root(parents: &mut [usize], mut at: usize) -> usize {
        while parents[at] != at {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        at
    }
    let (mut runs, mut parents) = (Vec::<([usize; 3], bool, Option<usize>)>::new(), Vec::new());
    let mut above = 0..0;
    for (y, row) in is_ink.chunks(width).enumerate() {
        let (first, mut from) = (runs.len(), 0);
        for run in row.chunk_by(bool::eq) {
            let (to, own) = (from + run.len(), runs.len());
            parents.push(own);
            above.start += above.clone().take_while(|&it| runs[it].0[2] <= from).count();
            for other in above
                .clone()
                .take_while(|&it| runs[it].0[1] < to)
                .filter(|&it| runs[it].1 == run[0])
            {
                let (one, two) = (root(&mut parents, own), root(&mut parents, other));
                parents[one.max(two)] = one.min(two);
            }
            runs.push(([y, from, to], run[0], above.clone().next()));
            from = to;
        }
        above = first..runs.len();
    }
    let (mut regions, mut places) = (Vec::<Region>::new(), Vec::new());
    for (at, &(run, is_ink, above)) in runs.iter().enumerate() {
        let root = root(&mut parents, at);
        places.push(if root == at { regions.len() } else { places[root] });
        if root == at {
            regions.push(Region { is_ink, around: above.map(|it| places[it]), runs: Vec::new() });
        }
        regions[places[at]].runs.push(run);
    }
    regions
}
