//! The keyboard.

use egui::{Context, Event, FocusDirection, Key, Modifiers};
use ninefold_game::{Direction, Input, Phase, Session};
use ninefold_grid::Digit;

use crate::FilePurpose;
use crate::dialogs::Dialog;
use crate::view::Request;

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    physical_key: Option<Key>,
    modifiers: Modifiers,
    is_repeat: bool,
    types_text: bool,
}

/// The keys pressed since the last frame. They are read one at a time, since each may change what
/// the next one means.
pub(crate) struct Keys {
    presses: std::vec::IntoIter<Press>,
    /// A control reached with Tab keeps the arrows and Space for itself.
    is_control_focused: bool,
}

impl Keys {
    pub(crate) fn read(ctx: &Context, is_control_focused: bool) -> Self {
        let presses: Vec<Press> = ctx.input(|input| {
            let press_at = |(at, event): (usize, &Event)| match *event {
                Event::Key { key, physical_key, modifiers, repeat, pressed: true } => {
                    let types_text = matches!(input.events.get(at + 1), Some(Event::Text(_)));
                    Some(Press { key, physical_key, modifiers, is_repeat: repeat, types_text })
                }
                _ => None,
            };
            input.events.iter().enumerate().filter_map(press_at).collect()
        });
        if !is_control_focused && presses.iter().any(|press| direction_of(press.key).is_some()) {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        Self { presses: presses.into_iter(), is_control_focused }
    }

    pub(crate) fn next_request(&mut self, session: &Session) -> Option<Request> {
        let is_control_focused = self.is_control_focused;
        self.presses.find_map(|press| press.meaning(session, is_control_focused))
    }
}

impl Press {
    fn meaning(self, session: &Session, is_control_focused: bool) -> Option<Request> {
        let size = session.game().board().size();
        if let Some(digit) = self.digit().filter(|&digit| size.digits().contains(digit)) {
            // A held key would write and erase the digit by turns.
            let input = if self.asks_for_note() { Input::Note(digit) } else { Input::Write(digit) };
            return (!self.is_repeat).then_some(Request::Input(input));
        }
        if self.modifiers.command {
            return self.command();
        }
        let is_paused = session.game().phase() == Phase::Paused;
        Some(Request::Input(match self.key {
            key if !is_control_focused && let Some(direction) = direction_of(key) => {
                Input::Move(direction)
            }
            _ if self.is_repeat => return None,
            Key::F1 => return Some(Request::Show(Dialog::Help)),
            Key::Backspace | Key::Delete | Key::Num0 => Input::Erase,
            Key::Escape => Input::Select(None),
            Key::P if is_paused => Input::Resume,
            Key::P => Input::Pause,
            Key::Space if !is_control_focused && is_paused => Input::Resume,
            Key::Space if !is_control_focused => Input::SetMode(session.mode().next()),
            _ => return None,
        }))
    }

    fn command(self) -> Option<Request> {
        Some(match self.key {
            Key::Z if self.modifiers.shift => Request::Input(Input::Redo),
            Key::Z => Request::Input(Input::Undo),
            Key::Y => Request::Input(Input::Redo),
            _ if self.is_repeat => return None,
            Key::N => Request::Input(Input::NewGame),
            Key::O => Request::ChooseFile(FilePurpose::Open),
            Key::S => Request::ChooseFile(FilePurpose::Save),
            Key::Q => Request::Input(Input::Quit),
            _ => return None,
        })
    }

    /// Figures go by the key's place too: Shift, and layouts such as the French, give them other signs.
    fn digit(self) -> Option<Digit> {
        let is_figure = |digit: &Digit| digit.value() <= 9;
        let figure = [Some(self.key), self.physical_key]
            .into_iter()
            .flatten()
            .filter_map(digit_of)
            .find(is_figure);
        figure
            .or(digit_of(self.key).filter(|_| !self.modifiers.command))
            .filter(|_| !self.modifiers.alt)
    }

    /// With Num Lock on, Windows hides Shift on the number pad, and sends a key that types nothing.
    fn asks_for_note(self) -> bool {
        self.modifiers.shift
            || self.modifiers.command
            || self.physical_key.is_some() && !self.types_text
    }
}

/// A held key would press its control again and again, and answer a dialog before it is read.
pub(crate) fn drop_repeated_presses(ctx: &Context) {
    use Key::{Enter, Escape, Space};
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            !matches!(event, Event::Key { key: Enter | Escape | Space, repeat: true, .. })
        });
    });
}

fn digit_of(key: Key) -> Option<Digit> {
    key.name().parse().ok().and_then(Digit::from_symbol)
}

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}
