//! Two running copies never write over each other's moves, whatever becomes of the locks.

use std::fs;
use std::sync::Arc;

use ninefold_game::Storage;

use crate::support::{Disk, Player};

fn begun() -> Player {
    let mut player = Player::on(&Disk::new());
    player.make_a_move(1);
    player.flush();
    player
}

/// The digits of every stored game that has a move.
fn stored(disk: &Arc<Disk>) -> Vec<String> {
    let read = |name: String| {
        ninefold_game::save::decode(&disk.read(&name).expect("listed")).expect("whole")
    };
    let games = disk.list("games").into_iter().map(read).filter(ninefold_game::Game::can_undo);
    let mut digits: Vec<String> = games.map(|game| game.board().digits().to_string()).collect();
    digits.sort();
    digits
}

#[track_caller]
fn assert_both_keep_their_moves(mut first: Player, mut second: Player, is_second_done_first: bool) {
    let disk = first.disk.clone();
    (2..6).for_each(|digit| second.make_a_move(digit));
    second.flush();
    let mut expected = vec![second.digits()];
    let second = Some(second).filter(|_| !is_second_done_first);
    first.make_a_move(9);
    expected.push(first.digits());
    drop((first, second));
    expected.sort();
    assert_eq!(stored(&disk), expected);
}

#[test]
fn the_lock_is_taken_again_once_the_data_folder_has_been_deleted() {
    let mut first = begun();
    fs::remove_dir_all(first.disk.path_of("")).unwrap();
    first.make_a_move(2);
    first.flush();
    let second = Player::on(&first.disk);
    assert!(!second.session.game().can_undo(), "it has resumed the other's game");
    assert_both_keep_their_moves(first, second, false);
}

#[test]
fn a_game_that_another_copy_took_while_its_lock_was_gone_moves_to_a_new_file() {
    for is_second_done_first in [false, true] {
        let first = begun();
        fs::remove_dir_all(first.disk.path_of("locks")).unwrap();
        let second = Player::on(&first.disk);
        assert_eq!(second.digits(), first.digits());
        assert_both_keep_their_moves(first, second, is_second_done_first);
    }
}

#[test]
fn a_lock_that_could_not_be_made_does_not_count_as_held() {
    for is_mended in [false, true] {
        let disk = begun().disk.clone();
        fs::remove_dir_all(disk.path_of("locks")).unwrap();
        fs::write(disk.path_of("locks"), "a file in the way").unwrap();
        let first = Player::on(&disk);
        if is_mended {
            fs::remove_file(disk.path_of("locks")).unwrap();
        }
        assert_both_keep_their_moves(first, Player::on(&disk), false);
    }
}

#[test]
fn a_copy_whose_lock_is_gone_leaves_the_next_ones_in_place() {
    let first = begun();
    let disk = first.disk.clone();
    fs::remove_dir_all(disk.path_of("locks")).unwrap();
    let second = Player::on(&disk);
    let name = disk.list("games").remove(0);
    drop(first);
    assert!(disk.claim(&name).is_none());
    drop(second);
    assert!(disk.claim(&name).is_some());
}
