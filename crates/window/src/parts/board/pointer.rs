//! Turns the mouse and fingers into gestures on cells.

use egui::{Event, Id, Memory, PointerButton, Pos2, TouchPhase, Ui};
use ninefold_game::{Brush, Gesture, PenInput, Session, Tool};
use ninefold_grid::Cell;

use super::geometry::Geometry;
use super::senses::id_of;
use crate::keys::is_control_down;
use crate::presses;
use crate::view::View;

const FINGERTIP: f32 = 22.0;
const DOUBLE_PRESS_SECONDS: f64 = 0.35;
/// A drag takes a cell only this far inside it, so that a diagonal one leaves the neighbours alone.
const DRAG_INSET: f32 = 0.16;

/// What the pointer has been doing. egui sums a frame's events up, and a slow frame can hold a
/// whole drag, so they are followed here one by one.
#[derive(Clone, Copy, Default)]
struct Pointer {
    dragged_over: Option<Cell>,
    last_press: Option<(Cell, f64)>,
    /// A finger's press waits until it lifts or drags, since it may be the start of a pinch.
    waiting: Option<PenInput>,
    /// The press on a candidate, from which a link can be dragged.
    first_end: Option<PenInput>,
}

fn id() -> Id {
    Id::unique("board pointer")
}

/// Drops the stroke under way, with any press that is waiting.
pub(super) fn forget(ui: &Ui) {
    ui.data_mut(|data| data.remove::<Pointer>(id()));
}

pub(super) fn follow(ui: &Ui, view: &mut View<'_>, geometry: &Geometry) {
    let mut pointer: Pointer = ui.data(|data| data.get_temp(id())).unwrap_or_default();
    let gestures = pointer.gestures_in(ui, geometry, view.session);
    ui.data_mut(|data| data.insert_temp(id(), pointer));
    if !gestures.is_empty() {
        // The keyboard comes back to the board from whatever control had it.
        ui.memory_mut(Memory::stop_text_input);
    }
    gestures.into_iter().for_each(|gesture| view.send(gesture));
}

impl Pointer {
    fn gestures_in(&mut self, ui: &Ui, geometry: &Geometry, session: &Session) -> Vec<PenInput> {
        let (events, held_keys, time, is_touch) = ui.input(|input| {
            (input.events.clone(), input.modifiers, input.time, input.any_touches())
        });
        // A finger is too broad for a small candidate, and goes by way of the cell and its key.
        let is_drawing = session.pen().tool == Some(Tool::Draw)
            && (!is_touch || geometry.note_room().min_elem() >= FINGERTIP);
        let candidate_at = |pos| {
            let cell = geometry.cell_at(pos).filter(|_| is_drawing)?;
            let digit = geometry.note_at(cell, session.board().drawable(cell), pos)?;
            Some(PenInput::Gesture(cell, Gesture::CandidatePress(digit)))
        };
        let mut gestures = Vec::new();
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } => {
                    let is_aimed = |&cell: &Cell| presses::is_aimed(ui, pos, id_of(cell));
                    let Some(cell) = geometry.cell_at(pos).filter(is_aimed) else { continue };
                    match button {
                        // A browser may report one touch of a stylus twice, which is no double press.
                        PointerButton::Primary if self.dragged_over.is_none() => {
                            let keys = modifiers | held_keys;
                            let press = self.press(cell, is_control_down(keys) || keys.shift, time);
                            self.first_end = candidate_at(pos);
                            let press = self.first_end.unwrap_or(press);
                            if is_touch {
                                self.waiting = Some(press);
                            } else {
                                gestures.push(press);
                            }
                        }
                        PointerButton::Secondary => {
                            let note = geometry.note_at(cell, geometry.size.digits(), pos);
                            gestures.extend(
                                note.map(|digit| {
                                    PenInput::Gesture(cell, Gesture::NotePress(digit))
                                }),
                            );
                        }
                        _ => {}
                    }
                }
                Event::PointerMoved(_) if self.first_end.is_some() => {}
                Event::PointerMoved(pos) => {
                    if let Some(drag) = self.drag(pos, geometry) {
                        gestures.extend(self.waiting.take().into_iter().chain([drag]));
                    }
                }
                Event::PointerButton { pos, pressed: false, .. } => {
                    let first = self.first_end;
                    let second = candidate_at(pos)
                        .filter(|&second| first.is_some_and(|first| first != second));
                    let is_linking = matches!(session.pen().brush, Brush::Strong | Brush::Weak);
                    gestures.extend(self.lift().into_iter().chain(second.filter(|_| is_linking)));
                }
                Event::PointerGone | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                    self.lift();
                }
                _ => {}
            }
        }
        gestures
    }

    fn press(&mut self, cell: Cell, is_adding: bool, time: f64) -> PenInput {
        let is_second = |(last, at): (Cell, f64)| last == cell && time - at < DOUBLE_PRESS_SECONDS;
        self.dragged_over = Some(cell);
        if is_adding {
            PenInput::Gesture(cell, Gesture::Toggle)
        } else if self.last_press.take().is_some_and(is_second) {
            PenInput::Gesture(cell, Gesture::DoublePress)
        } else {
            self.last_press = Some((cell, time));
            PenInput::Gesture(cell, Gesture::Press)
        }
    }

    fn drag(&mut self, pos: Pos2, geometry: &Geometry) -> Option<PenInput> {
        let (last, cell) = (self.dragged_over?, geometry.cell_at(pos)?);
        let is_inside = geometry.cell(cell).shrink(geometry.pitch * DRAG_INSET).contains(pos);
        (cell != last && is_inside).then(|| {
            (self.dragged_over, self.last_press) = (Some(cell), None);
            PenInput::Gesture(cell, Gesture::Drag)
        })
    }

    /// Ends the stroke, and gives the press that was waiting for that.
    fn lift(&mut self) -> Option<PenInput> {
        (self.dragged_over, self.first_end) = (None, None);
        self.waiting.take()
    }
}
