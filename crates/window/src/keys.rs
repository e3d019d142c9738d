//! The keyboard: egui's events, as the keystrokes that the table of commands knows.

use std::collections::BTreeSet;

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers, Ui, vec2};
use ninefold_game::{Direction, Key as GameKey, Keystroke, Mode};

/// The keys pressed since the last frame, each with whether it is a repeat. A control reached with
/// Tab keeps the arrows, Enter and Space for itself.
pub(crate) fn keystrokes(ctx: &Context, is_control_focused: bool) -> Vec<(Keystroke, bool)> {
    let mut strokes: Vec<(Keystroke, bool)> = ctx.input(|input| {
        let stroke_at = |(at, event): (usize, &Event)| match *event {
            Event::Key { key, physical_key, modifiers, repeat, pressed: true }
                if !modifiers.alt =>
            {
                let around = (&input.events[..at], input.events.get(at + 1));
                Some((keystroke(key, physical_key, modifiers, around)?, repeat))
            }
            Event::Copy => {
                let shift = input.modifiers.shift;
                Some((Keystroke { key: GameKey::typing('c'), control: true, shift }, false))
            }
            _ => None,
        };
        input.events.iter().enumerate().filter_map(stroke_at).collect()
    });
    let is_arrow = |stroke: &Keystroke| matches!(stroke.key, GameKey::Arrow(_));
    if is_control_focused {
        strokes.retain(|(it, _)| {
            !is_arrow(it) && !matches!(it.key, GameKey::Enter | GameKey::Character(' '))
        });
    } else if strokes.iter().any(|(stroke, _)| is_arrow(stroke)) {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    strokes
}

/// Figures go by the key's place too: Shift, and layouts such as the French, give them other signs.
fn keystroke(
    key: Key,
    place: Option<Key>,
    modifiers: Modifiers,
    (before, after): (&[Event], Option<&Event>),
) -> Option<Keystroke> {
    let (control, shift) = (is_control_down(modifiers), modifiers.shift);
    let is_figure = |key: &GameKey| matches!(key, GameKey::Figure(_));
    let Some(figure) = [Some(key), place].into_iter().flatten().filter_map(meaning).find(is_figure)
    else {
        return Some(Keystroke { key: meaning(key)?, control, shift });
    };
    let shift = match after {
        // On a French keyboard Shift is how a figure is typed.
        Some(Event::Text(text)) => shift && !text.chars().map(GameKey::typing).eq([figure]),
        // With Num Lock on, Windows lifts Shift for a moment, and sends the number pad's other
        // meaning. That types nothing, but with Ctrl down neither does any key, and 5 has none.
        _ if control => {
            let is_lifted = |event: &Event| {
                matches!(
                    event,
                    Event::Key { key: Key::ShiftLeft | Key::ShiftRight, pressed: false, .. }
                )
            };
            shift || is_for_moving(key) || before.iter().rev().take(2).any(is_lifted)
        }
        _ => shift || place.is_some(),
    };
    Some(Keystroke { key: figure, control, shift })
}

fn is_for_moving(key: Key) -> bool {
    let is_arrow = matches!(meaning(key), Some(GameKey::Arrow(_)));
    is_arrow || matches!(key, Key::Home | Key::End | Key::PageUp | Key::PageDown)
}

fn meaning(key: Key) -> Option<GameKey> {
    Some(match key {
        Key::ArrowUp => GameKey::Arrow(Direction::Up),
        Key::ArrowDown => GameKey::Arrow(Direction::Down),
        Key::ArrowLeft => GameKey::Arrow(Direction::Left),
        Key::ArrowRight => GameKey::Arrow(Direction::Right),
        Key::Home => GameKey::Home,
        Key::End => GameKey::End,
        Key::Enter => GameKey::Enter,
        Key::Escape => GameKey::Escape,
        Key::Backspace => GameKey::Backspace,
        Key::Delete => GameKey::Delete,
        Key::F1 => GameKey::F1,
        Key::Space => GameKey::typing(' '),
        key => GameKey::typing(key.symbol_or_name().parse().ok()?),
    })
}

/// A Mac's Ctrl serves as well as its Cmd.
pub(crate) fn is_control_down(modifiers: Modifiers) -> bool {
    modifiers.command || modifiers.ctrl
}

/// The mode that these keys ask for while they are held.
pub(crate) fn mode_of(modifiers: Modifiers) -> Option<Mode> {
    match (is_control_down(modifiers), modifiers.shift) {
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
