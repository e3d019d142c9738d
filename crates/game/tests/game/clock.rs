use std::time::Duration;

use ninefold_game::{
    Input, LeaveInput, Phase, Prompt, SceneInput, SolverInput, StudyInput, TimeLimit,
};
use ninefold_grid::Size;

use crate::support::{PUZZLE, Player, seconds};

fn with_two_minutes() -> Player {
    let mut player = Player::new();
    player.choose(|settings| (settings.size, settings.time_limit) = (Size::FOUR, TimeLimit::Hard));
    player.new_game();
    player
}

fn time_left(player: &Player) -> Option<Duration> {
    player.session.game().time_left(player.session.now())
}

#[test]
fn an_untimed_game_counts_up_and_a_timed_one_down() {
    let (mut untimed, mut timed) = (Player::new(), with_two_minutes());
    untimed.think(20);
    timed.think(20);
    assert_eq!((untimed.elapsed(), time_left(&untimed)), (seconds(20), None));
    assert_eq!(time_left(&timed), Some(seconds(100)));
}

#[test]
fn a_paused_game_loses_no_time_and_takes_no_moves() {
    let mut player = Player::new();
    player.select(1, 1);
    player.think(3);
    player.send(SceneInput::Pause);
    player.write(1, 1, 2);
    player.think(60);
    player.send(SceneInput::Resume);
    player.think(2);
    assert_eq!((player.elapsed(), player.digits().as_str()), (seconds(5), PUZZLE));
}

#[test]
fn a_machine_that_sleeps_pauses_the_game_where_it_was() {
    let mut player = with_two_minutes();
    player.think(10);
    player.skip(Duration::from_hours(8));
    assert_eq!(player.session.game().phase(), Phase::Paused);
    assert_eq!(time_left(&player), Some(seconds(110)));
    player.assert_saves_by_itself();
}

#[test]
fn a_slow_frame_is_not_a_sleep() {
    let mut player = Player::new();
    player.skip(seconds(4));
    assert_eq!((player.session.game().phase(), player.elapsed()), (Phase::Playing, seconds(4)));
}

#[test]
fn limits_are_30_20_and_10_minutes_at_nine_and_grow_with_the_board() {
    let limits = [TimeLimit::Easy, TimeLimit::Medium, TimeLimit::Hard];
    let at_nine = limits.map(|limit| limit.duration(Size::NINE));
    assert_eq!(at_nine, [30, 20, 10].map(|minutes| Some(Duration::from_mins(minutes))));
    for limit in limits {
        assert!(Size::ALL.map(|size| limit.duration(size)).is_sorted_by(|one, next| one < next));
    }
}

#[test]
fn time_up_stops_the_game_even_across_a_restart() {
    let mut player = with_two_minutes();
    player.think(119);
    assert_eq!(player.session.prompt(), None);
    player.skip(seconds(3));
    let digits = player.digits();
    player.make_a_move(1);
    player.send(Input::Dismiss);
    player.send(SceneInput::Resume);
    assert_eq!(player.session.prompt(), Some(Prompt::TimeUp));
    let player = player.restart();
    assert_eq!(player.session.prompt(), Some(Prompt::TimeUp));
    assert_eq!((player.digits(), player.elapsed()), (digits, seconds(120)));
}

#[test]
fn going_on_untimed_counts_up_from_the_limit() {
    let mut player = with_two_minutes();
    player.send(SceneInput::GoOnUntimed);
    player.think(130);
    player.send(SceneInput::GoOnUntimed);
    player.think(5);
    assert_eq!((player.elapsed(), time_left(&player)), (seconds(125), None));
    player.win();
    assert_eq!(player.session.prompt(), Some(Prompt::Won));
}

#[test]
fn a_new_game_after_time_up_has_all_its_time() {
    let mut player = with_two_minutes();
    player.think(130);
    player.new_game();
    assert_eq!((player.session.prompt(), time_left(&player)), (None, Some(seconds(120))));
}

#[test]
fn a_restart_brings_back_the_limit_that_the_player_went_on_without() {
    let mut player = with_two_minutes();
    player.think(130);
    player.send(SceneInput::GoOnUntimed);
    let mut player = player.restart();
    assert_eq!(time_left(&player), None);
    player.send(LeaveInput::Restart);
    assert_eq!(time_left(&player), Some(seconds(120)));
}

#[test]
fn a_game_comes_back_paused_only_if_it_was_paused() {
    for (inputs, is_paused) in [
        (&[Input::from(SceneInput::Pause)][..], true),
        (&[Input::from(SceneInput::Pause), StudyInput::Tutorial.into()], true),
        (&[SceneInput::Pause.into(), SceneInput::Resume.into()], false),
        (&[Input::from(StudyInput::Tutorial)], false),
        (&[Input::from(SolverInput::ShowSolution)], false),
    ] {
        let mut player = with_two_minutes();
        inputs.iter().for_each(|input| player.send(input.clone()));
        let mut player = player.restart();
        player.think(4);
        assert_eq!(player.session.is_board_hidden(), is_paused, "{inputs:?}");
        assert_eq!(player.elapsed(), seconds(if is_paused { 0 } else { 4 }), "{inputs:?}");
    }
}

#[test]
fn the_clock_stands_while_anything_covers_the_board() {
    type Step = fn(&mut Player);
    let covers: [(Step, Step); 5] = [
        (|it| it.session.set_dialog_open(true), |it| it.session.set_dialog_open(false)),
        (|it| it.send(SolverInput::ShowSolution), |it| it.send(Input::Dismiss)),
        (|it| it.send(LeaveInput::Paste("nothing".to_owned())), |it| it.send(Input::Dismiss)),
        (|it| it.ask(SolverInput::Compare), |it| it.send(SolverInput::StopComparing)),
        (
            |it| it.ask(LeaveInput::Paste([PUZZLE; 2].join("\n"))),
            |it| it.send(Input::CloseCollection),
        ),
    ];
    for (open, close) in covers {
        let mut player = with_two_minutes();
        player.think(10);
        open(&mut player);
        player.think(200);
        player.skip(seconds(60));
        close(&mut player);
        player.think(5);
        assert_eq!(time_left(&player), Some(seconds(105)));
    }
}
