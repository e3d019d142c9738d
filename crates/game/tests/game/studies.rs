//! What becomes of the game in hand while something else is on the board.

use std::fs;

use ninefold_game::{
    Command, Input, LeaveInput, SceneInput, SceneKind, ShareInput, StudyInput, Technique,
};

use crate::support::Player;

#[test]
fn the_keys_that_review_and_restart_leave_a_study_alone() {
    for study in [StudyInput::Tutorial, StudyInput::Edit(None), StudyInput::Learn(Technique::XWing)]
    {
        let mut player = Player::new();
        player.win();
        let won = player.snapshot();
        player.ask(study);
        assert!(!Command::Review.is_enabled(&player.session));
        for input in [Input::from(SceneInput::Rewind), LeaveInput::Restart.into()] {
            player.ask(input);
            assert!(!matches!(player.session.scene(), SceneKind::Play | SceneKind::Review(_)));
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
    player.ask(StudyInput::Review(Some(name)));
    let path = player.disk.outside("reviewed.ninefold");
    player.send(ShareInput::SaveAs(path.clone()));
    assert_eq!(fs::read_to_string(path).unwrap(), won);
    assert_eq!(player.session.last_copy(), None, "the game in hand has no copy");
}
