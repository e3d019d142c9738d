//! The path through the techniques, and the rules of variants.

use egui::{Color32, Rect, Role, Stroke, Ui, WidgetInfo, vec2};
use ninefold_game::{
    Chapter, Command, FINDS_FOR_MASTERY, Learning, StudyInput, Technique, tutored_rules,
};
use ninefold_rules::Rule;

use crate::cut::Cut;
use crate::look::icons::{self, Icon};
use crate::look::{Metrics, fonts};
use crate::view::{Request, View, region};
use crate::widgets::{Row, Text, control_strip, pressable, strip};

const CHAPTER_HEIGHT: f32 = 40.0;

/// What folds open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Chapter(Chapter),
    /// The tutorials on the rules of variants.
    Rules,
}

#[derive(Clone, Copy)]
enum Lesson {
    Technique(Technique),
    Rule(Rule),
}

impl Section {
    /// The rules come before the chapters that need them.
    fn all() -> impl Iterator<Item = Self> {
        let with_rules = |it: Chapter| {
            (it == Chapter::Cages).then_some(Self::Rules).into_iter().chain([Self::Chapter(it)])
        };
        Chapter::ALL.into_iter().flat_map(with_rules)
    }

    fn id(self) -> &'static str {
        if let Self::Chapter(chapter) = self { chapter.id() } else { "rules" }
    }

    fn lessons(self) -> Vec<Lesson> {
        match self {
            Self::Chapter(chapter) => {
                chapter.techniques().iter().copied().map(Lesson::Technique).collect()
            }
            Self::Rules => tutored_rules().map(Lesson::Rule).collect(),
        }
    }
}

impl Lesson {
    fn id(self) -> &'static str {
        match self {
            Self::Technique(technique) => technique.name(),
            Self::Rule(rule) => rule.id(),
        }
    }

    /// How often it has been done, and how often it takes.
    fn progress(self, learning: &Learning) -> (u32, u32) {
        match self {
            Self::Technique(it) => (learning.finds(it).min(FINDS_FOR_MASTERY), FINDS_FOR_MASTERY),
            Self::Rule(rule) => (learning.knows(rule).into(), 1),
        }
    }
}

/// One section is open at a time, so that the whole path stays in sight.
pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, open: &mut Option<Section>) {
    let (words, learning) = (view.words, view.session.learning());
    if ui
        .add(Row::new(words.the_rules(), words.the_rules_note()).marked(!learning.knows_rules))
        .clicked()
    {
        view.close_and_run(Command::Tutorial);
    }
    if let Some(next) = learning.next_to_learn() {
        let title = words.next_up(words.technique_name(next));
        let note = learning.needed().map_or_else(
            || words.mastery_note(FINDS_FOR_MASTERY),
            |_| words.needed_lately().to_owned(),
        );
        if ui.add(Row::new(&title, &note).marked(learning.knows_rules)).clicked() {
            go(view, StudyInput::Learn(next));
        }
    }
    let was_open = *open;
    for section in Section::all() {
        let (rect, is_open) =
            (strip(ui, Metrics::of(ui).control(CHAPTER_HEIGHT)), was_open == Some(section));
        if heading(&mut region(ui, section.id(), rect), view, section, is_open) {
            *open = (!is_open).then_some(section);
            ui.ctx().request_repaint();
        }
        if is_open {
            let columns = if ui.available_width() > 420.0 { 2 } else { 1 };
            for lessons in section.lessons().chunks(columns) {
                ui.add_space(4.0);
                for (&one, rect) in lessons.iter().zip(control_strip(ui).tiles(columns, 1, 4.0)) {
                    lesson(&mut region(ui, one.id(), rect), view, one);
                }
            }
            ui.add_space(8.0);
        }
    }
}

fn go(view: &mut View<'_>, input: StudyInput) {
    view.request(Request::CloseDialog);
    view.send(input);
}

fn heading(ui: &mut Ui, view: &View<'_>, section: Section, is_open: bool) -> bool {
    let (words, palette, rect) = (view.words, view.palette, ui.max_rect());
    let name = match section {
        Section::Chapter(chapter) => words.chapter_name(chapter.id()),
        Section::Rules => words.variant_rules().to_owned(),
    };
    let response = pressable(ui, rect, Color32::TRANSPARENT, true);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    icons::chevron(
        ui.painter(),
        rest.cut_right(12.0).center(),
        f32::from(u8::from(is_open)),
        palette.muted,
    );
    rest.cut_right(12.0);
    let all = section.lessons();
    let mastered = all
        .iter()
        .map(|it| it.progress(view.session.learning()))
        .filter(|(done, needed)| done == needed)
        .count();
    let colour = if mastered == all.len() { palette.pattern } else { palette.muted };
    Text::new(&words.progress_count(mastered, all.len()), fonts::regular(12.5), colour)
        .on_the_right()
        .show(ui, rest.cut_right(64.0));
    Text::new(&name, fonts::semibold(14.0), palette.ink).paint(ui, rest);
    response.clicked()
}

fn lesson(ui: &mut Ui, view: &mut View<'_>, lesson: Lesson) {
    let (words, palette, rect) = (view.words, view.palette, ui.max_rect());
    let (name, input) = match lesson {
        Lesson::Technique(it) => (words.technique_name(it), StudyInput::Learn(it)),
        Lesson::Rule(rule) => (words.tutorial_name(rule), StudyInput::Rule(rule)),
    };
    let (finds, needed) = lesson.progress(view.session.learning());
    let response = pressable(ui, rect, palette.control, true);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(match lesson {
            Lesson::Technique(_) => words.finds_count(finds, needed),
            Lesson::Rule(_) => words.progress_count(finds, needed),
        });
    });
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    finds_so_far(ui, view, rest.cut_right(34.0).cut_right(28.0), finds, needed);
    Text::new(&name, fonts::regular(13.5), palette.ink).paint(ui, rest);
    if response.clicked() {
        go(view, input);
    }
}

fn finds_so_far(ui: &Ui, view: &View<'_>, rect: Rect, finds: u32, needed: u32) {
    let palette = view.palette;
    if finds >= needed {
        return Icon::Tick.paint(
            ui.painter(),
            rect.right_center() - vec2(7.0, 0.0),
            7.0,
            palette.pattern,
        );
    }
    for (find, place) in (0..).zip(
        rect.tiles(FINDS_FOR_MASTERY as usize, 1, 0.0).skip((FINDS_FOR_MASTERY - needed) as usize),
    ) {
        let fill = if find < finds { palette.pattern } else { Color32::TRANSPARENT };
        ui.painter().circle(
            place.center(),
            3.0,
            fill,
            Stroke::new(1.0, palette.muted.gamma_multiply(0.6)),
        );
    }
}
