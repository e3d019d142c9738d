//! What becomes of the game in hand while something else is on the board.

use std::fs;

use ninefold_game::{Input, Scene, Technique};

use crate::support::Player;

#[test]
fn the_keys_that_review_and_restart_leave_a_study_alone() {
    for study in [Input::Tutorial, Input::Edit(None), Input::Learn(Technique::XWing)] {
        let mut player = Player::new();
        player.win();
        let won = player.snapshot();
        player.ask(study);
        for input in [Input::LookBack, Input::Restart] {
            player.ask(input);
            assert!(!matches!(player.session.scene(), Scene::Play | Scene::Review(_)));
            assert_eq!(player.snapshot(), won);
        }
    }
}

#[test]
fn save_writes_the_game_under_review() {
    let mut player = Player::new();
    player.win();
    let won = player.snapshot();
    player.new_game();
    let name = player.session.history().finished().next().unwrap().name.clone();
    player.ask(Input::Review(Some(name)));
    let path = player.disk.outside("reviewed.ninefold");
    player.send(Input::SaveAs(path.clone()));
    assert_eq!(fs::read_to_string(path).unwrap(), won);
    assert_eq!(player.session.last_copy(), None, "the game in hand has no copy");
}
