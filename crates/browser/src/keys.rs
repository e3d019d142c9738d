//! Where a browser's keyboard differs from a desktop's.

use egui::{Event, Key};
use ninefold_game::{Command, FrontEnd};
use wasm_bindgen::prelude::*;

pub(crate) fn as_on_a_desktop(events: &mut Vec<Event>) {
    events.retain(|event| !is_for_clipboard(event));
    // Here a key's text comes before the key, and the window looks for it just after.
    let mut at = 1;
    while at < events.len() {
        if let [Event::Text(_), Event::Key { pressed: true, .. }] = events[at - 1..=at] {
            events.swap(at - 1, at);
            at += 1;
        }
        at += 1;
    }
}

/// These come again as a copy or a paste.
fn is_for_clipboard(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::C | Key::V, modifiers, .. } if modifiers.command)
}

/// The letters that, with Ctrl, write notes or give our commands, and so must not also do what the
/// browser would. C and V are left to it, since only it can copy and paste.
#[wasm_bindgen(js_name = controlLetters)]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]
pub fn control_letters() -> String {
    let keys = Command::ALL.iter().flat_map(|command| command.keys(FrontEnd::Browser));
    let letters = keys.filter_map(|key| key.strip_prefix("Ctrl+")?.parse::<char>().ok());
    letters.chain('A'..='G').filter(|letter| !matches!(letter, 'C' | 'V')).collect()
}
