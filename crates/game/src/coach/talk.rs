use ninefold_text::{Sentence, Words};

use crate::{Input, SceneInput};

/// What the coach is saying, in a hint, a lesson or a review, and what the player can answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Talk {
    /// A few words.
    pub title: String,
    /// A count to stand beside them, such as "2 of 3".
    pub counter: Option<String>,
    /// A line to stand under them, such as "1 of 2 steps to the next digit".
    pub standing: Option<String>,
    /// What is said.
    pub paragraphs: Vec<Paragraph>,
    /// How the first paragraph should strike the player.
    pub tone: Tone,
    /// Present when the paragraphs follow a chain that can be stepped through.
    pub stepper: Option<Stepper>,
    /// Ways to hear more, to show after the paragraphs.
    pub links: Vec<(&'static str, Input)>,
    /// The answers. The first is the one that most players will want.
    pub choices: Vec<(&'static str, Input)>,
    /// Whether it is a nudge, after which the player will want the keypad.
    pub is_nudge: bool,
}

/// A sentence or a few.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    /// Its words.
    pub sentence: Sentence,
    /// What it is for.
    pub role: Role,
}

/// What a paragraph is for, which decides how it looks.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The point of it all.
    Lead,
    /// What follows from that.
    Sequel,
    /// Running text.
    Plain,
    /// It may be left out where room is short.
    Aside,
    /// A line of a proof. Leading spaces show what holds only under a supposition.
    Proof,
    /// It names what follows.
    Heading,
    /// The same, and folds or unfolds it with this input.
    Group(Input),
    /// One of a list, which this input chooses.
    Item(Input),
    /// The one that is chosen.
    Chosen,
}

impl Paragraph {
    pub(crate) fn new(sentence: impl Into<Sentence>, role: Role) -> Self {
        Self { sentence: sentence.into(), role }
    }
}

impl<T: Into<Sentence>> From<T> for Paragraph {
    fn from(sentence: T) -> Self {
        Self::new(sentence, Role::Plain)
    }
}

impl Talk {
    /// The paragraphs for someone who does not see the drawing, with cells by name.
    pub fn lines(&self) -> Vec<&str> {
        self.paragraphs.iter().map(|paragraph| paragraph.sentence.named.as_str()).collect()
    }

    pub(crate) fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(crate) fn say(&mut self, paragraph: impl Into<Paragraph>) {
        self.paragraphs.push(paragraph.into());
    }

    /// Says that the work behind it stopped, and offers to start it again.
    pub(crate) fn of_lost_work(title: String, words: &'static Words) -> Self {
        let (paragraphs, choices) =
            (vec![words.work_lost().into()], vec![(words.try_again(), SceneInput::Retry.into())]);
        Self { title, paragraphs, choices, tone: Tone::Wrong, ..Self::default() }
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
    /// The paragraph whose links are being followed. With none, all the links show at once.
    pub line: Option<usize>,
}
