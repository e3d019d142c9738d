//! The two cards, and where the parts of the window are.

use egui::{Key, vec2};
use ninefold_game::Settings;

use crate::player::{BLANK, DESKTOP, PHONE, Player};

#[test]
fn the_board_is_in_the_middle_of_the_other_parts() {
    let player = Player::new();
    let (board, rect) = (player.board_rect(), |name| player.control(name).rect());
    let title = player.front_ink().into_iter().find(|ink| ink.text == "Ninefold").unwrap();
    assert!(title.rect.bottom() < board.top());
    assert!(rect("New game").right() < board.left());
    assert!(rect("Pause").left() > board.right() && rect("5").left() > board.right());
    assert!(rect("Solvers and race").top() > board.bottom());
}

#[test]
fn each_card_folds_and_unfolds_by_itself() {
    let mut player = Player::new();
    let cards = |player: &Player| {
        let game = ["Daily puzzle", "Open…", "Save…", "Quit"].map(|name| player.sees(name));
        let next_game = ["New game", "Quick", "Time limit"].map(|name| player.sees(name));
        (game, next_game)
    };
    assert_eq!(cards(&player), ([true; 4], [true; 3]));
    let clicks = [
        ("Game", false, true),
        ("Next game", false, false),
        ("Game", true, false),
        ("Next game", true, true),
    ];
    for (title, game, next_game) in clicks {
        player.click(title);
        assert_eq!(cards(&player), ([game; 4], [next_game; 3]));
    }
}

#[test]
fn choices_for_the_next_game_leave_this_one_alone() {
    let mut player = Player::new();
    let game = player.session().game().clone();
    player.choose_size(4);
    player.click("Quick");
    player.click("2 min");
    assert_eq!(*player.session().game(), game);
}

#[test]
fn the_time_limits_are_shown_in_minutes_and_follow_the_size() {
    let mut player = Player::new();
    assert!(player.is_chosen("None") && ["30 min", "20 min"].iter().all(|it| player.sees(it)));
    player.click("10 min");
    for (side, shown) in [(4, "2 min"), (16, "40 min")] {
        player.choose_size(side);
        assert!(player.is_chosen(shown), "{shown}");
    }
}

#[test]
fn a_folded_menu_gives_its_room_to_the_board() {
    for screen in [DESKTOP, vec2(1366.0, 650.0), vec2(1920.0, 1080.0)] {
        let mut player = Player::with(screen, Settings::default());
        let usual = player.board_rect().width();
        player.click("Game");
        player.click("Next game");
        assert!(player.board_rect().width() > usual * 1.05, "{screen:?}");
        assert!(["Solvers and race", "Pause", "Help", "Hint"].iter().all(|it| player.sees(it)));
        player.click("Game");
        assert_eq!(player.board_rect().width(), usual);
    }
}

#[test]
fn the_core_is_in_plain_sight_on_a_small_laptop() {
    let player = Player::with(vec2(1366.0, 650.0), Settings::default());
    let menu = ["New game", "Open…", "Save…", "Quit", "Quick", "By the solver", "None", "10 min"];
    for name in menu.into_iter().chain(["Pause", "Solvers and race"]) {
        let rect = player.control(name).rect();
        let in_sight = player.clip_of(rect).unwrap_or(player.ctx().content_rect());
        assert!(in_sight.contains_rect(rect), "{name}");
    }
}

#[test]
fn on_a_phone_the_menu_is_a_drawer_and_the_keypad_is_under_the_board() {
    let mut player = Player::with(PHONE, Settings::default());
    let puzzle = player.board().givens().clone();
    assert!(player.control("5").rect().top() > player.board_rect().bottom());
    assert!(!player.sees("New game"));
    player.tap("Menu");
    player.tap("New game");
    assert!(!player.sees("New game"));
    assert_ne!(*player.board().givens(), puzzle);
}

#[test]
fn keys_do_not_reach_the_board_through_a_dialog() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.press(Key::F1);
    assert!(player.sees("How to play"));
    player.type_keys("4");
    player.press(Key::Escape);
    assert!(!player.sees("How to play"));
    assert_eq!(player.cell(BLANK), "empty");
    player.type_keys("4");
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn quit_closes_the_window() {
    let mut player = Player::new();
    assert!(!player.is_closing());
    player.click("Quit");
    assert!(player.is_closing());
}

#[test]
fn a_note_lies_nearer_its_own_control_than_the_next() {
    let player = Player::new();
    let note = player.rect_of("Puzzles of any level");
    let above = note.top() - player.control("Quick").rect().bottom();
    let below = player.control("New game").rect().top() - note.bottom();
    assert!(below > above, "{above} above, {below} below");
}

#[test]
fn an_open_list_is_never_left_behind_the_drawer() {
    let mut player = Player::with(PHONE, Settings::default());
    player.click("Menu");
    let beside = player.control("Level").rect().left_center() - vec2(54.0, 0.0);
    player.click("Level");
    let row = player.control("Expert").rect().center();
    let list = player.ctx().layer_id_at(row);
    player.drag(beside, beside + vec2(0.0, 20.0));
    assert!(player.sees("Expert"));
    assert_eq!(player.ctx().layer_id_at(row), list);
    player.click("Expert");
    assert_eq!(player.session().settings().level.name(), "expert");
}
