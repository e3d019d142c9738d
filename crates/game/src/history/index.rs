//! A summary of every stored game, so that listing ten thousand does not mean reading them.
//!
//! The games themselves are the truth. A line of the index is used only while its game's stamp is
//! unchanged, and an index that is missing, damaged or out of date is simply made again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use ninefold_grid::Grid;
use ninefold_rules::Puzzle;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::{Status, Summary};
use crate::Moment;
use crate::store::{SavedParticulars, Stamp, Storage, document, game_names, save};

const NAME: &str = "games-index.json";
const FORMAT: &str = "ninefold-index";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct IndexFile {
    format: String,
    version: u64,
    games: Vec<IndexEntry>,
}

#[derive(Serialize, Deserialize)]
struct IndexEntry {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    stamp: Stamp,
    #[serde(rename = "givens")]
    puzzle: String,
    digits: String,
    particulars: SavedParticulars,
    #[serde(rename = "outcome", with = "SavedStatus")]
    status: Status,
    percent_done: u8,
    elapsed: Duration,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "kebab-case")]
enum SavedStatus {
    Untouched,
    UnderWay,
    Won,
    Revealed,
}

/// Every game that opens, the last played first.
pub(crate) fn read_summaries(
    storage: &dyn Storage,
    watch: &Watch,
) -> Result<Vec<Summary>, Unfinished> {
    let mut known = read_index(storage).unwrap_or_default();
    let (mut games, mut is_stale) = (Vec::new(), false);
    for name in game_names(storage) {
        if watch.is_cancelled() {
            return Err(Unfinished::Cancelled);
        }
        let Some(stamp) = storage.stamp(&name) else { continue };
        if let Some(unchanged) = known.remove(&name).filter(|&(then, _)| then == stamp) {
            games.push(unchanged);
        } else if let Some(game) = storage.read(&name).ok().and_then(|it| save::decode(&it).ok()) {
            games.push((stamp, Summary::of(name, &game, Moment::ORIGIN)));
            is_stale = true;
        }
    }
    if is_stale || !known.is_empty() {
        write_index(storage, &games);
    }
    let mut summaries: Vec<Summary> = games.into_iter().map(|(_, summary)| summary).collect();
    // Copying a folder changes the times of its files, but not the days that they record.
    summaries.sort_by_key(|summary| Reverse(summary.particulars.last_played));
    Ok(summaries)
}

fn read_index(storage: &dyn Storage) -> Option<HashMap<String, (Stamp, Summary)>> {
    let index: IndexFile =
        document::parse(&storage.read(NAME).ok()?, FORMAT, VERSION..=VERSION).ok()?;
    let entry = |line: IndexEntry| Some((line.name.clone(), (line.stamp, line.into_summary()?)));
    index.games.into_iter().map(entry).collect()
}

/// If this fails, the next listing is slower and nothing is lost.
fn write_index(storage: &dyn Storage, games: &[(Stamp, Summary)]) {
    let games = games.iter().map(|(stamp, summary)| IndexEntry::of(*stamp, summary)).collect();
    let index = IndexFile { format: FORMAT.to_owned(), version: VERSION, games };
    if let Ok(bytes) = serde_json::to_vec(&index) {
        let _ = storage.write(NAME, &bytes);
    }
}

impl IndexEntry {
    fn of(stamp: Stamp, summary: &Summary) -> Self {
        let Summary { name, title, puzzle, digits, particulars, status, percent_done, elapsed } =
            summary.clone();
        let (puzzle, digits, particulars) =
            (puzzle.to_string(), digits.to_string(), SavedParticulars::of(&particulars));
        Self { name, title, stamp, puzzle, digits, particulars, status, percent_done, elapsed }
    }

    fn into_summary(self) -> Option<Summary> {
        let Self { name, title, status, percent_done, elapsed, .. } = self;
        let (puzzle, digits): (Puzzle, Grid) =
            (self.puzzle.parse().ok()?, self.digits.parse().ok()?);
        let particulars =
            self.particulars.to_particulars().filter(|_| puzzle.size() == digits.size())?;
        Some(Summary { name, title, puzzle, digits, particulars, status, percent_done, elapsed })
    }
}
