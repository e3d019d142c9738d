//! The keyboard.

use std::collections::BTreeSet;

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers, Ui, vec2};
use ninefold_game::{Direction, Gesture, Input, Mode, Replay, Scene, Session};
use ninefold_grid::Digit;

use crate::FilePurpose;
use crate::dialogs::{Dialog, Shelf, Way};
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
    /// A control reached with Tab keeps the arrows, Enter and Space for itself.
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
        if let Some(input) = self.writing(session) {
            // A held key would write and erase the digit by turns.
            return (!self.is_repeat).then_some(Request::Input(input));
        }
        if self.modifiers.command {
            return self.command(session);
        }
        let is_for_control =
            matches!(self.key, Key::Space | Key::Enter) || direction_of(self.key).is_some();
        if self.modifiers.alt || is_control_focused && is_for_control {
            return None;
        }
        if matches!(self.key, Key::F1 | Key::Questionmark) {
            return Some(Request::Show(Dialog::Help));
        }
        let replay = self.replay().filter(|_| matches!(session.scene(), Scene::Review(_)));
        replay.map(Input::Replay).or_else(|| self.plain(session)).map(Request::Input)
    }

    /// Figures go by the key's place too: Shift, and layouts such as the French, give them other signs.
    fn writing(self, session: &Session) -> Option<Input> {
        if self.modifiers.alt {
            return None;
        }
        let symbol_of = |key: Key| key.name().parse::<char>().ok();
        let symbols =
            [Some(self.key), self.physical_key].into_iter().flatten().filter_map(symbol_of);
        // With Num Lock on, Windows hides Shift on the number pad, and sends a key that types nothing.
        let is_shift_hidden = self.physical_key.is_some() && !self.types_text;
        let mode = mode_of(self.modifiers).or(is_shift_hidden.then_some(Mode::Corner));
        let mode = mode.unwrap_or(session.pen().mode);
        if let Some(figure) = symbols.into_iter().find_map(|symbol| symbol.to_digit(10)) {
            return Some(Input::Figure(mode, figure as u8));
        }
        let is_command = self.modifiers.command && matches!(self.key, Key::A | Key::C);
        let letter = symbol_of(self.key).and_then(Digit::from_symbol).filter(|_| !is_command)?;
        session.board().size().digits().contains(letter).then_some(Input::WriteAs(mode, letter))
    }

    fn command(self, session: &Session) -> Option<Request> {
        Some(Request::Input(match self.key {
            Key::Z if self.modifiers.shift => Input::Redo,
            Key::Z => Input::Undo,
            Key::Y => Input::Redo,
            _ if self.is_repeat => return None,
            Key::A => Input::Gesture(Gesture::SelectAll),
            Key::N => Input::NewGame,
            Key::R => Input::Restart,
            Key::T => Input::Daily,
            Key::I => Input::Edit(None),
            Key::Q => Input::Quit,
            Key::P => return Some(Request::Show(Dialog::Sharing(Way::Print))),
            Key::E => return Some(Request::Show(Dialog::Sharing(Way::Export))),
            Key::O => return Some(Request::ChooseFile(FilePurpose::Open)),
            Key::S => return Some(Request::ChooseFile(FilePurpose::Save)),
            Key::L => return Some(Request::Show(Dialog::learn(session))),
            Key::M => return Some(Request::Show(Dialog::MyGames(Shelf::Unfinished))),
            Key::Comma => return Some(Request::Show(Dialog::Preferences)),
            _ => return None,
        }))
    }

    fn replay(self) -> Option<Replay> {
        match self.key {
            Key::ArrowLeft => Some(Replay::Back),
            Key::ArrowRight => Some(Replay::Forward),
            Key::Home => Some(Replay::Start),
            Key::End => Some(Replay::End),
            Key::Space => Some(Replay::PlayOrPause),
            _ => None,
        }
    }

    fn plain(self, session: &Session) -> Option<Input> {
        let (pen, is_paused) = (session.pen(), session.is_board_hidden());
        let has_choice = pen.cursor.is_some() || pen.held.is_some();
        Some(match self.key {
            key if let Some(direction) = direction_of(key) => match self.modifiers.shift {
                true => Input::Gesture(Gesture::Stretch(direction)),
                false => Input::Move(direction),
            },
            Key::Space | Key::Period if matches!(session.scene(), Scene::Editor) => Input::Blank,
            Key::Comma => Input::PreviousLink,
            Key::Period => Input::NextLink,
            _ if self.is_repeat => return None,
            Key::Backspace => Input::Backspace,
            Key::Delete => Input::Erase,
            // A hint goes at the first press. A lesson is not left by a press meant for the cell.
            Key::Escape if has_choice && !matches!(session.scene(), Scene::Play) => {
                Input::Select(None)
            }
            Key::Escape if session.talk().is_some() => Input::CloseTalk,
            Key::Escape => Input::Select(None),
            Key::Enter => Input::Proceed,
            Key::P | Key::Space if is_paused => Input::Resume,
            Key::P => Input::Pause,
            Key::Space => Input::SetMode(pen.mode.next()),
            Key::Z => Input::SetMode(Mode::Digit),
            Key::X => Input::SetMode(Mode::Corner),
            Key::C => Input::SetMode(Mode::Centre),
            Key::V => Input::SetMode(Mode::Colour),
            Key::H => Input::Hint,
            Key::N => Input::FillNotes,
            Key::R => Input::LookBack,
            _ => return None,
        })
    }
}

/// The mode that these keys ask for while they are held.
pub(crate) fn mode_of(modifiers: Modifiers) -> Option<Mode> {
    match (modifiers.command, modifiers.shift) {
        (false, false) => None,
        (false, true) => Some(Mode::Corner),
        (true, false) => Some(Mode::Centre),
        (true, true) => Some(Mode::Colour),
    }
}

/// Lets Page Up and Page Down move the scrolled area that `ui` is in, unless a dialog covers it.
pub(crate) fn scroll_by_page(ui: &Ui, page_height: f32) {
    if !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return;
    }
    let pages = ui.input(|input| {
        // Shift turns the number pad's 3 and 9 into these keys, and then they are digits.
        let pressed = |wanted: Key| {
            let is_it = |event: &&Event| {
                matches!(**event, Event::Key { key, physical_key, pressed: true, .. }
                    if key == wanted && physical_key.is_none_or(|place| place == wanted))
            };
            input.events.iter().filter(is_it).count() as f32
        };
        pressed(Key::PageUp) - pressed(Key::PageDown)
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * page_height * 0.8));
    }
}

/// egui tells a repeat by what the key means, and Shift may change that while the key is down: 1
/// goes down as `!` and comes up as `1`, and every later `!` looks held. A key's place is constant.
pub(crate) fn tell_repeats_by_place(ctx: &Context) {
    let id = Id::unique("keys held");
    let mut held: BTreeSet<Key> = ctx.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    ctx.input_mut(|input| {
        for event in &mut input.events {
            match event {
                Event::Key { physical_key: Some(place), pressed: true, repeat, .. } => {
                    *repeat = !held.insert(*place)
                }
                Event::Key { physical_key: Some(place), .. } => _ = held.remove(place),
                Event::WindowFocused(false) => held.clear(),
                _ => {}
            }
        }
    });
    ctx.data_mut(|data| data.insert_temp(id, held));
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

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}
