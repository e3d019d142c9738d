//! Checks a peer's answers against ours, since a wrong answer can be had at any speed.

use anyhow::{Result, ensure};

const IMPROPER: [&str; 2] = ["no solution", "multiple solutions"];

/// Each of their lines must contain ours. Gives the number of puzzles that could not be compared,
/// because the peer never uses the words that they call for.
pub(super) fn compare(ours: &str, theirs: &str) -> Result<usize> {
    let (expected, found) = (ours.lines().count(), theirs.lines().count());
    ensure!(expected == found, "it wrote {found} lines for {expected} puzzles");
    let unused: Vec<_> = IMPROPER.into_iter().filter(|words| !theirs.contains(words)).collect();
    let mut uncompared = 0;
    for (number, (ours, theirs)) in (1..).zip(ours.lines().zip(theirs.lines())) {
        if unused.contains(&ours) && !IMPROPER.iter().any(|words| theirs.contains(words)) {
            uncompared += 1;
        } else {
            ensure!(theirs.contains(ours), "line {number} is {theirs:?}, but we say {ours:?}");
        }
    }
    Ok(uncompared)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OURS: &str = "1234\nmultiple solutions\nno solution\nmultiple solutions\n";

    #[test]
    fn a_line_may_say_more_than_ours() {
        assert_eq!(compare(OURS, OURS).unwrap(), 0);
        assert_eq!(compare(OURS, &OURS.replace("1234\n", "1..4,1234\r\n")).unwrap(), 0);
    }

    #[test]
    fn a_rival_with_no_words_for_improper_puzzles_is_compared_on_the_rest() {
        assert_eq!(compare(OURS, "1234\n4321\n....\n2143\n").unwrap(), 3);
        assert_eq!(compare(OURS, "1234\n4321\nno solution\n2143\n").unwrap(), 2);
        assert!(compare(OURS, "1243\n4321\n....\n2143\n").is_err());
    }

    #[test]
    fn any_disagreement_is_an_error() {
        for theirs in [
            OURS.replace("1234", "1243"),
            OURS.replace("1234", "multiple solutions"),
            OURS.replace("multiple solutions", "no solution"),
            OURS.replacen("multiple solutions", "4321", 1),
            OURS.repeat(2),
            "1234\n".into(),
            String::new(),
        ] {
            assert!(compare(OURS, &theirs).is_err(), "{theirs:?}");
        }
    }
}
