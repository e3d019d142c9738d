use jiff::Timestamp;
use jiff::tz::Offset;

use crate::support::{BINARY, generated, ninefold, run};

#[test]
fn a_date_and_a_level_give_their_puzzle() {
    ninefold(&["generate", "--daily", "2026-12-25"]).assert_answers(
        &["...8..5...96.....15...97..686..4.1....5...9....9.3..289..27...44.....68...1..9..."],
        0,
    );
    ninefold(&["generate", "--daily", "2028-02-29", "--level", "hard"]).assert_answers(
        &["..78.2......6...78.4..7596.1.5.....4.........9.....3.5.2854..3.43...6......3.78.."],
        0,
    );
}

/// These zones are 26 hours apart, so they never agree on the date.
#[test]
fn today_is_the_local_date() {
    for (zone, hours) in [("EAST-14", 14), ("WEST12", -12)] {
        let today = || Offset::constant(hours).to_datetime(Timestamp::now()).date();
        let before = today();
        let mut command = assert_cmd::Command::new(BINARY);
        let printed = run(command.args(["generate", "--daily"]).env("TZ", zone)).output;
        let is_printed =
            |date| printed.trim() == generated(&format!("--daily {date}"))[0].to_string();
        assert!(is_printed(before) || is_printed(today()), "{zone}: {printed}");
    }
}

#[test]
fn a_flag_that_could_change_nothing_is_refused() {
    let flags = [
        "-n=2",
        "--size=4",
        "--needs=x-wing",
        "--minimal",
        "--quick",
        "--symmetry=none",
        "--seed=1",
        "--solver=dlx",
        "--threads=1",
    ];
    for flag in flags {
        ninefold(&["generate", "--daily", flag]).assert_complains(&[], &["cannot be used with"]);
    }
}

#[test]
fn a_day_or_a_level_that_has_no_puzzle_is_refused() {
    for date in ["2026-02-29", "25/12/2026", "tomorrow", ""] {
        ninefold(&["generate", "--daily", date]).assert_complains(&[], &["YYYY-MM-DD"]);
    }
    ninefold(&["generate", "--daily", "--level", "extreme"])
        .assert_complains(&[], &["the hardest level is master"]);
}
