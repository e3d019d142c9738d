//! The stored games, and what they add up to.

use std::fs;
use std::time::Duration;

use egui::{Key, Modifiers, Vec2};
use egui_kittest::kittest::NodeT;
use ninefold_game::{Moment, save, wording};
use ninefold_text::Language;
use ninefold_window::FileAnswer;

use crate::player::{BLANK, DESKTOP, Player};

/// What is said of each game in the list.
fn rows(player: &Player) -> Vec<String> {
    let said = player.controls().into_iter().filter_map(|node| node.accesskit_node().description());
    said.filter(|words| words != "Delete").collect()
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

#[test]
fn a_game_is_deleted_from_its_row_and_undo_brings_it_back() {
    let mut player = with_games(2);
    let all = rows(&player);
    let bin = player.names().into_iter().find(|name| name.starts_with("Delete: ")).unwrap();
    player.click(&bin);
    assert!(rows(&player) == all[..2] && player.sees_part("Deleted: 9 × 9"));
    player.click("Undo");
    assert!(rows(&player).contains(&all[2]) && !player.sees_part("Deleted"));
}

#[test]
fn each_game_has_a_small_board_with_its_givens_and_entries() {
    let player = with_games(0);
    let row = player.controls().into_iter().find(|it| it.accesskit_node().description().is_some());
    let tiles = player.tiles_within(row.unwrap().rect());
    let filled = player.board().digits().filled().count();
    assert_eq!(tiles.iter().filter(|tile| tile.rect.width() < 6.0).count(), filled);
}

#[test]
fn the_calendar_opens_a_past_day_and_none_to_come() {
    let mut player = Player::new();
    player.click("My games");
    player.click("Daily");
    assert!(player.is_enabled("14 Mar") && !player.is_enabled("15 Mar"));
    assert!(!player.is_enabled("Next month"));
    player.click("Previous month");
    player.click("28 Feb");
    assert!(player.sees_part("Daily, 28 Feb"));
    player.win();
    player.click("See the board");
    for step in ["My games", "Daily", "Previous month"] {
        player.click(step);
    }
    assert_eq!([player.description("28 Feb"), player.description("27 Feb")], ["Solved", ""]);
}

#[test]
fn a_backup_is_made_here_and_merged_on_another_machine() {
    let mut player = with_games(0);
    player.click("Back up…");
    let path = player.machine.path(&player.window().file_request().unwrap().name);
    assert!(path.ends_with("sudoku-2026-03-14.ninefold-backup"));
    player.answer(FileAnswer::Chosen(path.clone()));
    let mut other = Player::newcomer(Language::English);
    other.click("More…");
    other.click("Merge a backup…");
    other.answer(FileAnswer::Chosen(path));
    assert!(other.sees_part("New games: 1."));
}
