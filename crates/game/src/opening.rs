//! Puzzles that come from outside: files, links and the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::{Doubt, Entry, Flaw};
use ninefold_rules::Puzzle;

use crate::context::Context;
use crate::effect::{Effect, Source, Wait};
use crate::job::Job;
use crate::proper::Check;
use crate::starting::fresh_game;
use crate::{
    Board, Cause, Difficulty, Draft, Game, Notice, Opened, Prompt, Summary, Trouble, WaitKind,
    title,
};

/// More than this takes too long to read between two frames.
const READ_AT_ONCE: u64 = 256 << 10;

pub(crate) fn file(path: PathBuf, context: &Context) -> Effect {
    let (length, files) = (context.files.length(&path).unwrap_or(0), Arc::clone(&context.files));
    read(Source::File(path.clone()), length, context, move || {
        Opened::from_bytes(&path, &files.read(&path)?)
    })
}

pub(crate) fn pasted(text: String, context: &Context) -> Effect {
    let name = context.words().pasted_text();
    read(Source::Text(name), text.len() as u64, context, move || {
        Opened::from_bytes(name.as_ref(), text.as_bytes())
    })
}

pub(crate) fn read(
    source: Source,
    length: u64,
    context: &Context,
    read: impl FnOnce() -> Result<Opened, Cause> + Send + 'static,
) -> Effect {
    if length <= READ_AT_ONCE {
        return Effect::Read(source, read());
    }
    let job = Job::start_reading(context.runner(), move |_| Ok(Effect::Read(source, read())));
    Effect::Wait(Wait::of(WaitKind::Checking, job))
}

/// Proves that a puzzle has one solution, and rates it.
pub(crate) fn check(source: Source, entry: Entry, puzzle: Puzzle, context: &Context) -> Effect {
    let task = Check(puzzle.clone());
    Effect::Wait(Wait::start(WaitKind::Checking, context.runner(), task, |grade| match grade {
        Ok(difficulty) => Effect::Checked(source, Box::new(entry), puzzle, difficulty),
        Err(reason) => {
            let cause = match Doubt::about(&entry) {
                Some(doubt) => Cause::Doubted(Box::new(reason.into()), doubt),
                None => reason.into(),
            };
            Effect::Tell(Notice::Improper(source.name(), cause, puzzle))
        }
    }))
}

/// Checks the puzzle in the editor.
pub(crate) fn edited(board: &Board, context: &Context) -> Effect {
    let (source, puzzle) = (Source::Text(context.words().typed_puzzle()), board.puzzle());
    let entry = Entry { progress: Some(board.entries_and_notes()), ..puzzle.clone().into() };
    check(source, entry, puzzle.clone(), context)
}

/// Offers a puzzle that nearly reads to the editor, or else reports its flaw.
pub(crate) fn miswritten(source: Source, entry: Entry, flaw: Flaw) -> Effect {
    let cause = Cause::Flaw(entry.line, flaw);
    let Some(draft) = entry.draft else { return Effect::Read(source, Err(cause)) };
    let trouble = Some(Trouble { cause, cells: draft.trouble });
    Effect::Offer(Box::new(Draft { trouble, ..Puzzle::classic(draft.digits).into() }))
}

/// Offers a puzzle to the editor, with any entries and notes that its file has.
pub(crate) fn for_editor(puzzle: Puzzle, entry: &Entry) -> Effect {
    let board = match &entry.progress {
        Some(progress) => Board::played(puzzle, progress),
        None => Board::new(puzzle),
    };
    Effect::Offer(Box::new(board.into()))
}

/// A save needs no check, but waits for the history as a checked puzzle does.
pub(crate) fn saved(game: Box<Game>) -> Effect {
    Effect::Wait(Wait::of(WaitKind::Checking, Job::done(Effect::Arrive(game))))
}

/// A checked puzzle, with what its file knew of it.
pub(crate) fn checked(
    source: &Source,
    entry: &Entry,
    puzzle: Puzzle,
    difficulty: Difficulty,
    context: &Context,
) -> Effect {
    let fresh = fresh_game(puzzle, difficulty, context);
    let mut game = match &entry.progress {
        Some(progress) => fresh.carried_on(progress, context.now),
        None => fresh,
    };
    game.title = entry.title.as_deref().and_then(title::tidy);
    game.particulars.is_only_copy = matches!(source, Source::Text(_) | Source::Link(_));
    game.cover(true, context.now);
    Effect::Arrive(Box::new(game))
}

/// Plays a game from outside, unless there is a choice between it and an unfinished one.
pub(crate) fn arrive(game: Box<Game>, in_hand: &Game, context: &Context) -> Effect {
    let read = |summary: &Summary| match context.store.held() == Some(&summary.name) {
        true => Some((summary.clone(), in_hand.clone())),
        false => Some((summary.clone(), context.store.read_game(&summary.name).ok()?)),
    };
    let begun: Vec<_> = context.history.begun_on(game.board().puzzle()).filter_map(read).collect();
    // An untouched game is continued by every other, so it says nothing of where this one belongs.
    let is_same =
        |stored: &Game| game.continues(stored) && stored.is_under_way() == game.is_under_way();
    if let Some((summary, stored)) = begun.iter().find(|(_, stored)| is_same(stored)) {
        return Effect::TakeUp(summary.name.clone(), (!stored.continues(&game)).then_some(game));
    }
    let Some((mine, _)) = begun.into_iter().find(|(_, stored)| stored.is_under_way()) else {
        return Effect::Start(game);
    };
    let other = game.is_under_way().then(|| Summary::of(String::new(), &game, context.now));
    Effect::Start(game).if_confirmed(Prompt::Resume(Box::new(mine), other.map(Box::new)))
}
