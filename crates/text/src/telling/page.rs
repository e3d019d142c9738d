//! The lines of a proof, indented and typeset.

use ninefold_proof::Fact;

use super::{Line, Link};

#[derive(Default)]
pub(super) struct Page {
    lines: Vec<Line>,
    pub(super) depth: usize,
    /// The depth, the reason and the facts of the last line, if it has that form.
    last_inference: Option<(usize, String, Vec<Fact>)>,
}

impl Page {
    /// A proof may draw the same fact twice, and a reader needs it once.
    pub(super) fn write(&mut self, sentence: &str) {
        self.last_inference = None;
        let text = "  ".repeat(self.depth) + &typeset(None, sentence);
        if self.lines.last().is_none_or(|last| last.text != text) {
            self.lines.push(Line { text, links: Vec::new() });
        }
    }

    /// Writes a reason with what follows from it. If the last line gave the same reason, the two become one.
    pub(super) fn infer(
        &mut self,
        reason: String,
        facts: &[Fact],
        word: impl FnOnce(&str, &[Fact]) -> String,
    ) {
        let same = self
            .last_inference
            .take()
            .filter(|(depth, last, _)| (*depth, last) == (self.depth, &reason));
        let links = same.as_ref().and_then(|_| self.lines.pop()).map(|line| line.links);
        let mut all = same.map(|(.., earlier)| earlier).unwrap_or_default();
        all.extend(Vec::from_iter(facts.iter().filter(|fact| !all.contains(fact))));
        self.write(&word(&reason, &all));
        self.attach(links.unwrap_or_default());
        self.last_inference = Some((self.depth, reason, all));
    }

    /// Adds links to the last line.
    pub(super) fn attach(&mut self, links: impl IntoIterator<Item = Link>) {
        if let Some(line) = self.lines.last_mut() {
            line.links.extend(links);
        }
    }

    pub(super) fn into_lines(self) -> Vec<Line> {
        self.lines
    }
}

/// A phrase cannot know what it will stand next to, so a sentence's capital and the spaces between
/// Chinese and Latin characters are put in last.
pub(super) fn typeset(mut previous: Option<char>, text: &str) -> String {
    // A cell's name, such as r1c4, keeps its small letter.
    let starts_with_word = !text.chars().nth(1).is_some_and(|next| next.is_ascii_digit());
    let mut line = String::new();
    for character in text.chars() {
        match previous {
            None if starts_with_word => line.extend(character.to_uppercase()),
            Some(previous) if scripts_meet(previous, character) => line.extend([' ', character]),
            _ => line.push(character),
        }
        previous = Some(character);
    }
    line
}

fn scripts_meet(one: char, other: char) -> bool {
    let is_han = |character| matches!(character, '\u{4E00}'..='\u{9FFF}');
    (is_han(one) && other.is_ascii_alphanumeric()) || (one.is_ascii_alphanumeric() && is_han(other))
}
