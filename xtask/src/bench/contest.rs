//! The result of one piece of work, done by us and by our peers.

use super::times::Times;
use crate::table::{self, figure, ratio};

pub(super) struct Contest {
    pub(super) work: String,
    pub(super) puzzles: usize,
    pub(super) ours: Entrant,
    pub(super) peers: Vec<Entrant>,
}

pub(super) struct Entrant {
    pub(super) name: String,
    pub(super) times: Times,
    /// Whether there were improper puzzles, and it had no words for them.
    pub(super) is_partly_checked: bool,
}

/// How many times faster we are than the best peer.
pub(super) struct Lead<'a> {
    pub(super) over: &'a str,
    pub(super) by_best: f64,
    pub(super) by_median: f64,
}

impl Contest {
    /// The first entrant is ours.
    pub(super) fn new(work: &str, puzzles: usize, mut entrants: Vec<Entrant>) -> Self {
        Self { work: work.into(), puzzles, ours: entrants.remove(0), peers: entrants }
    }

    pub(super) fn lead(&self) -> Option<Lead<'_>> {
        let best = self.peers.iter().min_by(|a, b| a.times.best.total_cmp(&b.times.best))?;
        let median = self.peers.iter().map(|peer| peer.times.median).reduce(f64::min)?;
        Some(Lead {
            over: &best.name,
            by_best: best.times.best / self.ours.times.best,
            by_median: median / self.ours.times.median,
        })
    }

    fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        std::iter::once(&self.ours).chain(&self.peers)
    }

    fn row(&self) -> Vec<String> {
        let mut row = vec![self.work.clone(), self.puzzles.to_string()];
        row.extend(self.entrants().map(|entrant| {
            let mark = if entrant.is_partly_checked { "†" } else { "" };
            figure(entrant.times.best * 1e6 / self.puzzles as f64) + mark
        }));
        if let Some(lead) = self.lead() {
            row.extend((self.peers.len() > 1).then(|| lead.over.to_owned()));
            row.extend([ratio(lead.by_best), ratio(lead.by_median)]);
        }
        row
    }
}

/// Prints contests between the same entrants as one table.
pub(super) fn print(heading: &str, contests: &[Contest]) {
    let Some(first) = contests.first() else { return };
    let mut columns = vec!["Set", "Puzzles"];
    columns.extend(first.entrants().map(|entrant| entrant.name.as_str()));
    columns.extend((first.peers.len() > 1).then_some("Best peer"));
    if !first.peers.is_empty() {
        columns.extend(["Speed-up, best runs", "Speed-up, medians"]);
    }
    let rows: Vec<_> = contests.iter().map(Contest::row).collect();
    table::print(&format!("{heading} (µs a puzzle, best run)"), &columns, &rows);
    if contests.iter().flat_map(Contest::entrants).any(|entrant| entrant.is_partly_checked) {
        println!(
            "† It does not say which puzzles are improper, so its answers were compared only on \
             proper ones. Its time is for the whole set.\n"
        );
    }
}
