//! Tells two fingers on the board from one there and another elsewhere, as on the keypad.

use egui::{Event, Id, Rect, TouchId, TouchPhase, Ui};

#[derive(Clone, Default)]
struct Fingers {
    on_board: Vec<TouchId>,
    is_pinching: bool,
}

/// True from the second finger's landing until the last has lifted, both frames included.
pub(super) fn is_under_way(ui: &Ui, board: Rect) -> bool {
    let id = Id::unique("board fingers");
    let Fingers { mut on_board, mut is_pinching } =
        ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let is_touched = ui.input(|input| {
        for event in &input.events {
            let Event::Touch { id: finger, phase, pos, .. } = *event else { continue };
            match phase {
                TouchPhase::Start => on_board.extend(board.contains(pos).then_some(finger)),
                TouchPhase::Move => {}
                TouchPhase::End | TouchPhase::Cancel => on_board.retain(|&it| it != finger),
            }
            is_pinching |= on_board.len() > 1;
        }
        input.any_touches()
    });
    if is_touched && !on_board.is_empty() {
        ui.data_mut(|data| data.insert_temp(id, Fingers { on_board, is_pinching }));
    }
    is_pinching
}
