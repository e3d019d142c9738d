//! Open and Save, through the system's dialog and through our own.

use std::fs;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton};
use ninefold_window::{FileAnswer, FilePurpose};

use crate::player::{BLANK, Player};

/// The browser starts where the last file was, so one save keeps it out of the real home folder.
fn after_one_save() -> Player {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.save_as(&player.machine.path("first.ninefold"));
    player
}

fn browse(player: &mut Player, button: &str) {
    player.click(button);
    player.answer(FileAnswer::NoDialog);
}

fn double_click(player: &mut Player, name: &str) {
    let (pos, button) = (player.control(name).rect().center(), PointerButton::Primary);
    player.click(name);
    // The harness's frames are too far apart for the usual delay.
    let usual = player.ctx().options(|options| options.input_options);
    player.ctx().options_mut(|options| options.input_options.max_double_click_delay = 60.0);
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    player.send([true, false].map(event));
    player.ctx().options_mut(|options| options.input_options = usual);
}

#[test]
fn a_game_is_saved_and_opened_through_the_systems_dialog() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.wait(Duration::from_secs(9));
    player.click("Save…");
    let request = player.window().file_request().unwrap();
    assert_eq!((&request.purpose, &*request.name), (&FilePurpose::Save, "sudoku-9x9.ninefold"));
    player.answer(FileAnswer::Chosen(player.machine.path("sunday")));
    assert!(player.sees("Saved to sunday.ninefold"));
    let board = player.board().clone();

    player.click("New game");
    player.click("Open…");
    let request = player.window().file_request().unwrap();
    assert_eq!((&request.purpose, &request.folder), (&FilePurpose::Open, &player.machine.path("")));
    player.answer(FileAnswer::Chosen(player.machine.path("sunday.ninefold")));
    assert_eq!(*player.board(), board);
    assert_eq!(player.clock(), "00:09");
}

#[test]
fn cancelling_the_systems_dialog_changes_nothing() {
    let mut player = Player::new();
    let names = player.names();
    for button in ["Open…", "Save…"] {
        player.click(button);
        player.answer(FileAnswer::Cancelled);
        assert_eq!(player.window().file_request(), None);
        assert_eq!(player.names(), names);
    }
}

#[test]
fn a_puzzle_in_a_text_file_opens_as_a_game() {
    let mut player = Player::new();
    let path = player.machine.path("small.txt");
    fs::write(&path, "1...3..22..3...1\n").unwrap();
    player.open(&path);
    assert_eq!(player.cells_shown(), 16);
    assert_eq!(player.cell((2, 1)), "3, given");
}

#[test]
fn with_no_system_dialog_the_window_has_its_own() {
    let mut player = after_one_save();
    fs::create_dir(player.machine.path("puzzles")).unwrap();
    player.type_keys("2");
    browse(&mut player, "Save…");
    assert!(player.sees("Save the game"));
    player.click("puzzles");
    assert!(player.sees("Nothing here."));
    player.click("Save");
    assert!(player.machine.path("puzzles/first.ninefold").is_file());

    browse(&mut player, "Open…");
    for name in ["Up", "first.ninefold", "Open"] {
        player.click(name);
    }
    assert!(!player.sees("Open a game or a puzzle"));
    player.click(player.session().words().play_opened());
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn a_name_typed_in_the_browser_replaces_the_suggestion_and_stays_off_the_board() {
    let mut player = after_one_save();
    browse(&mut player, "Save…");
    player.send([Event::Text("day".to_owned())]);
    player.type_keys("12");
    player.press(Key::Enter);
    assert!(player.machine.path("day12.ninefold").is_file());
    assert!(!player.sees("Save the game"));
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn the_browser_warns_before_it_replaces_a_file() {
    let mut player = after_one_save();
    let path = player.machine.path("first.ninefold");
    let old = fs::read(&path).unwrap();
    player.type_keys("2");
    for (answer, is_replaced) in [("Cancel", false), ("Replace", true)] {
        browse(&mut player, "Save…");
        player.click("Save");
        assert!(player.sees("first.ninefold already exists."));
        assert_eq!(fs::read(&path).unwrap(), old);
        player.click(answer);
        assert_eq!(fs::read(&path).unwrap() != old, is_replaced, "{answer}");
    }
}

#[test]
fn a_double_click_in_the_browser_enters_one_folder_or_opens_one_file() {
    let mut player = after_one_save();
    fs::create_dir_all(player.machine.path("outer/inner")).unwrap();
    player.type_keys("2");
    browse(&mut player, "Open…");
    double_click(&mut player, "outer");
    assert!(player.sees("inner"));
    player.click("Up");
    double_click(&mut player, "first.ninefold");
    player.click(player.session().words().play_opened());
    assert_eq!(player.cell(BLANK), "4");
}
