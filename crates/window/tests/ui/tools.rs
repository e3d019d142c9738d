//! Drawing, the filter and the bookmark, by mouse, keyboard and touch.

use egui::{Key, Modifiers, PointerButton, Pos2};
use ninefold_game::Settings;

use crate::player::{BLANK, DESKTOP, PHONE, Place, Player, SIDEWAYS};

/// With [`BLANK`], one of the cells of its box that can hold a 4.
const BELOW: Place = (2, 2);
const LINK: &str = "Strong link from 4 to 4 in row 2, column 2";

fn with_notes(screen: egui::Vec2) -> Player {
    let mut player = Player::with(screen, Settings::default());
    player.type_keys("N");
    player
}

fn candidate(player: &Player, place: Place, digit: &str) -> Pos2 {
    let ink = player.cell_ink(place).into_iter().find(|ink| ink.text == digit);
    ink.expect("a note").rect.center()
}

#[test]
fn the_mouse_drags_a_link_colours_a_candidate_and_rubs_both_out() {
    let mut player = with_notes(DESKTOP);
    let plain = player.cell(BLANK);
    player.click("Draw");
    let [from, to] = [BLANK, BELOW].map(|place| candidate(&player, place, "4"));
    player.drag(from, to);
    player.click("Green circle");
    player.click_at(from, PointerButton::Primary);
    let said = player.cell(BLANK);
    assert!(said.contains(LINK) && said.contains("4 marked: Green circle"), "{said}");
    assert!(!player.circles_within(player.cell_rect(BELOW)).is_empty());
    player.click("Rub out");
    player.click_at(from, PointerButton::Primary);
    assert_eq!(player.cell(BLANK), plain);
}

#[test]
fn the_keyboard_draws_and_undoes() {
    let mut player = with_notes(DESKTOP);
    player.write(BLANK, "K4");
    player.press(Key::ArrowDown);
    player.press(Key::ArrowLeft);
    player.type_keys("4");
    assert!(player.cell(BLANK).contains(LINK), "{}", player.cell(BLANK));
    player.press_with(Modifiers::COMMAND, Key::Z);
    assert!(!player.cell(BLANK).contains("link"));
    player.press(Key::Escape);
    player.write(BLANK, "4");
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn a_finger_draws_by_way_of_the_cell_and_its_key() {
    for screen in [PHONE, SIDEWAYS] {
        let mut player = with_notes(screen);
        player.tap("More");
        player.tap("Draw");
        for place in [BLANK, BELOW] {
            player.tap_cell(place);
            player.tap("4");
        }
        player.tap("Done");
        assert!(player.cell(BLANK).contains(LINK) && player.sees("Hint"));
    }
}

#[test]
fn the_filter_tints_its_cells_and_stays_on_while_the_player_writes() {
    let mut player = with_notes(DESKTOP);
    let (far, plain) = ((3, 5), player.ground((3, 5)));
    player.click("Highlight");
    player.click("4");
    let tinted = player.ground(far);
    assert!(tinted != plain && player.ground((5, 5)) == plain);
    player.write((9, 1), "3");
    assert_eq!((player.cell((9, 1)).as_str(), player.ground(far)), ("3", tinted));
    player.click("Highlight");
    player.click("Two candidates");
    assert!(
        player.cell(far).ends_with("highlighted") && !player.cell(BLANK).ends_with("highlighted")
    );
    player.click("Off");
    assert_eq!(player.ground(far), plain);
}

#[test]
fn a_line_is_tried_in_another_ink_and_then_dropped_or_kept() {
    for screen in [DESKTOP, PHONE] {
        let mut player = Player::with(screen, Settings::default());
        player.write(BLANK, "M4");
        let on_trial = player.cell_ink(BLANK)[0].colour;
        assert_eq!(player.cell(BLANK), "4, on trial");
        player.click("Back to the bookmark");
        assert_eq!(player.cell(BLANK), "empty");
        player.write(BLANK, "M4");
        player.click("Keep the line");
        assert!(player.cell(BLANK) == "4" && player.cell_ink(BLANK)[0].colour != on_trial);
    }
}
