//! The `.ninefold` file, as `docs/saves.md` describes it.
//!
//! Its types are its own, so that the game's types can change while old files go on opening.

use std::path::Path;
use std::time::Duration;

use ninefold_grid::{Cell, CellSet, Grid, Size};
use ninefold_rules::{Breaches, Clue, ParsePuzzleError, Puzzle, Rules};
use serde::{Deserialize, Serialize};

use super::document;
use super::saved_log::{SavedRecord, cell_at, millis, suits_version_2};
use super::saved_particulars::SavedParticulars;
use crate::play::{Clock, Layer};
use crate::{Action, Board, Cause, Filter, Game, Moment, Phase, Rival, Strength};

/// The ending of a save's name.
pub const EXTENSION: &str = "ninefold";
const FORMAT: &str = "ninefold-game";
/// Each version only adds to the last, so one reader serves all.
const VERSION: u64 = 4;
/// Those that every version has.
pub(super) const FIRST_SIZES: [Size; 5] =
    [Size::FOUR, Size::SIX, Size::NINE, Size::TWELVE, Size::SIXTEEN];
const PAIRS: &str = "pairs";

#[derive(Serialize, Deserialize)]
struct SaveFile {
    format: String,
    version: u64,
    puzzle: SavedPuzzle,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    particulars: SavedParticulars,
    board: SavedBoard,
    clock: SavedClock,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<SavedRival>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    highlight: Option<String>,
    log: Vec<SavedRecord>,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct SavedPuzzle {
    variant: String,
    box_rows: usize,
    box_columns: usize,
    givens: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
}

/// The layers after `centre` are left out while they are empty.
#[derive(Serialize, Deserialize, PartialEq)]
struct SavedBoard {
    digits: String,
    centre: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corner: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colour: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedRival {
    strength: String,
    /// A time in milliseconds, a row and a column.
    fills: Vec<(u64, usize, usize)>,
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    elapsed_ms: u64,
    limit_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lifted_limit_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
}

/// Whether the name says that a file is a save.
pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// Whether a file that opens with these bytes is meant as a save, however little is left of it.
/// Other programs save JSON too.
pub fn is_announced_by(bytes: &[u8]) -> bool {
    let opening = document::text_of(&bytes[..bytes.len().min(8192)]);
    let opening: String = opening.split_whitespace().collect();
    let header = format!("{{\"format\":\"{FORMAT}\"");
    let has = |name: &str| opening.contains(&format!("\"{name}\""));
    // A save that has lost its start would otherwise pass for a fresh puzzle, without its moves.
    !opening.is_empty() && header.starts_with(&opening)
        || [FORMAT, "elapsed_ms", "box_columns", "at_ms"].into_iter().any(has)
        || [["board", "centre"], ["layer", "after"]]
            .into_iter()
            .any(|pair| pair.into_iter().all(has))
}

/// A game as it stands at this moment.
pub fn encode(game: &Game, now: Moment) -> String {
    let size = game.board().size();
    let file = SaveFile {
        format: FORMAT.to_owned(),
        // A game that needs nothing new still opens in an older Ninefold.
        version: match () {
            () if !game.board().rules().is_classic() || !FIRST_SIZES.contains(&size) => VERSION,
            () if game.records().iter().all(suits_version_2) => 2,
            () => 3,
        },
        puzzle: SavedPuzzle::of(game.board().puzzle()),
        title: game.title.clone(),
        particulars: SavedParticulars::of(game.particulars()),
        board: SavedBoard::of(game.board()),
        clock: SavedClock {
            elapsed_ms: millis(game.elapsed(now)),
            limit_ms: game.limit().map(millis),
            lifted_limit_ms: game.first_limit().filter(|_| game.limit().is_none()).map(millis),
            paused: game.phase() == Phase::Paused,
        },
        rival: game.rival().map(|rival| SavedRival::of(rival, size)),
        highlight: game.filter.map(|filter| match filter {
            Filter::Digit(digit) => digit.to_string(),
            Filter::Pairs => PAIRS.to_owned(),
        }),
        log: game.records().iter().map(|record| SavedRecord::of(record, size)).collect(),
    };
    serde_json::to_string(&file).expect("strings and numbers always serialise") + "\n"
}

/// The saved game, with its clock stopped.
pub fn decode(bytes: &[u8]) -> Result<Game, Cause> {
    let file: SaveFile = document::parse(bytes, FORMAT, 1..=VERSION)?;
    // A rule can be added without a new version of the format.
    let is_unknown = |clue: &String| {
        matches!(Clue::read(clue, Size::SIXTEEN), Err(ParsePuzzleError::UnknownRule(_)))
    };
    if file.puzzle.clues.iter().any(is_unknown) {
        return Err(Cause::Newer);
    }
    file.into_game().ok_or(Cause::Damaged)
}

impl SaveFile {
    fn into_game(self) -> Option<Game> {
        let puzzle = self.puzzle.to_puzzle()?;
        let givens = puzzle.givens();
        if puzzle.rules().breaches(givens) != Breaches::default()
            || givens.blanks().next().is_none()
        {
            return None;
        }
        let records =
            self.log.iter().map(|record| record.to_record(givens.size())).collect::<Option<_>>()?;
        let mut clock = Clock::stopped(
            Duration::from_millis(self.clock.elapsed_ms),
            self.clock.limit_ms.map(Duration::from_millis),
        );
        clock.lifted_limit = self.clock.lifted_limit_ms.map(Duration::from_millis);
        let rival = match self.rival {
            Some(saved) => Some(saved.to_rival(givens)?),
            None => None,
        };
        let mut game = Game::replay(puzzle, records, clock)
            .filter(|game| SavedBoard::of(game.board()) == self.board)?;
        if self.clock.paused {
            game.apply(Action::Pause, Moment::ORIGIN);
        }
        game.filter = self.highlight.and_then(|name| match &name[..] {
            PAIRS => Some(Filter::Pairs),
            _ => game
                .board()
                .size()
                .digits()
                .iter()
                .find(|it| it.to_string() == name)
                .map(Filter::Digit),
        });
        game.title = self.title.as_deref().and_then(crate::title::tidy);
        (game.particulars, game.rival) = (self.particulars.to_particulars()?, rival);
        Some(game)
    }
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        Self {
            variant: if rules.is_classic() { "classic" } else { "clues" }.to_owned(),
            box_rows: size.box_rows(),
            box_columns: size.box_columns(),
            givens: puzzle.givens().to_string(),
            clues: rules.clues().iter().map(|clue| clue.written(size)).collect(),
        }
    }

    fn to_puzzle(&self) -> Option<Puzzle> {
        let givens: Grid = self.givens.parse().ok()?;
        let clues: Result<Vec<Clue>, _> =
            self.clues.iter().map(|it| Clue::read(it, givens.size())).collect();
        let puzzle = Puzzle::new(Rules::new(givens.size(), clues.ok()?).ok()?, givens);
        // The clues may stand in any order.
        (Self { clues: self.clues.clone(), ..Self::of(&puzzle) } == *self).then_some(puzzle)
    }
}

impl SavedBoard {
    fn of(board: &Board) -> Self {
        let layer = |layer| -> Vec<String> {
            board.size().cells().map(|cell| board.content(cell, layer).to_string()).collect()
        };
        let if_used = |marks: Vec<String>| {
            if marks.iter().all(String::is_empty) { Vec::new() } else { marks }
        };
        Self {
            digits: board.digits().to_string(),
            centre: layer(Layer::Centre),
            corner: if_used(layer(Layer::Corner)),
            colour: if_used(layer(Layer::Colour)),
            struck: if_used(layer(Layer::Struck)),
        }
    }
}

impl SavedRival {
    fn of(rival: &Rival, size: Size) -> Self {
        let fill = |&(at, cell): &(Duration, Cell)| {
            let (row, column) = size.row_and_column(cell);
            (millis(at), row + 1, column + 1)
        };
        Self {
            strength: rival.strength.name().to_owned(),
            fills: rival.fills.iter().map(fill).collect(),
        }
    }

    /// A rival fills each blank once, in order of time.
    fn to_rival(&self, givens: &Grid) -> Option<Rival> {
        let fill = |&(at, row, column): &(u64, usize, usize)| {
            Some((Duration::from_millis(at), cell_at(givens.size(), row, column)?))
        };
        let fills: Vec<(Duration, Cell)> = self.fills.iter().map(fill).collect::<Option<_>>()?;
        let (cells, blanks): (CellSet, CellSet) =
            (fills.iter().map(|&(_, cell)| cell).collect(), givens.blanks().collect());
        let is_whole =
            cells == blanks && fills.len() == blanks.len() && fills.is_sorted_by_key(|&(at, _)| at);
        is_whole.then_some(Rival { strength: Strength::find(&self.strength)?, fills })
    }
}

/// For `#[serde(with)]` in a task: a game travels as its save.
pub(crate) mod in_task {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::{Game, Moment};

    pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::encode(game, Moment::ORIGIN))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        super::decode(<&[u8]>::deserialize(from)?).map_err(|_| D::Error::custom("not a save"))
    }
}
