//! The backup of LibreSudoku: its boards, and the games that were played on them.

use std::collections::HashMap;
use std::time::Duration;

use ninefold_rules::{Clue, Rule};
use serde::Deserialize;

use crate::read::documents::json::has_members;
use crate::read::setting::Setting;
use crate::read::symbols::whole_grid;
use crate::read::{Entry, Flaw, Played, ReadError, Search, Variant};

const FORMAT: &str = "LibreSudoku";
const RADIX: u32 = 13;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Backup {
    boards: Vec<Board>,
    #[serde(default)]
    saved_games: Vec<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    uid: i64,
    initial_board: String,
    r#type: String,
    /// A list of [`Cage`]s, as JSON within the JSON.
    killer_cages: Option<String>,
}

#[derive(Deserialize)]
struct Cage {
    sum: u32,
    cells: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    row: usize,
    col: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    uid: i64,
    current_board: String,
    /// `row,column,digit;` for each note, with rows and columns from 0.
    #[serde(default)]
    notes: String,
    /// In seconds.
    timer: Option<f64>,
}

pub(crate) fn is_backup(document: &str) -> bool {
    document.contains("\"initialBoard\"") && has_members(document, &["boards", "savedGames"])
}

pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    let backup: Backup = match serde_json::from_str(document) {
        Ok(backup) => backup,
        Err(error) => {
            return search.add(Entry::new(error.line().max(1), Err(Flaw::Damaged(FORMAT))));
        }
    };
    let games: HashMap<i64, &Game> =
        backup.saved_games.iter().map(|game| (game.uid, game)).collect();
    let entry = |board: &Board| Entry::game(1, played(board, games.get(&board.uid).copied()));
    backup.boards.iter().try_for_each(|board| search.add(entry(board)))
}

fn played(board: &Board, game: Option<&Game>) -> Result<Played, Flaw> {
    let mut setting = Setting::from(whole_grid(&board.initial_board)?);
    match (
        board.r#type.trim_end_matches(|c: char| c.is_ascii_digit() || c == 'x'),
        &board.killer_cages,
    ) {
        ("Default" | "Unspecified", _) => {}
        ("Killer", None) => return Err(Variant::Killer.into()),
        ("Killer", Some(cages)) => {
            for Cage { sum, cells } in
                serde_json::from_str::<Vec<_>>(cages).map_err(|_| Flaw::Damaged(FORMAT))?
            {
                let cells: Option<Vec<_>> =
                    cells.iter().map(|it| setting.size().cell(it.row, it.col)).collect();
                setting.add(Clue::new(Rule::Cage, cells.ok_or(Flaw::Damaged(FORMAT))?, [sum]));
            }
        }
        (kind, _) => return Err(Flaw::rule(kind)),
    }
    let mut played = Played::from(setting.into_puzzle()?);
    let Some(game) = game else { return Ok(played) };
    played.enter_all(Some(whole_grid(&game.current_board)?), FORMAT)?;
    let size = played.givens.size();
    for note in game.notes.split_terminator(';') {
        let mut numbers = note.split(',').map(|number| u8::from_str_radix(number, RADIX).ok());
        let mut read = || {
            Some((
                size.cell(numbers.next()??.into(), numbers.next()??.into())?,
                size.digit(numbers.next()??)?,
            ))
        };
        let (cell, digit) = read().ok_or_else(|| Flaw::value(note, FORMAT))?;
        *played.notes(cell) |= digit;
    }
    played.progress.elapsed = game.timer.and_then(|it| Duration::try_from_secs_f64(it).ok());
    Ok(played)
}
