//! Makes the newest finger the pointer. eframe reports every finger's landing and lifting at the
//! place of the first, so a resting thumb would take the taps of the other.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

/// A finger that has been down for more seconds than this when another lands is only resting.
const LONGEST_TAP: f64 = 0.8;
const OFF_THE_PAGE: Pos2 = Pos2::new(-100.0, -100.0);

#[derive(Default)]
pub(crate) struct Touches {
    newest: Option<(TouchId, Pos2)>,
    landed_at: f64,
}

impl Touches {
    pub(crate) fn as_a_pointer(&mut self, events: &mut Vec<Event>, now: f64) {
        let mut own = Vec::with_capacity(events.len());
        // What eframe makes of a touch comes just before it.
        let mut made_from = 0;
        for event in events.drain(..) {
            match event {
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone => {
                    own.push(event);
                    continue;
                }
                Event::Touch { id, phase, pos, .. } => {
                    own.truncate(made_from);
                    own.push(event);
                    own.extend(self.follow(id, phase, pos, now));
                }
                _ => own.push(event),
            }
            made_from = own.len();
        }
        *events = own;
    }

    fn follow(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, now: f64) -> Vec<Event> {
        let is_newest = self.newest.is_some_and(|(newest, _)| newest == id);
        match phase {
            TouchPhase::Start => {
                let is_resting = now - std::mem::replace(&mut self.landed_at, now) > LONGEST_TAP;
                let mut events = match self.newest.replace((id, pos)) {
                    // Let go where it lies, it would click.
                    Some(_) if is_resting => {
                        vec![Event::PointerMoved(OFF_THE_PAGE), button(OFF_THE_PAGE, false)]
                    }
                    Some((_, earlier)) => vec![button(earlier, false)],
                    None => Vec::new(),
                };
                events.extend([Event::PointerMoved(pos), button(pos, true)]);
                events
            }
            _ if !is_newest => Vec::new(),
            TouchPhase::Move => {
                self.newest = Some((id, pos));
                vec![Event::PointerMoved(pos)]
            }
            TouchPhase::End => {
                self.newest = None;
                vec![button(pos, false), Event::PointerGone]
            }
            TouchPhase::Cancel => {
                self.newest = None;
                vec![Event::PointerGone]
            }
        }
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
