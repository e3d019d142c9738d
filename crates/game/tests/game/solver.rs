//! The race, and showing the solution.

use ninefold_game::{
    Input, LeaveInput, Notice, Phase, Prompt, Race, RaceState, SceneInput, SolverInput,
};
use ninefold_generate::Level;
use ninefold_grid::Size;
use ninefold_solve::Solvers;

use crate::support::{PUZZLE, Player, SAVE_V1, SOLUTION, of_level, save_v1_rewritten};

fn race(player: &Player) -> Option<&RaceState> {
    player.session.race().map(Race::state)
}

#[test]
fn the_chosen_solver_races_while_the_player_plays_and_gives_away_no_digit() {
    for solver in Solvers::built_in().iter() {
        let mut player = Player::new();
        player.choose(|settings| settings.solver = Some(solver.about().id.clone()));
        player.send(SolverInput::StartRace);
        player.write(1, 1, 1);
        player.think(1);
        assert_eq!(
            (race(&player), player.session.prompt()),
            (Some(&RaceState::Running(0.0)), None)
        );
        player.finish_work();
        assert!(matches!(race(&player), Some(RaceState::Solved { .. })));
        assert_eq!(player.session.race().map(Race::solver), Some(solver.about().name.as_str()));
        assert_eq!(player.digits(), format!("1{}", &PUZZLE[1..]));
        assert_eq!(player.session.game().phase(), Phase::Playing);
    }
}

#[test]
fn a_race_and_the_comparison_report_the_same_guesses_for_every_solver_and_level() {
    let guesses = |state: Option<&RaceState>| match state {
        Some(&RaceState::Solved { guesses, .. }) => guesses,
        other => panic!("not solved: {other:?}"),
    };
    for level in Level::Master.and_easier() {
        let mut player = Player::playing(of_level(Size::NINE, level, 1));
        player.ask(SolverInput::Compare);
        let standings = player.session.comparison().unwrap().standings();
        let compared: Vec<_> = standings.map(|(name, it)| (name.to_owned(), guesses(it))).collect();
        let mut raced = Vec::new();
        for solver in player.session.solvers().clone().iter() {
            player.choose(|settings| settings.solver = Some(solver.about().id.clone()));
            player.ask(SolverInput::StartRace);
            raced.push((solver.about().name.clone(), guesses(race(&player))));
        }
        assert_eq!(compared, raced, "{level:?}");
        assert!(compared.contains(&("Logic".to_owned(), 0)), "{level:?}: {compared:?}");
    }
}

#[test]
fn a_race_that_was_stopped_or_left_behind_never_reports() {
    for input in [Input::from(SolverInput::StopRace), LeaveInput::NewGame.into()] {
        let mut player = Player::new();
        player.send(SolverInput::StartRace);
        player.send(input);
        player.finish_work();
        assert_eq!((race(&player), player.session.prompt()), (None, None));
    }
}

#[test]
fn a_solver_that_dies_in_a_race_is_reported_once() {
    let mut player = Player::new();
    player.send(SolverInput::StartRace);
    drop(player.work.take());
    player.think(2);
    assert!(matches!(player.notice(), Notice::SolverFailed(..)));
    assert!(matches!(race(&player), Some(RaceState::Failed(_))));
    assert_eq!(player.session.prompt(), None);
}

#[test]
fn the_solution_is_not_even_sought_without_a_yes() {
    let mut player = Player::new();
    player.send(SolverInput::ShowSolution);
    assert_eq!(player.session.prompt(), Some(Prompt::ShowSolution));
    player.send(Input::Dismiss);
    assert!(player.work.take().is_empty());
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, PUZZLE));
}

#[test]
fn the_solution_replaces_mistakes_and_is_no_win() {
    let mut player = Player::new();
    player.write(1, 1, 1);
    player.send(SolverInput::ShowSolution);
    player.send(Input::Confirm);
    player.finish_work();
    player.send(SceneInput::Undo);
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, SOLUTION));
    assert_eq!(player.restart().session.game().phase(), Phase::Revealed);
}

#[test]
fn a_solution_for_a_game_that_has_gone_is_dropped() {
    let mut player = Player::new();
    player.send(SolverInput::ShowSolution);
    player.send(Input::Confirm);
    player.open("game.ninefold", SAVE_V1);
    player.finish_work();
    assert_eq!((player.session.prompt(), player.snapshot()), (None, save_v1_rewritten()));
}
