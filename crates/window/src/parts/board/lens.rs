//! Magnifies a part of the board, since a large one on a phone is too small to read or to touch.

use egui::{Id, InputState, Painter, Pos2, Rect, Ui, Vec2, vec2};
use ninefold_game::{Picture, SceneKind, Session};
use ninefold_grid::{Cell, CellSet, Grid};
use ninefold_rules::Puzzle;

use super::geometry::Geometry;
use super::senses::is_covered;
use crate::look::Palette;

/// At the greatest magnification, so many cells are in sight each way.
const FEWEST_IN_SIGHT: f32 = 4.0;
/// In cells smaller than the first, the candidates of a hint are magnified to cells of the second.
const UNREADABLE_PITCH: f32 = 32.0;
const READABLE_PITCH: f32 = 48.0;
const BAR_WIDTH: f32 = 3.0;

/// The part of the board that is in sight, in fractions of the whole.
#[derive(Clone, Copy)]
struct Viewport {
    corner: Vec2,
    edge: f32,
}

/// What is kept between frames: the part in sight, and what it was chosen for.
#[derive(Clone)]
struct Lens {
    part: Viewport,
    /// The player's own choice, while the coach has moved it.
    own_part: Option<Viewport>,
    puzzle: Puzzle,
    digits: Grid,
    focus: CellSet,
    cursor: Option<Cell>,
}

fn id() -> Id {
    Id::unique("board lens")
}

pub(crate) fn is_zoomed(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<Lens>(id())).is_some_and(|lens| lens.part.edge < 1.0)
}

/// Shows the whole board in the next frame, or else a part that can be read.
pub(crate) fn toggle_zoom(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(id().with("toggled"), ()));
    ui.ctx().request_repaint();
}

/// Follows a pinch, the wheel, the cursor, an entry and the coach. Another puzzle is shown whole.
pub(super) fn magnify(
    ui: &Ui,
    plain: Geometry,
    session: &Session,
    picture: &Picture,
    is_pinching: bool,
) -> Geometry {
    let (frame, board) = (plain.grid, session.board());
    let still_suits = |last: &Lens| match session.scene() {
        // There every digit changes the puzzle.
        SceneKind::Editor(_) => last.puzzle.size() == board.size(),
        _ => last.puzzle == *board.puzzle(),
    };
    let (puzzle, digits, focus) = (board.puzzle().clone(), board.digits().clone(), picture.focus());
    let last = ui.data(|data| data.get_temp(id())).filter(still_suits).unwrap_or_else(|| {
        let (puzzle, digits) = (puzzle.clone(), digits.clone());
        Lens {
            part: Viewport::WHOLE,
            own_part: None,
            puzzle,
            digits,
            focus: CellSet::EMPTY,
            cursor: None,
        }
    });
    let Lens { mut part, mut own_part, mut cursor, .. } = last;
    let readable = if plain.pitch < UNREADABLE_PITCH { plain.pitch / READABLE_PITCH } else { 1.0 };
    if focus.is_empty() {
        part = own_part.take().unwrap_or(part);
    } else if focus != last.focus && session.editor().is_none() {
        let own_edge = own_part.get_or_insert(part).edge;
        let wanted = if picture.candidates.is_some() { own_edge.min(readable) } else { own_edge };
        part = Viewport::round(
            focus.iter().fold(Rect::NOTHING, |all, cell| all.union(plain.cell(cell))),
            frame,
            wanted,
        );
    }
    if ui.data_mut(|data| data.remove_temp::<()>(id().with("toggled"))).is_some() {
        let middle =
            session.pen().cursor.map_or(frame.shrink(frame.width() / 2.0), |cell| plain.cell(cell));
        part =
            Viewport::round(middle, frame, if part.edge < 1.0 { 1.0 } else { readable.min(0.6) });
    }
    if !is_covered(ui) {
        let least_edge = FEWEST_IN_SIGHT / plain.size.side() as f32;
        ui.input(|input| part.follow_hand(input, is_pinching, frame, least_edge));
    }
    // A cell that is pressed stays where it is, or the pointer would be over another.
    if cursor != session.pen().cursor && !ui.input(|input| input.pointer.any_down()) {
        cursor = session.pen().cursor;
        cursor.into_iter().for_each(|cell| part.take_in(plain.cell(cell), frame));
    }
    if let Some(written) = board.size().cells().find(|&cell| digits[cell] != last.digits[cell]) {
        part.take_in(plain.cell(written), frame);
    }
    ui.data_mut(|data| {
        data.insert_temp(id(), Lens { part, own_part, puzzle, digits, focus, cursor })
    });
    if part.edge == 1.0 {
        return plain;
    }
    part.paint_bars(ui.painter(), frame);
    let extent = frame.size() / part.edge;
    plain.stretched_to(Rect::from_min_size(frame.min - part.corner * extent, extent))
}

fn fraction(point: Pos2, frame: Rect) -> Vec2 {
    (point - frame.min) / frame.size()
}

impl Viewport {
    const WHOLE: Self = Self { corner: Vec2::ZERO, edge: 1.0 };

    /// Centred on an area, and no smaller than that or than `edge`.
    fn round(area: Rect, frame: Rect, edge: f32) -> Self {
        let edge = (area.size() / frame.size()).max_elem().max(edge);
        let mut part = Self { edge: if edge > 0.99 { 1.0 } else { edge }, ..Self::WHOLE };
        part.move_to(fraction(area.center(), frame) - Vec2::splat(part.edge / 2.0));
        part
    }

    /// What was under the fingers or the mouse stays under them.
    fn follow_hand(&mut self, input: &InputState, is_pinching: bool, frame: Rect, least_edge: f32) {
        let hand = match (input.multi_touch(), input.pointer.hover_pos()) {
            (Some(fingers), _) if is_pinching => fingers.center_pos,
            (None, Some(mouse)) if frame.contains(mouse) => mouse,
            _ => return,
        };
        // Two fingers on one spot give no ratio.
        if input.zoom_delta().is_normal() {
            let held = self.corner + fraction(hand - input.translation_delta(), frame) * self.edge;
            self.edge = (self.edge / input.zoom_delta()).clamp(least_edge, 1.0);
            self.move_to(held - fraction(hand, frame) * self.edge);
        }
    }

    /// Moves no further than it must.
    fn take_in(&mut self, cell: Rect, frame: Rect) {
        let least = fraction(cell.max, frame) - Vec2::splat(self.edge);
        self.move_to(self.corner.max(least).min(fraction(cell.min, frame)));
    }

    fn move_to(&mut self, corner: Vec2) {
        self.corner = corner.clamp(Vec2::ZERO, Vec2::splat(1.0 - self.edge));
    }

    /// Two bars beside the frame show where this part lies.
    fn paint_bars(self, painter: &Painter, frame: Rect) {
        let (start, length) = (frame.lerp_inside(self.corner), frame.size() * self.edge);
        let (side, colour) = (frame.max + Vec2::splat(2.0), Palette::in_use(painter.ctx()).accent);
        for (corner, size) in [
            (Pos2::new(start.x, side.y), vec2(length.x, BAR_WIDTH)),
            (Pos2::new(side.x, start.y), vec2(BAR_WIDTH, length.y)),
        ] {
            painter.rect_filled(Rect::from_min_size(corner, size), 2, colour);
        }
    }
}
