//! Telling a paste from typing on Windows, where crossterm reports both as keys.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent};

/// Less than the time between two keys of any typist, or between the repeats of a held one.
const GAP: Duration = Duration::from_millis(10);
/// The cells of a 4×4.
const SHORTEST_PASTE: usize = 16;

/// The event that is waiting, and on Windows all that come hard behind it.
pub(crate) fn read() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while cfg!(windows) && event::poll(GAP)? {
        burst.push(event::read()?);
    }
    Ok(pasted_text(&burst).map_or(burst, |text| vec![Event::Paste(text)]))
}

fn pasted_text(burst: &[Event]) -> Option<String> {
    let character = |key: KeyEvent| match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    let presses = burst.iter().filter_map(Event::as_key_press_event);
    let text: String = presses.map(character).collect::<Option<_>>()?;
    // The repeats of a held key pile up if the machine stalls.
    let is_one_key = text.chars().all(|it| text.starts_with(it));
    (text.len() >= SHORTEST_PASTE && !is_one_key).then_some(text)
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let codes = text.chars().map(|character| match character {
            '\r' => KeyCode::Enter,
            '→' => KeyCode::Right,
            other => KeyCode::Char(other),
        });
        let stroke = |code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        };
        codes.flat_map(stroke).collect()
    }

    #[test]
    fn a_puzzle_that_comes_at_once_is_a_paste() {
        assert_eq!(pasted_text(&keys("1...\r3..2\r2..3\r...1")).unwrap(), "1...\n3..2\n2..3\n...1");
    }

    #[test]
    fn a_few_keys_a_held_key_and_keys_among_arrows_are_typing() {
        for typed in ["", "123", &"u".repeat(40), &"1→2→".repeat(10)] {
            assert_eq!(pasted_text(&keys(typed)), None, "{typed}");
        }
    }
}
