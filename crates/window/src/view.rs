//! What every part of the window is given to draw with.

use egui::{Rect, Ui, UiBuilder};
use ninefold_game::{Command, FrontEnd, Input, Intent, Moment, Session, Settings};
use ninefold_text::Words;

use crate::FilePurpose;
use crate::dialogs::{Dialog, GamesTab, SharingTab};
use crate::layout::Arrangement;
use crate::look::Palette;
use crate::widgets::Button;

/// What a part asks for. Parts only read; the window carries these out once the frame is drawn.
pub(crate) enum Request {
    Input(Input),
    Show(Dialog),
    CloseDialog,
    ChooseFile(FilePurpose),
    CopyLink,
}

impl Request {
    pub(crate) fn of(intent: Intent, session: &Session) -> Self {
        Self::Show(match intent {
            Intent::Input(input) => return Self::Input(input),
            Intent::Open => return Self::ChooseFile(FilePurpose::Open),
            Intent::TakePhoto => return Self::ChooseFile(FilePurpose::Photo),
            Intent::Save => return Self::ChooseFile(FilePurpose::Save),
            Intent::BackUp => return Self::ChooseFile(FilePurpose::BackUp),
            Intent::MergeBackup => return Self::ChooseFile(FilePurpose::Merge),
            Intent::CopyLink => return Self::CopyLink,
            Intent::Menu => Dialog::Menu,
            Intent::Help => Dialog::Help,
            Intent::Preferences => Dialog::Preferences,
            Intent::Learn => Dialog::learn(session),
            Intent::MyGames => Dialog::MyGames(GamesTab::Unfinished),
            Intent::Print => Dialog::Sharing(SharingTab::Print),
            Intent::Export => Dialog::Sharing(SharingTab::Export),
            Intent::ChooseRival => Dialog::Rival,
            Intent::Rules => Dialog::Rules,
            Intent::AddClue => Dialog::AddClue(Default::default()),
        })
    }
}

pub(crate) fn front_end(page: Option<&WebPage>) -> FrontEnd {
    if page.is_some() { FrontEnd::Browser } else { FrontEnd::Desktop }
}

/// The page that the window is in. It cannot quit, but can be linked to.
pub struct WebPage {
    /// Where it is.
    pub address: String,
    /// A browser allows that only over HTTPS.
    pub can_copy_pictures: bool,
    /// Whether it is on a phone or a tablet.
    pub has_camera: bool,
    /// Whether the browser has promised not to clear what the game stores.
    pub is_storage_kept: bool,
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
    pub(crate) arrangement: Arrangement,
    /// Whether the solver panel has room to open under the board.
    pub(crate) panel_opens_in_place: bool,
    pub(crate) last_copy: Option<CopyResult>,
    pub(crate) system_reduces_motion: bool,
    pub(crate) web_page: Option<&'a WebPage>,
    pub(crate) requests: Vec<Request>,
}

impl View<'_> {
    pub(crate) fn is_on_phone(&self) -> bool {
        self.arrangement == Arrangement::Phone
    }

    pub(crate) fn has_camera(&self) -> bool {
        self.web_page.is_some_and(|page| page.has_camera)
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        self.request(Request::Input(input.into()));
    }

    /// A button with a command's label, which is enabled when the command is.
    pub(crate) fn button(&self, command: Command) -> Button<'static> {
        Button::new(command.label(self.words)).enabled(command.is_enabled(self.session))
    }

    pub(crate) fn run(&mut self, command: Command) {
        let intent = command.intent(self.session);
        self.requests.extend(intent.map(|intent| Request::of(intent, self.session)));
    }

    /// The same from a dialog or the drawer, which closes.
    pub(crate) fn close_and_run(&mut self, command: Command) {
        self.request(Request::CloseDialog);
        self.run(command);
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
