//! `explain`, `steps`, `verify`, `techniques` and the logic solver.

use serde_json::{Value, json};

use crate::support::{
    CLASHING, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, generated, lines, ninefold, piped,
};

fn explained(puzzle: &str) -> Value {
    serde_json::from_str(&ninefold(&["explain", puzzle, "--json", "--lang", "en"]).output)
        .expect("one object")
}

/// One of our own test positions, as a line of the HoDoKu library.
fn library_line(file: &str, technique: &str) -> String {
    let path = format!("{}/crates/logic/tests/positions/{file}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).expect("the positions are there");
    let line =
        text.lines().find(|line| line.starts_with(&format!("{technique} |"))).expect(technique);
    let position = line.rsplit(" | ").next().expect("three fields");
    let (grid, struck) = position.split_once(' ').unwrap_or((position, ""));
    format!(":0000:x:{grid}:{struck}:::")
}

#[test]
fn the_placements_of_an_explanation_make_the_solution() {
    let account = explained(PUZZLE);
    assert_eq!(account["puzzle"], PUZZLE);
    let mut grid: Vec<char> = PUZZLE.chars().collect();
    for step in account["steps"].as_array().unwrap() {
        assert!(step["text"].as_str().unwrap().contains(" must be "));
        let [row, column, digit] = ["row", "column", "digit"]
            .map(|field| step["placements"][0][field].as_u64().unwrap() as usize);
        grid[(row - 1) * 9 + column - 1] = char::from(b'0' + digit as u8);
    }
    assert_eq!(String::from_iter(grid), SOLUTION);
}

#[test]
fn an_explanation_is_told_in_either_language() {
    assert!(ninefold(&["explain", PUZZLE, "--lang", "en"]).output.contains("1. Hidden Single\n"));
    assert!(ninefold(&["explain", PUZZLE, "--lang", "zh"]).output.contains("1. 排除法\n"));
}

#[test]
fn explanations_of_minimal_puzzles_verify_at_every_size() {
    for (size, count) in [(4, 3), (6, 3), (9, 60), (12, 2), (16, 1)] {
        let puzzles = generated(&format!("--minimal --size {size} -n {count} --seed 2"));
        let run = piped(&["explain", "--json"], lines(&puzzles));
        for (line, puzzle) in run.output.lines().zip(&puzzles) {
            let account: Value = serde_json::from_str(line).unwrap();
            let placed = account["steps"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|step| step["placements"].as_array().unwrap());
            assert_eq!(placed.count(), puzzle.blanks().count(), "{puzzle}");
        }
        piped(&["verify"], run.output).assert_answers(&vec!["ok"; count], 0);
    }
}

#[test]
fn verify_takes_the_first_steps_and_names_the_first_that_does_not_follow() {
    let mut account = explained(PUZZLE);
    account["steps"].as_array_mut().unwrap().truncate(3);
    piped(&["verify"], account.to_string()).assert_answers(&["ok"], 0);

    // The last placement is true, but nothing so far shows it.
    account["steps"][1]["placements"] =
        explained(PUZZLE)["steps"].as_array().unwrap().last().unwrap()["placements"].clone();
    let run = piped(&["verify"], account.to_string());
    assert_eq!(run.code, Some(1));
    assert!(
        run.output.starts_with("step 2 (") && run.output.contains("does not follow"),
        "{}",
        run.output
    );

    account["steps"][0]["placements"] = json!([{"row": 10, "column": 1, "digit": 1}]);
    assert!(piped(&["verify"], account.to_string()).output.starts_with("step 1 does not follow"));
}

#[test]
fn verify_fails_a_position_with_no_solution_whatever_follows_from_it() {
    // The cell has lost the 2 that it needs, so 4 is all that is left.
    let false_step = json!({"puzzle": "1...3..22..3...1", "position": "1...3..22..3...1 212", "steps": [{
        "technique": "naked-single", "placements": [{"row": 1, "column": 2, "digit": 4}], "eliminations": [],
        "proof": {"version": 1, "inferences": [{"rule": {"one-of": {"cell": [1, 2]}}, "facts": [{"on": [1, 2, 4]}]}]},
    }]});
    let bare = |puzzle| json!({"puzzle": puzzle, "steps": []});
    piped(&["verify"], lines([false_step, bare(CLASHING), bare(UNSOLVABLE), bare(EMPTY)]))
        .assert_answers(&["no solution", "no solution", "no solution", "ok"], 1);
}

/// An eighth of the longest line, in an eighth of 1 GiB beyond what the program needs to start.
#[cfg(target_os = "linux")]
#[test]
fn verify_needs_little_memory_for_a_long_line() {
    let many = |item: &str| vec![item; (8 << 20) / (item.len() + 1)].join(",");
    let in_proof = |inferences: String| {
        let strike = r#"[{"row":1,"column":1,"digit":1}]"#;
        format!(r#"["aic",[],{strike},"",{{"version":1,"inferences":[{inferences}]}}]"#)
    };
    let cases = format!(r#"[{{"on":[1,1,1]}},[]],{}"#, many(r#"["contradiction",[]]"#));
    let puzzle = "123456789ABCDEFG".replace('1', ".") + &".".repeat(240);
    for steps in [
        many(r#"["",[],[]]"#),
        in_proof(many(r#"[{"deadly":[[1,1,[1]]]},[]]"#)),
        in_proof(many(r#"[{"either":[[],[[{"either":[[],[]]},[]]]]},[]]"#)),
        in_proof(format!(r#"[{{"cases":[{cases}]}},[]]"#)),
    ] {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", "ulimit -d 140000 && exec \"$0\" verify", crate::support::BINARY]);
        let run = crate::support::run(
            shell.write_stdin(format!(r#"{{"puzzle":"{puzzle}","steps":[{steps}]}}"#)),
        );
        assert!(run.code == Some(1) && run.output.starts_with("step 1"), "{run:?}");
    }
}

#[test]
fn verify_reads_what_windows_saves_and_reports_bad_lines() {
    let text = format!("\u{FEFF}{}\r\n", explained(PUZZLE));
    piped(&["verify"], text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
        .assert_answers(&["ok"], 0);
    piped(&["verify"], format!("oops\n{text}").replace('\u{FEFF}', ""))
        .assert_complains(&["invalid", "ok"], &["line 1", "not JSON"]);
    piped(&["verify"], "[".repeat(70) + &"]".repeat(70))
        .assert_complains(&["invalid"], &["deeper than 64"]);
    piped(&["verify"], "").assert_complains(&[], &["no explanation"]);
}

#[test]
fn an_improper_puzzle_is_answered_as_solve_does() {
    let input = lines([EMPTY, UNSOLVABLE]);
    piped(&["explain"], input.clone()).assert_answers(&["multiple solutions", "no solution"], 1);
    piped(&["explain", "--json"], input)
        .assert_answers(&[r#"{"error":"multiple solutions"}"#, r#"{"error":"no solution"}"#], 1);
    let run = piped(&["explain", "--json"], &PUZZLE[1..]);
    assert!(run.code == Some(2) && run.output.starts_with(r#"{"error":"invalid"#), "{run:?}");
}

#[test]
fn steps_start_from_the_entries_and_candidates_of_a_library_line() {
    let input = lines([
        library_line("fish", "x-wing"),
        "# a comment".to_owned(),
        library_line("fish", "x-wing"),
    ]);
    let run = piped(&["steps", "--technique", "x-wing", "--json"], input.clone());
    assert_eq!(run.output, piped(&["steps", "--technique", "0300", "--json"], input).output);
    let account: Value = serde_json::from_str(run.output.lines().next().unwrap()).unwrap();
    assert_eq!(account["steps"][0]["technique"], "x-wing");
    piped(&["verify"], run.output).assert_answers(&["ok", "ok"], 0);

    piped(&["steps", "--technique", "x-wing"], format!(":0300:1:{PUZZLE}:1x1:::"))
        .assert_complains(&["invalid"], &["line 1", "1x1"]);
}

#[test]
fn uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions() {
    let count = |input: String| {
        let run = piped(&["steps", "--technique", "unique-rectangle-1", "--json"], input);
        serde_json::from_str::<Value>(&run.output).unwrap()["steps"].as_array().unwrap().len()
    };
    assert!(count(library_line("deadly", "unique-rectangle-1")) > 0);
    // Three corners of a rectangle on an empty board have only 1 and 2 left.
    let struck = ["11", "14", "21"]
        .map(|cell| (3..=9).map(|digit| format!("{digit}{cell} ")).collect::<String>());
    assert_eq!(count(format!(":0600:12:{}:{}:::", ".".repeat(81), struck.concat())), 0);
}

#[test]
fn at_least_eighty_techniques_are_listed_by_the_names_that_steps_takes() {
    let listing = ninefold(&["techniques"]).output;
    let names: Vec<&str> = listing.lines().filter_map(|line| line.split('\t').next()).collect();
    assert!(names.len() >= 80);
    for name in names {
        assert_eq!(
            ninefold(&["steps", "1...3..22..3...1", "--technique", name]).code,
            Some(0),
            "{name}"
        );
    }
    ninefold(&["steps", PUZZLE, "--technique", "magic"])
        .assert_complains(&[], &["ninefold techniques"]);
}

#[test]
fn the_logic_solver_needs_no_search_on_proper_puzzles_and_says_when_it_does() {
    let puzzles = lines(generated("--minimal -n 30 --seed 3"));
    let run = piped(&["solve", "--solver", "logic"], puzzles.clone());
    assert_eq!((run.output, run.messages), (piped(&["solve"], puzzles).output, String::new()));

    let run = ninefold(&["count", EMPTY, "--solver", "logic", "--limit", "999"]);
    assert!(run.output == "288\n" && run.messages.contains("counted by search"), "{run:?}");
}

/// A 4×4 game whose second cell, a 2 in the solution, has this entry.
fn played(entry: char) -> String {
    let below = "3..2\n2..3\n...1";
    format!("[Puzzle]\n1...\n{below}\n[State]\n1{entry}..\n{below}\n")
}

fn starting_position(command: &[&str], input: &str) -> Value {
    let run = piped(&[command, &["--json"]].concat(), input);
    assert_eq!((run.code, run.messages.as_str()), (Some(0), ""));
    serde_json::from_str::<Value>(&run.output).expect("one object")["position"].take()
}

const SINGLES: [&str; 3] = ["steps", "--technique", "naked-single"];

#[test]
fn steps_start_where_the_player_stands_and_explain_from_the_givens() {
    assert_eq!(starting_position(&SINGLES, &played('2')), "1+2..3..22..3...1");
    let save = include_str!("../../crates/game/tests/samples/v1.ninefold");
    assert!(starting_position(&SINGLES, save).as_str().unwrap().starts_with("+36"));
    for game in [&played('2'), &played('4'), save] {
        assert_eq!(starting_position(&["explain"], game), Value::Null);
    }
}

#[test]
fn a_pencil_mark_grid_is_explained_from_its_candidates() {
    let marks = "<1> 2 34 34\n<3> 4 1 <2>\n<2> 1 4 <3>\n4 3 2 <1>";
    assert!(starting_position(&["explain"], marks).as_str().unwrap().starts_with("1+2"));
}

#[test]
fn a_mistake_in_the_position_is_named() {
    let wrong_notes = played('.') + "[PencilMarks]\n,,4,\n,,,\n,,,\n,,,\n";
    for (game, cause) in [
        (played('4'), "the entry in row 1, column 2 is wrong"),
        (wrong_notes, "the list of candidates in row 1, column 3 is wrong"),
    ] {
        let run = piped(&SINGLES, game);
        assert_eq!((run.code, run.output.as_str()), (Some(1), "no solution\n"));
        assert!(run.messages.contains(cause), "{}", run.messages);
    }
}

#[test]
fn the_shortest_explanation_verifies_and_needs_each_of_its_eliminations() {
    let puzzle =
        ".8.9....44.....96....2.61.5..76.2.....4.3.7.....1.45..7.34.9....45.....22....5.9.";
    let run = ninefold(&["explain", puzzle, "--json", "--shortest"]);
    let account: Value = serde_json::from_str(&run.output).unwrap();
    let eliminating = |account: &Value| -> Vec<usize> {
        let steps = account["steps"].as_array().unwrap();
        (0..steps.len()).filter(|&at| steps[at]["placements"] == json!([])).collect()
    };
    let places = eliminating(&account);
    assert!(!places.is_empty() && 2 * places.len() < eliminating(&explained(puzzle)).len());
    piped(&["verify"], run.output).assert_answers(&["ok"], 0);
    for at in places {
        let mut cut = account.clone();
        cut["steps"].as_array_mut().unwrap().remove(at);
        assert_eq!(piped(&["verify"], cut.to_string()).code, Some(1), "without step {at}");
    }
}
