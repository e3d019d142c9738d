//! Nothing is lost.

use std::fs;
use std::time::Duration;

use crate::player::{BLANK, DESKTOP, Player};

const DAMAGED: &str = "The file is damaged or incomplete.";

fn on_a_full_disk() -> Player {
    let mut player = Player::new();
    player.machine.set_disk_full(true);
    player.write(BLANK, "4");
    player.watch_for("The disk is full.");
    player.click("OK");
    player
}

#[test]
fn the_game_comes_back_with_its_notes_history_and_clock() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.click_cell((1, 4));
    player.right_click("6");
    player.wait(Duration::from_millis(12_500));
    assert!(player.close_window());

    let mut player = player.restart();
    assert_eq!([player.cell(BLANK), player.cell((1, 4))], ["4", "notes 6"]);
    assert_eq!(player.clock(), "00:12");
    player.click("Undo");
    assert_eq!(player.cell((1, 4)), "empty");
}

#[test]
fn a_new_game_keeps_the_unfinished_one() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let board = player.board().clone();
    player.click("New game");
    player.click("My games");
    assert_eq!(player.description("9 × 9 · Easy"), "1% done · 00:00 played 14 Mar");
    player.click("9 × 9 · Easy");
    assert_eq!(*player.board(), board);
}

#[test]
fn a_damaged_or_newer_file_is_explained_and_neither_it_nor_the_game_is_touched() {
    let mut player = Player::new();
    let path = player.machine.path("game.ninefold");
    player.save_as(&path);
    let whole = fs::read_to_string(&path).unwrap();
    let newer = whole.replacen(r#""version":"#, r#""version":99"#, 1);
    player.write(BLANK, "4");
    let board = player.board().clone();
    for (content, why) in [(&whole[..whole.len() / 2], DAMAGED), (&newer, "a newer version")] {
        fs::write(&path, content).unwrap();
        player.open(&path);
        assert!(player.sees_part("game.ninefold cannot be opened.") && player.sees_part(why));
        player.click("OK");
        player.save_as(&path);
        assert!(player.sees_part("is never replaced"));
        player.click("OK");
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_eq!(*player.board(), board);
    }
}

#[test]
fn a_damaged_last_game_is_explained_at_the_start() {
    let machine = Player::new().switch_off();
    for game in fs::read_dir(machine.path(".data/games")).unwrap() {
        fs::write(game.unwrap().path(), "").unwrap();
    }
    let mut player = Player::start(machine, DESKTOP, []);
    assert!(player.sees_part("Your last game") && player.sees_part(DAMAGED));
    player.click("OK");
    assert_eq!(player.cells_shown(), 81);
}

#[test]
fn a_full_disk_is_told_once_and_then_shown_until_there_is_room() {
    let mut player = on_a_full_disk();
    player.type_keys("2");
    assert_eq!(player.cell(BLANK), "2");
    // Asking to leave waits for the disk, so every failed write is known by now.
    player.click("New game");
    player.click("Keep playing");
    assert!(player.sees("Not being saved") && !player.sees("Something went wrong"));

    player.machine.set_disk_full(false);
    assert!(player.close_window());
    assert!(!player.sees("Not being saved"));
    assert_eq!(player.restart().cell(BLANK), "2");
}

#[test]
fn closing_the_window_on_an_unsaved_game_asks_first() {
    let mut player = on_a_full_disk();
    assert!(!player.close_window());
    assert!(player.sees("This game is not saved"));
    player.click("Keep playing");
    assert!(!player.is_closing());
    assert_eq!(player.cell(BLANK), "4");

    assert!(!player.close_window());
    player.click("Leave it");
    assert!(player.is_closing());
}

#[test]
fn a_copy_saved_elsewhere_lets_the_window_close() {
    let mut player = on_a_full_disk();
    player.save_as(&player.machine.path("rescued.ninefold"));
    assert!(player.close_window());
}
