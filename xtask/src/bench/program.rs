//! A named command: how it is written, and how it is timed.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};

use super::scratch;

const INPUT: &str = "{}";
const OUTPUT: &str = "{out}";

#[derive(Clone, Debug)]
pub(super) struct Program {
    pub(super) name: String,
    path: String,
    arguments: Vec<String>,
}

impl Program {
    pub(super) fn new(name: &str, path: &str, mut arguments: Vec<String>) -> Self {
        if !arguments.iter().any(|argument| argument.contains(INPUT)) {
            arguments.push(INPUT.into());
        }
        Self { name: name.into(), path: path.into(), arguments }
    }

    pub(super) fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// The wall time of the whole process, and what it wrote.
    pub(super) fn run(&self, input: &str) -> Result<(Duration, String)> {
        // Emptied before the clock starts, so that no one pays for, or passes on, another's answers.
        let path = scratch("output");
        let file =
            File::create(&path).with_context(|| format!("cannot make {}", path.display()))?;
        let mut command = Command::new(&self.path);
        command.args(self.arguments_for(input, &path.to_string_lossy()));
        command.stdout(if self.prints() { file.into() } else { Stdio::null() });

        let start = Instant::now();
        let ended = command.output().with_context(|| format!("cannot start {}", self.path))?;
        let time = start.elapsed();

        // A silent 1 is how Ninefold says that a puzzle was improper.
        let is_improper = ended.status.code() == Some(1) && ended.stderr.is_empty();
        let complaint = format!("{}\n{}", ended.status, String::from_utf8_lossy(&ended.stderr));
        ensure!(ended.status.success() || is_improper, "{}", complaint.trim_end());
        Ok((time, fs::read_to_string(&path).context("cannot read its output")?))
    }

    fn prints(&self) -> bool {
        !self.arguments.iter().any(|argument| argument.contains(OUTPUT))
    }

    fn arguments_for(&self, input: &str, output: &str) -> Vec<String> {
        let fill = |argument: &String| argument.replace(OUTPUT, output).replace(INPUT, input);
        self.arguments.iter().map(fill).collect()
    }
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
        let (name, command) = named.context("expected NAME=COMMAND")?;
        let words = words(command)?;
        let (path, arguments) = words.split_first().context("the command is empty")?;
        Ok(Self::new(name.trim(), path, arguments.to_vec()))
    }
}

/// Splits at spaces outside quotes. A shell would do it, but its start would be timed too.
fn words(command: &str) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let (mut word, mut quote) = (None::<String>, None);
    for character in command.chars() {
        match (quote, character) {
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ if quote == Some(character) => quote = None,
            _ => word.get_or_insert_default().push(character),
        }
    }
    ensure!(quote.is_none(), "a quote is not closed");
    words.extend(word);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_goes_last_unless_it_has_a_place() {
        let program: Program = "fast one=solver  -t1".parse().unwrap();
        assert_eq!((program.name.as_str(), program.path.as_str()), ("fast one", "solver"));
        assert_eq!(program.arguments_for("in", "out"), ["-t1", "in"]);
        assert!(program.prints());

        let program: Program = "a=solver --from={} {out}".parse().unwrap();
        assert_eq!(program.arguments_for("in", "out"), ["--from=in", "out"]);
        assert!(!program.prints());
    }

    #[test]
    fn quotes_keep_words_together() {
        let words = words(r#"'my solver' --say="it's" '' C:\sets"#).unwrap();
        assert_eq!(words, ["my solver", "--say=it's", "", r"C:\sets"]);
    }

    #[test]
    fn a_malformed_command_is_refused() {
        for text in ["solver", "=solver", "name=", "name= ", "name='solver"] {
            assert!(text.parse::<Program>().is_err(), "{text}");
        }
    }
}
