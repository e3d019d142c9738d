//! Typing in a printed puzzle.

use egui::{Key, Modifiers};
use ninefold_game::Settings;

use crate::player::{BLANK, DESKTOP, Player, name_of};

fn editing(size: &str) -> Player {
    let mut player =
        Player::with(DESKTOP, Settings { numbers_above_nine: true, ..Settings::default() });
    player.click("More…");
    player.click("Type in…");
    clear_to(&mut player, size);
    player
}

/// The menu has a list of sizes too, further left.
fn clear_to(player: &mut Player, size: &str) {
    let lists = player.controls().into_iter().filter(|control| name_of(control) == "Size");
    let list = lists
        .map(|list| list.rect().center())
        .reduce(|one, other| if one.x > other.x { one } else { other });
    player.click_at(list.expect("a list"), egui::PointerButton::Primary);
    player.click(&size.replace('×', " × "));
}

fn typed(player: &Player) -> String {
    player.session().board().givens().to_string()
}

#[test]
fn a_puzzle_is_typed_with_every_kind_of_blank_and_played_with_enter() {
    let mut player = editing("4×4");
    player.type_keys("1");
    player.press(Key::Enter);
    player.type_keys("3 02");
    player.press(Key::Enter);
    player.type_keys("24");
    player.press(Key::Backspace);
    player.type_keys("..3   1");
    assert_eq!(typed(&player), "1...3..22..3...1");
    assert!(player.sees("One solution") && player.sees_part("rating"));
    player.press(Key::Enter);
    assert!(player.sees_clock() && player.cell((2, 1)) == "3, given");
}

#[test]
fn a_one_and_a_blank_are_not_taken_for_ten() {
    let mut player = editing("16×16");
    player.type_keys("1 1.10C16");
    assert_eq!(&typed(&player)[..8], "1.1.ACG.");
}

#[test]
fn the_keypad_writes_and_its_erase_leaves_the_neighbours_alone() {
    let mut player = editing("6×6");
    player.click("5");
    player.click_cell((1, 2));
    player.click("Erase");
    player.press(Key::Delete);
    assert_eq!(&typed(&player)[..2], "5.");
    clear_to(&mut player, "4×4");
    player.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!((player.cells_shown(), player.cell((1, 1)).as_str()), (36, "5, given"));
}

#[test]
fn a_pasted_puzzle_with_several_solutions_is_given_more_until_it_has_one() {
    let mut player = editing("9×9");
    player.paste_with("Paste", "1...3..2........");
    assert!(player.sees_part("shaded cells"));
    while player.sees("Several solutions") {
        player.activate("Add a given");
    }
    player.click("Play");
    assert!(player.sees_clock() && player.solution().to_string().starts_with('1'));
}

#[test]
fn a_misprint_is_taken_to_the_editor_and_marked_while_the_game_waits() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.paste("14..3..22..3...1");
    assert!(player.sees_part("The pasted text cannot be opened"));
    player.click("Open in the editor");
    assert!(player.sees("No solution") && player.cell_ink((1, 2))[0].is_red());
    player.press(Key::Escape);
    assert_eq!(player.cell(BLANK), "4");
}
