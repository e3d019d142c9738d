//! The board: what it shows, and how it is clicked, touched and focused.

mod clues;
mod contents;
mod drawing;
pub(super) mod geometry;
mod grid;
mod lens;
mod lighting;
mod note_places;
mod pinch;
mod pointer;
mod senses;
mod sketches;

use egui::{CursorIcon, Painter, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{Board, Candidate, Editor, Pen, Picture, Scan, SceneInput, Sketch, Tool};
use ninefold_grid::{CellSet, Digit};
use ninefold_text::Symbols;

use self::geometry::Geometry;
pub(crate) use self::lens::{is_zoomed, toggle_zoom};
pub(crate) use self::lighting::light;
pub(crate) use self::senses::is_focus_elsewhere;
use super::scan;
use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{CARD_RADIUS, Palette, fonts};
use crate::motion::Motion;
use crate::view::View;
use crate::widgets::{Text, card, focus_ring, interact};

/// All that painting a board takes.
struct Painting<'a> {
    painter: Painter,
    palette: &'a Palette,
    geometry: &'a Geometry,
    board: &'a Board,
    pen: &'a Pen,
    picture: &'a Picture,
    symbols: Symbols,
    is_large: bool,
    highlighted: Option<Digit>,
    conflicts: CellSet,
    /// The cells that hold something wrong, whether or not it clashes.
    faulty: CellSet,
    filtered: CellSet,
    on_trial: CellSet,
    sketches: Vec<(Candidate, Sketch)>,
    are_notes_fixed: bool,
    /// The cells whose candidates are being pointed at, and so keep to their fixed places.
    spread: CellSet,
}

/// With the picture that lies under its digits, if one does.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, motion: &Motion, under: Option<&Scan>) {
    let session = view.session;
    card(ui, ui.max_rect());
    let is_pinching = pinch::is_under_way(ui, ui.max_rect());
    if session.is_board_hidden() {
        pointer::forget(ui);
        return veil(ui, view, ui.max_rect());
    }
    let (board, picture) = (session.board(), session.picture());
    let plain = Geometry::new(ui.max_rect(), board.rules(), ui.pixels_per_point());
    let geometry = lens::magnify(ui, plain, session, &picture, is_pinching);
    ui.shrink_clip_rect(geometry.sight);
    let faulty = session.mistakes() | picture.faulty;
    // The coach's own tints and marks say where to look, and the player's would argue with them.
    let is_coached = !picture.focus().is_empty();
    let filtered =
        session.filter().filter(|_| !is_coached).map(|it| it.cells(board)).unwrap_or_default();
    let hovered = senses::name_cells(ui, view, &geometry, &picture, [faulty, filtered]);
    if is_pinching || senses::is_covered(ui) {
        pointer::forget(ui);
    } else {
        pointer::follow(ui, view, &geometry);
    }
    let sketches = Vec::from_iter(
        board.sketches().filter(|_| picture.struck.is_empty() && picture.placed.is_empty()),
    );
    let spread = match picture.candidates.is_some() || session.pen().tool == Some(Tool::Draw) {
        true => board.size().cells().collect(),
        false => sketches
            .iter()
            .flat_map(|&(at, sketch)| [Some(at), sketch.far_end()])
            .flatten()
            .map(|it| it.cell)
            .collect(),
    };
    let painting = Painting {
        painter: ui.painter().clone(),
        palette: view.palette,
        geometry: &geometry,
        board,
        pen: session.pen(),
        picture: &picture,
        symbols: session.symbols(),
        is_large: session.settings().large_text,
        highlighted: picture.digit.or(session.highlighted_digit().filter(|_| !is_coached)),
        conflicts: board.breaches().cells,
        faulty,
        filtered,
        on_trial: session.on_trial().unwrap_or_default(),
        sketches,
        are_notes_fixed: session.settings().fixed_notes,
        spread,
    };
    match under {
        Some(under) => scan::paint(&painting.painter, &geometry, under),
        None => painting.grounds(motion, hovered),
    }
    painting.clues(false);
    painting.lines();
    for cell in session.editor().map(Editor::unchecked).unwrap_or_default() {
        scan::mark_doubt(&painting.painter, geometry.cell(cell), view.palette);
    }
    match under.and(session.pen().selection.only()) {
        Some(cell) => scan::mark_choice(&painting.painter, geometry.cell(cell), view.palette),
        None => painting.selection(),
    }
    painting.under_digits();
    painting.clues(true);
    if under.is_some() {
        painting.tags()
    } else {
        painting.contents()
    }
    painting.sketches();
    painting.over_digits();
    lighting::paint(ui, &geometry);
}

/// What stands in for the board during a pause.
fn veil(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let (words, palette) = (view.words, view.palette);
    let response = interact(ui, rect, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words.paused()));
    focus_ring(ui, &response, CARD_RADIUS);
    let mut middle = rect.centred(vec2(rect.width(), 170.0));
    let disc = middle.cut_top(96.0).center();
    ui.painter().circle_filled(
        disc,
        44.0,
        if response.hovered() { palette.equal } else { palette.tint },
    );
    Icon::Play.paint(ui.painter(), disc, 19.0, palette.accent);
    Text::new(words.paused(), fonts::semibold(24.0), palette.ink)
        .centred()
        .paint(ui, middle.cut_top(50.0));
    Text::new(words.click_to_resume(), fonts::regular(14.0), palette.muted)
        .centred()
        .paint(ui, middle);
    if response.clicked() {
        view.send(SceneInput::Resume);
    }
}
