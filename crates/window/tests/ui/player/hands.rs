//! Keys and clicks, as the events that a real window sends for them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Role, TouchPhase,
    Vec2,
};
use egui_kittest::kittest::Queryable;
use ninefold_grid::Grid;
use ninefold_window::FileAnswer;

use super::{BLANK, Place, Player};

/// A key going down and up. `place` is the key in that spot of an American keyboard.
pub(crate) fn key_events(key: Key, place: Key, modifiers: Modifiers, text: &str) -> Vec<Event> {
    let event =
        |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers };
    let typed = (!text.is_empty()).then(|| Event::Text(text.to_owned()));
    [Some(event(true)), typed, Some(event(false))].into_iter().flatten().collect()
}

/// The key that types this figure or letter.
pub(crate) fn keystroke(symbol: char) -> Vec<Event> {
    let key = Key::from_name(&symbol.to_string()).expect("a key of that name");
    key_events(key, key, Modifiers::NONE, &symbol.to_ascii_lowercase().to_string())
}

pub(super) fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Player {
    /// Sends these in one frame.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events);
        // A window that is closing asks for frames until it has gone.
        if !self.session().has_quit() {
            self.settle();
        }
    }

    pub(super) fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// Takes a moment to aim, by the pointer's clock. The game's own stands still.
    pub(super) fn aim(&mut self) {
        self.hesitate(1.0);
    }

    /// Sets the time until the next frame.
    pub(super) fn hesitate(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.ctx().time() + seconds);
    }

    /// Clicks again and again at one place, with a fifth of a second between the clicks.
    pub(crate) fn click_in_haste(&mut self, pos: Pos2, times: usize) {
        self.aim();
        self.frame([]);
        for _ in 0..times {
            let [down, up] = [true, false].map(|it| vec![button(pos, PointerButton::Primary, it)]);
            for events in [vec![Event::PointerMoved(pos)], down, up, vec![], vec![]] {
                self.hesitate(0.05);
                self.frame(events);
            }
        }
        self.settle();
    }

    /// Lets the game's time pass, and clicks a tenth of a second after the frames that show that.
    pub(crate) fn click_unawares(&mut self, after: Duration, pos: Pos2) {
        self.aim();
        self.frame([Event::PointerMoved(pos)]);
        let now = &mut self.harness.state_mut().now;
        *now = *now + after;
        for _ in 0..3 {
            self.hesitate(0.02);
            self.frame([]);
        }
        self.hesitate(0.1);
        self.frame([button(pos, PointerButton::Primary, true)]);
        self.send([button(pos, PointerButton::Primary, false)]);
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.send(key_events(key, key, Modifiers::NONE, ""));
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        let [down, up] = [modifiers, Modifiers::NONE].map(Event::ModifiersChanged);
        self.frame([down].into_iter().chain(key_events(key, key, modifiers, "")));
        self.send([up]);
    }

    pub(crate) fn type_keys(&mut self, symbols: &str) {
        self.send(symbols.chars().flat_map(keystroke));
    }

    pub(crate) fn click(&mut self, name: &str) {
        self.click_at(self.control(name).rect().center(), PointerButton::Primary);
    }

    /// Presses a control as a screen reader does, whether or not it is scrolled into sight.
    pub(crate) fn activate(&mut self, name: &str) {
        self.control(name).click_accesskit();
        self.settle();
    }

    /// Presses a control of the page, which a phone keeps in its drawer.
    pub(crate) fn reach(&mut self, name: &str) {
        if !self.sees(name) {
            self.activate("Menu");
        }
        self.activate(name);
    }

    pub(crate) fn right_click(&mut self, name: &str) {
        self.click_at(self.control(name).rect().center(), PointerButton::Secondary);
    }

    pub(crate) fn click_cell(&mut self, place: Place) {
        self.click_at(self.cell_rect(place).center(), PointerButton::Primary);
    }

    pub(crate) fn click_at(&mut self, pos: Pos2, which: PointerButton) {
        self.aim();
        self.frame([Event::PointerMoved(pos), button(pos, which, true)]);
        self.send([button(pos, which, false)]);
    }

    /// Turns the wheel over this point, to see what lies that way.
    pub(crate) fn scroll(&mut self, pos: Pos2, way: Vec2) {
        self.scroll_with(Modifiers::NONE, pos, way);
    }

    pub(crate) fn scroll_with(&mut self, modifiers: Modifiers, pos: Pos2, way: Vec2) {
        let wheel = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            source: MouseWheelSource::Wheel,
            delta: -way,
            phase: TouchPhase::Move,
            modifiers,
        };
        self.frame([Event::PointerMoved(pos)]);
        self.send([wheel]);
        self.send([Event::PointerGone]);
    }

    /// Drags the mouse in a straight line and within one frame.
    pub(crate) fn drag(&mut self, from: Pos2, to: Pos2) {
        let press = |pos, pressed| button(pos, PointerButton::Primary, pressed);
        let path = (1..=40).map(|step| Event::PointerMoved(from.lerp(to, step as f32 / 40.0)));
        self.aim();
        self.frame([Event::PointerMoved(from), press(from, true)].into_iter().chain(path));
        self.send([press(to, false)]);
    }

    pub(crate) fn double_click_cell(&mut self, place: Place) {
        let pos = self.cell_rect(place).center();
        let click = [true, false].map(|pressed| button(pos, PointerButton::Primary, pressed));
        self.aim();
        self.frame([Event::PointerMoved(pos)].into_iter().chain(click.clone()));
        self.send(click);
    }

    /// Keeps these keys down while the other hand acts.
    pub(crate) fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.frame([Event::ModifiersChanged(modifiers)]);
        act(self);
        self.send([Event::ModifiersChanged(Modifiers::NONE)]);
    }

    /// Presses Tab until the keyboard is on this control.
    #[track_caller]
    pub(crate) fn tab_to(&mut self, name: &str) {
        for _ in 0..60 {
            self.press(Key::Tab);
            if self.focus() == name {
                return;
            }
        }
        panic!("Tab never reaches {name:?}");
    }

    pub(crate) fn write(&mut self, place: Place, symbols: &str) {
        self.click_cell(place);
        self.type_keys(symbols);
    }

    /// Walks the board with the arrows, typing this grid's digit into each blank.
    pub(crate) fn fill_in(&mut self, grid: &Grid) {
        let arrow = |key| key_events(key, key, Modifiers::NONE, "");
        let (size, mut events) = (grid.size(), Vec::new());
        for cell in size.cells() {
            if let Some(digit) = grid[cell].filter(|_| self.board().digits()[cell].is_none()) {
                events.extend(keystroke(digit.symbol()));
            }
            events.extend(arrow(Key::ArrowRight));
            if size.row_and_column(cell).1 + 1 == size.side() {
                events.extend(arrow(Key::ArrowDown));
            }
        }
        self.click_cell((1, 1));
        self.send(events);
    }

    /// Solves the puzzle, and waits for the celebration to end.
    pub(crate) fn win(&mut self) {
        self.fill_in(&self.solution());
        self.wait(Duration::from_secs(2));
    }

    /// Wins in 55 seconds, with a mistake in [`BLANK`] at 5 that is put right at 45.
    pub(crate) fn win_after_a_slip(&mut self) {
        for (seconds, digit) in [(5, "1"), (40, "4")] {
            self.wait(Duration::from_secs(seconds));
            self.write(BLANK, digit);
        }
        self.wait(Duration::from_secs(10));
        self.win();
    }

    pub(crate) fn choose_size(&mut self, side: usize) {
        let words = self.session().words();
        let list = self.harness.get_by_role_and_label(Role::ComboBox, words.size());
        self.click_at(list.rect().center(), PointerButton::Primary);
        self.click(&words.size_with_nickname(side));
    }

    /// Plays the part of the system's file dialog.
    pub(crate) fn answer(&mut self, answer: FileAnswer) {
        assert!(self.window().file_request().is_some(), "no file was asked for");
        self.harness.state_mut().window.answer_file_request(answer);
        self.send([]);
    }

    pub(crate) fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.send([]);
    }

    pub(crate) fn open(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::O);
        self.answer(FileAnswer::Chosen(path.to_owned()));
    }

    pub(crate) fn save_as(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::S);
        self.answer(FileAnswer::Chosen(path.to_owned()));
    }
}
