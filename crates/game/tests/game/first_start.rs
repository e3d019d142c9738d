//! The question of a first start, and the way from the rules to a 9×9.

use ninefold_game::{
    Candidate, Experience, Input, LeaveInput, Level, Prompt, SceneInput, SceneKind,
};
use ninefold_grid::Size;
use ninefold_text::Language;

use crate::support::{Disk, Player, only_solution, seconds};

fn greeted(mut player: Player) -> Player {
    player.session.greet();
    player
}

fn newcomer() -> Player {
    let player = greeted(Player::on(&Disk::new()));
    assert!(player.session.is_greeting());
    player
}

fn on_the_board(player: &Player) -> (usize, Level) {
    let game = player.session.game();
    (game.board().size().side(), game.particulars().difficulty.expect("a level").level)
}

#[test]
fn the_clock_waits_and_any_move_both_counts_and_dismisses_the_question() {
    let mut player = newcomer();
    player.think(9);
    assert_eq!(player.elapsed(), seconds(0));
    let blank = player.digits();
    player.make_a_move(1);
    player.think(2);
    assert!(!player.session.is_greeting() && player.digits() != blank);
    assert_eq!(player.elapsed(), seconds(2));
    assert!(!greeted(player.restart()).session.is_greeting());
}

#[test]
fn a_change_of_language_or_a_hidden_window_leaves_it_standing() {
    let mut player = newcomer();
    player.choose(|settings| settings.language = Some(Language::Chinese));
    player.send(SceneInput::Pause);
    assert!(player.session.is_greeting() && !player.session.is_board_hidden());
    assert!(greeted(player.restart()).session.is_greeting());
}

#[test]
fn whoever_has_played_gets_a_puzzle_to_suit_and_is_not_asked_again() {
    for (answer, level) in [(Experience::Some, Level::Easy), (Experience::Much, Level::Hard)] {
        let mut player = newcomer();
        player.ask(Input::Answer(answer));
        assert_eq!(on_the_board(&player), (9, level));
        assert!(!greeted(player.restart()).session.is_greeting());
    }
}

#[test]
fn whoever_comes_with_a_puzzle_is_not_asked() {
    let mut player = Player::on(&Disk::new());
    player.send(LeaveInput::OpenLink("1...3..22..3...1".to_owned()));
    assert!(!greeted(player).session.is_greeting());
}

/// Wins, and gives what is suggested then.
fn win(player: &mut Player) -> Input {
    player.win();
    let message = Prompt::Won.message(&player.session);
    message.answers.last().expect("an answer").1.clone()
}

#[test]
fn the_tutorial_leads_on_to_a_4_a_6_and_a_beginners_9() {
    let mut player = newcomer();
    player.ask(Input::Answer(Experience::None));
    assert!(matches!(player.session.scene(), SceneKind::Tutorial));
    for (cell, digit) in only_solution(player.session.board().givens()).filled() {
        player.enter(Candidate::new(cell, digit));
        assert!(!player.hears().contains("technique"), "{}", player.hears());
    }
    player.agree();
    for side in [4, 6] {
        assert_eq!(on_the_board(&player), (side, Level::Beginner));
        let next = win(&mut player);
        player.ask(next);
    }
    assert_eq!(on_the_board(&player), (9, Level::Beginner));
    assert_eq!(win(&mut player), LeaveInput::NewGame.into());
}

#[test]
fn a_larger_board_is_not_pressed_on_a_player_who_has_won_there() {
    let mut player = Player::new();
    for size in [Size::SIX, Size::FOUR] {
        player.ask(LeaveInput::Beginner(size));
        assert_eq!(win(&mut player) == LeaveInput::NewGame.into(), size == Size::FOUR);
    }
}
