//! What every part of the window is given to draw with.

use egui::{Rect, Ui, UiBuilder};
use ninefold_game::{Input, Moment, Session, Settings};
use ninefold_text::Words;

use crate::FilePurpose;
use crate::dialogs::Dialog;
use crate::look::Palette;

/// What a part asks for. Parts only read; the window carries these out once the frame is drawn.
pub(crate) enum Request {
    Input(Input),
    Show(Dialog),
    CloseDialog,
    ChooseFile(FilePurpose),
    CopyLink,
}

/// The page that the window is in. It cannot quit, but can be linked to.
pub struct WebPage {
    /// Where it is.
    pub address: String,
    /// A browser allows that only over HTTPS.
    pub can_copy_pictures: bool,
}

/// What the clipboard answered, and when.
#[derive(Clone, Copy)]
pub(crate) struct CopyResult {
    pub(crate) at: Moment,
    pub(crate) is_copied: bool,
}

pub(crate) struct View<'a> {
    pub(crate) session: &'a Session,
    pub(crate) words: &'static Words,
    pub(crate) palette: &'static Palette,
    pub(crate) last_copy: Option<CopyResult>,
    pub(crate) system_reduces_motion: bool,
    pub(crate) web_page: Option<&'a WebPage>,
    pub(crate) requests: Vec<Request>,
}

impl View<'_> {
    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.request(Request::Input(input));
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings().clone();
        change(&mut settings);
        self.send(Input::Set(settings));
    }
}

/// A region whose controls keep their identity, and so their focus, whatever happens outside it.
pub(crate) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect))
}
