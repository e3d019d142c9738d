//! What the menu offers more rarely.

use egui::Ui;
use ninefold_game::Command;

use crate::view::View;
use crate::widgets::Row;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    let rows = [
        (Command::DailyVariant, words.daily_variant_note()),
        (Command::OpenPicture, words.from_picture_note()),
        (Command::TypeIn, words.type_in_note()),
        (Command::Print, words.print_or_export_note()),
        (Command::BackUp, words.back_up_note()),
        (Command::MergeBackup, words.merge_backup_note()),
    ];
    let link = view.web_page.map(|_| (Command::CopyLink, words.copy_link_note()));
    let camera = view.has_camera().then(|| (Command::TakePhoto, words.take_photo_note()));
    for (command, note) in link.into_iter().chain(camera).chain(rows) {
        if ui.add(Row::new(command.label(words), note)).clicked() {
            view.close_and_run(command);
        }
    }
}
