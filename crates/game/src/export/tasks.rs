//! The exports that take a while.

use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::{Export, Exported, PrintLayout, booklet, export};
use crate::job::Task;
use crate::making::Make;
use crate::voice::Voice;

/// Draws a picture of one puzzle.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draw {
    pub(crate) kind: Export,
    pub(crate) puzzle: Exported,
    pub(crate) voice: Voice,
}

impl Task for Draw {
    type Output = Vec<u8>;

    fn run(self, _: &Watch) -> Result<Vec<u8>, Unfinished> {
        let Self { kind, puzzle, voice } = self;
        // One puzzle of any size fits a picture.
        export(kind, &[puzzle], voice.words, voice.symbols).map_err(|_| Unfinished::GaveUp)
    }
}

/// Makes a PDF.
#[derive(Serialize, Deserialize)]
pub(crate) struct Print {
    pub(crate) puzzles: Puzzles,
    pub(crate) layout: PrintLayout,
    pub(crate) voice: Voice,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Puzzles {
    This(Exported),
    /// So many new puzzles.
    New(Make, usize),
}

impl Task for Print {
    type Output = Vec<u8>;

    fn run(self, watch: &Watch) -> Result<Vec<u8>, Unfinished> {
        let puzzles = match self.puzzles {
            Puzzles::This(puzzle) => vec![puzzle],
            Puzzles::New(make, count) => make_series(&make, count, watch)?,
        };
        booklet(&puzzles, self.layout, self.voice.words, self.voice.symbols, watch)
    }
}

/// Each puzzle is a stage of the work, and the last stage is left for the printing.
fn make_series(first: &Make, count: usize, watch: &Watch) -> Result<Vec<Exported>, Unfinished> {
    let make = |index: usize| {
        watch.begin_stage(index, count + 1);
        let (givens, difficulty) =
            Make { seed: first.seed.nth(index as u64), ..first.clone() }.run(watch)?;
        Ok(Exported { difficulty: Some(difficulty), ..givens.into() })
    };
    let puzzles = (0..count).map(make).collect();
    watch.begin_stage(count, count + 1);
    puzzles
}
