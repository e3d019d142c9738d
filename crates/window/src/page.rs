//! Puts the parts on the page.

use egui::Ui;
use ninefold_game::SceneKind;

use crate::layout::{Content, Folds, Layout};
use crate::motion::Motion;
use crate::parts::keypad::Form;
use crate::parts::{
    board, clock, greeting, header, keypad, menu, scan, solver_panel, status, study_bar, talk,
    timeline, tool_bar, tools, water,
};
use crate::view::{View, region};
use crate::widgets::Fold;

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, motion: &Motion, panel: Fold) {
    let (window, session) = (ui.ctx().content_rect(), view.session);
    ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |node| {
        node.set_label(view.words.game_title())
    });
    let said = session.talk();
    let content = match (session.scene(), &said) {
        (SceneKind::Play, None) => Content::Play,
        (SceneKind::Play, Some(said)) if said.is_nudge => Content::Nudge,
        (SceneKind::Play, Some(_)) => Content::Reason,
        (SceneKind::Tutorial, _) => Content::Lesson(Form::DigitsAlone, session.takes_digits()),
        (SceneKind::Lesson(_), _) => Content::Lesson(Form::Practice, session.takes_digits()),
        (SceneKind::Review(_), _) => Content::Review,
        (SceneKind::Editor(editor), _) => Content::Editor(editor.scan().is_some()),
    };
    let folds = Folds {
        panel_openness: panel.openness,
        is_menu_folded: menu::is_folded(ui),
        has_tool: session.pen().tool.is_some(),
    };
    let mut layout = Layout::new(window, session.board().size(), content, folds);
    view.panel_opens_in_place &= layout.links.is_none();
    if session.is_greeting() && view.is_on_phone() {
        (layout.keypad, layout.status) = (None, None);
    }
    let Layout { clock, keypad, status, tools, talk, .. } = layout;

    water::paint(ui.painter(), window, layout.board, view, motion);
    // First, so that Tab comes to it before the board, where a chosen cell dismisses it.
    if session.is_greeting() {
        greeting::show(ui, view, layout.board);
    }
    // A sheet has no room for its own title.
    let borrowed_title = said.as_ref().filter(|_| matches!(talk, Some((_, talk::Form::Sheet))));
    let title = borrowed_title.map(|said| said.title.as_str());
    header::show(&mut region(ui, "header", layout.header), view, &layout, title);
    if let Some(rect) = layout.menu {
        menu::show(&mut region(ui, "menu", rect), view);
    }
    let scanned = session.editor().and_then(|editor| Some((editor, editor.scan()?)));
    if let Some((rect, (editor, scan))) = layout.scan.zip(scanned) {
        scan::show(&mut region(ui, "scan", rect), view, editor, scan);
    }
    let under = scanned.filter(|_| layout.scan.is_none() && !scan::is_put_away(ui)).map(|it| it.1);
    board::show(&mut region(ui, "board", layout.board), view, motion, under);
    if let Some(rect) = clock {
        clock::show(&mut region(ui, "clock", rect), view, motion);
    }
    if let Some(rect) = layout.tool_bar {
        tool_bar::show(&mut region(ui, "tool bar", rect), view);
    }
    if let Some((rect, form)) = keypad {
        keypad::show(&mut region(ui, "keypad", rect), view, form);
    }
    let is_rival_in_status =
        status.is_some_and(|rect| status::show(&mut region(ui, "status", rect), view, tools));
    if let Some(rect) = tools {
        let is_on_status = status.is_some_and(|status| status.intersects(rect));
        tools::show(&mut region(ui, "tools", rect), view, !is_on_status);
    }
    if let Some(((rect, form), said)) = talk.zip(said) {
        talk::show(&mut region(ui, "talk", rect), view, &said, form);
    }
    match layout.foot.map(|rect| (rect, session.scene())) {
        Some((rect, SceneKind::Play)) => {
            solver_panel::show(&mut region(ui, "solvers", rect), view, panel, !is_rival_in_status)
        }
        Some((rect, SceneKind::Review(review))) => {
            timeline::show(&mut region(ui, "timeline", rect), view, review)
        }
        Some((rect, _)) => study_bar::show(&mut region(ui, "study", rect), view),
        None => {}
    }
    status::announce_warning(&mut region(ui, "warning", layout.board), view);
}
