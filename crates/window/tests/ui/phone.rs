//! A phone's own layout. `fit` checks the sizes of its text and controls.

use egui::vec2;
use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{BLANK, PHONE, Player, SIDEWAYS};

#[test]
fn the_level_a_pause_and_why_a_digit_is_red_are_in_sight() {
    for screen in [PHONE, SIDEWAYS, vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut player = Player::with(screen, Settings::default());
        player.tap_cell(BLANK);
        player.tap("5");
        let ink = player.front_ink();
        for words in ["Easy", "Red digits appear twice"] {
            assert!(
                ink.iter().any(|it| it.text.contains(words) && it.clip.contains_rect(it.rect)),
                "{words}"
            );
        }
        assert!(player.board_rect().width() >= (screen.min_elem() * 0.85).floor(), "{screen:?}");
        player.tap("Pause");
        assert!(player.sees("Paused"));
    }
}

#[test]
fn notes_writes_the_kind_that_the_last_key_names() {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap_cell(BLANK);
    for key in ["Notes", "1", "Centre", "2", "Notes"] {
        player.tap(key);
    }
    assert_eq!(player.cell(BLANK), "notes 1, corner notes 2");
    player.tap("4");
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn on_a_large_board_the_notes_of_the_chosen_cell_are_spelled_out_and_zoom_goes_to_it() {
    let mut player = Player::at_size(Size::SIXTEEN, PHONE, Settings::default());
    let (corner, board) = ((1, 16), player.board_rect());
    player.tap_cell(corner);
    for key in ["Notes", "3", "G"] {
        player.tap(key);
    }
    assert!(player.sees("Notes here: 3 G"));
    player.tap("Zoom");
    let cell = player.cell_rect(corner);
    assert!(cell.width() >= 36.0 && board.expand(1.0).contains_rect(cell), "{cell:?}");
}

#[test]
fn help_speaks_of_touch_and_names_the_icons() {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap("Menu");
    player.activate("Help");
    assert!(["Tap the cell, then its key", "Pinch", "Icons"].iter().all(|it| player.sees_part(it)));
}
