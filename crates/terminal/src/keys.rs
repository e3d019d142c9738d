//! The keyboard. A terminal cannot tell Shift with a digit from a sign, so notes go by the mode.

use ninefold_game::{Direction, Input, Mode, Replay, Scene, Session};
use ninefold_grid::Digit;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::menu::Page;

const PAGE_LINES: usize = 10;

pub(crate) enum Wish {
    Input(Input),
    Open(Page),
    Scroll(isize),
}

pub(crate) fn is_interrupt(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && matches!(key.code, KeyCode::Char('c' | 'q'))
}

/// The answers that the coach offers, each with its key.
pub(crate) fn answers(session: &Session) -> Vec<(KeyCode, &'static str, Input)> {
    let choices = session.talk().map(|talk| talk.choices).unwrap_or_default();
    let with_key = |(rank, (label, input))| {
        let key = match (rank, &input) {
            // Only the terminal itself can paste.
            (_, Input::AskForPaste) | (2.., _) => return None,
            (_, Input::ClearEditor(_)) => KeyCode::Char('X'),
            // In the editor, Enter ends a row.
            (0, _) if !matches!(session.scene(), Scene::Editor) => KeyCode::Enter,
            _ => KeyCode::Tab,
        };
        Some((key, label, input))
    };
    choices.into_iter().enumerate().filter_map(with_key).collect()
}

/// The line that names the keys of most use in this scene.
pub(crate) fn reminder(session: &Session) -> &'static str {
    let words = session.words();
    match session.scene() {
        Scene::Play => words.terminal_keys(),
        Scene::Review(_) => words.terminal_review_keys(),
        Scene::Editor | Scene::Tutorial | Scene::Lesson(_) => words.terminal_study_keys(),
    }
}

pub(crate) fn meaning(key: KeyEvent, session: &Session) -> Option<Wish> {
    let is_review = matches!(session.scene(), Scene::Review(_));
    let answer = |code| answers(session).into_iter().find(|it| it.0 == code).map(|it| it.2);
    Some(Wish::Input(match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => match letter {
            'z' => Input::Undo,
            'y' => Input::Redo,
            'n' => Input::NewGame,
            // Some terminals send this for Backspace.
            'h' => Input::Backspace,
            _ => return None,
        },
        KeyCode::Char('m' | 'M') => return Some(Wish::Open(Page::Main)),
        KeyCode::Char('?') | KeyCode::F(1) => return Some(Wish::Open(Page::Help)),
        KeyCode::Char('x' | 'X') => answer(KeyCode::Char('X'))?,
        KeyCode::PageUp => return Some(Wish::Scroll(-(PAGE_LINES as isize))),
        KeyCode::PageDown => return Some(Wish::Scroll(PAGE_LINES as isize)),
        KeyCode::Char(' ') if is_review => Input::Replay(Replay::PlayOrPause),
        KeyCode::Char(character) => of_character(character.to_ascii_lowercase(), session)?,
        KeyCode::Left if is_review => Input::Replay(Replay::Back),
        KeyCode::Right if is_review => Input::Replay(Replay::Forward),
        KeyCode::Home if is_review => Input::Replay(Replay::Start),
        KeyCode::End if is_review => Input::Replay(Replay::End),
        KeyCode::Up => Input::Move(Direction::Up),
        KeyCode::Down => Input::Move(Direction::Down),
        KeyCode::Left => Input::Move(Direction::Left),
        KeyCode::Right => Input::Move(Direction::Right),
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Delete => Input::Erase,
        KeyCode::Enter => Input::Proceed,
        KeyCode::Tab => answer(KeyCode::Tab)?,
        KeyCode::Esc if session.talk().is_some() => Input::CloseTalk,
        KeyCode::Esc => Input::Select(None),
        _ => return None,
    }))
}

fn of_character(character: char, session: &Session) -> Option<Input> {
    let (mode, digits) = (session.pen().mode, session.board().size().digits());
    if let Some(figure) = character.to_digit(10) {
        return Some(Input::Figure(mode, figure as u8));
    }
    if let Some(digit) =
        Digit::from_symbol(character.to_ascii_uppercase()).filter(|&it| digits.contains(it))
    {
        return Some(Input::WriteAs(mode, digit));
    }
    Some(match character {
        'p' | ' ' if session.is_board_hidden() => Input::Resume,
        ' ' | '.' if matches!(session.scene(), Scene::Editor) => Input::Blank,
        ' ' => Input::SetMode(if mode == Mode::Digit { Mode::Centre } else { Mode::Digit }),
        'p' => Input::Pause,
        'h' => Input::Hint,
        'n' => Input::FillNotes,
        'u' => Input::Undo,
        'y' => Input::Redo,
        'r' => Input::LookBack,
        'q' => Input::Quit,
        _ => return None,
    })
}

/// The marked row of a list once this key is pressed.
pub(crate) fn row_after(code: KeyCode, row: usize, length: usize) -> usize {
    let last = length.saturating_sub(1);
    match code {
        KeyCode::Up | KeyCode::Left | KeyCode::BackTab => row.checked_sub(1).unwrap_or(last),
        KeyCode::Down | KeyCode::Right | KeyCode::Tab => (row + 1) % length.max(1),
        KeyCode::PageUp => row.saturating_sub(PAGE_LINES),
        KeyCode::PageDown => (row + PAGE_LINES).min(last),
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => row,
    }
}
