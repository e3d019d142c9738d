//! The keyboard: the terminal's keys, as the keystrokes that the table of commands knows.

use ninefold_game::{
    Command, Direction, FrontEnd, Input, Intent, Key, Keystroke, Role, Session, Talk,
};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub(crate) const PAGE_LINES: usize = 10;

/// A terminal cannot tell Shift with a digit from a sign, so Shift is never part of it.
pub(crate) fn keystroke(event: KeyEvent) -> Option<Keystroke> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let key = match event.code {
        // Some terminals send this for Backspace.
        KeyCode::Char('h') if control => return keystroke(KeyCode::Backspace.into()),
        KeyCode::Char(character) => Key::typing(character),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    };
    Some(Keystroke { key, control, shift: false })
}

pub(crate) fn command(event: KeyEvent, session: &Session) -> Option<(Command, Intent)> {
    Command::of_keystroke(keystroke(event)?, FrontEnd::Terminal, session)
}

/// It quits even while a list is open.
pub(crate) fn is_interrupt(event: KeyEvent, session: &Session) -> bool {
    event.modifiers.contains(KeyModifiers::CONTROL)
        && matches!(command(event, session), Some((Command::Quit, _)))
}

/// The coach's answers that have a key here, each with its name.
pub(crate) fn answers(session: &Session) -> Vec<(&'static str, &'static str)> {
    use Command::{
        AllSteps, AnotherHint, ClearEditor, OtherAnswer, Proof, SwitchGiven, WhyThisCell,
    };
    let with_key = |(rank, (label, input)): (usize, (&'static str, Input))| {
        let gives_it =
            |command: &Command| command.intent(session) == Some(Intent::Input(input.clone()));
        let other =
            [OtherAnswer, ClearEditor, AnotherHint, AllSteps, Proof, SwitchGiven, WhyThisCell]
                .into_iter()
                .find(gives_it);
        // Only the terminal itself can paste.
        let first = (rank == 0 && input != Input::AskForPaste).then_some(Command::Proceed);
        Some((other.or(first)?.keys(FrontEnd::Terminal).next()?, label))
    };
    let Talk { choices, links, stepper, paragraphs, .. } = session.talk().unwrap_or_default();
    let can_step =
        stepper.is_some() || paragraphs.iter().any(|it| matches!(it.role, Role::Group(_)));
    let step = can_step.then(|| (", .", session.words().terminal_step()));
    choices.into_iter().chain(links).enumerate().filter_map(with_key).chain(step).collect()
}

/// The line that names the keys of most use now.
pub(crate) fn reminder(session: &Session) -> String {
    use Command::{
        Help, Hint, Menu, NextEntry, Pause, PlayOrPause, PreviousEntry, Quit, Resume, Review,
        SwitchNotes, Undo,
    };
    let in_review = PlayOrPause.is_enabled(session);
    let commands = [
        PreviousEntry,
        NextEntry,
        PlayOrPause,
        SwitchNotes,
        Hint,
        Undo,
        Pause,
        Resume,
        Review,
        Menu,
        Help,
        Quit,
    ];
    let is_useful = |command: &Command| {
        command.is_enabled(session) && !(in_review && [SwitchNotes, Help].contains(command))
    };
    let reminders = commands
        .into_iter()
        .filter(is_useful)
        .filter_map(|it| it.reminder(FrontEnd::Terminal, session));
    reminders.collect::<Vec<_>>().join(" · ")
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
