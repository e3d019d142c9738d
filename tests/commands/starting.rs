//! Usage, and a game that cannot open.

use crate::support::ninefold;

#[test]
fn help_names_every_command() {
    let run = ninefold(&["--help"]);
    assert_eq!(run.code, Some(0));
    for command in ["solve ", "count ", "generate ", "solvers "] {
        assert!(run.output.contains(command), "{command}");
    }
}

#[test]
fn wrong_usage_is_exit_code_2_and_says_what_is_wrong() {
    for (command, phrase) in [
        ("solve --solver magic", "classic, dlx, sat"),
        ("solve --threads 0", "--threads"),
        ("solve --fast", "--fast"),
        ("count --limit 0", "at least 1"),
        ("sovle", "'solve'"),
        ("generat -n 3", "'generate'"),
        ("count --limit many", "--limit"),
        ("generate --solver magic", "magic"),
        ("generate --size 5", "4, 6, 8, 9, 10, 12, 16 and 25"),
        ("generate --symmetry spiral", "rotational"),
        ("generate --minimal --quick", "--quick"),
        ("solvers more", "more"),
    ] {
        ninefold(&command.split(' ').collect::<Vec<_>>()).assert_complains(&[], &[phrase]);
    }
}

#[test]
fn a_missing_file_is_reported_before_any_window_opens() {
    ninefold(&["missing.ninefold"]).assert_complains(&[], &["missing.ninefold", "no such file"]);
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn with_no_display_the_game_says_what_to_do_and_writes_nothing() {
    use crate::support::{BINARY, run};

    let home = tempfile::tempdir().unwrap();
    run(assert_cmd::Command::new(BINARY).env_clear().env("NINEFOLD_HOME", home.path()))
        .assert_complains(&[], &["no display", "ninefold --help"]);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}
