//! A summary of every stored game, so that listing ten thousand does not mean reading them.
//!
//! The games themselves are the truth. A line of the index is used only while its game's stamp is
//! unchanged, and an index that is missing, damaged or out of date is simply made again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use ninefold_grid::Size;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::saved_particulars::SavedParticulars;
use super::shelf::game_names;
use super::{Stamp, Storage, document, save};
use crate::{Moment, Outcome, Summary};

const NAME: &str = "games-index.json";
const FORMAT: &str = "ninefold-index";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct IndexFile {
    format: String,
    version: u64,
    games: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    name: String,
    stamp: Stamp,
    side: usize,
    particulars: SavedParticulars,
    #[serde(with = "SavedOutcome")]
    outcome: Outcome,
    percent_done: u8,
    elapsed: Duration,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "kebab-case")]
enum SavedOutcome {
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
    let index = storage
        .read(NAME)
        .ok()
        .and_then(|bytes| document::parse(&bytes, FORMAT, VERSION..=VERSION).ok());
    let lines = index.into_iter().flat_map(|index: IndexFile| index.games);
    let mut known: HashMap<String, Line> = lines.map(|line| (line.name.clone(), line)).collect();
    let (mut games, mut is_stale) = (Vec::new(), false);
    for name in game_names(storage) {
        if watch.is_cancelled() {
            return Err(Unfinished::Cancelled);
        }
        let Some(stamp) = storage.stamp(&name) else { continue };
        let line = known.remove(&name).filter(|line| line.stamp == stamp);
        games
            .extend(line.or_else(|| Line::read(storage, name, stamp).inspect(|_| is_stale = true)));
    }
    let index = IndexFile { format: FORMAT.to_owned(), version: VERSION, games };
    if (is_stale || !known.is_empty())
        && let Ok(bytes) = serde_json::to_vec(&index)
    {
        // Without it the next listing is slower, and nothing is lost.
        let _ = storage.write(NAME, &bytes);
    }
    let mut summaries: Vec<Summary> =
        index.games.into_iter().filter_map(Line::into_summary).collect();
    // Copying a folder changes the times of its files, but not the days that they record.
    summaries.sort_by_key(|summary| Reverse(summary.particulars.last_played));
    Ok(summaries)
}

impl Line {
    fn read(storage: &dyn Storage, name: String, stamp: Stamp) -> Option<Self> {
        let game = save::decode(&storage.read(&name).ok()?).ok()?;
        let Summary { name, size, particulars, outcome, percent_done, elapsed } =
            Summary::of(name, &game, Moment::ORIGIN);
        let particulars = SavedParticulars::of(&particulars);
        Some(Self { name, stamp, side: size.side(), particulars, outcome, percent_done, elapsed })
    }

    fn into_summary(self) -> Option<Summary> {
        let Self { name, side, particulars, outcome, percent_done, elapsed, .. } = self;
        let (size, particulars) = (Size::with_side(side)?, particulars.to_particulars()?);
        Some(Summary { name, size, particulars, outcome, percent_done, elapsed })
    }
}
