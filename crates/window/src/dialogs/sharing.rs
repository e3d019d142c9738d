//! Printing, copying and exporting the puzzle.

use egui::{Context, Stroke, Ui, vec2};
use ninefold_game::export::{Export, ExportOptions};
use ninefold_game::{ShareInput, wording};

use super::frame;
use super::worksheets::Worksheets;
use crate::FilePurpose;
use crate::cut::Cut;
use crate::look::{Metrics, fonts};
use crate::view::{Request, View, region};
use crate::widgets::{Button, Text, segmented, strip, switch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SharingTab {
    Print,
    Export,
}

/// The choices, which last as long as the window.
#[derive(Default)]
pub(crate) struct Sharing {
    worksheets: Worksheets,
    with_progress: bool,
}

impl Sharing {
    pub(super) fn show(&mut self, ctx: &Context, view: &mut View<'_>, tab: &mut SharingTab) {
        let (words, shown) = (view.words, *tab);
        let labels: &[&str] = match shown {
            SharingTab::Print => &[words.cancel(), words.save_pdf()],
            SharingTab::Export => &[words.close()],
        };
        let pressed = frame::asking(
            ctx,
            view,
            "sharing",
            words.print_or_export(),
            if shown == SharingTab::Print { 760.0 } else { 460.0 },
            labels,
            |ui, view| {
                let tabs =
                    [(SharingTab::Print, words.print()), (SharingTab::Export, words.export())];
                *tab = segmented(ui, &tabs, shown).unwrap_or(shown);
                ui.add_space(14.0);
                match shown {
                    SharingTab::Print => self.worksheets.show(ui, view),
                    SharingTab::Export => self.exporting(ui, view),
                }
            },
        );
        match pressed {
            Some(1) => {
                view.request(Request::ChooseFile(FilePurpose::Print(self.worksheets.options(view))))
            }
            Some(_) => view.request(Request::CloseDialog),
            None => {}
        }
    }

    fn exporting(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (words, palette, puzzle) = (view.words, view.palette, view.session.board().puzzle());
        self.with_progress =
            switch(ui, words.with_progress(), self.with_progress).unwrap_or(self.with_progress);
        ui.add_space(6.0);
        for kind in Export::OFFERED.into_iter().filter(|kind| kind.takes(puzzle)) {
            let options = ExportOptions { kind, with_progress: self.with_progress };
            let (name, line) = (
                wording::export_name(kind, words),
                strip(ui, Metrics::of(ui).control(32.0) + 10.0),
            );
            ui.painter().hline(line.x_range(), line.top(), Stroke::new(1.0, palette.control));
            let (ui, mut rest) = (&mut region(ui, kind.name(), line), line.shrink2(vec2(0.0, 5.0)));
            let [copy, save] = rest.cut_right(136.0).split(6.0);
            if self.with_progress && !kind.holds_progress() {
                Text::new(words.givens_only(), fonts::regular(11.5), palette.muted)
                    .show(ui, rest.cut_bottom(rest.height() * 0.45));
            }
            Text::new(&name, fonts::regular(14.0), palette.ink).paint(ui, rest);
            let can_copy = kind.is_text() || view.web_page.is_none_or(|it| it.can_copy_pictures);
            if can_copy && Button::new(words.copy()).named(&words.copy_as(&name)).show(ui, copy) {
                view.request(Request::CloseDialog);
                view.send(ShareInput::Copy(options));
            }
            if kind.suits_a_file()
                && Button::new(words.save_file()).named(&words.save_as(&name)).show(ui, save)
            {
                view.request(Request::ChooseFile(FilePurpose::Export(options)));
            }
        }
    }
}
