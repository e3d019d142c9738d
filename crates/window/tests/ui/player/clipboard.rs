//! The system's side of copying and pasting.

use std::path::PathBuf;

use egui::{Event, ViewportCommand};
use ninefold_game::export::{Export, ExportOptions};
use ninefold_game::{ShareInput, StudyInput};
use ninefold_window::Clipping;

use super::Player;

impl Player {
    pub(crate) fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// A picture of a puzzle, as the game draws it.
    pub(crate) fn picture_file(&self, puzzle: &str) -> PathBuf {
        let mut other = Self::studying(StudyInput::Edit(Some(puzzle.parse().expect("a puzzle"))));
        let path = self.machine.path("picture.png");
        let options = ExportOptions { kind: Export::Png, with_progress: false };
        other.tell(ShareInput::Export(options, path.clone()));
        path
    }

    /// Presses a control, and stops at the frame in which it acts.
    fn press_once(&mut self, name: &str) {
        self.control(name).click_accesskit();
        self.harness.step();
    }

    /// Presses a control that must ask the system for the clipboard, which holds this.
    pub(crate) fn paste_with(&mut self, name: &str, text: &str) {
        self.press_once(name);
        assert!(self.commands().contains(&ViewportCommand::RequestPaste));
        self.paste(text);
    }

    pub(crate) fn take_clipping(&mut self) -> Option<Clipping> {
        self.harness.state_mut().window.take_clipping()
    }

    /// What this control, or else Ctrl+C, puts on the clipboard.
    pub(crate) fn copy(&mut self, control: Option<&str>) -> Clipping {
        self.try_to_copy(control, true)
    }

    /// The same with a clipboard that may refuse it.
    pub(crate) fn try_to_copy(&mut self, control: Option<&str>, is_taken: bool) -> Clipping {
        match control {
            Some(name) => self.press_once(name),
            None => {
                self.harness.input_mut().events.push(Event::Copy);
                self.harness.step();
            }
        }
        let copied = self.take_clipping();
        self.harness.state_mut().window.answer_copy(is_taken);
        self.settle();
        copied.expect("something is copied")
    }
}
