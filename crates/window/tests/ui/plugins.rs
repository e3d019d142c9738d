//! Adding, removing and comparing solvers.

use std::time::Duration;

use egui::Key;
use ninefold_game::Settings;
use ninefold_test_plugins::write;
use ninefold_window::FileAnswer;

use crate::player::{BLANK, DESKTOP, PHONE, Player};

fn drop_plugin(player: &mut Player, name: &str) {
    player.drop_file(&write(&player.machine.path("downloads"), name));
}

#[test]
fn a_dropped_plugin_is_shown_chosen_and_races() {
    let mut player = Player::new();
    drop_plugin(&mut player, "honest");
    assert!(player.is_chosen("honest") && player.sees("By Tests · version 1.0"));
    player.click("Race");
    assert_eq!(player.bar("honest"), Some(100.0));
}

#[test]
fn on_a_phone_a_dropped_plugin_opens_the_sheet() {
    let mut player = Player::with(PHONE, Settings::default());
    drop_plugin(&mut player, "honest");
    assert!(player.is_chosen("honest"));
}

#[test]
fn a_dropped_file_that_does_not_load_is_explained_and_the_game_goes_on() {
    let mut player = Player::new();
    drop_plugin(&mut player, "version-2");
    assert!(player.sees_part("version-2.wasm cannot be used. It is written for version 2"));
    player.click("OK");
    player.write(BLANK, "4");
    assert_eq!(player.cell_text(BLANK), "4");
}

#[test]
fn a_solver_is_added_and_removed_in_the_panel() {
    for screen in [DESKTOP, PHONE] {
        let mut player = Player::with(screen, Settings::default());
        player.reach("Solvers and race");
        assert!(!player.sees("Remove") || !player.is_enabled("Remove"));
        player.click("Add solver…");
        player.answer(FileAnswer::Chosen(write(&player.machine.path("downloads"), "honest")));
        player.click("Remove");
        assert!(player.sees("Remove honest?"));
        player.click("Keep");
        assert!(player.is_chosen("honest"));
        player.click("Remove");
        player.click("Remove");
        assert!(!player.sees("honest") && player.is_chosen("Turbo"));
    }
}

#[test]
fn a_broken_entry_gives_its_cause_and_can_be_removed() {
    let mut player = Player::new();
    let file = write(&player.machine.path(".data/plugins"), "imports");
    player.wait(Duration::from_secs(2));
    player.click("OK");
    player.click("Solvers and race");
    player.click("imports.wasm");
    assert!(player.sees_part("It imports wasi_snapshot_preview1.fd_write"));
    player.click("Remove");
    assert!(!player.sees("imports.wasm") && !file.exists());
}

#[test]
fn compare_draws_a_bar_for_each_solver_and_the_cause_for_one_that_fails() {
    let mut player = Player::new();
    drop_plugin(&mut player, "honest");
    drop_plugin(&mut player, "answers-wrongly");
    player.click("Compare");
    player.watch_for("It gave a wrong solution.");
    player.wait(Duration::from_secs(2));
    for name in ["Classic", "Dancing Links", "SAT", "honest"] {
        assert!(player.bar(name).is_some(), "{name}");
    }
    assert_eq!(player.bar("answers-wrongly"), None);
    player.press(Key::Escape);
    assert!(!player.sees("The solvers on this puzzle"));
    assert_eq!(player.cell(BLANK), "empty");
}
