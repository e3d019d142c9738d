//! Kills a real process while it plays and saves, and opens what it leaves.
//!
//! The process is this test binary, run again with a folder to play in.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_game::{
    Action, DataFolder, Date, Game, LeaveInput, Mode, Moment, Opened, PenInput, Platform,
    QueuedTask, Runner, Session, Upkeep, save,
};
use ninefold_generate::{Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Cell, Digit, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_text::Language;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const KILLS: usize = 200;
/// A fresh game now and then keeps the log, and so the test, short.
const KILLS_PER_GAME: usize = 10;
const TEST_NAME: &str = "a_game_killed_at_any_moment_opens_with_its_saved_moves";
const FOLDER_VARIABLE: &str = "NINEFOLD_TEST_VICTIM_FOLDER";
const NOW: Moment = Moment::ORIGIN;

#[test]
fn a_game_killed_at_any_moment_opens_with_its_saved_moves() {
    if let Some(folder) = std::env::var_os(FOLDER_VARIABLE) {
        play_until_killed(folder.as_ref());
    }
    let mut random = Pcg64Mcg::seed_from_u64(9);
    let mut moves_in_all = 0;
    for size in Size::ALL.into_iter().cycle().take(KILLS / KILLS_PER_GAME) {
        let folder = tempfile::tempdir().unwrap();
        let puzzle = quick_puzzle(size, Symmetry::None, Seed::new(random.random()));
        let mut expected = Game::new(Puzzle::classic(puzzle.clone()), None, NOW);
        let game = Opened::Saved(Box::new(expected.clone()));
        start(folder.path()).send(LeaveInput::Play("puzzle".into(), game), NOW);
        let mut moves = 0;
        for _ in 0..KILLS_PER_GAME {
            let known_saved = kill_at_random(folder.path(), &mut random).max(moves);
            let session = start(folder.path());
            assert_eq!(session.prompt(), None);
            let found = move_count(session.game());
            assert!(found >= known_saved, "{known_saved} moves were saved, but {found} came back");
            for number in moves..found {
                let (cell, digit, is_note) = nth_move(&puzzle, number);
                let mode = if is_note { Mode::Centre } else { Mode::Digit };
                expected.apply(Action::Write(mode, cell.into(), digit, Upkeep::Automatic), NOW);
            }
            assert_eq!(undated(session.game()), undated(&expected));
            moves = found;
        }
        moves_in_all += moves;
    }
    assert!(moves_in_all > KILLS, "only {moves_in_all} moves were played");
}

/// Puzzles made ahead would only slow the test down.
struct NoWork;

impl Runner for NoWork {
    fn start(&self, _: QueuedTask) {}
}

/// All of a game but the day of its last move, which only a session records.
fn undated(game: &Game) -> String {
    save::encode(game, NOW).replace(&format!("\"last_played\":\"{}\",", Date::ZERO), "")
}

fn start(folder: &Path) -> Session {
    let storage = Arc::new(DataFolder::at(folder));
    let platform = Platform {
        storage,
        files: Arc::new(ninefold_game::FileSystem),
        runner: Box::new(NoWork),
        seed: 9,
        language: Language::English,
        calendar: Box::new(|| Date::ZERO),
    };
    Session::start(platform, NOW)
}

/// Entries and notes take turns in cells of their own, so each changes the board and none wins.
fn nth_move(puzzle: &Grid, number: usize) -> (Cell, Digit, bool) {
    let blanks: Vec<Cell> = puzzle.blanks().collect();
    let place = number % blanks.len();
    let digit = Digit::new((number % puzzle.size().side()) as u8 + 1).expect("a digit");
    (blanks[place], digit, place % 2 == 1)
}

fn move_count(game: &Game) -> usize {
    save::encode(game, NOW).matches("\"at_ms\"").count()
}

/// Should the parent die, printing fails and ends this process too.
fn play_until_killed(folder: &Path) -> ! {
    println!("\nstarting");
    let mut session = start(folder);
    let mut moves = move_count(session.game());
    loop {
        for _ in 0..2 {
            let (cell, digit, is_note) = nth_move(session.game().board().givens(), moves);
            session.send(PenInput::Select(Some(cell)), NOW);
            session.send(if is_note { PenInput::Note(digit) } else { PenInput::Pick(digit) }, NOW);
            moves += 1;
        }
        session.save_and_wait();
        assert!(!session.is_unsaved());
        println!("saved {moves}");
    }
}

/// Gives the most moves that the process said were on the disk.
fn kill_at_random(folder: &Path, random: &mut Pcg64Mcg) -> usize {
    let mut child = Command::new(std::env::current_exe().expect("a path"))
        .args([TEST_NAME, "--exact", "--nocapture"])
        .env(FOLDER_VARIABLE, folder)
        .stdout(Stdio::piped())
        .spawn()
        .expect("the test binary starts");
    let output = BufReader::new(child.stdout.take().expect("a pipe"));
    let mut lines = output.lines().map_while(Result::ok);
    assert!(lines.any(|line| line == "starting"), "the process never began to play");
    let mut reports = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());

    // The kill falls anywhere in a round of saving as long as the last, or else in the start.
    let (mut saved, mut round) = (0, Duration::from_millis(2));
    for _ in 0..random.random_range(0..3) {
        let began = Instant::now();
        saved = reports.next().expect("the process plays on");
        round = began.elapsed();
    }
    let moment = Instant::now() + round.mul_f64(random.random());
    while Instant::now() < moment {
        std::hint::spin_loop();
    }
    assert!(child.try_wait().expect("a child").is_none(), "the process ended by itself");
    child.kill().expect("our own child");
    child.wait().expect("a child");
    reports.last().unwrap_or(saved)
}
