//! What a game's log shows, once it is set beside the solution and the techniques.

use std::cmp::Reverse;
use std::time::Duration;

use ninefold_grid::{CellSet, Grid};
use ninefold_logic::{Cancelled, Candidate, Position, Technique};
use ninefold_plan::{Goal, plan};
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::justify::Justifier;
use crate::coach::Explanation;
use crate::job::Task;
use crate::play::{Edit, Record, RecordKind};
use crate::proper::FindSolution;
use crate::voice::Voice;
use crate::{Board, Game, Moment};

const MOST_STALLS: usize = 3;
const SHORTEST_STALL: Duration = Duration::from_secs(15);

/// What to make of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Judgement {
    /// It followed by this technique, and by none simpler.
    Justified(Technique),
    /// A hint wrote it.
    Hinted,
    /// It is right, but no short deduction supports it.
    Leap,
    /// It is wrong.
    Mistake,
}

/// A digit that was written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedEntry {
    /// The time on the game's clock.
    pub at: Duration,
    /// The digit and its cell.
    pub written: Candidate,
    /// What to make of it.
    pub judgement: Judgement,
    /// How much of the puzzle was right once it was written, from 0 to 1.
    pub progress: f32,
    /// How many records of the log it takes to get there.
    pub(super) records: usize,
}

/// A long time with no new right digit.
#[derive(Serialize, Deserialize)]
pub struct Stall {
    /// When it began.
    pub start: Duration,
    /// How long it lasted.
    pub length: Duration,
    pub(super) records: usize,
    /// The wrong entries that were on the board.
    pub(super) mistakes: CellSet,
    /// The hardest step on the easiest way to the next digit.
    pub(super) explanation: Explanation,
}

/// A game, judged.
#[derive(Default, Serialize, Deserialize)]
pub struct Analysis {
    /// Every digit written, earliest first.
    pub entries: Vec<JudgedEntry>,
    /// The longest stalls, longest first.
    pub stalls: Vec<Stall>,
    /// How much of the puzzle was right, from 0 to 1, at each time that this changed.
    pub progress: Vec<(Duration, f32)>,
}

/// The time from one new best to the next.
struct Gap {
    start: Duration,
    end: Duration,
    /// What was known at its start, before any hint.
    known: Position,
    /// The board may change within it, and this is the one that the player looked at longest.
    longest_look: Look,
}

/// A board that stood unchanged for some time.
struct Look {
    length: Duration,
    records: usize,
    mistakes: CellSet,
}

/// A walk through the log.
struct Walk<'a> {
    solution: &'a Grid,
    board: Board,
    /// The candidates that earlier entries have shown the player to have ruled out.
    ruled_out: Vec<Candidate>,
    justifier: Justifier<'a>,
}

/// Judges a game, unless its puzzle does not have one solution.
#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse {
    #[serde(with = "crate::save::in_task")]
    pub(super) game: Game,
    pub(super) voice: Voice,
}

impl Task for Analyse {
    type Output = Option<Analysis>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let solution = FindSolution::of(self.game.board().puzzle()).run(watch)?.ok();
        let analysis = solution.map(|it| Analysis::of(&self.game, &it, self.voice, watch));
        analysis.transpose().map_err(|_| Unfinished::Cancelled)
    }
}

impl Analysis {
    fn of(game: &Game, solution: &Grid, voice: Voice, watch: &Watch) -> Result<Self, Cancelled> {
        let is_cancelled = || watch.is_cancelled();
        let board = Board::new(game.board().puzzle().clone());
        let justifier = Justifier { is_cancelled: &is_cancelled };
        let mut walk = Walk { solution, board, ruled_out: Vec::new(), justifier };
        let (mut analysis, mut best) = (Self::default(), 0.0);
        let mut gap = walk.gap(Duration::ZERO, 0);
        let mut gaps = Vec::new();

        let played = game.records().iter().take_while(|record| record.kind != RecordKind::Reveal);
        for (record, records) in played.clone().zip(1..) {
            gap.stretch_to(record.at, records - 1, &walk);
            let before = walk.progress();
            let judgements = walk.take(record)?;
            let (at, progress) = (record.at, walk.progress());
            let entry =
                |(written, judgement)| JudgedEntry { at, written, judgement, progress, records };
            analysis.entries.extend(judgements.into_iter().map(entry));
            analysis.progress.extend((progress != before).then_some((at, progress)));
            let is_import = record.kind == RecordKind::Import;
            if progress > best || is_import {
                best = progress;
                let next = walk.gap(at, records);
                // What happened before an import is unknown, so it is no stall.
                gaps.extend(Some(std::mem::replace(&mut gap, next)).filter(|_| !is_import));
            }
            watch.report(records, game.records().len());
        }
        gap.stretch_to(game.elapsed(Moment::ORIGIN), played.count(), &walk);
        gaps.push(gap);
        analysis.stalls = longest_stalls(gaps, voice, &is_cancelled)?;
        Ok(analysis)
    }
}

impl Gap {
    /// The board after this many records stood until this time.
    fn stretch_to(&mut self, time: Duration, records: usize, walk: &Walk<'_>) {
        let length = time.saturating_sub(self.end);
        if length > self.longest_look.length {
            self.longest_look = walk.look(records, length);
        }
        self.end = self.end.max(time);
    }
}

impl Walk<'_> {
    fn gap(&self, start: Duration, records: usize) -> Gap {
        Gap {
            start,
            end: start,
            known: self.known(),
            longest_look: self.look(records, Duration::ZERO),
        }
    }

    fn look(&self, records: usize, length: Duration) -> Look {
        Look { length, records, mistakes: self.board.mistakes(self.solution) }
    }

    fn known(&self) -> Position {
        let mut position = self.board.sound_position(self.solution);
        self.ruled_out.iter().for_each(|&candidate| position.strike(candidate));
        position
    }

    fn progress(&self) -> f32 {
        let (board, blanks) = (&self.board, self.board.givens().blanks());
        let right = blanks.filter(|&cell| board.digits()[cell] == self.solution[cell]).count();
        right as f32 / board.givens().blanks().count().max(1) as f32
    }

    /// Makes a record's edits, and judges its entries. Undo and redo write nothing new.
    fn take(&mut self, record: &Record) -> Result<Vec<(Candidate, Judgement)>, Cancelled> {
        let mut judgements = Vec::new();
        for edit in &record.edits {
            if let Some(entry) = Edit::entry(edit) {
                match record.kind {
                    RecordKind::Hint => judgements.push((entry, Judgement::Hinted)),
                    RecordKind::Move => judgements.push((entry, self.judge(entry)?)),
                    _ => {}
                }
            }
            self.board.apply(edit);
        }
        Ok(judgements)
    }

    fn judge(&mut self, entry: Candidate) -> Result<Judgement, Cancelled> {
        if self.solution[entry.cell] != Some(entry.digit) {
            return Ok(Judgement::Mistake);
        }
        let before = self.known();
        let mut after = before.clone();
        let reason = self.justifier.justify(&mut after, entry)?;
        let candidates = before.candidates_in(before.open_cells(), before.size().digits());
        self.ruled_out.extend(candidates.filter(|&candidate| !after.has(candidate)));
        Ok(reason.map_or(Judgement::Leap, Judgement::Justified))
    }
}

/// A stall is long by the clock, and also by this player's own rhythm.
fn longest_stalls(
    mut gaps: Vec<Gap>,
    voice: Voice,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Stall>, Cancelled> {
    let length = |gap: &Gap| gap.end.saturating_sub(gap.start);
    gaps.sort_by_key(|gap| Reverse(length(gap)));
    let usual = gaps.get(gaps.len().div_ceil(2)).map_or(Duration::ZERO, length);
    gaps.retain(|gap| length(gap) >= SHORTEST_STALL.max(usual.saturating_mul(2)));
    let mut stalls = Vec::new();
    for gap in gaps.into_iter().take(MOST_STALLS) {
        let (start, length) = (gap.start, length(&gap));
        let (Look { records, mistakes, .. }, mut known) = (gap.longest_look, gap.known);
        let steps =
            plan(&known, Goal::AnyDigit, &[], is_cancelled)?.map(|it| it.steps).unwrap_or_default();
        if let Some(hardest) = (0..steps.len()).max_by_key(|&at| steps[at].technique) {
            steps[..hardest].iter().for_each(|step| known.apply(step));
            let explanation = Explanation::new(known, steps[hardest].clone(), voice);
            stalls.push(Stall { start, length, records, mistakes, explanation });
        }
    }
    Ok(stalls)
}
