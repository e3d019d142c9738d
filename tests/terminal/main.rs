//! The game in a terminal, played through a real pseudo-terminal.
#![cfg(all(unix, feature = "terminal"))]

mod pty;

use std::fs;

use ninefold_game::save;
use tempfile::{TempDir, tempdir};

use self::pty::{HOME, Pty, RIGHT};

/// Its blanks are the first two cells, which take 1 and 2.
const NEARLY_DONE: &str = "..34341221434321";
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn playing(puzzle: &str, title: &str) -> (TempDir, Pty) {
    let home = tempdir().expect("a temporary folder");
    let mut pty = Pty::start(home.path(), &["terminal", puzzle]);
    pty.see(title);
    (home, pty)
}

fn at_first_blank() -> (TempDir, Pty) {
    let (home, mut pty) = playing(PUZZLE, "Progress: 0 of 51");
    pty.see("┃ 5 │ 3 │ · ┃ · │ 7 │ · ┃");
    pty.press(&RIGHT.repeat(3));
    pty.see("Row 1, column 3: empty");
    (home, pty)
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_plain_command_plays_here() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &[]);
    pty.see("9 × 9 · Easy");
    assert!(pty.is_borrowed());
    pty.press("q");
    pty.assert_ends_and_restores();
}

#[test]
fn every_way_out_gives_the_terminal_back_and_keeps_the_game() {
    for way_out in ["\x03", "TERM", "INT", "QUIT"] {
        let (home, mut pty) = playing(NEARLY_DONE, "4 × 4");
        pty.press(&format!("{RIGHT}1"));
        pty.see("Progress: 1 of 2");
        if way_out.len() == 1 {
            pty.press(way_out)
        } else {
            pty.signal(way_out)
        }
        pty.assert_ends_and_restores();
        Pty::start(home.path(), &["terminal"]).see("Progress: 1 of 2");
    }
}

#[test]
fn it_ends_with_its_terminal_even_if_no_signal_tells_it() {
    let home = tempdir().unwrap();
    let line = "trap '' HUP; exec \"$0\" terminal";
    Pty::run(home.path(), "/bin/sh", &["-c", line, env!("CARGO_BIN_EXE_ninefold")])
        .assert_ends_once_closed();
}

#[test]
fn a_win_is_told_and_stored_as_the_window_stores_it() {
    let (home, mut pty) = playing(NEARLY_DONE, "4 × 4");
    pty.press(&format!("{RIGHT}1{RIGHT}2"));
    pty.see("You solved this 4 × 4 puzzle");
    pty.press("\x03");
    pty.assert_ends_and_restores();
    let name = fs::read_to_string(home.path().join("last-game.txt")).unwrap();
    let game = save::decode(&fs::read(home.path().join(name.trim())).unwrap()).unwrap();
    assert_eq!(game.phase(), ninefold_game::Phase::Won);
}

#[test]
fn a_finished_game_is_reviewed_from_my_games() {
    let (_home, mut pty) = playing(NEARLY_DONE, "4 × 4");
    pty.press(&format!("{RIGHT}1{RIGHT}2"));
    pty.see("You solved this 4 × 4 puzzle");
    pty.press("\r");
    pty.see("6 × 6 · Beginner");
    pty.press("m");
    pty.choose("My games");
    pty.see("> 4 × 4");
    pty.press("\r");
    pty.see("Space Replay");
    pty.see("┃  1  │  2  ┃  3  │  4  ┃");
    pty.press(HOME);
    pty.see("┃  ·  │  ·  ┃  3  │  4  ┃");
    pty.press(" ");
    pty.see("┃  1  │  2  ┃  3  │  4  ┃");
}

#[test]
fn a_conflict_has_a_sign_as_well_as_a_colour_and_undo_takes_it_back() {
    let (_home, mut pty) = at_first_blank();
    pty.press("5");
    pty.see("┃!5 │ 3 │!5 ┃");
    pty.press("u");
    pty.see("┃ 5 │ 3 │ · ┃");
    pty.press("y");
    pty.see("in conflict");
}

#[test]
fn notes_show_beside_a_small_board_and_inside_a_large_one() {
    let (_home, mut pty) = at_first_blank();
    pty.press(" 12");
    pty.see("Writing: notes");
    pty.see("column 3: notes 1 2");
    pty.see("┃ 5 │ 3 │ + ┃");
    pty.resize(120, 42);
    pty.see("│ 1 2   ┃");
}

#[test]
fn a_pause_hides_the_board_and_the_clock_runs_again_after_it() {
    let (_home, mut pty) = at_first_blank();
    pty.press("p");
    pty.wait_until("no board", |screen| {
        screen.contents().contains("Paused") && !screen.contents().contains('┃')
    });
    let time = |screen: &vt100::Screen| {
        screen.contents().split("Time: ").nth(1).map(|rest| rest[..5].to_owned())
    };
    let stopped = time(pty.screen());
    pty.press("p");
    pty.wait_until("the clock going on", |screen| {
        time(screen) > stopped && screen.contents().contains('┃')
    });
}

#[test]
fn a_hint_comes_in_words_and_can_be_applied() {
    let (_home, mut pty) = at_first_blank();
    for stage in ["Hidden Single", "Where can a", "must be"] {
        pty.press("h");
        pty.see(stage);
    }
    pty.press("\r");
    pty.see("Progress: 1 of 51");
}

#[test]
fn rows_and_columns_are_numbered_while_a_hint_names_them() {
    let (_home, mut pty) = at_first_blank();
    pty.press("h");
    pty.see("Tell me more");
    pty.press("h");
    pty.see("┏━1━┯━2━┯━3━┳━4━┯");
    pty.see("2┃ 6 │");
    pty.press("m");
    for side in [9, 10, 12] {
        pty.see(&format!("Size: {side}"));
        pty.choose(&format!("Size: {side}"));
    }
    pty.see("Size: 16");
    pty.choose("New game");
    pty.see("Ninefold · 16 × 16");
    pty.press("h");
    pty.see("Tell me more");
    pty.press("h");
    pty.see("┳━9━━10━11━12┳━13━14━15━16┓");
    pty.see("16┃");
}

#[test]
fn the_windows_preferences_give_no_advice_that_is_false_here() {
    let home = tempdir().unwrap();
    let settings = r#"{"format": "ninefold-settings", "version": 1, "digit_first": true, "check_against_solution": true}"#;
    fs::write(home.path().join("settings.json"), settings).unwrap();
    let mut pty = Pty::start(home.path(), &["terminal", PUZZLE]);
    pty.see("Progress: 0 of 51");
    pty.press(&format!("{}1", RIGHT.repeat(3)));
    pty.see("A digit with a !");
    pty.see("│!1 ┃");
    pty.press("4\x1b");
    pty.see("Choose an empty cell");
}

#[test]
fn the_parts_of_a_pattern_are_on_the_board() {
    let xy_wing =
        "..51268.768.7942.5.2.385..9.5.861924...572386862439751578943..2219658473436217598";
    let (_home, mut pty) = playing(xy_wing, "Progress: 0 of 16");
    for stage in ["XY-Wing", "Part of it", "cannot be"] {
        pty.press("h");
        pty.see(stage);
    }
    let has = |circles, squares| {
        move |screen: &vt100::Screen| {
            let count = |sign| screen.contents().matches(sign).count();
            (count('●'), count('■')) == (circles, squares)
        }
    };
    pty.wait_until("the pivot and a pincer", has(1, 1));
    pty.resize(120, 42);
    pty.wait_until("their candidates", has(2, 2));
}

#[test]
fn every_size_but_the_largest_fits_a_standard_terminal() {
    let (_home, mut pty) = playing(NEARLY_DONE, "4 × 4");
    for side in [10, 12, 16, 25, 4, 6, 8, 9] {
        pty.press("m");
        pty.choose("Size");
        pty.see(&format!("Size: {side} "));
        pty.choose("New game");
        pty.see(&format!("Ninefold · {side} × {side}"));
        pty.see(if side == 25 { "too small" } else { "┛" });
    }
    pty.resize(30, 8);
    pty.see("too small");
}

#[test]
fn it_speaks_chinese() {
    let (_home, mut pty) = at_first_blank();
    pty.press("m");
    pty.choose("Language");
    pty.see("新游戏");
    pty.see("> 语言：中文");
    pty.choose("每日一题");
    pty.see("每日一题 ·");
}

#[test]
fn a_puzzle_from_the_command_line_is_refused_in_the_players_language() {
    let home = tempdir().unwrap();
    let settings = r#"{"format": "ninefold-settings", "version": 1, "language": "zh"}"#;
    fs::write(home.path().join("settings.json"), settings).unwrap();
    Pty::start(home.path(), &["terminal", ".2.4.4.221434321"]).see("给出的文字");
}

#[test]
fn a_pasted_collection_opens_as_a_list() {
    let (_home, mut pty) = playing(NEARLY_DONE, "4 × 4");
    pty.press(&format!("\x1b[200~{PUZZLE}\r{}\r\x1b[201~", PUZZLE.replace("53.", "534")));
    pty.see("2 puzzles");
    pty.choose("#2");
    pty.see("Progress: 0 of 50");
}

#[test]
fn a_piped_puzzle_is_played_with_the_terminals_keys() {
    let home = tempdir().unwrap();
    let line = format!("echo {NEARLY_DONE} | \"$0\" terminal -");
    let mut pty = Pty::run(home.path(), "/bin/sh", &["-c", &line, env!("CARGO_BIN_EXE_ninefold")]);
    pty.see("Progress: 0 of 2");
    pty.press(&format!("{RIGHT}1"));
    pty.see("Progress: 1 of 2");
    pty.press("q");
    pty.assert_ends_and_restores();
}

#[test]
fn the_editors_answers_are_on_the_keys_that_it_names() {
    let (_home, mut pty) = playing(".2.4.4.221434321", "Open in the editor");
    pty.choose("Open in the editor");
    pty.see("Tab   Add a given");
    pty.press("x");
    pty.see("Type the printed digits");
    assert!(!pty.screen().contents().contains("Paste"));
    pty.press("u");
    pty.see("Tab   Add a given");
    pty.press("\t");
    pty.see("Tab   Play");
    pty.press("\t");
    pty.see("Progress: 0 of 3");
}

#[test]
fn without_a_terminal_it_says_so() {
    let home = tempdir().unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let output = command.arg("terminal").env("NINEFOLD_HOME", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn cages_and_dots_are_drawn_and_lines_are_said_to_be_missing() {
    let (_home, mut pty) =
        playing("..343412..434321_cage~4~r1c1~r2c1_white-dot~r3c1~r3c2", "Killer + Kropki");
    ["┏4━━", "○"].into_iter().for_each(|part| pty.see(part));
    pty.press(RIGHT);
    pty.see("This cage adds up to 4");
    playing("..343412..434321_thermo~r1c1~r1c2", "This puzzle has clues");
}
