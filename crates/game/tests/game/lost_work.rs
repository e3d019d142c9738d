//! Work that ends with no result, as when a browser cannot start a worker.

use std::time::Duration;

use ninefold_game::{Input, LeaveInput, Notice, Prompt, SceneInput, StudyInput, Technique};
use ninefold_grid::Size;

use crate::support::{PUZZLE, Player, in_a_worker};

fn lose_work(player: &mut Player) {
    assert!(!player.work.take().is_empty(), "no work was started");
    player.skip(Duration::ZERO);
}

#[track_caller]
fn try_again(player: &mut Player) {
    let words = player.session.words();
    assert_eq!(player.hears(), words.work_lost());
    assert_eq!(player.talk().choices[0].0, "Try again");
    assert!(!player.session.is_waiting());
    player.agree();
    assert_ne!(player.hears(), words.work_lost());
}

#[test]
fn a_review_says_so_and_tries_again() {
    let mut player = Player::new();
    player.win();
    player.send(StudyInput::Review(None));
    lose_work(&mut player);
    try_again(&mut player);
    assert!(player.hears().starts_with("12 entries"));
}

#[test]
fn a_lesson_says_so_and_tries_again() {
    for (input, takes_digits) in [
        (StudyInput::Learn(Technique::XWing), false),
        (StudyInput::Practise(Technique::XWing), true),
    ] {
        let mut player = Player::new();
        player.send(input);
        lose_work(&mut player);
        try_again(&mut player);
        assert!(player.session.board().givens().filled().count() > 16);
        assert_eq!(player.session.takes_digits(), takes_digits);
    }
}

#[test]
fn an_answer_in_practice_is_judged_again() {
    let mut player = Player::new();
    player.ask(StudyInput::Practise(Technique::FullHouse));
    let (cell, digit) = player.session.board().givens().filled().next().unwrap();
    player.enter(ninefold_game::Candidate::new(cell, digit));
    lose_work(&mut player);
    try_again(&mut player);
    assert!(player.hears().starts_with("That cell has no such candidate."));
}

#[test]
fn a_hint_says_so_and_is_counted_once() {
    let mut player = Player::new();
    player.send(SceneInput::Hint);
    lose_work(&mut player);
    try_again(&mut player);
    assert_eq!(player.talk().title, "Hidden Single");
    assert_eq!(player.session.game().particulars().hints, 1);
}

#[test]
fn a_rewind_says_that_the_solution_was_not_found() {
    let mut player = Player::new();
    player.write(1, 1, 1);
    let disk = player.disk.clone();
    drop(player);
    let mut player = Player::just_started(&disk);
    lose_work(&mut player);
    player.ask(SceneInput::Rewind);
    try_again(&mut player);
    assert_eq!(player.digits(), PUZZLE);
}

#[test]
fn the_editor_says_so_at_the_count_and_at_the_diagnosis() {
    for steps_done in 0..2 {
        let mut player = Player::editing(Size::FOUR);
        player.send(LeaveInput::Paste(PUZZLE.to_owned()));
        for _ in 0..steps_done {
            player.work.take().into_iter().for_each(in_a_worker);
            player.skip(Duration::ZERO);
        }
        lose_work(&mut player);
        try_again(&mut player);
        assert_eq!(player.talk().title, "One solution");
    }
}

#[test]
fn no_solver_is_blamed_for_it_and_the_request_can_be_made_again() {
    let mut player = Player::new();
    player.choose(|settings| settings.size = Size::SIX);
    player.send(LeaveInput::NewGame);
    lose_work(&mut player);
    assert_eq!(player.session.prompt(), Some(Prompt::Notice(Notice::WorkLost)));
    player.ask(Input::Confirm);
    assert_eq!((player.session.prompt(), player.digits().len()), (None, 36));
}
