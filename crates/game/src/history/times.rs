use std::collections::BTreeMap;
use std::time::Duration;

use ninefold_grid::Size;
use ninefold_rules::{Rule, Rules};

use super::Summary;
use crate::Level;

/// The usual time follows the player's form, so it is taken from the latest wins alone.
const RECENT_WINS: usize = 9;

/// The wins at one kind, size and level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Times {
    /// The [families](Rules::families) of their rules. A classic puzzle has none.
    pub families: Vec<Rule>,
    /// The shape of the board.
    pub size: Size,
    /// The level.
    pub level: Level,
    /// How many there are.
    pub wins: usize,
    /// The fastest with no hint, on a puzzle neither restarted nor finished before.
    pub best: Option<Duration>,
    /// The median of the latest nine.
    pub usual: Duration,
}

impl Times {
    /// The wins come latest first.
    pub(super) fn of<'a>(wins: impl Iterator<Item = &'a Summary>) -> Vec<Self> {
        let mut groups = BTreeMap::<(Vec<Rule>, Size, Level), Vec<&Summary>>::new();
        for (win, level) in wins.filter_map(|win| Some((win, win.level()?))) {
            groups.entry((win.puzzle.rules().families(), win.size(), level)).or_default().push(win);
        }
        let add_up =
            |((families, size, level), wins): ((Vec<Rule>, Size, Level), Vec<&Summary>)| {
                let unaided = wins.iter().filter(|win| win.particulars.is_unaided());
                let best = unaided.map(|win| win.elapsed).min();
                let usual = recent_median(wins.iter().map(|win| win.elapsed))?;
                Some(Self { families, size, level, wins: wins.len(), best, usual })
            };
        groups.into_iter().filter_map(add_up).collect()
    }
}

/// How long the player would take at this kind, size and level: their usual time if they have one there,
/// or else their latest wins elsewhere, scaled.
pub(super) fn expected_time<'a>(
    wins: impl Iterator<Item = &'a Summary> + Clone,
    rules: &Rules,
    level: Level,
) -> Option<Duration> {
    let (size, families) = (rules.size(), rules.families());
    let alike = wins.clone().filter(|win| {
        (win.size(), win.level()) == (size, Some(level))
            && win.puzzle.rules().families() == families
    });
    let scaled = |win: &Summary| {
        let ratio = weight(size, level) / weight(win.size(), win.level()?);
        Duration::try_from_secs_f64(win.elapsed.as_secs_f64() * ratio).ok()
    };
    recent_median(alike.map(|win| win.elapsed)).or_else(|| recent_median(wins.filter_map(scaled)))
}

/// Our estimate: time grows with the cells, with the length of a scan, and by half at each level.
fn weight(size: Size, level: Level) -> f64 {
    (size.area() * size.side()) as f64 * 1.5_f64.powi(level as i32)
}

fn recent_median(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let mut recent: Vec<Duration> = times.take(RECENT_WINS).collect();
    recent.sort_unstable();
    let (lower, upper) = (*recent.get(recent.len().checked_sub(1)? / 2)?, recent[recent.len() / 2]);
    Some(lower + (upper - lower) / 2)
}
