use crate::support::{generated, lines, ninefold, piped};

#[test]
fn a_puzzle_is_rated_at_the_level_that_was_asked_for() {
    let bands = [
        ("", "easy", 1.0..=1.5),
        ("--level beginner", "beginner", 1.0..=1.2),
        ("--level medium", "medium", 1.7..=2.8),
        ("--level hard", "hard", 3.0..=4.4),
        ("--level expert", "expert", 4.5..=7.0),
        ("--level master", "master", 7.1..=8.9),
    ];
    for (flag, name, band) in bands {
        let run = piped(&["rate"], lines(generated(&format!("{flag} -n 5 --seed 1"))));
        assert_eq!(run.output.lines().count(), 5);
        for line in run.output.lines() {
            let (rating, level) = line.split_once('\t').unwrap();
            assert!(level == name && band.contains(&rating.parse::<f64>().unwrap()), "{line}");
        }
    }
}

#[test]
fn an_improper_puzzle_is_answered_as_solve_does() {
    piped(&["rate"], "11..............\n................\n.234341221434321\n".to_owned())
        .assert_answers(&["no solution", "multiple solutions", "1.0\tbeginner"], 1);
}

#[test]
fn a_level_does_not_depend_on_the_threads() {
    let make = |threads| generated(&format!("--level hard -n 9 --seed 2 --threads {threads}"));
    assert_eq!(make(1), make(3));
}

#[test]
fn a_needed_technique_is_in_the_explanation() {
    let run = piped(&["explain", "--json"], lines(generated("--needs x-wing --seed 1")));
    assert!(run.output.contains(r#""technique":"x-wing""#));
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let requests: [(&[&str], &str); 3] = [
        (&["generate", "--size", "4", "--level", "hard"], "the hardest level is easy"),
        (&["generate", "--level", "extreme"], "the hardest level is master"),
        (&["generate", "--size", "4", "--needs", "jellyfish"], "in 20000 tries"),
    ];
    for (arguments, cause) in requests {
        let run = ninefold(arguments);
        assert_eq!((run.output.as_str(), run.code), ("", Some(2)));
        assert!(run.messages.contains(cause), "{}", run.messages);
    }
}
