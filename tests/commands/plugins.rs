//! Plug-ins as `--solver`, and `solvers --check`.

use assert_cmd::Command;
use ninefold_test_plugins::write;
use tempfile::TempDir;

use crate::support::{BINARY, EMPTY, Run, run};

const PUZZLE: &str = "1...3..22..3...1";
const SOLUTION: &str = "1234341221434321";

/// Runs in a data folder that has these plug-ins.
fn with(plugins: &[&str], arguments: &str) -> Run {
    let home = TempDir::new().expect("a temporary folder");
    for name in plugins {
        write(&home.path().join("plugins"), name);
    }
    let mut command = Command::new(BINARY);
    run(command.env("NINEFOLD_HOME", home.path()).current_dir(&home).args(arguments.split(' ')))
}

#[test]
fn a_plugin_is_found_by_name_or_by_path() {
    for solver in ["honest", "HONEST", "plugins/honest.wasm"] {
        with(&["honest", "imports"], &format!("solve {PUZZLE} --solver {solver}"))
            .assert_answers(&[SOLUTION], 0);
    }
    with(&["honest"], &format!("count {EMPTY} --limit 999 --solver honest"))
        .assert_answers(&["288"], 0);
}

#[test]
fn a_plugin_makes_the_puzzles_that_our_solvers_do() {
    let made_by = |solver| {
        with(&["honest"], &format!("generate -n 3 --size 4 --seed 1 --minimal --solver {solver}"))
    };
    let ours = made_by("sat").output;
    assert_eq!(ours.lines().count(), 3);
    made_by("honest").assert_answers(&ours.lines().collect::<Vec<_>>(), 0);
}

#[test]
fn a_liar_prints_nothing() {
    with(&["claims-unsolvable"], "generate --minimal --solver claims-unsolvable")
        .assert_complains(&[], &["claims-unsolvable", "missed a solution"]);
    with(&["claims-unique"], &format!("solve {EMPTY} --solver claims-unique"))
        .assert_complains(&[], &["claims-unique", "missed a solution"]);
}

#[test]
fn a_plugin_that_does_not_load_is_explained() {
    for solver in ["version-2", "plugins/version-2.wasm"] {
        with(&["version-2"], &format!("solve {PUZZLE} --solver {solver}"))
            .assert_complains(&[], &["version-2.wasm", "version 2 of the interface"]);
    }
    with(&[], "solvers --check absent.wasm")
        .assert_complains(&[], &["absent.wasm", "no such file"]);
}

#[test]
fn each_fault_is_named_with_its_plugin() {
    let faults = [
        ("imports", "imports wasi_snapshot_preview1.fd_write"),
        ("starts-huge", "too much memory"),
        ("loops-in-describe", "ran too long"),
        ("recurses", "nested too deeply"),
        ("grows", "too much memory"),
        ("traps", "crashed"),
        ("answers-wrongly", "wrong solution"),
        ("answers-out-of-range", "out of range"),
        ("answers-past-memory", "outside its memory"),
        ("repeats", "same solution twice"),
    ];
    for (name, cause) in faults {
        with(&[name], &format!("solve {PUZZLE} --solver {name}"))
            .assert_complains(&[], &[name, cause]);
    }
}

#[test]
fn a_file_of_another_kind_is_explained() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("text.wasm");
    std::fs::write(&file, "some text").unwrap();
    run(Command::new(BINARY)
        .env("NINEFOLD_HOME", folder.path())
        .args(["solve", PUZZLE, "--solver"])
        .arg(file))
    .assert_complains(&[], &["text.wasm", "not a WebAssembly file"]);
}

#[test]
fn the_listing_has_working_plugins_and_a_message_for_the_rest() {
    let run = with(&["honest", "imports"], "solvers");
    let last = run.output.lines().last().unwrap();
    assert!(last.starts_with("honest\thonest\tTests\t1.0\t4,6,9\t"), "{run:?}");
    assert!(run.messages.contains("imports.wasm cannot be used. It imports"), "{run:?}");
    assert_eq!(run.code, Some(0));
}

#[test]
fn the_check_passes_an_honest_solver_at_each_size() {
    let passes = ["4\tok\t32 puzzles", "6\tok\t32 puzzles"];
    with(&["small"], "solvers --check small").assert_answers(&passes, 0);
}

#[test]
fn the_check_fails_a_wrong_solver_and_says_on_what() {
    let failures = [
        ("answers-wrongly", "a full grid", "wrong solution"),
        ("claims-unique", "a puzzle with several solutions", "missed a solution"),
    ];
    for (name, case, cause) in failures {
        let run = with(&[name], &format!("solvers --check {name}"));
        assert!(run.output.starts_with(&format!("4\tfailed\t{case}\n")), "{run:?}");
        assert!(run.messages.contains(name) && run.messages.contains(cause), "{run:?}");
        assert_eq!(run.code, Some(1));
    }
}

/// The one test that burns a whole allowance of fuel.
#[test]
fn a_plugin_that_loops_ends_the_command() {
    with(&["loops-on-candidates"], &format!("solve {PUZZLE} --solver loops-on-candidates"))
        .assert_complains(&[], &["loops-on-candidates", "ran too long"]);
}
