//! The lines of a proof, indented and typeset.

use super::{Line, Link};

#[derive(Default)]
pub(super) struct Page {
    lines: Vec<Line>,
    pub(super) depth: usize,
}

impl Page {
    /// A proof may draw the same fact twice, and a reader needs it once.
    pub(super) fn write(&mut self, sentence: &str) {
        let text = "  ".repeat(self.depth) + &typeset(None, sentence);
        if self.lines.last().is_none_or(|last| last.text != text) {
            self.lines.push(Line { text, links: Vec::new() });
        }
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
