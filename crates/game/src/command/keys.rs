//! Keystrokes, and the names that the table gives them.

use ninefold_grid::{Digit, Size};
use ninefold_text::Words;

use crate::{Direction, Session};

/// A key, by what it means on the player's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// From 0 to 9.
    Figure(u8),
    /// A letter, a sign or the space.
    Character(char),
    Arrow(Direction),
    Home,
    End,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    F1,
}

/// A key and what was held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// The key.
    pub key: Key,
    /// Ctrl, or a Mac's Cmd.
    pub control: bool,
    /// Shift, unless it was needed to type the key.
    pub shift: bool,
}

impl Key {
    /// The key that types this.
    pub fn typing(character: char) -> Self {
        let figure = character.to_digit(10).map(|figure| Self::Figure(figure as u8));
        figure.unwrap_or(Self::Character(character.to_ascii_uppercase()))
    }

    pub(super) fn as_letter_digit(self) -> Option<Digit> {
        if let Self::Character(letter) = self { Digit::from_symbol(letter) } else { None }
    }
}

impl Keystroke {
    /// Whether the table's `name` stands for it. "Digit" and "Arrows" stand for several keys.
    pub(super) fn is(self, name: &str, session: &Session) -> bool {
        let (control, shift) = (name.contains("Ctrl+"), name.contains("Shift+"));
        let is_key = match (name.rsplit('+').next().unwrap_or(name), self.key) {
            ("Digit", Key::Figure(_)) | ("Arrows", Key::Arrow(_)) => true,
            // With no cell to write in, Ctrl and a letter is the command of that letter. So is a
            // letter from H on, since most of those have one, unless digits are picked up first.
            ("Digit", key) => key.as_letter_digit().is_some_and(|digit| {
                let may_be_command =
                    control || digit.symbol() >= 'H' && !session.settings().digit_first;
                session.board().size().digits().contains(digit)
                    && !(may_be_command && session.pen().selection.is_empty())
            }),
            (name, Key::Character(character)) => match name {
                "Space" => character == ' ',
                name => name.chars().eq([character]),
            },
            ("Left", Key::Arrow(Direction::Left))
            | ("Right", Key::Arrow(Direction::Right))
            | ("Home", Key::Home)
            | ("End", Key::End)
            | ("Enter", Key::Enter)
            | ("Esc", Key::Escape)
            | ("Tab", Key::Tab)
            | ("Backspace", Key::Backspace)
            | ("Delete", Key::Delete)
            | ("F1", Key::F1) => true,
            _ => false,
        };
        is_key && (control, shift) == (self.control, self.shift)
    }
}

pub(super) fn in_words(name: &str, size: Size, words: &Words) -> String {
    let (held, key) = name.split_at(name.rfind('+').map_or(0, |at| at + 1));
    let key = match key {
        "Digit" if held.is_empty() => {
            return match size.digits().iter().last().map(Digit::symbol) {
                Some('A') => words.list_more("1–9", "A"),
                Some(last @ 'B'..) => words.list_more("1–9", format!("A–{last}")),
                _ => format!("1–{}", size.side()),
            };
        }
        "Digit" => words.key_digit(),
        "Arrows" => words.key_arrows(),
        "Space" => words.key_space(),
        "," => words.key_comma(),
        "." => words.key_full_stop(),
        "Left" => "←",
        "Right" => "→",
        key => key,
    };
    format!("{held}{key}")
}
