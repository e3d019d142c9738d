//! Adding, using and removing plug-ins, none of which can stop the game.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use ninefold_game::{
    Input, LeaveInput, Making, Notice, Phase, Prompt, RaceState, SolverInput, Storage,
};
use ninefold_grid::Size;
use ninefold_plugin::Catalogue;
use ninefold_solve::Solvers;
use ninefold_test_plugins::{described, module};

use crate::support::{PUZZLE, Player, SOLUTION, in_a_worker, only_solution};

fn add(player: &mut Player, file: &str, content: &[u8]) {
    let path = player.disk.outside(file);
    std::fs::write(&path, content).expect("a working disk");
    player.send(Input::dropped(path));
}

fn player_with(name: &str) -> Player {
    let mut player = Player::new();
    add(&mut player, "new.wasm", &module(name));
    player.choose(|settings| (settings.size, settings.making) = (Size::FOUR, Making::WithSolver));
    assert_eq!(player.session.solver().about().name, name);
    player
}

fn plugin_names(player: &Player) -> Vec<String> {
    let built_in = Catalogue::default().solvers().iter().len();
    let plugins = player.session.solvers().iter().skip(built_in);
    plugins.map(|solver| solver.about().name.clone()).collect()
}

fn remove_chosen(player: &mut Player, answer: Input) {
    player.send(SolverInput::RemoveSolver(
        player.session.solver_file().expect("a plug-in").to_owned(),
    ));
    player.send(answer);
}

/// One notice has both phrases, and the same puzzle can still be won.
#[track_caller]
fn assert_told_and_plays_on(player: &mut Player, culprit: &str, cause: &str) {
    let text = player.notice().text(player.session.words());
    assert!(text.contains(culprit) && text.contains(cause), "{culprit}: {text}");
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, PUZZLE));
    player.win();
    assert_eq!(player.session.prompt(), Some(Prompt::Won));
}

#[test]
fn a_plugin_races_solves_and_makes_puzzles() {
    let mut player = player_with("honest");
    player.send(SolverInput::StartRace);
    player.finish_work();
    let race = player.session.race().unwrap();
    assert!(race.solver() == "honest" && matches!(race.state(), RaceState::Solved { .. }));
    player.send(SolverInput::ShowSolution);
    player.send(Input::Confirm);
    player.finish_work();
    assert_eq!(player.digits(), SOLUTION);

    player.new_game();
    assert_eq!((player.session.prompt(), player.session.game().phase()), (None, Phase::Playing));
    only_solution(player.session.game().board().givens());
    assert_eq!(player.restart().session.solver().about().name, "honest");
}

#[test]
#[ignore = "needs `cargo xtask plugins`"]
fn the_examples_make_puzzles_at_every_size() {
    for name in ["bitboards", "weights"] {
        let mut player = Player::new();
        let root = env!("CARGO_MANIFEST_DIR");
        player.send(Input::dropped(format!("{root}/../../target/plugins/{name}.wasm").into()));
        assert_eq!(player.session.solver().about().id, name);
        for size in Size::UP_TO_SIXTEEN {
            let start = Instant::now();
            player.choose(|settings| (settings.size, settings.making) = (size, Making::WithSolver));
            player.new_game();
            let puzzle = player.session.game().board().givens();
            println!(
                "{name} {size}: {} givens in {:.2?}",
                puzzle.filled().count(),
                start.elapsed()
            );
            assert_eq!((player.session.prompt(), only_solution(puzzle).size()), (None, size));
        }
    }
}

#[test]
fn a_file_that_does_not_load_is_named_and_not_installed() {
    let files = [
        (module("imports"), "imports wasi_snapshot_preview1.fd_write"),
        (module("has-start"), "features that plug-ins may not"),
        (module("version-2"), "version 2 of the interface"),
        (module("wrong-signature"), "does not export ninefold_solve"),
        (module("starts-huge"), "too much memory"),
        (module("loops-in-describe"), "ran too long"),
        (described("name: Classic\nsizes: 4"), "already named Classic"),
        (described("sizes: 4"), "no usable “name”"),
        (b"some text".to_vec(), "not a WebAssembly file"),
    ];
    for (content, cause) in files {
        let mut player = Player::new();
        add(&mut player, "bad.wasm", &content);
        assert_told_and_plays_on(&mut player, "bad.wasm", cause);
        assert!(plugin_names(&player).is_empty() && player.disk.list("plugins").is_empty());
    }
}

#[test]
fn a_fault_is_named_whatever_the_plugin_was_asked() {
    let faults = [
        ("recurses", "nested too deeply"),
        ("grows", "too much memory"),
        ("traps", "crashed"),
        ("gives-up", "gave up"),
        ("answers-wrongly", "wrong solution"),
        ("answers-out-of-range", "out of range"),
        ("answers-past-memory", "outside its memory"),
        ("claims-unsolvable", "missed a solution"),
    ];
    let requests = [
        &[Input::from(SolverInput::StartRace)][..],
        &[Input::from(LeaveInput::NewGame)],
        &[Input::from(SolverInput::ShowSolution), Input::Confirm],
    ];
    for (name, cause) in faults {
        for inputs in requests {
            let mut player = player_with(name);
            inputs.iter().for_each(|input| player.send(input.clone()));
            player.finish_work();
            assert_told_and_plays_on(&mut player, name, cause);
        }
    }
}

#[test]
fn a_solution_given_twice_is_not_taken_for_two() {
    let mut player = player_with("repeats");
    player.send(SolverInput::ShowSolution);
    player.send(Input::Confirm);
    player.finish_work();
    assert_told_and_plays_on(&mut player, "repeats", "same solution twice");
}

#[test]
fn a_loop_ends_the_making_of_a_puzzle() {
    let mut player = player_with("loops");
    player.new_game();
    assert_told_and_plays_on(&mut player, "loops", "budget of work");
}

#[test]
fn a_liars_puzzle_is_never_played() {
    for size in &[Size::FOUR, Size::SIX, Size::NINE] {
        // It says of every removal that no other solution comes of it.
        let mut player = player_with("claims-unsolvable");
        player.choose(|settings| settings.size = *size);
        player.new_game();
        assert_told_and_plays_on(&mut player, "claims-unsolvable", "missed a solution");
    }
}

#[test]
fn the_folder_is_followed_without_a_restart() {
    let mut player = Player::new();
    player.disk.write("plugins/mine.wasm", &module("honest")).unwrap();
    player.disk.write("plugins/notes.txt", b"no plug-in").unwrap();
    player.think(2);
    assert_eq!((plugin_names(&player), player.session.prompt()), (vec!["honest".into()], None));

    player.choose(|settings| settings.solver = Some("honest".into()));
    player.disk.remove("plugins/mine.wasm").unwrap();
    player.think(1);
    assert!(plugin_names(&player).is_empty());
    assert_eq!(player.session.solver().about().id, Solvers::standard().about().id);
}

#[test]
fn a_file_that_is_still_being_copied_is_not_called_broken() {
    let (mut player, bytes) = (Player::new(), module("honest"));
    for length in [10, 100, bytes.len(), bytes.len()] {
        player.disk.write("plugins/mine.wasm", &bytes[..length]).unwrap();
        player.think(1);
    }
    player.think(1);
    assert_eq!((plugin_names(&player).len(), player.session.prompt()), (1, None));
}

#[test]
fn a_broken_file_in_the_folder_is_reported_once_and_listed() {
    let mut player = Player::new();
    player.disk.write("plugins/bad.wasm", b"some text").unwrap();
    player.think(5);
    assert_told_and_plays_on(&mut player, "bad.wasm", "not a WebAssembly file");
    let player = player.restart();
    assert!(!matches!(player.session.prompt(), Some(Prompt::Notice(_))));
    assert!(player.session.broken_plugins().map(|(_, name)| name).eq(["bad.wasm"]));
}

#[test]
fn a_plugin_of_the_same_name_replaces_the_old_one() {
    let mut player = player_with("honest");
    add(&mut player, "other.wasm", &described("name: honest\nversion: 2.0\nsizes: 4"));
    player.think(2);
    assert_eq!(player.disk.list("plugins").len(), 1);
    assert_eq!(player.session.solver().about().version, "2.0");
    assert_eq!(player.restart().session.solver().about().version, "2.0");
}

#[test]
fn a_name_cannot_lead_out_of_the_folder() {
    let mut player = Player::new();
    add(&mut player, "new.wasm", &described("name: ../../up\nsizes: 4"));
    assert_eq!(player.session.solver_file(), Some("plugins/solver-up.wasm"));
}

#[test]
fn removing_needs_a_yes_and_spares_the_original() {
    let mut player = player_with("honest");
    remove_chosen(&mut player, Input::Dismiss);
    assert_eq!(plugin_names(&player), ["honest"]);
    remove_chosen(&mut player, Input::Confirm);
    assert!(plugin_names(&player).is_empty() && player.disk.list("plugins").is_empty());
    assert!(player.disk.outside("new.wasm").exists());
}

#[test]
fn a_full_disk_installs_nothing() {
    let mut player = Player::new();
    player.flush();
    player.disk.set_fault(Some(ErrorKind::StorageFull));
    add(&mut player, "new.wasm", &module("honest"));
    assert!(matches!(player.notice(), Notice::CannotUsePlugin(..)));
    assert!(plugin_names(&player).is_empty());
}

#[test]
fn compare_gives_every_solver_its_turn_and_outlasts_a_broken_one() {
    let mut player = player_with("traps");
    add(&mut player, "new.wasm", &described("name: Zed\nsizes: 4"));
    player.settle();
    player.send(SolverInput::Compare);
    while player.session.comparison().unwrap().is_running() {
        let [work] = player.work.take().try_into().ok().expect("one solver at a time");
        in_a_worker(work);
        player.skip(Duration::ZERO);
    }
    let standings: Vec<_> = player.session.comparison().unwrap().standings().collect();
    assert_eq!(standings.len(), player.session.solvers().iter().len());
    for (name, state) in standings {
        assert_eq!(matches!(state, Some(RaceState::Solved { .. })), name != "traps", "{name}");
    }
    assert_eq!((player.session.prompt(), player.digits().as_str()), (None, PUZZLE));
}

#[test]
fn closing_the_comparison_starts_no_more_solvers() {
    let mut player = Player::new();
    player.send(SolverInput::Compare);
    player.send(SolverInput::StopComparing);
    let [first] = player.work.take().try_into().ok().expect("one solver at a time");
    in_a_worker(first);
    player.think(1);
    assert!(player.session.comparison().is_none() && player.work.take().is_empty());
}
