//! Counting, pausing and running out.

use std::time::Duration;

use egui::{Key, Shape, Vec2};
use ninefold_game::{Settings, TimeLimit};

use crate::player::{BLANK, DESKTOP, Player};

fn out_of_time() -> Player {
    let mut player =
        Player::with(DESKTOP, Settings { time_limit: TimeLimit::Hard, ..Settings::default() });
    player.write(BLANK, "4");
    player.wait(Duration::from_secs(599));
    assert!(!player.sees("Time is up"));
    player.wait(Duration::from_secs(1));
    assert!(player.sees("Time is up") && !player.sees_part("paused"));
    player
}

fn painted(player: &Player) -> String {
    player.clock_ink().into_iter().map(|ink| ink.text).collect()
}

#[test]
fn an_untimed_game_counts_up_in_sixtieths() {
    let mut player = Player::new();
    assert_eq!(player.clock(), "00:00");
    player.wait(Duration::from_millis(17));
    assert_eq!(painted(&player), "00:0001/60");
    player.wait(Duration::from_millis(65_483));
    assert_eq!((painted(&player), player.clock()), ("01:0530/60".to_owned(), "01:05".to_owned()));
}

#[test]
fn a_timed_game_counts_down_by_itself() {
    let mut player = Player::new();
    player.click("20 min");
    player.click("New game");
    assert_eq!(player.clock(), "20:00");
    player.wait(Duration::from_millis(1250));
    assert_eq!(painted(&player), "19:5845/60");
    assert!(player.sees("Time left"));
}

#[test]
fn the_second_hand_goes_round_the_face() {
    let mut player = Player::new();
    let card = player.control("Pause").rect();
    for direction in [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        player.wait(Duration::from_secs(15));
        let strokes = player.shapes().filter_map(|shape| match shape {
            Shape::LineSegment { points: [from, to], .. } if card.contains(*from) => {
                Some(*to - *from)
            }
            _ => None,
        });
        let longest = strokes.max_by(|one, other| one.length().total_cmp(&other.length())).unwrap();
        assert!(longest.normalized().dot(direction) > 0.999, "{longest:?}");
    }
}

#[test]
fn a_click_stops_and_dims_the_clock_and_another_starts_it() {
    let mut player = Player::new();
    player.wait(Duration::from_secs(2));
    player.click("Pause");
    player.wait(Duration::from_secs(30));
    assert_eq!(player.clock(), "00:02");
    assert!(player.clock_ink().iter().all(|ink| ink.colour.a() < 160));
    player.click("Resume");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.clock(), "00:03");
    assert!(player.clock_ink().iter().all(|ink| ink.colour.is_opaque()));
}

#[test]
fn a_pause_hides_the_board_from_eyes_screen_readers_and_keys() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.right_click("1");
    let (rect, board) = (player.board_rect(), player.board().clone());
    player.click("Pause");
    let painted: Vec<String> = player.ink_within(rect).into_iter().map(|ink| ink.text).collect();
    assert_eq!(painted, ["Paused", "Tap or click to resume"]);
    assert_eq!(player.cells_shown(), 0);

    player.type_keys("4");
    player.press(Key::Backspace);
    player.click("Paused");
    assert_eq!(player.cells_shown(), 81);
    assert_eq!(*player.board(), board);
}

#[test]
fn p_pauses_and_resumes() {
    let mut player = Player::new();
    player.type_keys("P");
    assert!(player.sees("Paused"));
    player.type_keys("P");
    assert!(!player.sees("Paused"));
}

#[test]
fn minimising_pauses_but_losing_focus_does_not() {
    let mut player = Player::new();
    player.set_focused(false);
    player.wait(Duration::from_secs(2));
    assert!(!player.sees("Paused"));
    player.set_minimised(true);
    player.wait(Duration::from_secs(60));
    player.set_minimised(false);
    player.set_focused(true);
    assert!(player.sees("Paused"));
    assert_eq!(player.clock(), "00:02");
}

#[test]
fn a_sleeping_machine_costs_no_time() {
    let mut player =
        Player::with(DESKTOP, Settings { time_limit: TimeLimit::Hard, ..Settings::default() });
    player.wait(Duration::from_secs(2));
    player.suspend(Duration::from_hours(8));
    assert!(player.sees("Paused") && !player.sees("Time is up"));
    assert_eq!(player.clock(), "09:58");
}

#[test]
fn when_time_is_up_the_game_can_go_on_untimed() {
    let mut player = out_of_time();
    player.press(Key::Escape);
    player.type_keys("2");
    player.click("Go on untimed");
    player.wait(Duration::from_secs(5));
    assert_eq!(player.clock(), "10:05");
    assert_eq!(player.cell(BLANK), "4");
    player.type_keys("2");
    assert_eq!(player.cell(BLANK), "2");
}

#[test]
fn when_time_is_up_a_new_game_can_start() {
    let mut player = out_of_time();
    let old = player.board().givens().clone();
    player.click("New game");
    assert!(!player.sees("Time is up"));
    assert_ne!(*player.board().givens(), old);
    assert_eq!(player.clock(), "10:00");
}

#[test]
fn the_clock_stands_still_behind_a_dialog() {
    let mut player = Player::new();
    player.click("Preferences");
    player.wait(Duration::from_secs(30));
    player.click("Close");
    player.wait(Duration::from_secs(2));
    assert_eq!(player.session().game().elapsed(player.session().now()), Duration::from_secs(2));
}
