//! Finding a mistake, going back to before it, and starting again.

use ninefold_game::{Advice, Command, Input, LeaveInput, Prompt, SceneInput, TimeLimit};
use ninefold_grid::Size;

use crate::support::{PUZZLE, Player, seconds};

#[test]
fn a_mistake_that_clashes_with_nothing_is_marked_only_on_request() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.write(1, 3, 1);
    assert!(player.session.mistakes().is_empty());
    player.choose(|settings| settings.check_against_solution = true);
    assert_eq!(player.session.mistakes(), player.cell(1, 3).into());
    assert_eq!(player.session.advice(), Advice::Mistake);
}

#[test]
fn a_dead_end_is_told_so_that_the_puzzle_is_not_blamed() {
    let mut player = Player::new();
    player.write(1, 1, 1);
    let advice = player.session.advice();
    assert_eq!(advice, Advice::DeadEnd);
    assert_eq!(advice.remedy(), Some(Command::Rewind));
}

#[test]
fn rewind_goes_back_to_just_before_the_first_mistake_and_can_be_redone() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.note(1, 2, 4);
    let sound = player.session.board().clone();
    player.write(1, 3, 1);
    player.write(2, 1, 3);
    player.write(4, 4, 1);
    let astray = player.session.board().clone();
    player.send(SceneInput::Rewind);
    assert_eq!(player.session.board(), &sound);
    assert_eq!(player.hears(), player.session.words().remark_rewound(3));
    assert_eq!(player.session.pen().cursor, Some(player.cell(1, 3)));
    (0..3).for_each(|_| player.send(SceneInput::Redo));
    assert_eq!((player.session.board(), player.session.talk()), (&astray, None));
}

#[test]
fn rewind_spares_the_work_done_since_a_mistake_that_was_mended() {
    let mut player = Player::new();
    player.write(1, 1, 1);
    player.write(2, 1, 3);
    player.write(1, 1, 2);
    player.send(SceneInput::Rewind);
    assert_eq!(player.digits(), "2...3.2443......");
    assert_eq!(player.hears(), player.session.words().remark_no_mistake());
    assert!(!player.session.game().particulars().is_unaided(), "even that is help");
}

#[test]
fn restart_asks_first_and_gives_the_givens_and_all_the_time_again() {
    let mut player = Player::new();
    player.choose(|settings| (settings.size, settings.time_limit) = (Size::FOUR, TimeLimit::Hard));
    player.new_game();
    let fresh = player.session.game().clone();
    player.send(SceneInput::FillNotes);
    player.think(9);
    player.send(LeaveInput::Restart);
    assert_eq!(player.session.prompt(), Some(Prompt::Restart));
    player.send(Input::Dismiss);
    assert_ne!(player.session.board(), fresh.board());
    player.send(LeaveInput::Restart);
    player.send(Input::Confirm);
    let game = player.session.game();
    assert_eq!(
        (game.board(), game.limit(), player.elapsed()),
        (fresh.board(), fresh.limit(), seconds(0))
    );
    assert_eq!(game.particulars().difficulty, fresh.particulars().difficulty);
    assert_eq!((game.particulars().is_repeat, game.particulars().last_played), (true, None));
}

#[test]
fn a_finished_puzzle_is_played_again_with_no_question() {
    let mut player = Player::new();
    player.win();
    player.send(LeaveInput::Restart);
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, PUZZLE));
    assert_eq!(player.session.history().wins().count(), 1);
}
