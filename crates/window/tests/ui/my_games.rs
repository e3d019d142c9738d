//! The stored games, and what they add up to.

use std::fs;
use std::time::Duration;

use egui::{Key, Modifiers, Vec2};
use egui_kittest::kittest::NodeT;
use ninefold_game::{Moment, save, wording};

use crate::player::{BLANK, DESKTOP, Player};

/// What is said of each game in the list.
fn rows(player: &Player) -> Vec<String> {
    player.controls().iter().filter_map(|node| node.accesskit_node().description()).collect()
}

/// With this many unfinished games, each played for a second longer than the last.
fn with_games(count: u64) -> Player {
    let mut player = Player::new();
    player.write(BLANK, "4");
    for second in 1..=count {
        let save =
            save::encode(player.session().game(), Moment::ORIGIN + Duration::from_secs(second));
        fs::write(player.machine.path(&format!(".data/games/{second}.ninefold")), save)
            .expect("room");
    }
    player.click("My games");
    player
}

#[test]
fn empty_shelves_say_what_will_come() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::M);
    assert!(player.sees_part("waits for you here"));
    player.click("Finished");
    assert!(player.sees_part("can be reviewed here"));
    player.click("Statistics");
    assert!(player.sees_part("once you have won a game"));
}

#[test]
fn a_won_game_counts_in_the_statistics_and_opens_for_review() {
    let mut player = Player::new();
    player.click("Daily puzzle");
    player.wait(Duration::from_secs(75));
    player.win();
    assert!(player.sees_part("Your daily streak has begun."));
    player.click("New game");

    let mut player = player.restart();
    player.click("My games");
    player.click("Statistics");
    let ink: Vec<String> = player.front_ink().into_iter().map(|ink| ink.text).collect();
    for run in [["Games won", "1", "Daily streak", "1"], ["9 × 9 · Easy", "1", "01:15", "01:15"]]
    {
        assert!(ink.windows(4).any(|it| it == run), "{run:?} among {ink:?}");
    }
    player.click("Finished");
    assert_eq!(rows(&player), ["Solved in 01:15 14 Mar"]);
    player.click("Daily, 14 Mar · Easy");
    assert!(player.sees("01:15 / 01:15") && !player.sees("Unfinished"));
}

#[test]
fn only_the_rows_in_sight_are_made_and_the_wheel_or_page_down_brings_others() {
    let mut player = with_games(300);
    assert_eq!(player.session().history().unfinished().count(), 301);
    let first = rows(&player);
    player.press(Key::PageDown);
    let second = rows(&player);
    player.scroll(player.ctx().content_rect().center(), Vec2::DOWN * 1e5);
    let last = rows(&player);
    for page in [&first, &second, &last] {
        assert!((7..=10).contains(&page.len()), "{page:?}");
    }
    assert!(second != first && second.contains(&first[6]), "a page goes on from the last");
    let oldest = player.session().history().unfinished().last().unwrap();
    assert!(last.last().unwrap().contains(&wording::clock_time(oldest.elapsed)));
}

#[test]
fn tab_goes_down_the_list_beyond_the_rows_in_sight() {
    let mut player = with_games(12);
    let mut stops = 0;
    player.tab_to("Statistics");
    while player.focus() != "Close" {
        player.press(Key::Tab);
        stops += usize::from(player.focus().starts_with("9 × 9"));
        assert!(stops <= 13 && !player.focus().is_empty());
    }
    assert_eq!(stops, 13);
}

#[test]
fn the_list_opens_before_the_games_have_been_read() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let machine = player.switch_off();
    machine.hold_work();
    let mut player = Player::start(machine, DESKTOP, []);
    player.click("My games");
    assert!(player.sees("Reading your games…"));
    player.machine.finish_work();
    player.settle();
    assert_eq!(rows(&player), ["1% done · 00:00 played 14 Mar"]);
}
