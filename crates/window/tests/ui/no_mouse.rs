//! Every scene and dialog by keyboard alone, with a name for everything that it stops on.

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use ninefold_game::{Settings, StudyInput, Technique};

use crate::player::{BLANK, PHONE, Player, name_of};

/// Goes once round with Tab, which must stop on every control that can be used, and on nothing
/// without a name. The board is a single stop.
#[track_caller]
fn assert_tab_reaches_everything(player: &mut Player) {
    let controls = player.controls();
    assert!(controls.iter().all(|node| !name_of(node).is_empty()), "a control has no name");
    let usable = controls.iter().filter(|node| !node.accesskit_node().is_disabled());
    let mut wanted: Vec<String> = usable.map(name_of).collect();
    let has_board = wanted.iter().any(|name| name.starts_with("Row "));
    wanted.retain(|name| !name.starts_with("Row "));

    let mut stops = Vec::new();
    for _ in 0..wanted.len() + usize::from(has_board) {
        player.press(Key::Tab);
        stops.push(player.focus());
    }
    stops.retain(|name| !name.starts_with("Row "));
    stops.sort();
    wanted.sort();
    assert_eq!(stops, wanted);
}

fn choose(player: &mut Player, name: &str) {
    player.tab_to(name);
    player.press(Key::Enter);
}

#[test]
fn each_dialog_is_opened_gone_round_and_closed() {
    let mut player = Player::new();
    player.press(Key::ArrowDown);
    let dialogs = [
        (Modifiers::COMMAND, Key::Comma, "High contrast"),
        (Modifiers::COMMAND, Key::L, "Singles"),
        (Modifiers::COMMAND, Key::M, "Statistics"),
        (Modifiers::NONE, Key::F1, "How to play"),
    ];
    for (modifiers, key, words) in dialogs {
        player.press_with(modifiers, key);
        assert!(player.sees(words), "{words}");
        assert_tab_reaches_everything(&mut player);
        player.press(Key::Escape);
        assert!(!player.sees(words), "{words}");
        assert!(player.focus().starts_with("Row 1, column 1:"), "after {words}");
    }
}

#[test]
fn a_rival_is_challenged() {
    let mut player = Player::new();
    for name in ["More", "Race a rival…"] {
        choose(&mut player, name);
        assert_tab_reaches_everything(&mut player);
    }
    choose(&mut player, "Club player");
    assert!(player.sees("Paced: Club player"));
}

#[test]
fn a_hint_is_followed_from_its_button_with_enter_alone() {
    let mut player = Player::new();
    choose(&mut player, "Hint");
    for answer in ["Tell me more", "Show me", "Apply"] {
        assert!(player.sees(answer), "{answer}");
        player.press(Key::Enter);
    }
    assert_eq!(player.board().progress().0, 1);
}

#[test]
fn a_hint_is_gone_round() {
    let mut player = Player::new();
    player.press(Key::ArrowDown);
    player.type_keys("HHH");
    assert_tab_reaches_everything(&mut player);
}

#[test]
fn the_tutorial_is_opened_and_played() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::L);
    choose(&mut player, "The rules");
    for _ in 0..3 {
        player.press(Key::ArrowRight);
    }
    player.type_keys("3");
    assert!(player.announcement().contains("shaded column"));
    assert_tab_reaches_everything(&mut player);
}

#[test]
fn a_lesson_and_its_practice_are_gone_round() {
    let mut player = Player::studying(StudyInput::Learn(Technique::XChain));
    assert_tab_reaches_everything(&mut player);
    choose(&mut player, "Practise");
    assert!(player.announcement().contains("Find it on this board"));
    assert_tab_reaches_everything(&mut player);
}

#[test]
fn a_win_leads_to_its_review() {
    let mut player = Player::new();
    player.win_after_a_slip();
    assert_tab_reaches_everything(&mut player);
    choose(&mut player, "Review");
    assert_tab_reaches_everything(&mut player);
    choose(&mut player, "To the start");
    assert_eq!(player.cell(BLANK), "empty");
}

#[test]
fn a_phone_with_a_keyboard_reaches_its_page_drawer_and_sheet() {
    let mut player = Player::with(PHONE, Settings::default());
    player.press(Key::ArrowDown);
    assert_tab_reaches_everything(&mut player);
    for name in ["Menu", "Solvers and race"] {
        choose(&mut player, name);
        assert_tab_reaches_everything(&mut player);
    }
}

#[test]
fn a_puzzle_is_typed_in_and_played() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::I);
    assert_tab_reaches_everything(&mut player);
    player.tab_to("Clue…");
    player.press_with(Modifiers::SHIFT, Key::Tab);
    player.press(Key::Enter);
    choose(&mut player, "4 × 4");
    player.type_keys("1   ");
    player.tab_to("Undo");
    player.type_keys("3");
    player.type_keys("  22  3   1");
    player.press(Key::ArrowDown);
    assert_tab_reaches_everything(&mut player);
    choose(&mut player, "Play");
    assert_eq!(player.board().givens().to_string(), "1...3..22..3...1");
}

#[test]
fn a_puzzle_is_chosen_from_a_list() {
    let mut player = Player::new();
    player.paste("11..............\n1...3..22..3...1");
    assert_tab_reaches_everything(&mut player);
    choose(&mut player, "#1");
    assert_tab_reaches_everything(&mut player);
    player.press(Key::Escape);
    choose(&mut player, "#2");
    assert_eq!(player.cell((2, 1)), "3, given");
}

#[test]
fn printing_and_exporting_are_gone_round() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::P);
    for name in ["New worksheets", "Export"] {
        choose(&mut player, name);
        assert_tab_reaches_everything(&mut player);
    }
    choose(&mut player, "Copy: Grid");
    assert!(!player.sees("Copy: Grid"));
    assert!(player.take_clipping().is_some());
}
