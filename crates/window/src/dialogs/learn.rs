//! The path through the techniques.

use egui::{Color32, Rect, Role, Stroke, Ui, WidgetInfo, vec2};
use ninefold_game::{Chapter, Command, FINDS_FOR_MASTERY, StudyInput, Technique};

use crate::cut::Cut;
use crate::look::icons::{self, Icon};
use crate::look::{Metrics, fonts};
use crate::view::{Request, View, region};
use crate::widgets::{Row, Text, control_strip, pressable, strip};

const CHAPTER_HEIGHT: f32 = 40.0;

/// One chapter is open at a time, so that the whole path stays in sight.
pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, open: &mut Option<Chapter>) {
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
            go(view, next);
        }
    }
    let was_open = *open;
    for chapter in Chapter::ALL {
        let (rect, is_open) =
            (strip(ui, Metrics::of(ui).control(CHAPTER_HEIGHT)), was_open == Some(chapter));
        if heading(&mut region(ui, chapter.id(), rect), view, chapter, is_open) {
            *open = (!is_open).then_some(chapter);
            ui.ctx().request_repaint();
        }
        if is_open {
            let columns = if ui.available_width() > 420.0 { 2 } else { 1 };
            for techniques in chapter.techniques().chunks(columns) {
                ui.add_space(4.0);
                for (&technique, rect) in
                    techniques.iter().zip(control_strip(ui).tiles(columns, 1, 4.0))
                {
                    lesson(&mut region(ui, technique.name(), rect), view, technique);
                }
            }
            ui.add_space(8.0);
        }
    }
}

fn go(view: &mut View<'_>, technique: Technique) {
    view.request(Request::CloseDialog);
    view.send(StudyInput::Learn(technique));
}

fn heading(ui: &mut Ui, view: &View<'_>, chapter: Chapter, is_open: bool) -> bool {
    let (words, palette, rect) = (view.words, view.palette, ui.max_rect());
    let name = words.chapter_name(chapter.id());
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
    let all = chapter.techniques();
    let mastered = all.iter().filter(|&&it| view.session.learning().has_mastered(it)).count();
    let colour = if mastered == all.len() { palette.pattern } else { palette.muted };
    Text::new(&words.progress_count(mastered, all.len()), fonts::regular(12.5), colour)
        .on_the_right()
        .show(ui, rest.cut_right(64.0));
    Text::new(&name, fonts::semibold(14.0), palette.ink).paint(ui, rest);
    response.clicked()
}

fn lesson(ui: &mut Ui, view: &mut View<'_>, technique: Technique) {
    let (words, palette, rect) = (view.words, view.palette, ui.max_rect());
    let (name, finds) = (words.technique_name(technique), view.session.learning().finds(technique));
    let response = pressable(ui, rect, palette.control, true);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(words.finds_count(finds.min(FINDS_FOR_MASTERY), FINDS_FOR_MASTERY));
    });
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    finds_so_far(ui, view, rest.cut_right(34.0).cut_right(28.0), finds);
    Text::new(&name, fonts::regular(13.5), palette.ink).paint(ui, rest);
    if response.clicked() {
        go(view, technique);
    }
}

fn finds_so_far(ui: &Ui, view: &View<'_>, rect: Rect, finds: u32) {
    let palette = view.palette;
    if finds >= FINDS_FOR_MASTERY {
        return Icon::Tick.paint(
            ui.painter(),
            rect.right_center() - vec2(7.0, 0.0),
            7.0,
            palette.pattern,
        );
    }
    for (find, place) in (0..).zip(rect.tiles(FINDS_FOR_MASTERY as usize, 1, 0.0)) {
        let fill = if find < finds { palette.pattern } else { Color32::TRANSPARENT };
        ui.painter().circle(
            place.center(),
            3.0,
            fill,
            Stroke::new(1.0, palette.muted.gamma_multiply(0.6)),
        );
    }
}
