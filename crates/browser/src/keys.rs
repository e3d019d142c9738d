//! Where a browser's keyboard differs from a desktop's.

use egui::{Event, Key};

pub(crate) fn as_on_a_desktop(events: &mut Vec<Event>) {
    events.retain(|event| !is_the_browsers(event));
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

/// Reloading the page must not also restart the puzzle.
fn is_the_browsers(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { key: Key::N | Key::Q | Key::R | Key::T, modifiers, .. } if modifiers.command
    )
}
