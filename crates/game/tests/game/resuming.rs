//! Choosing a puzzle that the player has begun already.

use ninefold_game::{Input, LeaveInput, Prompt, page_link};

use crate::support::{PUZZLE, Player};

const OTHER: &str = "1...3..22..3...1";
const BEGUN: &str = "2.....2443......";

fn link() -> Input {
    LeaveInput::OpenLink(page_link::to(
        &PUZZLE.parse().expect("a puzzle"),
        "https://games.example/",
    ))
    .into()
}

fn having_left_a_game() -> Player {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.new_game();
    player
}

#[track_caller]
fn answer(player: &mut Player, label: &str) {
    let message = player.session.prompt().expect("a question").message(&player.session);
    assert_eq!(message.title, "You have begun this puzzle");
    let (_, input) = message.answers.into_iter().find(|it| it.0 == label).expect("that answer");
    player.ask(input);
    assert_eq!(player.session.prompt(), None);
}

#[test]
fn however_it_is_chosen_the_player_may_resume_or_start_afresh() {
    let ways: [fn(&mut Player); 5] = [
        |player| player.send(link()),
        |player| player.send(LeaveInput::Paste(PUZZLE.to_owned())),
        |player| drop(player.open("again.txt", PUZZLE)),
        |player| {
            player.open("list.txt", [OTHER, PUZZLE].join("\n"));
            player.send(LeaveInput::Choose(1));
        },
        |player| {
            player.edit(&PUZZLE.parse().unwrap());
            player.send(LeaveInput::PlayEdited);
        },
    ];
    for way in ways {
        for (label, digits) in [("Resume", BEGUN), ("Start again", PUZZLE)] {
            let mut player = having_left_a_game();
            way(&mut player);
            player.settle();
            answer(&mut player, label);
            assert_eq!(player.digits(), digits);
            assert!(player.session.game().is_running());
            assert_eq!(player.unfinished().iter().filter(|it| it.percent_done > 0).count(), 1);
        }
    }
}

#[test]
fn escape_leaves_everything_as_it_was() {
    let mut player = having_left_a_game();
    let game = player.snapshot();
    player.ask(link());
    player.ask(Input::Dismiss);
    assert_eq!((player.session.prompt(), player.snapshot()), (None, game));
}

#[test]
fn a_link_that_comes_before_the_stored_games_are_read_waits_for_them() {
    let disk = having_left_a_game().disk.clone();
    let mut player = Player::just_started(&disk);
    let reading = player.work.take();
    player.ask(link());
    assert_eq!(player.digits().len(), 81);
    reading.into_iter().for_each(ninefold_game::QueuedTask::run);
    player.think(1);
    answer(&mut player, "Resume");
    assert_eq!(player.digits(), BEGUN);
}

#[test]
fn a_save_of_the_stored_game_makes_no_second_copy() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    let save = player.snapshot();
    for _ in 0..2 {
        player.new_game();
        player.open("mine.ninefold", &save);
        assert_eq!((player.session.prompt(), player.digits().as_str()), (None, BEGUN));
    }
    assert_eq!(player.unfinished().len(), 1);
}

#[test]
fn a_save_that_was_played_further_elsewhere_takes_the_stored_games_place() {
    let (mut player, mut elsewhere) = (Player::new(), Player::playing(OTHER));
    player.write(1, 1, 2);
    elsewhere.open("there.ninefold", player.snapshot());
    elsewhere.write(1, 2, 4);
    player.open("back.ninefold", elsewhere.snapshot());
    let mut player = player.restart();
    assert_eq!((player.digits(), player.unfinished().len()), (elsewhere.digits(), 1));
}

#[test]
fn an_older_save_is_offered_beside_the_stored_game() {
    for (label, digits, games) in
        [("Resume mine", "24....2443......", 1), ("Play the opened one", BEGUN, 2)]
    {
        let mut player = Player::new();
        player.write(1, 1, 2);
        let save = player.snapshot();
        player.write(1, 2, 4);
        player.open("older.ninefold", save);
        assert!(matches!(player.session.prompt(), Some(Prompt::Resume(_, Some(_)))));
        answer(&mut player, label);
        assert_eq!((player.digits().as_str(), player.unfinished().len()), (digits, games));
    }
}

#[test]
fn a_puzzle_that_the_player_has_no_file_of_is_listed_before_its_first_move() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.ask(link()),
        |player| player.ask(LeaveInput::Paste(PUZZLE.to_owned())),
        |player| {
            player.edit(&PUZZLE.parse().unwrap());
            player.ask(LeaveInput::PlayEdited);
        },
    ];
    for way in ways {
        let mut player = Player::playing(OTHER);
        for _ in 0..2 {
            way(&mut player);
            player.new_game();
        }
        let mut player = player.restart();
        let [listed] = &player.unfinished()[..] else { panic!("it should be listed once") };
        player.send(Input::chosen(listed));
        assert_eq!(player.digits(), PUZZLE);
    }
}
