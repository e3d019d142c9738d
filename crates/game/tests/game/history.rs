//! My games: the lists, the times, and the index behind them.

use std::time::Duration;

use ninefold_game::{
    Input, LeaveInput, Level, SceneInput, SceneKind, SolverInput, Status, Storage, StudyInput,
    Summary, Times, wording,
};
use ninefold_grid::Size;

use crate::support::{Disk, Player, SAVE_V1, TODAY, in_a_worker, seconds};

const INDEX: &str = "games-index.json";

fn win_in(player: &mut Player, time: u64) {
    player.choose(|settings| settings.size = Size::FOUR);
    player.new_game();
    player.think(time);
    player.win();
}

fn listed(player: &Player) -> Vec<Summary> {
    let history = player.session.history();
    history.unfinished().chain(history.finished()).cloned().collect()
}

fn times(player: &Player) -> (usize, Option<Duration>, Duration) {
    let &[Times { wins, best, usual, .. }] = player.session.history().times() else {
        panic!("one row")
    };
    (wins, best, usual)
}

/// With a win, an unfinished game, and an index of them.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.write(1, 1, 2);
    win_in(&mut player, 5);
    player.restart()
}

#[test]
fn games_are_listed_by_how_they_stand_with_or_without_a_restart() {
    let mut player = seasoned();
    player.new_game();
    player.send(SolverInput::ShowSolution);
    player.ask(Input::Confirm);
    let games = listed(&player);
    let outcomes: Vec<Status> = games.iter().map(|game| game.status).collect();
    assert_eq!(outcomes, [Status::UnderWay, Status::Revealed, Status::Won]);
    assert!(games.iter().all(|game| game.particulars.last_played == Some(TODAY)));
    let mut again = listed(&player.restart());
    again.retain(|game| games.contains(game));
    assert_eq!(again.len(), 3);
}

#[test]
fn the_usual_time_is_the_median_of_the_latest_nine_at_that_size_and_level() {
    let mut player = Player::new();
    for time in [1, 2, 3, 10, 20, 30, 40, 50, 60, 70, 80, 90] {
        win_in(&mut player, time);
    }
    assert_eq!(times(&player), (12, Some(seconds(1)), seconds(50)));
    player.choose(|settings| settings.level = Level::Beginner);
    win_in(&mut player, 7);
    let rows = player.session.history().times().iter().map(|row| (row.level, row.wins));
    assert!(rows.eq([(Level::Beginner, 1), (Level::Easy, 12)]));
}

#[test]
fn a_best_time_needs_a_fresh_puzzle_and_no_hint() {
    let mut player = Player::new();
    let is_praised = |player: &Player| {
        player.win_report().iter().any(|line| line == player.session.words().won_best())
    };
    win_in(&mut player, 20);
    player.send(LeaveInput::Restart);
    player.win();
    assert!(!is_praised(&player));
    player.new_game();
    player.ask(SceneInput::Hint);
    player.win();
    assert_eq!((times(&player).1, is_praised(&player)), (Some(seconds(20)), false));
    win_in(&mut player, 19);
    assert_eq!((times(&player).1, is_praised(&player)), (Some(seconds(19)), true));
}

#[test]
fn a_win_opened_from_a_file_is_shown_and_not_counted() {
    let (mut player, mut friend) = (Player::new(), Player::new());
    win_in(&mut friend, 5);
    win_in(&mut player, 20);
    for save in [player.snapshot(), friend.snapshot()] {
        player.open("boast.ninefold", &save);
        assert_eq!(player.snapshot(), save);
    }
    player.ask(StudyInput::Review(None));
    assert!(matches!(player.session.scene(), SceneKind::Review(_)));
    let once = (1, Some(seconds(20)), seconds(20));
    assert_eq!(times(&player), once);
    assert_eq!(times(&player.restart()), once);
}

#[test]
fn a_puzzle_that_was_finished_before_gives_no_best_time() {
    const PUZZLE: &str = "1...3..22..3...1";
    let mut player = Player::playing(PUZZLE);
    let early_save = player.snapshot();
    player.think(50);
    player.win();
    for (text, wins) in [(PUZZLE, 2), (&early_save, 3)] {
        // The second start reads the index that the first wrote.
        player = player.restart().restart();
        player.ask(LeaveInput::Paste(text.to_owned()));
        player.win();
        assert!(
            matches!(times(&player), (count, Some(best), _) if (count, best) == (wins, seconds(50)))
        );
    }
}

#[test]
fn a_win_made_while_the_games_are_being_read_is_not_lost() {
    let mut player = Player::new();
    player.send(Input::RefreshHistory);
    let reading = player.work.take();
    player.disk.set_fault(Some(std::io::ErrorKind::StorageFull));
    player.win();
    reading.into_iter().for_each(in_a_worker);
    player.think(1);
    assert_eq!((times(&player).0, player.session.history().is_reading()), (1, false));
}

#[test]
fn each_running_copy_sees_the_games_of_the_other() {
    let mut first = seasoned();
    let mut second = Player::on(&first.disk);
    win_in(&mut first, 3);
    win_in(&mut second, 9);
    first.flush();
    second.flush();
    for player in [&mut first, &mut second] {
        player.ask(Input::RefreshHistory);
        assert_eq!(times(player), (3, Some(seconds(3)), seconds(5)));
    }
}

#[test]
fn a_game_that_the_index_knows_is_not_read() {
    let mut player = seasoned();
    let index = String::from_utf8(player.disk.read(INDEX).unwrap()).unwrap();
    player
        .disk
        .write(INDEX, index.replace("\"percent_done\":8,", "\"percent_done\":77,").as_bytes())
        .unwrap();
    assert_eq!(player.unfinished()[0].percent_done, 77);
}

#[test]
fn a_damaged_index_is_made_again_with_no_word_and_no_loss() {
    let mut player = seasoned();
    let (games, index) =
        (listed(&player), String::from_utf8(player.disk.read(INDEX).unwrap()).unwrap());
    let changes = [
        ("\"version\":2", "\"version\":9"),
        ("\"givens\":\".", "\"givens\":\""),
        ("easy", "odd"),
        ("2026-", "x"),
    ];
    let changed = changes.map(|(from, to)| index.replace(from, to));
    for damaged in changed.iter().map(String::as_str).chain(["", &index[..index.len() / 2]]) {
        assert_ne!(damaged, index);
        player.disk.write(INDEX, damaged.as_bytes()).unwrap();
        player.ask(Input::RefreshHistory);
        assert_eq!((&listed(&player), player.session.prompt()), (&games, None), "{damaged}");
        assert_eq!(player.disk.read(INDEX).unwrap(), index.as_bytes());
    }
}

#[test]
fn a_game_that_was_replaced_damaged_or_deleted_is_listed_as_it_now_is() {
    let mut player = seasoned();
    let name = player.unfinished()[0].name.clone();
    player.disk.write(&name, SAVE_V1.as_bytes()).unwrap();
    assert_eq!(player.unfinished()[0].size(), Size::SIX);
    player.disk.write(&name, b"{").unwrap();
    assert_eq!(player.unfinished(), []);
    player.disk.remove(&name).unwrap();
    assert_eq!((player.unfinished(), listed(&player).len()), (vec![], 1));
}

#[test]
fn games_of_version_1_are_listed_after_those_with_a_day() {
    let mut player = seasoned();
    player.disk.write("games/old.ninefold", SAVE_V1.as_bytes()).unwrap();
    let [_, old] = &player.unfinished()[..] else { panic!("two games") };
    assert_eq!(wording::standing(old, player.session.words()), "4% done · 01:05 played");
    assert_eq!(player.disk.read(&old.name).unwrap(), SAVE_V1.as_bytes());
}

#[test]
fn the_start_does_not_wait_for_the_history() {
    let mut player = Player::just_started(&Disk::with("games/old.ninefold", SAVE_V1));
    assert!(!player.session.history().is_known() && player.session.takes_digits());
    player.finish_work();
    assert!(player.session.history().is_known() && listed(&player).len() == 1);
}
