use ninefold_text::Words;

use crate::{Input, SceneInput};

/// What the coach is saying, in a hint, a lesson or a review, and what the player can answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Talk {
    /// A few words.
    pub title: String,
    /// How far along it is, such as "2 of 3".
    pub counter: Option<String>,
    /// Paragraphs. Leading spaces show what holds only under a supposition.
    pub lines: Vec<String>,
    /// How the first line should strike the player.
    pub tone: Tone,
    /// Present when the lines follow a chain that can be stepped through.
    pub stepper: Option<Stepper>,
    /// The answers. The first is the one that most players will want.
    pub choices: Vec<(&'static str, Input)>,
}

impl Talk {
    /// Says that the work behind it stopped, and offers to start it again.
    pub(crate) fn of_lost_work(title: String, words: &'static Words) -> Self {
        let (lines, choices) = (
            vec![words.work_lost().to_owned()],
            vec![(words.try_again(), SceneInput::Retry.into())],
        );
        Self { title, lines, choices, tone: Tone::Wrong, ..Self::default() }
    }
}

/// What kind of news a line is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Neither good nor bad.
    #[default]
    Plain,
    /// The player was right.
    Right,
    /// The player was wrong.
    Wrong,
}

/// Where the player is in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepper {
    /// The line whose links are being followed. With none, all the links show at once.
    pub line: Option<usize>,
}
