//! Makes the newest finger the pointer. eframe reports every finger's landing and lifting at the
//! place of the first, so a resting thumb would take the taps of the other.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

#[derive(Default)]
pub(crate) struct Touches {
    newest: Option<(TouchId, Pos2)>,
}

impl Touches {
    pub(crate) fn as_a_pointer(&mut self, events: &mut Vec<Event>) {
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
                    own.extend(self.follow(id, phase, pos));
                }
                _ => own.push(event),
            }
            made_from = own.len();
        }
        *events = own;
    }

    fn follow(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let is_newest = self.newest.is_some_and(|(newest, _)| newest == id);
        match phase {
            TouchPhase::Start => {
                let earlier = self.newest.replace((id, pos)).map(|(_, at)| button(at, false));
                earlier.into_iter().chain([Event::PointerMoved(pos), button(pos, true)]).collect()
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
