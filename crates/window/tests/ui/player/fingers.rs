//! Touches, as the events that a real window sends for them.

use egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};

use super::hands::button;
use super::{Place, Player};

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

// The first finger also stands for the mouse. It hovers neither before nor after.

fn land(pos: Pos2) -> [Event; 3] {
    let press = button(pos, PointerButton::Primary, true);
    [touch(0, TouchPhase::Start, pos), Event::PointerMoved(pos), press]
}

fn move_to(pos: Pos2) -> [Event; 2] {
    [touch(0, TouchPhase::Move, pos), Event::PointerMoved(pos)]
}

fn lift(pos: Pos2) -> [Event; 3] {
    let release = button(pos, PointerButton::Primary, false);
    [touch(0, TouchPhase::End, pos), release, Event::PointerGone]
}

impl Player {
    pub(crate) fn tap(&mut self, name: &str) {
        self.slide(self.control(name).rect().center(), []);
    }

    pub(crate) fn tap_cell(&mut self, place: Place) {
        self.slide(self.cell_rect(place).center(), []);
    }

    /// The same as a browser tells of a stylus: first as the press of a pointer, and then as a touch.
    pub(crate) fn tap_cell_with_a_stylus(&mut self, place: Place) {
        let pos = self.cell_rect(place).center();
        self.aim();
        self.frame([button(pos, PointerButton::Primary, true)]);
        self.frame(land(pos));
        self.send(lift(pos));
    }

    /// Puts a finger down, moves it and lifts it.
    pub(crate) fn slide(&mut self, start: Pos2, path: impl IntoIterator<Item = Pos2>) {
        let mut end = start;
        self.aim();
        self.frame(land(start));
        for pos in path {
            self.frame(move_to(pos));
            end = pos;
        }
        self.send(lift(end));
    }

    /// Keeps a finger on a control for some seconds.
    pub(crate) fn tap_slowly(&mut self, name: &str) {
        let pos = self.control(name).rect().center();
        self.aim();
        self.frame(land(pos));
        self.hesitate(3.0);
        self.frame([]);
        self.send(lift(pos));
    }

    /// Two fingers land one after the other, move together, and lift one after the other.
    pub(crate) fn pinch(&mut self, from: [Pos2; 2], to: [Pos2; 2]) {
        self.aim();
        self.frame(land(from[0]));
        self.frame([touch(1, TouchPhase::Start, from[1])]);
        for step in 1..=4_u8 {
            let [first, second] = [0, 1].map(|it| from[it].lerp(to[it], f32::from(step) / 4.0));
            self.frame(move_to(first).into_iter().chain([touch(1, TouchPhase::Move, second)]));
        }
        // Fingers that lift on the move would fling a list, for longer than a test waits.
        self.frame([]);
        self.frame([touch(1, TouchPhase::End, to[1])]);
        self.send(lift(to[0]));
    }
}
