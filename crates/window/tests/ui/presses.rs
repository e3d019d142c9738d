//! Unsteady, slow and hasty presses.

use std::time::Duration;

use egui::{PointerButton, Pos2, pos2, vec2};
use ninefold_game::{Phase, Settings};

use crate::player::{BLANK, DESKTOP, PHONE, Player};

fn on_a_phone() -> Player {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap_cell(BLANK);
    player
}

fn centre(player: &Player, name: &str) -> Pos2 {
    player.control(name).rect().center()
}

#[test]
fn a_tap_that_slides_within_a_control_clicks_it() {
    let mut player = on_a_phone();
    let slide = |player: &mut Player, from: Pos2| player.slide(from, [from + vec2(7.0, 7.0)]);
    for (name, cell) in [("4", "4"), ("Undo", "empty")] {
        let place = centre(&player, name);
        slide(&mut player, place);
        assert_eq!(player.cell(BLANK), cell);
    }
    for name in ["Pause", "Menu"] {
        let place = centre(&player, name);
        slide(&mut player, place);
    }
    assert!(player.session().game().phase() == Phase::Paused && player.sees("New game"));
    slide(&mut player, pos2(340.0, 300.0));
    assert!(!player.sees("New game"), "the ground beside the drawer closes it");
}

#[test]
fn a_slow_tap_writes_the_digit() {
    let mut player = on_a_phone();
    player.tap_slowly("4");
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn the_mouse_clicks_a_key_only_if_it_is_let_go_on_the_same_one() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    let [one, two] = ["1", "2"].map(|name| centre(&player, name));
    player.drag(one, two);
    assert_eq!(player.cell(BLANK), "empty");
    player.drag(two - vec2(25.0, 0.0), two + vec2(25.0, 0.0));
    assert_eq!(player.cell(BLANK), "2");
}

#[test]
fn a_finger_that_scrolls_a_list_clicks_nothing_in_it_but_one_that_wavers_does() {
    for (reach, is_click) in [(8.0, true), (16.0, false), (90.0, false)] {
        let mut player = on_a_phone();
        player.reach("Preferences");
        let start = centre(&player, "High contrast");
        // It comes to rest before it lifts, so that the list is not flung.
        player.slide(start, [0.5, 1.0, 1.0, 1.0].map(|part| start - vec2(0.0, reach * part)));
        assert!(centre(&player, "High contrast").y < start.y, "the list scrolls");
        assert_eq!(player.session().settings().high_contrast, is_click, "{reach}");
    }
}

#[test]
fn a_click_made_as_the_win_dialog_appears_does_not_answer_it() {
    let mut rehearsal = Player::new();
    rehearsal.win();
    let new_game = centre(&rehearsal, "New game");

    let mut player = Player::new();
    player.fill_in(&player.solution());
    player.click_unawares(Duration::from_secs(2), new_game);
    assert!(player.sees("Well done!"));
    player.click_at(new_game, PointerButton::Primary);
    assert!(!player.sees("Well done!"));
}

#[test]
fn a_second_tap_on_hint_does_not_reach_what_has_come_under_it() {
    let mut player = on_a_phone();
    player.type_keys("HH");
    let place = centre(&player, "Hint");
    player.click_in_haste(place, 2);
    assert!(player.sees("Apply") && !player.sees("Hint"), "the reason covers the keypad");
    assert_eq!((player.chosen_cells(), player.board().progress().0), (vec![BLANK], 0));
}

#[test]
fn a_double_click_opens_a_dialog_and_leaves_it_open() {
    for (screen, name, content) in [(DESKTOP, "Preferences", "Large text"), (PHONE, "Menu", "Quit")]
    {
        let mut player = Player::with(screen, Settings::default());
        player.click_in_haste(centre(&player, name), 2);
        assert!(player.sees(content), "{name}");
    }
}

#[test]
fn a_double_click_that_closes_a_dialog_does_not_reach_the_board() {
    let mut player = Player::new();
    player.click("More");
    let close = centre(&player, "Close");
    player.click_in_haste(close, 2);
    assert!(player.board_rect().contains(close) && !player.sees("Close"));
    assert_eq!(player.chosen_cells(), []);
}

#[test]
fn every_hasty_click_counts_on_a_control_that_stays() {
    let mut player = Player::new();
    for digit in ["1", "2", "4", "6"] {
        player.write(BLANK, digit);
    }
    player.click_in_haste(centre(&player, "Undo"), 3);
    assert_eq!(player.cell(BLANK), "1");
}
