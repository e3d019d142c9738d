//! Lines, indented and typeset. A phrase cannot know what it will stand next to, so capitals and
//! the spaces between Chinese and Latin characters are put in last.

use super::{Line, Link};

#[derive(Default)]
pub(super) struct Page {
    lines: Vec<Line>,
    pub(super) depth: usize,
}

impl Page {
    pub(super) fn write(&mut self, sentence: &str) {
        let mut line = "  ".repeat(self.depth);
        // A cell's name, such as r1c4, keeps its small letter.
        let starts_with_word = !sentence.chars().nth(1).is_some_and(|next| next.is_ascii_digit());
        let mut previous = None;
        for character in sentence.chars() {
            match previous {
                None if starts_with_word => line.extend(character.to_uppercase()),
                Some(previous) if scripts_meet(previous, character) => {
                    line.extend([' ', character])
                }
                _ => line.push(character),
            }
            previous = Some(character);
        }
        self.lines.push(Line { text: line, links: Vec::new() });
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

fn scripts_meet(one: char, other: char) -> bool {
    let is_han = |character| matches!(character, '\u{4E00}'..='\u{9FFF}');
    (is_han(one) && other.is_ascii_alphanumeric()) || (one.is_ascii_alphanumeric() && is_han(other))
}
