//! What to print, with a preview of it.

use egui::{ColorImage, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use ninefold_game::export::{Answers, Paper, PerPage, PrintLayout, PrintOptions, Section};
use ninefold_game::{Level, Moment, ShareInput};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;
use ninefold_text::Language;

use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{TOUCH, fonts};
use crate::view::{View, region};
use crate::widgets::{
    Button, Emphasis, Text, control_strip, drop_down, field, interact, pager, paint_texture,
    segmented, strip, switch, text_field,
};

const COUNTS: [usize; 11] = [1, 2, 3, 4, 6, 8, 10, 12, 18, 24, 48];
const MOST_SECTIONS: usize = 10;
const GAP: f32 = 6.0;

/// All that a preview depends on. New puzzles are made after each file that is written.
type Subject = (PrintOptions, usize, Puzzle, Language, Option<Moment>);

/// The choices, which last as long as the window.
#[derive(Default)]
pub(super) struct Worksheets {
    makes_puzzles: bool,
    sections: Vec<Section>,
    /// With none, as the preferences say.
    has_shapes: Option<bool>,
    layout: PrintLayout,
    page: usize,
    asked_for: Option<Subject>,
}

impl Worksheets {
    pub(super) fn options(&self, view: &View<'_>) -> PrintOptions {
        PrintOptions {
            sections: if self.makes_puzzles { self.sections.clone() } else { Vec::new() },
            has_shapes: self.has_shapes.unwrap_or(view.session.settings().shapes),
            layout: self.layout.clone(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        if ui.available_width() < 640.0 {
            self.choices(ui, view);
            return self.preview(ui, view);
        }
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns_const(|[left, right]| {
            self.choices(left, view);
            self.preview(right, view);
        });
    }

    fn choices(&mut self, ui: &mut Ui, view: &View<'_>) {
        let words = view.words;
        let subjects = [(false, words.this_puzzle()), (true, words.new_booklet())];
        self.makes_puzzles =
            segmented(ui, &subjects, self.makes_puzzles).unwrap_or(self.makes_puzzles);
        ui.add_space(8.0);
        text_field(ui, &mut self.layout.title, words.print_title());
        if let Some(preview) = view.session.preview().filter(|it| !it.missing.is_empty()) {
            ui.add(Text::new(
                &words.print_missing(&preview.missing),
                fonts::regular(12.5),
                view.palette.conflict,
            ));
        }
        ui.add_space(8.0);
        if self.makes_puzzles {
            field(ui, words.sections(), |ui| self.section_rows(ui, view));
        }
        let has_shapes = self.options(view).has_shapes;
        let PrintLayout { paper, per_page, answers, has_name_line, has_rules, .. } =
            &mut self.layout;
        *has_name_line = switch(ui, words.name_line(), *has_name_line).unwrap_or(*has_name_line);
        *has_rules = switch(ui, words.with_rules(), *has_rules).unwrap_or(*has_rules);
        self.has_shapes = switch(ui, words.shapes_when_small(), has_shapes).or(self.has_shapes);
        let places = [
            (Answers::AtBack, words.answers_at_back()),
            (Answers::Apart, words.answers_apart()),
            (Answers::LeftOut, words.answers_left_out()),
        ];
        choose(ui, words.answers(), answers, &places);
        let counts = PerPage::ALL.map(|it| it.count().to_string());
        choose(
            ui,
            words.puzzles_a_page(),
            per_page,
            &Vec::from_iter(PerPage::ALL.into_iter().zip(counts.iter().map(String::as_str))),
        );
        choose(ui, words.paper(), paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
    }

    fn section_rows(&mut self, ui: &mut Ui, view: &View<'_>) {
        if self.sections.is_empty() {
            let settings = view.session.settings();
            self.sections.push(Section {
                size: settings.size,
                level: settings.next_level().min(Level::hardest_at(settings.size)),
                count: 6,
            });
        }
        let (can_remove, mut numbers) = (self.sections.len() > 1, 1..);
        self.sections.retain_mut(|section| {
            let (number, rect) = (numbers.next().unwrap_or_default(), control_strip(ui));
            ui.add_space(GAP);
            !section_row(
                &mut region(ui, &format!("section {number}"), rect),
                view,
                section,
                number,
                can_remove,
            )
        });
        let add = Button::new(view.words.add_section()).emphasis(Emphasis::Link);
        let rect = control_strip(ui).cut_left(add.width(ui));
        if add.enabled(self.sections.len() < MOST_SECTIONS).show(&mut region(ui, "add", rect), rect)
        {
            self.sections.extend(self.sections.last().map(|last| last.next()));
        }
    }

    fn preview(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (words, session, options) = (view.words, view.session, self.options(view));
        let pages = options.puzzle_pages();
        let mut row = control_strip(ui);
        let previous = (words.previous_page(), self.page.checked_sub(1));
        let next = (words.next_page(), Some(self.page + 1).filter(|&it| it < pages));
        self.page = pager(ui, &mut row, previous, next).unwrap_or(self.page).min(pages - 1);
        Text::label(ui, &words.preview_of_page(self.page + 1, pages)).centred().show(ui, row);
        let written = session.last_written().map(|&(_, at)| at);
        let subject =
            (options, self.page, session.board().puzzle().clone(), words.language(), written);
        if self.asked_for.as_ref() != Some(&subject) {
            view.send(ShareInput::Preview(subject.0.clone(), self.page));
            self.asked_for = Some(subject);
        }
        Self::paint_page(ui, view);
    }

    fn paint_page(ui: &mut Ui, view: &View<'_>) {
        let width = ui.available_width().min(310.0);
        let room = strip(ui, width * std::f32::consts::SQRT_2);
        let Some(preview) = view.session.preview() else { return };
        let [across, down] = preview.size.map(|it| it as f32);
        let page = room.centred(vec2(width, width * down / across));
        interact(ui, page, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, view.words.preview()));
        paint_texture(ui.painter(), page, "preview", preview, |it| {
            ColorImage::from_rgba_premultiplied(it.size, &it.pixels)
        });
        ui.painter().rect_stroke(page, 0, Stroke::new(1.0, view.palette.edge), StrokeKind::Inside);
    }
}

/// Whether it is to be removed.
fn section_row(
    ui: &mut Ui,
    view: &View<'_>,
    section: &mut Section,
    number: usize,
    can_remove: bool,
) -> bool {
    let (words, mut rest) = (view.words, ui.max_rect());
    let bin = rest.cut_right(TOUCH);
    let (size, count) = (rest.cut_left(rest.width() * 0.33 + GAP), rest.cut_right(54.0));
    let sizes = Size::ALL.map(|size| (size, words.size_name(size.side())));
    let list = &mut region(ui, "size", size.with_max_x(size.right() - GAP));
    section.size =
        drop_down(list, &words.section_size(number), &sizes, section.size).unwrap_or(section.size);
    let hardest = Level::hardest_at(section.size);
    let levels =
        Vec::from_iter(hardest.and_easier().map(|level| (level, words.level_name(level.name()))));
    let (list, level) =
        (&mut region(ui, "level", rest.with_max_x(rest.right() - GAP)), section.level.min(hardest));
    section.level = drop_down(list, &words.section_level(number), &levels, level).unwrap_or(level);
    let counts = COUNTS.map(|count| (count, count.to_string()));
    section.count = drop_down(
        &mut region(ui, "count", count),
        &words.section_count(number),
        &counts,
        section.count,
    )
    .unwrap_or(section.count);
    let name = words.remove_section(number);
    Button::new(words.remove())
        .named(&name)
        .with_icon(Icon::Bin)
        .emphasis(Emphasis::Quiet)
        .enabled(can_remove)
        .show(ui, bin)
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, label: &str, chosen: &mut T, options: &[(T, &str)]) {
    ui.add_space(GAP);
    *chosen = field(ui, label, |ui| segmented(ui, options, *chosen)).unwrap_or(*chosen);
}
