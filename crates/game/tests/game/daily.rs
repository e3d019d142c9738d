//! The daily puzzle and its streak.

use ninefold_game::{Input, LeaveInput, Level, Prompt, SceneKind, SolverInput, Status, StudyInput};
use ninefold_generate::daily;
use ninefold_grid::Size;

use crate::support::{Player, TODAY};

fn streak(player: &Player) -> usize {
    player.session.history().streak(player.session.today())
}

fn sleep_on_it(player: &Player) {
    player.today.replace_with(|day| day.tomorrow().expect("a day"));
}

fn win_the_daily(player: &mut Player) {
    player.ask(LeaveInput::Daily);
    player.win();
    assert_eq!(player.session.prompt(), Some(Prompt::Won));
}

#[test]
fn it_comes_from_the_date_and_the_level_whatever_the_size() {
    let mut player = Player::new();
    for level in Level::Master.and_easier() {
        player.choose(|settings| (settings.level, settings.size) = (level, Size::SIX));
        player.send(LeaveInput::Daily);
        assert_eq!(player.digits(), daily(TODAY, level).unwrap().0.to_string());
        assert_eq!(player.session.game().particulars().daily, Some(TODAY));
    }
}

#[test]
fn it_has_the_level_on_show_when_the_size_cannot_give_the_chosen_one() {
    let mut player = Player::new();
    player.choose(|settings| (settings.level, settings.size) = (Level::Master, Size::FOUR));
    player.send(LeaveInput::Daily);
    assert_eq!(player.digits(), daily(TODAY, Level::Easy).unwrap().0.to_string());
}

#[test]
fn a_friends_win_neither_keeps_the_streak_nor_stands_for_the_days_puzzle() {
    let (mut player, mut friend) = (Player::new(), Player::new());
    win_the_daily(&mut friend);
    player.open("boast.ninefold", friend.snapshot());
    player.ask(LeaveInput::Daily);
    assert_eq!(streak(&player), 0);
    assert!(player.session.takes_digits());
}

#[test]
fn once_begun_it_comes_back_as_it_was_left() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    player.make_a_move(1);
    let begun = player.snapshot();
    player.send(StudyInput::Tutorial);
    player.choose(|settings| settings.size = Size::SIX);
    player.send(LeaveInput::NewGame);
    player.ask(LeaveInput::Daily);
    assert!(matches!(player.session.scene(), SceneKind::Play) && player.session.takes_digits());
    assert_eq!(player.snapshot(), begun);
    player.new_game();
    let mut player = player.restart();
    player.ask(LeaveInput::Daily);
    assert_eq!(player.snapshot(), begun);
}

#[test]
fn asked_for_before_the_stored_games_are_read_it_is_still_not_begun_twice() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    player.make_a_move(1);
    let (begun, disk) = (player.snapshot(), player.disk.clone());
    player.new_game();
    drop(player);
    let mut player = Player::just_started(&disk);
    player.ask(LeaveInput::Daily);
    assert_eq!(player.snapshot(), begun);
}

#[test]
fn the_streak_grows_by_the_day_across_a_month_and_ends_with_a_day_missed() {
    let mut player = Player::new();
    for days in 1..=3 {
        assert_eq!(streak(&player), days - 1, "today's may still be to come");
        win_the_daily(&mut player);
        assert!(player.win_report().contains(&player.session.words().won_streak(days)));
        player = player.restart();
        assert_eq!(streak(&player), days);
        sleep_on_it(&player);
    }
    sleep_on_it(&player);
    assert_eq!(streak(&player), 0);
    win_the_daily(&mut player);
    assert_eq!(streak(&player), 1);
}

#[test]
fn only_a_daily_puzzle_that_is_won_counts_and_a_day_counts_once() {
    let mut player = Player::new();
    player.win();
    player.ask(LeaveInput::Daily);
    player.send(SolverInput::ShowSolution);
    player.ask(Input::Confirm);
    assert_eq!(streak(&player), 0);
    for level in [Level::Beginner, Level::Medium] {
        player.choose(|settings| settings.level = level);
        win_the_daily(&mut player);
        assert_eq!(streak(&player), 1);
    }
}

#[test]
fn a_puzzle_finished_after_midnight_counts_for_its_own_day() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    sleep_on_it(&player);
    player.win();
    win_the_daily(&mut player);
    assert_eq!(streak(&player), 2);
}

#[test]
fn a_win_after_the_solution_was_shown_counts_for_nothing() {
    let ways_back: [fn(&mut Player); 3] = [
        |player| player.send(LeaveInput::Restart),
        |player| {
            player.send(LeaveInput::Restart);
            player.send(LeaveInput::Restart);
        },
        |player| {
            let attempt = player.unfinished().remove(0);
            player.send(Input::chosen(&attempt));
        },
    ];
    for way_back in ways_back {
        let mut player = Player::new();
        player.ask(LeaveInput::Daily);
        player.note(1, 1, 1);
        player.make_a_move(1);
        player.send(LeaveInput::Restart);
        player.ask(Input::Confirm);
        player.send(SolverInput::ShowSolution);
        player.ask(Input::Confirm);
        way_back(&mut player);
        player.win();
        let report = player.win_report();
        assert_eq!(report[1..], [player.session.words().won_not_counted()]);
        let player = player.restart();
        assert_eq!((streak(&player), player.session.history().wins().count()), (0, 0));
    }
}

#[test]
fn a_friends_win_that_is_restarted_and_copied_in_does_not_keep_the_streak() {
    let (mut player, mut friend) = (Player::new(), Player::new());
    win_the_daily(&mut friend);
    player.open("boast.ninefold", friend.snapshot());
    player.send(LeaveInput::Restart);
    player.win();
    assert_eq!(streak(&player), 0);
}

#[test]
fn a_restart_alone_or_a_later_look_at_the_solution_does_not_cost_the_day() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    player.send(LeaveInput::Restart);
    player.win();
    player.send(LeaveInput::Restart);
    player.send(SolverInput::ShowSolution);
    player.ask(Input::Confirm);
    assert_eq!(streak(&player.restart()), 1);
}

#[test]
fn a_past_days_puzzle_is_marked_in_the_calendar_but_mends_no_streak() {
    let (mut player, yesterday) = (Player::new(), TODAY.yesterday().unwrap());
    player.ask(LeaveInput::DailyOf(yesterday));
    assert_eq!(player.digits(), daily(yesterday, Level::Easy).unwrap().0.to_string());
    player.win();
    player.ask(LeaveInput::Daily);
    player.make_a_move(1);
    let mut player = player.restart();
    let calendar = [(yesterday, Status::Won), (TODAY, Status::UnderWay)];
    assert_eq!(player.session.history().dailies_of(TODAY, false), calendar.into());
    assert_eq!(
        player.session.history().dailies_of(jiff::civil::date(2026, 1, 27), false),
        [].into()
    );
    player.win();
    assert_eq!(streak(&player), 1);
}
