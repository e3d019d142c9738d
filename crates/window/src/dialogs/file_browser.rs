//! A file dialog inside the window, for systems that have none.

use std::fs;
use std::path::{self, Path, PathBuf};

use egui::{Color32, Context, Key, Role, Ui, WidgetInfo, vec2};
use ninefold_game::{Cause, save};

use super::frame;
use crate::cut::Cut;
use crate::file_request::ending_in;
use crate::look::icons::Icon;
use crate::look::{Metrics, fonts};
use crate::view::{Request, View};
use crate::widgets::{Button, Text, control_strip, named, pressable, strip, text_field};
use crate::{FilePurpose, FileRequest};

const LIST_HEIGHT: f32 = 290.0;
const ROW_HEIGHT: f32 = 32.0;

struct Item {
    path: PathBuf,
    name: String,
    is_folder: bool,
}

pub(crate) struct FileBrowser {
    purpose: FilePurpose,
    folder: PathBuf,
    items: Result<Vec<Item>, Cause>,
    name: String,
    /// The file that the player has been warned about replacing.
    to_replace: Option<PathBuf>,
    last_clicked: Option<PathBuf>,
    is_new: bool,
}

impl FileBrowser {
    pub(crate) fn new(request: FileRequest) -> Self {
        let FileRequest { purpose, folder, name } = request;
        let name = if purpose.extension().is_some() { name } else { String::new() };
        let folder = path::absolute(folder.join(".")).unwrap_or(folder);
        Self {
            purpose,
            items: items_in(&folder),
            folder,
            name,
            to_replace: None,
            last_clicked: None,
            is_new: true,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, view: &mut View<'_>) {
        let (words, title) = (view.words, self.purpose.title(view.words));
        let (mut is_accepted, mut is_cancelled) = (false, false);
        let is_waved_away = frame::modal(ctx, "files", title, 520.0, |ui| {
            frame::heading(ui, title);
            self.location(ui, view);
            is_accepted = self.listing(ui, view) | self.name_field(ui, view);
            let accept = match self.purpose {
                FilePurpose::Open
                | FilePurpose::Picture
                | FilePurpose::Photo
                | FilePurpose::Merge => words.open(),
                FilePurpose::AddSolver => words.add(),
                _ if self.to_replace.is_some() => words.replace(),
                _ => words.save(),
            };
            match frame::buttons(ui, &[words.cancel(), accept]) {
                Some(0) => is_cancelled = true,
                Some(_) => is_accepted = true,
                None => {}
            }
        });
        if is_cancelled || is_waved_away {
            view.request(Request::CloseDialog);
        } else if is_accepted {
            ctx.request_repaint();
            if let Some(path) = self.accept() {
                view.request(Request::CloseDialog);
                view.send(self.purpose.clone().input(path));
            }
        }
    }

    /// The file that the name stands for, unless it is a folder to enter or needs a warning first.
    fn accept(&mut self) -> Option<PathBuf> {
        self.is_new = true;
        let typed = Some(self.name.trim()).filter(|name| !name.is_empty())?;
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or_else(|| self.folder.join(typed));
        if path.is_dir() {
            self.name.clear();
            self.enter(&path);
            return None;
        }
        let Some(extension) = self.purpose.extension() else {
            let as_save = ending_in(path.clone(), save::EXTENSION);
            return Some(if path.exists() || !as_save.exists() { path } else { as_save });
        };
        let path = ending_in(path, extension);
        let was_warned = self.to_replace.replace(path.clone()).is_some_and(|warned| warned == path);
        (was_warned || !path.exists()).then_some(path)
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        self.items = items_in(&self.folder);
        self.to_replace = None;
    }

    fn location(&mut self, ui: &mut Ui, view: &View<'_>) {
        let mut row = control_strip(ui);
        let parent = self.folder.parent().map(Path::to_owned);
        let is_up = Button::new(view.words.parent_folder())
            .enabled(parent.is_some())
            .show(ui, row.cut_left(72.0));
        row.cut_left(12.0);
        Text::new(&self.folder.to_string_lossy(), fonts::regular(13.5), view.palette.muted)
            .show(ui, row);
        if let Some(parent) = parent.filter(|_| is_up) {
            self.enter(&parent);
        }
        ui.add_space(10.0);
    }

    /// Whether a file was double-clicked.
    fn listing(&mut self, ui: &mut Ui, view: &View<'_>) -> bool {
        let items = match &self.items {
            Ok(items) if !items.is_empty() => items,
            other => {
                let why = other.as_ref().err().map(|cause| cause.sentence(view.words));
                frame::empty_list(
                    ui,
                    LIST_HEIGHT,
                    why.as_deref().unwrap_or(view.words.folder_empty()),
                );
                return false;
            }
        };
        let mut pressed = None;
        frame::list(
            ui,
            LIST_HEIGHT,
            &self.folder,
            (items.len(), Metrics::of(ui).control(ROW_HEIGHT)),
            |ui, visible| {
                for item in &items[visible] {
                    let response = named(ui, &item.path.to_string_lossy(), |ui| {
                        row(ui, view, item, item.name == self.name)
                    });
                    if response.clicked() {
                        let is_double = response.double_clicked() || response.triple_clicked();
                        pressed =
                            Some((item.path.clone(), item.name.clone(), item.is_folder, is_double));
                    }
                }
            },
        );
        let Some((path, name, is_folder, is_double)) = pressed else { return false };
        ui.ctx().request_repaint();
        if is_double {
            // If the first click entered a folder, this one fell on an item that nobody chose.
            return self.last_clicked.as_ref() == Some(&path);
        }
        if is_folder {
            self.enter(&path);
        } else {
            (self.name, self.to_replace) = (name, None);
        }
        self.last_clicked = Some(path);
        false
    }

    /// Whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui, view: &View<'_>) -> bool {
        ui.add_space(10.0);
        let mut output = text_field(ui, &mut self.name, view.words.file_name());
        let response = (*output.response).clone();
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            response.request_focus();
            output
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
            output.state.store(ui.ctx(), response.id);
        }
        if response.changed() {
            self.to_replace = None;
        }
        if let Some(name) = self.to_replace.as_deref().and_then(Path::file_name) {
            ui.add_space(6.0);
            ui.add(Text::new(
                &view.words.replace_question(name.to_string_lossy()),
                fonts::regular(13.0),
                view.palette.conflict,
            ));
        }
        response.lost_focus()
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
    }
}

fn row(ui: &mut Ui, view: &View<'_>, item: &Item, is_chosen: bool) -> egui::Response {
    let (palette, rect) = (view.palette, strip(ui, Metrics::of(ui).control(ROW_HEIGHT)));
    let response =
        pressable(ui, rect, if is_chosen { palette.tint } else { Color32::TRANSPARENT }, true);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &item.name));
    let mut rest = rect.shrink2(vec2(6.0, 0.0));
    let (icon, colour) =
        if item.is_folder { (Icon::Folder, palette.accent) } else { (Icon::File, palette.muted) };
    icon.paint(ui.painter(), rest.cut_left(30.0).center() - vec2(4.0, 0.0), 7.5, colour);
    Text::new(&item.name, fonts::regular(14.0), palette.ink).paint(ui, rest);
    response
}

/// Folders first, and nothing hidden.
fn items_in(folder: &Path) -> Result<Vec<Item>, Cause> {
    let item = |entry: fs::DirEntry| Item {
        name: entry.file_name().to_string_lossy().into_owned(),
        is_folder: entry.path().is_dir(),
        path: entry.path(),
    };
    let mut items: Vec<Item> = fs::read_dir(folder)?
        .flatten()
        .map(item)
        .filter(|item| !item.name.starts_with('.'))
        .collect();
    items.sort_by_cached_key(|item| (!item.is_folder, item.name.to_lowercase()));
    Ok(items)
}
