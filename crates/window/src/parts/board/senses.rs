//! The cells as things to point at, to focus and to hear of.

use egui::accesskit::Action;
use egui::{
    Context, Event, EventFilter, Id, Key, Memory, PointerButton, Popup, Pos2, Role, Sense, Ui,
    WidgetInfo,
};
use ninefold_game::{Gesture, Input, Picture, Session, wording};
use ninefold_grid::{Cell, CellSet};

use super::geometry::Geometry;
use crate::view::View;

const DOUBLE_PRESS_SECONDS: f64 = 0.35;
/// A drag takes a cell only this far inside it, so that a diagonal one leaves the neighbours alone.
const DRAG_INSET: f32 = 0.16;

/// What the pointer has been doing. egui sums a frame's events up, and a slow frame can hold a
/// whole drag, so they are followed here one by one.
#[derive(Clone, Copy, Default)]
struct Pointer {
    dragged_over: Option<Cell>,
    last_press: Option<(Cell, f64)>,
}

/// Whether the keyboard is on some control rather than on the board.
pub(crate) fn is_focus_elsewhere(ctx: &Context, session: &Session) -> bool {
    let is_cell = |id: Id| session.board().size().cells().any(|cell| id_of(cell) == id);
    ctx.memory(Memory::focused).is_some_and(|id| !is_cell(id))
}

fn id_of(cell: Cell) -> Id {
    Id::unique(("cell", cell.index()))
}

fn is_covered(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some()) || Popup::is_any_open(ui.ctx())
}

/// Makes each cell a control with a name, and gives the one under the pointer.
pub(super) fn name_cells(
    ui: &mut Ui,
    view: &mut View<'_>,
    geometry: &Geometry,
    picture: &Picture,
    faulty: CellSet,
) -> Option<Cell> {
    let (session, pen) = (view.session, view.session.pen());
    // The board is one stop for Tab, and the arrows move within it.
    let tab_stop = pen.cursor.or(geometry.size.cell(0, 0));
    let follows_cursor = !is_focus_elsewhere(ui.ctx(), session)
        && !is_covered(ui)
        && !ui.input(|input| input.key_pressed(Key::Tab));
    let mut hovered = None;
    for cell in geometry.size.cells() {
        let sense = if Some(cell) == tab_stop { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.cell(cell), id_of(cell), sense);
        response.widget_info(|| {
            let candidates = picture.candidates.as_ref().map(|position| position.candidates(cell));
            let name = wording::cell(session, cell, candidates, faulty.contains(cell));
            WidgetInfo::labeled(Role::Button, true, name)
        });
        if pen.selection.contains(cell) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        let is_cursor = pen.cursor == Some(cell);
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            view.send(Input::Gesture(Gesture::Press(cell)));
        } else if !is_cursor && response.gained_focus() {
            view.send(Input::Select(Some(cell)));
        }
        if is_cursor && response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        } else if is_cursor && follows_cursor {
            response.request_focus();
        }
        hovered = hovered.or(response.hovered().then_some(cell));
    }
    hovered
}

pub(super) fn follow_pointer(ui: &Ui, view: &mut View<'_>, geometry: &Geometry) {
    let id = Id::unique("board pointer");
    if is_covered(ui) {
        return ui.data_mut(|data| data.remove::<Pointer>(id));
    }
    let mut pointer: Pointer = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let gestures: Vec<Gesture> = ui.input(|input| {
        let gesture = |event: &Event| match *event {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                modifiers,
            } => {
                let keys = modifiers | input.modifiers;
                Some(pointer.press(geometry.cell_at(pos)?, keys.command || keys.shift, input.time))
            }
            Event::PointerButton {
                pos, button: PointerButton::Secondary, pressed: true, ..
            } => {
                let cell = geometry.cell_at(pos)?;
                Some(Gesture::NotePress(cell, geometry.note_at(cell, pos)?))
            }
            Event::PointerButton { pressed: false, .. } | Event::PointerGone => {
                pointer.dragged_over = None;
                None
            }
            Event::PointerMoved(pos) => pointer.drag(pos, geometry),
            _ => None,
        };
        input.events.iter().filter_map(gesture).collect()
    });
    ui.data_mut(|data| data.insert_temp(id, pointer));
    if !gestures.is_empty() {
        // The keyboard comes back to the board from whatever control had it.
        ui.memory_mut(Memory::stop_text_input);
    }
    gestures.into_iter().for_each(|gesture| view.send(Input::Gesture(gesture)));
}

impl Pointer {
    fn press(&mut self, cell: Cell, is_adding: bool, time: f64) -> Gesture {
        let is_second = |(last, at): (Cell, f64)| last == cell && time - at < DOUBLE_PRESS_SECONDS;
        self.dragged_over = Some(cell);
        if is_adding {
            Gesture::Toggle(cell)
        } else if self.last_press.take().is_some_and(is_second) {
            Gesture::DoublePress(cell)
        } else {
            self.last_press = Some((cell, time));
            Gesture::Press(cell)
        }
    }

    fn drag(&mut self, pos: Pos2, geometry: &Geometry) -> Option<Gesture> {
        let (last, cell) = (self.dragged_over?, geometry.cell_at(pos)?);
        let is_inside = geometry.cell(cell).shrink(geometry.pitch * DRAG_INSET).contains(pos);
        (cell != last && is_inside).then(|| {
            *self = Self { dragged_over: Some(cell), last_press: None };
            Gesture::Drag(cell)
        })
    }
}
