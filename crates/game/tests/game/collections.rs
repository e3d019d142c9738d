//! A file of many puzzles.

use std::time::Duration;

use ninefold_formats::Entry;
use ninefold_game::{
    Cause, Collection, Input, LeaveInput, Level, Notice, Opened, Prompt, WaitKind, wording,
};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;

use crate::support::{PUZZLE, Player, SOLUTION, in_a_worker, of_level};

const OTHER: &str = "1...3..22..3...1";

fn list(player: &Player) -> &Collection {
    player.session.open_collection().expect("a list on show")
}

fn row(player: &Player, place: usize) -> [String; 3] {
    wording::listed_puzzle(list(player), place, player.session.words())
}

fn with_list(lines: &[&str]) -> Player {
    let mut player = Player::new();
    player.open("week.txt", lines.join("\n"));
    player
}

#[test]
fn each_line_is_listed_with_its_level_or_its_fault() {
    let hard = of_level(Size::NINE, Level::Hard, 1).to_string();
    let (clash, sparse) = (format!("11{}", ".".repeat(79)), format!("1{}", ".".repeat(80)));
    let mut player = with_list(&[&hard, &hard[1..], &clash, &sparse, SOLUTION]);
    assert_eq!((list(&player).graded(), row(&player, 0)[2].as_str()), (1, "…"));
    player.finish_work();
    let [name, note, level] = row(&player, 0);
    assert!(name == "#1" && note.starts_with("9 × 9") && level.starts_with("Hard"), "{level}");
    assert!(row(&player, 1)[1].contains("80"), "{:?}", row(&player, 1));
    let faults = [2, 3, 4].map(|place| row(&player, place)[2].clone());
    assert_eq!(faults, ["No solution", "Several solutions", "Solved"]);
    assert_eq!((list(&player).graded(), player.digits().as_str()), (5, PUZZLE));
}

#[test]
fn the_list_is_narrowed_by_level_title_and_number() {
    let puzzles = [(Level::Hard, "Monday"), (Level::Medium, "Sunday"), (Level::Hard, "星期五")];
    let entries = puzzles.map(|(level, title)| Entry {
        title: Some(title.to_owned()),
        ..Puzzle::classic(of_level(Size::NINE, level, 1)).into()
    });
    let mut player = Player::new();
    player.ask(LeaveInput::Play("week".into(), Opened::Collection(entries.into(), Vec::new())));
    let searches: [(_, _, &[usize]); 8] = [
        (None, "", &[0, 1, 2]),
        (Some(Level::Hard), "", &[0, 2]),
        (None, " DAY ", &[0, 1]),
        (Some(Level::Hard), "day", &[0]),
        (None, "五", &[2]),
        (None, "2", &[1, 2]),
        (None, "#3", &[2]),
        (None, "4", &[]),
    ];
    for (level, words, places) in searches {
        assert_eq!(list(&player).find(level, words), places, "{level:?} {words:?}");
    }
}

#[test]
fn a_hundred_thousand_puzzles_are_read_in_the_background_and_rated_from_those_in_sight() {
    let mut player = Player::new();
    player.open("many.txt", format!("{OTHER}\n").repeat(100_000));
    player.think(1);
    assert!(matches!(player.session.prompt(), Some(Prompt::Waiting(WaitKind::Checking, _))));
    player.work.take().into_iter().for_each(in_a_worker);
    player.skip(Duration::ZERO);
    assert_eq!(list(&player).entries().len(), 100_000);

    list(&player).look_at(&[99_998, 99_999]);
    for _ in 0..3 {
        player.work.take().into_iter().for_each(in_a_worker);
        player.skip(Duration::ZERO);
    }
    assert!(list(&player).grade(99_999).is_some() && list(&player).grade(50_000).is_none());
    player.ask(Input::CloseCollection);
    assert!(player.session.collection().unwrap().graded() < 100_000, "closing stops the rating");
}

#[test]
fn after_a_win_the_list_comes_back_as_it_was() {
    let mut player = with_list(&[PUZZLE, OTHER]);
    player.finish_work();
    player.ask(LeaveInput::Choose(1));
    assert!(player.session.open_collection().is_none() && player.session.plays_from_collection());
    assert_eq!((player.digits().as_str(), player.session.game().title()), (OTHER, Some("week #2")));
    player.win();
    player.send(Input::ShowCollection);
    assert_eq!(player.session.prompt(), None);
    assert_eq!((list(&player).last_chosen(), list(&player).graded()), (Some(1), 2));
}

#[test]
fn a_refused_puzzle_leaves_the_list_open() {
    let mut player = with_list(&["11..............", OTHER]);
    player.ask(LeaveInput::Choose(0));
    assert!(matches!(player.notice(), Notice::Improper(_, Cause::NoSolution, _)));
    assert_eq!((list(&player).entries().len(), player.digits().as_str()), (2, PUZZLE));
}

#[test]
fn another_file_puts_the_list_away() {
    let mut player = with_list(&[PUZZLE, PUZZLE]);
    player.open("dropped.txt", OTHER);
    player.finish_work();
    assert!(player.session.open_collection().is_none() && !player.session.plays_from_collection());
}

#[test]
fn a_long_file_name_leaves_the_number_in_the_header() {
    let mut player = Player::new();
    player.open("the hardest puzzles of the year.txt", [PUZZLE, OTHER].join("\n"));
    player.ask(LeaveInput::Choose(1));
    assert!(player.session.title().starts_with("the hardest pu… #2 · "));
}

#[test]
fn the_list_outlasts_the_program_and_its_file() {
    let player = with_list(&[PUZZLE, OTHER]);
    std::fs::remove_file(player.disk.outside("week.txt")).unwrap();
    let mut player = player.restart();
    assert_eq!(list(&player).entries().len(), 2, "it was on show");
    player.ask(LeaveInput::Choose(1));
    let mut player = player.restart();
    assert!(player.session.collection().is_none(), "it is read only when it is wanted");
    assert_eq!(player.session.collection_name(), Some("week.txt"));
    assert!(player.session.plays_from_collection());
    player.win();
    player.ask(Input::ShowCollection);
    assert_eq!((player.session.prompt(), list(&player).last_chosen()), (None, Some(1)));
}

#[test]
fn a_stored_list_that_is_damaged_is_told_of_once() {
    let disk = with_list(&[PUZZLE, OTHER]).disk.clone();
    std::fs::write(disk.path_of("collection.txt"), "nothing").unwrap();
    let mut player = Player::on(&disk);
    assert_eq!(player.notice(), Notice::CannotOpen("week.txt".into(), Cause::NoPuzzle));
    assert_eq!(player.restart().session.prompt(), None);
}
