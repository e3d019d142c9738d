//! Choosing, reading and setting puzzles with other rules.

use egui::Key;
use ninefold_game::{LeaveInput, SceneInput, StudyInput};
use ninefold_grid::Size;
use ninefold_rules::Rule;

use crate::player::Player;

fn playing_a_killer() -> Player {
    const KILLER: &str = "..343412..434321_cage~4~r1c1~r2c1_cage~3~r3c1~r3c2";
    let mut player = Player::new();
    player.tell(LeaveInput::Paste(KILLER.to_owned()));
    player
}

#[test]
fn a_kind_and_a_second_one_are_chosen_in_the_menu() {
    let mut player = Player::new();
    ["Kind", "Jigsaw", "With", "Diagonal", "New game"]
        .into_iter()
        .for_each(|name| player.click(name));
    assert_eq!(player.board().rules().families(), [Rule::Region, Rule::FallingDiagonal]);
    player.click("Rules");
    assert!(player.sees("Every row, column and region holds each digit once."));
    assert!(player.sees_part("diagonal from the bottom left"));
}

#[test]
fn a_cage_shows_its_total_tells_its_combinations_and_turns_red() {
    let mut player = playing_a_killer();
    assert_eq!(player.cell_text((3, 1)), "3");
    player.click_cell((3, 1));
    assert!(player.sees_part("Combinations left: 1+2."));
    assert!(player.description("Row 3, column 2: empty").starts_with("This cage adds up to 3"));
    player.write((3, 2), "4");
    assert!(player.cell_ink((3, 1))[0].is_red());
    assert!(player.sees_part("A rule is broken."));
}

#[test]
fn a_cage_is_added_by_a_drag_a_key_and_its_total() {
    let mut player = Player::studying(StudyInput::Edit(None));
    player.tell(SceneInput::ClearEditor(Size::FOUR));
    player.drag(player.cell_rect((1, 1)).center(), player.cell_rect((1, 2)).center());
    player.type_keys("k");
    player.type_keys("999");
    player.press(Key::Enter);
    assert!(player.sees("That does not suit this clue."));
    (0..3).for_each(|_| player.press(Key::Backspace));
    player.type_keys("7");
    player.press(Key::Enter);
    assert_eq!(player.session().board().puzzle().to_string(), "................_cage~7~r1c1~r1c2");
    assert_eq!(player.chosen_cells(), [(1, 3)]);
    player.click_cell((1, 1));
    ["Clue…", "Remove Cage: 7"].into_iter().for_each(|name| player.click(name));
    assert!(player.session().board().rules().is_classic());
}
