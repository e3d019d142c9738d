//! Deleting a game, and bringing it back.

use ninefold_game::{Cause, Input, LeaveInput, Notice, Storage};

use crate::support::{PUZZLE, Player};

fn with_a_game_put_away() -> (Player, String) {
    let mut player = Player::new();
    player.make_a_move(2);
    player.new_game();
    let name = player.unfinished()[0].name.clone();
    (player, name)
}

#[test]
fn a_deleted_game_is_gone_for_good_unless_it_is_brought_back_whole() {
    let (mut player, name) = with_a_game_put_away();
    let stored = player.disk.read(&name).unwrap();
    player.send(Input::Delete(name.clone()));
    assert_eq!(player.session.last_deleted().map(|game| &game.name), Some(&name));
    assert_eq!(player.unfinished(), []);
    player.send(Input::Undelete);
    let name = player.unfinished()[0].name.clone();
    assert_eq!((player.disk.read(&name).unwrap(), player.session.last_deleted()), (stored, None));
    player.send(Input::Delete(name));
    assert_eq!(player.restart().unfinished(), []);
}

#[test]
fn the_game_in_hand_gives_way_to_a_new_one_and_comes_back_with_its_last_move() {
    let mut player = Player::new();
    player.make_a_move(2);
    let name = player.unfinished()[0].name.clone();
    player.make_a_move(4);
    let digits = player.digits();
    player.send(Input::Delete(name));
    player.flush();
    assert!(
        player.session.board().givens().to_string() != PUZZLE && player.unfinished().is_empty()
    );
    player.send(Input::Undelete);
    let name = player.unfinished()[0].name.clone();
    player.send(LeaveInput::TakeUp(name));
    assert_eq!(player.digits(), digits);
}

#[test]
fn a_game_that_another_copy_is_playing_stays() {
    let (mut player, name) = with_a_game_put_away();
    let mut other = Player::on(&player.disk);
    other.send(LeaveInput::TakeUp(name.clone()));
    player.send(Input::Delete(name));
    assert_eq!(
        (player.notice(), player.unfinished().len()),
        (Notice::CannotDelete(Cause::InUse), 1)
    );
}

#[test]
fn a_deleted_win_leaves_the_times_and_the_streak() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    player.win();
    player.new_game();
    let counts = |player: &Player| {
        let history = player.session.history();
        (history.times().len(), history.streak(player.session.today()))
    };
    let name = player.session.history().finished().next().unwrap().name.clone();
    player.send(Input::Delete(name));
    assert_eq!(counts(&player), (0, 0));
    player.send(Input::Undelete);
    assert_eq!(counts(&player), (1, 1));
}
