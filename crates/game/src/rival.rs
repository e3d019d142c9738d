//! An opponent who solves by logic, at the pace of a person.
//!
//! Its whole game is planned at the start, as times on the player's own clock. So it stops when
//! that clock does, and a save needs to keep nothing but the plan.

use std::time::Duration;

use ninefold_grid::{Cell, CellSet, Grid};
use ninefold_logic::{
    Cancelled, Candidate, Position, Step, Technique, Uniqueness, next_step_up_to,
};
use ninefold_rules::Puzzle;
use ninefold_solve::{Unfinished, Watch};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::job::Task;
use crate::proper::{FindSolution, Unplayable};

/// Beyond this a step can take minutes to find, and a person would try a digit instead.
const HARDEST_STEP: Technique = Technique::DynamicForcingChain;
/// In hidden singles.
const EFFORT_OF_A_TRIAL: f64 = 150.0;

/// How fast a rival is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// About 18 minutes for an easy 9×9.
    Novice,
    /// About 9.
    Casual,
    /// About 4.
    Club,
    /// Under 2.
    Champion,
    /// As fast as the player has been lately.
    Matched,
}

impl Strength {
    /// Every strength.
    pub const ALL: [Self; 5] =
        [Self::Novice, Self::Casual, Self::Club, Self::Champion, Self::Matched];

    /// Its name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Champion => "champion",
            Self::Matched => "matched",
        }
    }

    pub(crate) fn find(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.name() == name)
    }

    /// The seconds that it needs to find a hidden single on a 9×9.
    fn seconds_a_single(self) -> f64 {
        match self {
            Self::Novice => 26.0,
            Self::Casual | Self::Matched => 13.0,
            Self::Club => 6.0,
            Self::Champion => 2.5,
        }
    }
}

/// A paced opponent on one game. It holds no digit, so it can give none away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub(crate) strength: Strength,
    /// Each blank, and the time on the game's clock at which it is filled, earliest first.
    pub(crate) fills: Vec<(Duration, Cell)>,
}

/// What a rival is asked to be.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) strength: Strength,
    /// The time on the game's clock at which it begins.
    pub(crate) start: Duration,
    /// The time that the whole puzzle should take, in place of the strength's own pace.
    pub(crate) total: Option<Duration>,
}

/// Plans a rival's game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pace {
    pub(crate) puzzle: Puzzle,
    pub(crate) challenge: Challenge,
    pub(crate) seed: u64,
}

impl Task for Pace {
    type Output = Result<Rival, Unplayable>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let solution = match FindSolution::of(&self.puzzle).run(watch)? {
            Ok(solution) => solution,
            Err(reason) => return Ok(Err(reason)),
        };
        let mut random = Pcg64Mcg::seed_from_u64(self.seed);
        let rival = Rival::plan(&self.puzzle, &solution, self.challenge, &mut random, watch);
        rival.map(Ok).map_err(|_| Unfinished::Cancelled)
    }
}

impl Rival {
    /// Solves a puzzle that has one solution, and puts a time on each digit.
    fn plan(
        puzzle: &Puzzle,
        solution: &Grid,
        challenge: Challenge,
        random: &mut impl Rng,
        watch: &Watch,
    ) -> Result<Self, Cancelled> {
        let scanning = puzzle.size().side() as f64 / 9.0;
        let finds = finds(puzzle, solution, watch)?;
        let mut effort = 0.0;
        let efforts = Vec::from_iter(finds.into_iter().map(|(own, cell)| {
            // Nobody works like a metronome.
            effort += own * random.random_range(0.6..1.4);
            (effort, cell)
        }));
        let seconds_a_unit = match challenge.total {
            Some(total) => total.as_secs_f64() / effort,
            None => challenge.strength.seconds_a_single() * scanning,
        };
        // Whole milliseconds are what a save keeps.
        let start = challenge.start.as_secs_f64();
        let time =
            |effort: f64| Duration::from_millis(((start + effort * seconds_a_unit) * 1e3) as u64);
        let fills = efforts.into_iter().map(|(effort, cell)| (time(effort), cell)).collect();
        Ok(Self { strength: challenge.strength, fills })
    }

    /// How fast it is.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// The cells that it has filled when the game's clock shows this time.
    pub fn filled(&self, time: Duration) -> CellSet {
        self.fills.iter().take_while(|&&(at, _)| at <= time).map(|&(_, cell)| cell).collect()
    }

    /// The same, from 0 to 1.
    pub fn fraction_done(&self, time: Duration) -> f32 {
        self.filled(time).len() as f32 / self.fills.len().max(1) as f32
    }

    /// When it finished, if it has by this time.
    pub fn finished(&self, time: Duration) -> Option<Duration> {
        self.fills.last().map(|&(at, _)| at).filter(|&at| at <= time)
    }
}

/// Each blank in the order in which it is filled, with the effort since the one before.
fn finds(puzzle: &Puzzle, solution: &Grid, watch: &Watch) -> Result<Vec<(f64, Cell)>, Cancelled> {
    let (mut position, is_cancelled) = (Position::of(puzzle.clone()), || watch.is_cancelled());
    let (blanks, mut effort, mut finds) = (position.open_cells().len(), 0.0, Vec::new());
    let tightest = |position: &Position| {
        let cell = position.digits().blanks().min_by_key(|&it| position.candidates(it).len())?;
        Some(Candidate::new(cell, solution[cell]?))
    };
    while let Some(guess) = tightest(&position) {
        match next_step_up_to(&position, HARDEST_STEP, Uniqueness::Known, &is_cancelled)? {
            Some(step) => {
                effort += effort_of(&step);
                finds.extend(
                    step.placements.iter().map(|it| (std::mem::take(&mut effort), it.cell)),
                );
                position.apply(&step);
            }
            None => {
                finds.push((std::mem::take(&mut effort) + EFFORT_OF_A_TRIAL, guess.cell));
                position.place(guess);
            }
        }
        watch.report(finds.len(), blanks);
    }
    Ok(finds)
}

/// How long a step takes to find, in hidden singles. These are our own estimates.
fn effort_of(step: &Step) -> f64 {
    use Technique as T;
    match step.technique {
        T::FullHouse => 0.4,
        T::HiddenSingle => 1.0,
        T::LastCell | T::KnownNeighbour => 1.0,
        technique if technique <= T::SandwichFilling => 2.0,
        technique if technique <= T::Claiming => 2.5,
        technique if technique <= T::HiddenPair => 4.0,
        technique if technique <= T::HiddenTriple => 7.0,
        technique if technique <= T::HiddenQuad => 11.0,
        _ => 12.0 + 1.5 * step.length().min(40) as f64,
    }
}
