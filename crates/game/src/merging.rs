//! Merges a backup into what is stored, losing nothing and doubling nothing.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use ninefold_rules::Puzzle;
use ninefold_solve::Watch;

use crate::context::Context;
use crate::effect::{Effect, Wait};
use crate::history::read_summaries;
use crate::job::Job;
use crate::store::{
    SINGLE_ITEMS, add_item, backup, game_names, is_game_name, is_plugin_name, plugin_names, save,
};
use crate::{Cause, Game, Notice, Storage, WaitKind};

/// What a merge came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergeTally {
    /// The games that were new.
    pub added: usize,
    /// Those that were here, and had been played further there.
    pub updated: usize,
    /// Those that were here already, or played further here.
    pub known: usize,
    /// Whether the backup's draft was left out, since the editor holds another.
    pub keeps_own_draft: bool,
}

/// The tally, and what only the session can take in.
#[derive(Default)]
pub(crate) struct Merged {
    pub(crate) tally: MergeTally,
    pub(crate) single_items: BTreeMap<String, Vec<u8>>,
    /// The game in hand, if it had been played further.
    pub(crate) in_hand: Option<Box<Game>>,
}

struct Merge<'a> {
    storage: &'a dyn Storage,
    in_hand: Option<String>,
    by_puzzle: HashMap<Puzzle, Vec<String>>,
    merged: Merged,
}

pub(crate) fn start(source: PathBuf, bytes: Vec<u8>, context: &Context) -> Effect {
    let (storage, in_hand) = (context.store.storage(), context.store.held().map(str::to_owned));
    let merge = move |watch: &Watch| {
        let mut merge = Merge {
            storage: storage.as_ref(),
            in_hand,
            by_puzzle: HashMap::new(),
            merged: Merged::default(),
        };
        for game in read_summaries(merge.storage, watch)? {
            merge.by_puzzle.entry(game.puzzle).or_default().push(game.name);
        }
        Ok(match backup::unpack(&bytes, |name, content| merge.take(name, content)) {
            Ok(()) => Effect::Merged(Box::new(merge.merged)),
            Err(cause) => Effect::Tell(Notice::CannotOpen(source, cause)),
        })
    };
    Effect::Wait(Wait::of(WaitKind::Copying, Job::start_reading(context.runner(), merge)))
}

impl Merge<'_> {
    /// No other name is ever written, wherever it may lead.
    fn take(&mut self, name: String, content: Vec<u8>) -> Result<(), Cause> {
        if SINGLE_ITEMS.contains(&name.as_str()) {
            self.merged.single_items.insert(name, content);
        } else if is_plugin_name(&name) {
            self.add_unless_among(plugin_names(self.storage), &name, &content)?;
        } else if is_game_name(&name) {
            match save::decode(&content) {
                Ok(game) => self.take_game(&name, &content, game)?,
                // A later version may open it.
                Err(_) => self.add_unless_among(game_names(self.storage), &name, &content)?,
            }
        }
        Ok(())
    }

    fn add_unless_among(
        &self,
        names: Vec<String>,
        name: &str,
        content: &[u8],
    ) -> Result<(), Cause> {
        let has_length = |name: &&String| {
            self.storage.stamp(name).is_some_and(|(_, length)| length == content.len() as u64)
        };
        if !names
            .iter()
            .filter(has_length)
            .any(|name| self.storage.read(name).is_ok_and(|it| it == content))
        {
            add_item(self.storage, name, content)?;
        }
        Ok(())
    }

    /// Moves carry their times, so two games that begin with the same moves are one game.
    fn take_game(&mut self, name: &str, content: &[u8], game: Game) -> Result<(), Cause> {
        let Merged { tally, in_hand, .. } = &mut self.merged;
        let namesakes = self.by_puzzle.entry(game.board().puzzle().clone()).or_default();
        let read = |name: &String| {
            Some((name.clone(), save::decode(&self.storage.read(name).ok()?).ok()?))
        };
        let stored: Vec<(String, Game)> = namesakes.iter().filter_map(read).collect();
        // No list shows an untouched game whose puzzle can be had again.
        if game.records().is_empty() && !game.particulars().is_only_copy {
            return Ok(());
        }
        if stored.iter().any(|(_, mine)| mine.continues(&game)) {
            tally.known += 1;
            return Ok(());
        }
        let earlier = stored
            .iter()
            .filter(|(_, mine)| game.continues(mine))
            .max_by_key(|(_, mine)| mine.records().len());
        match earlier.map(|(name, _)| name) {
            Some(name) if self.in_hand.as_ref() == Some(name) && in_hand.is_none() => {
                *in_hand = Some(Box::new(game))
            }
            Some(name)
                if self.in_hand.as_ref() != Some(name)
                    && let Some(_claim) = self.storage.claim(name) =>
            {
                self.storage.write(name, content)?
            }
            _ => {
                namesakes.push(add_item(self.storage, name, content)?);
                tally.added += 1;
                return Ok(());
            }
        }
        tally.updated += 1;
        Ok(())
    }
}
