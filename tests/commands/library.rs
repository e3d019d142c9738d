//! The library answers as the commands do.

use ninefold::{Error, Language, Level, Puzzle, explain, generate, rate, solve};

use crate::support::ninefold;

fn output(arguments: &[&str]) -> String {
    ninefold(arguments).output.trim_end().to_owned()
}

#[test]
fn it_makes_solves_and_rates_the_same_puzzle() {
    for (level, name) in
        [(Level::Beginner, "beginner"), (Level::Medium, "medium"), (Level::Master, "master")]
    {
        let puzzle = generate(9, level, 7).unwrap();
        let (line, rating) = (puzzle.to_string(), rate(&puzzle).unwrap());
        assert_eq!(line, output(&["generate", "--level", name, "--seed", "7"]));
        assert_eq!(solve(&puzzle).unwrap().to_string(), output(&["solve", &line]));
        assert_eq!(
            (format!("{rating}\t{name}"), rating.level()),
            (output(&["rate", &line]), level)
        );
    }
}

#[test]
fn its_steps_are_those_of_explain_and_agree_with_the_solution() {
    let puzzle = generate(9, Level::Hard, 7).unwrap();
    let (solution, steps) = (solve(&puzzle).unwrap(), explain(&puzzle, Language::Chinese).unwrap());
    let json = output(&["explain", &puzzle.to_string(), "--json", "--lang", "zh"]);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["steps"].as_array().unwrap().len(), steps.len());
    for (step, told) in steps.iter().zip(json["steps"].as_array().unwrap()) {
        assert_eq!(
            (told["technique"].as_str(), told["text"].as_str()),
            (Some(step.technique), Some(&*step.text))
        );
        assert!(
            step.placements.iter().all(|it| solution.digit(it.row, it.column) == Some(it.digit))
        );
        assert!(
            step.eliminations.iter().all(|it| solution.digit(it.row, it.column) != Some(it.digit))
        );
    }
}

#[test]
fn what_is_not_one_proper_puzzle_is_an_error() {
    let clashing: Puzzle = "11..............".parse().unwrap();
    assert!(matches!(rate(&clashing), Err(Error::NoSolution)));
    assert!(matches!(explain(&clashing, Language::English), Err(Error::NoSolution)));
    for text in ["", "hello", "1...3..22..3...1\n.234341221434321"] {
        assert!(matches!(text.parse::<Puzzle>(), Err(Error::Unreadable(_))), "{text:?}");
    }
}
