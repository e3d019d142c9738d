//! Puzzles that come as pictures.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::Progress;
use ninefold_grid::CellSet;
use ninefold_picture::network::WEIGHTS;
use ninefold_picture::{Corners, Image, Reading, Unread};
use ninefold_rules::Puzzle;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::effect::{Effect, Wait};
use crate::job::Task;
use crate::{Board, Cause, Draft, Notice, Prompt, WaitKind};

/// Where the corners wait to be dragged from, when no board was found.
const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

/// A picture, and where its board is thought to be.
#[derive(Clone, Debug, PartialEq)]
pub struct Framing {
    /// The whole picture.
    pub image: Arc<Image>,
    /// The corners of the board.
    pub corners: Corners,
    /// How they came to be there.
    pub finding: Finding,
}

/// What came of looking for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// One was read.
    Found,
    /// There seems to be none anywhere.
    Nowhere,
    /// There is none within the corners that the player chose.
    NotThere,
}

/// The picture that the editor's puzzle was read from. It is never stored.
#[derive(Debug, PartialEq)]
pub struct Scan {
    /// Its board, with each cell where the editor has it.
    pub straightened: Arc<Image>,
    pub(crate) framing: Framing,
    /// The cells that were changed so that the givens have one solution.
    pub(crate) repaired: CellSet,
    pub(crate) has_clues: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Decode(#[serde(with = "serde_bytes")] Vec<u8>);

impl Task for Decode {
    type Output = Result<Image, Unread>;

    fn run(self, _: &Watch) -> Result<Self::Output, Unfinished> {
        Ok(Image::decode(&self.0))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Read(Image, Option<Corners>);

/// A page could not get the network's weights.
#[derive(Serialize, Deserialize)]
pub(crate) struct NotFetched;

impl Task for Read {
    type Output = Result<Option<Reading>, NotFetched>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        Ok(WEIGHTS.content().map(|_| self.0.read(self.1, watch)).ok_or(NotFetched))
    }
}

pub(crate) fn file(name: PathBuf, content: Vec<u8>, context: &Context) -> Effect {
    let then = |image| decoded(name, image);
    Effect::Wait(Wait::start(WaitKind::Scanning, context.runner(), Decode(content), then))
}

pub(crate) fn decoded(name: PathBuf, image: Result<Image, Unread>) -> Effect {
    match image {
        Ok(image) => Effect::Scan(Arc::new(image), None),
        Err(why) => Effect::Tell(Notice::CannotOpen(name, Cause::Unread(why))),
    }
}

/// Ends in the editor, or else asks where the board is.
pub(crate) fn read(image: Arc<Image>, within: Option<Corners>, context: &Context) -> Effect {
    let task = Read(Image::clone(&image), within);
    let then = move |reading: Result<Option<Reading>, NotFetched>| {
        let Ok(reading) = reading else { return Effect::Tell(Notice::NoPictureReader) };
        let (corners, finding) = match (reading, within) {
            (Some(reading), _) => return Effect::Offer(Box::new(draft(image, reading))),
            (None, Some(corners)) => (corners, Finding::NotThere),
            (None, None) => (FIRST_CORNERS, Finding::Nowhere),
        };
        ask_for_corners(Framing { image, corners, finding })
    };
    Effect::Wait(Wait::start(WaitKind::Scanning, context.runner(), task, then))
}

pub(crate) fn ask_for_corners(framing: Framing) -> Effect {
    Effect::None.if_confirmed(Prompt::Corners(framing))
}

fn draft(image: Arc<Image>, reading: Reading) -> Draft {
    let Reading { givens, digits, notes, doubtful, repaired, has_clues, corners, .. } = reading;
    let framing = Framing { image, corners, finding: Finding::Found };
    let scan = Scan { straightened: Arc::new(reading.straightened), framing, repaired, has_clues };
    let board = Board::played(Puzzle::classic(givens), &Progress { digits, notes, elapsed: None });
    Draft { scan: Some(Arc::new(scan)), unchecked: doubtful | repaired, ..board.into() }
}
