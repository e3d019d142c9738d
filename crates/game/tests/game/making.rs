use std::time::Duration;

use ninefold_game::{Input, LeaveInput, Level, Making, Notice, Prompt, WaitKind};
use ninefold_grid::Size;

use crate::support::{
    Disk, PUZZLE, Player, SAVE_V1, in_a_worker, only_solution, save_v1_rewritten,
};

/// The next puzzle has only just been begun.
fn with_none_ready() -> Player {
    let mut player = Player::new();
    player.choose(|settings| settings.level = Level::Medium);
    player
}

#[test]
fn the_first_start_needs_no_wait_and_has_a_nine_by_nine() {
    let player = Player::just_started(&Disk::new());
    assert_eq!((player.session.prompt(), player.session.is_waiting()), (None, false));
    assert_eq!(only_solution(player.session.game().board().givens()).size(), Size::NINE);
}

#[test]
fn both_ways_give_one_solution_at_every_size() {
    let mut player = Player::new();
    for size in Size::ALL {
        for making in [Making::Quickly, Making::WithSolver] {
            let before = player.digits();
            player.choose(|settings| (settings.size, settings.making) = (size, making));
            player.new_game();
            let puzzle = player.session.game().board().givens();
            assert_eq!(only_solution(puzzle).size(), size);
            assert!(puzzle.blanks().count() > size.side() && player.digits() != before);
        }
    }
}

#[test]
fn progress_is_shown_only_after_150_ms() {
    let mut player = with_none_ready();
    player.send(LeaveInput::NewGame);
    player.skip(Duration::from_millis(150));
    assert_eq!((player.session.prompt(), player.session.is_waiting()), (None, true));
    player.skip(Duration::from_millis(1));
    assert_eq!(player.session.prompt(), Some(Prompt::Waiting(WaitKind::Making, 0.0)));
    player.finish_work();
    assert_eq!((player.session.prompt(), player.digits().len()), (None, 81));
}

#[test]
fn cancelling_keeps_the_game_in_hand() {
    let mut player = with_none_ready();
    player.send(LeaveInput::NewGame);
    player.think(1);
    player.send(Input::Dismiss);
    player.finish_work();
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, PUZZLE));
}

#[test]
fn only_the_last_puzzle_asked_for_arrives() {
    let mut player = with_none_ready();
    player.send(LeaveInput::NewGame);
    let stale = player.work.take();
    player.choose(|settings| settings.size = Size::SIX);
    player.new_game();
    stale.into_iter().for_each(in_a_worker);
    player.think(1);
    assert_eq!((player.session.prompt(), player.digits().len()), (None, 36));
}

#[test]
fn a_puzzle_that_comes_after_a_save_was_opened_is_dropped() {
    let mut player = with_none_ready();
    player.send(LeaveInput::NewGame);
    player.open("game.ninefold", SAVE_V1);
    player.finish_work();
    assert_eq!((player.session.prompt(), player.snapshot()), (None, save_v1_rewritten()));
}

#[test]
fn work_that_dies_is_reported_and_not_waited_for() {
    let mut player = with_none_ready();
    player.send(LeaveInput::NewGame);
    drop(player.work.take());
    player.think(1);
    assert_eq!(player.notice(), Notice::WorkLost);
    assert_eq!((player.session.is_waiting(), player.digits().as_str()), (false, PUZZLE));
}

#[test]
fn the_next_puzzle_is_made_ahead_so_a_new_game_comes_at_once() {
    let mut player = Player::new();
    for _ in 0..3 {
        let before = player.digits();
        player.send(LeaveInput::NewGame);
        assert!(!player.session.is_waiting() && player.digits() != before);
        player.finish_work();
    }
}

#[test]
fn a_puzzle_made_ahead_for_other_choices_is_never_played() {
    let mut player = Player::new();
    player.choose(|settings| settings.size = Size::SIX);
    player.send(LeaveInput::NewGame);
    assert_eq!(player.digits(), PUZZLE);
    player.finish_work();
    assert_eq!(player.digits().len(), 36);
}

#[test]
fn a_failure_ahead_is_told_only_to_one_who_wants_the_puzzle() {
    let mut player = with_none_ready();
    drop(player.work.take());
    player.think(3);
    assert_eq!((player.session.prompt(), player.work.is_empty()), (None, true));
    player.send(LeaveInput::NewGame);
    assert_eq!(player.notice(), Notice::WorkLost);
}
