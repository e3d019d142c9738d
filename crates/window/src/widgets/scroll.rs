use egui::scroll_area::State;
use egui::{AsIdSalt, IdSalt, ScrollArea, Ui};

const NAME: &str = "changing content";

/// An area to show in `ui` that starts again at its top whenever `content` changes.
///
/// egui never forgets an area, so one for each content would be a leak.
pub(crate) fn scroll_area_for(ui: &Ui, content: impl AsIdSalt) -> ScrollArea {
    let (id, content) = (ui.make_persistent_id(IdSalt::new(NAME)), Some(IdSalt::new(content)));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), content)) != content {
        State::default().store(ui.ctx(), id);
    }
    ScrollArea::vertical().id_salt(NAME).auto_shrink(false)
}
