//! What there is to press, and what there was a moment ago.

use egui::{Context, Id, Pos2, Rect, WidgetRect};

/// Every control of one frame, with the part of it that shows.
type Frame = Vec<(Id, Rect)>;

#[derive(Clone, Default)]
pub(super) struct Targets {
    on_show: Frame,
    /// Each with the time at which another took its place.
    earlier: Vec<(f64, Frame)>,
    last_drawn: f64,
}

impl Targets {
    /// Takes in the frame last drawn, and forgets those that went over `memory` seconds ago.
    pub(super) fn note(&mut self, ctx: &Context, now: f64, memory: f64) {
        let frame: Frame = ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.filter(|it| is_target(it)).map(|it| (it.id, it.interact_rect)).collect()
        });
        if frame != self.on_show {
            self.earlier.push((self.last_drawn, std::mem::replace(&mut self.on_show, frame)));
        }
        self.earlier.retain(|&(time, _)| now - time < memory);
        self.last_drawn = now;
    }

    /// Whether other controls than the present ones have lain at this place since then.
    pub(super) fn have_changed_at(&self, pos: Pos2, since: f64) -> bool {
        let ids_in = |frame: &Frame| -> egui::IdSet {
            frame.iter().filter(|(_, rect)| rect.contains(pos)).map(|&(id, _)| id).collect()
        };
        let present = ids_in(&self.on_show);
        self.earlier.iter().any(|(time, frame)| *time > since && ids_in(frame) != present)
    }
}

fn is_target(widget: &WidgetRect) -> bool {
    widget.enabled && widget.sense.senses_click()
}

/// Where a control was last drawn.
pub(super) fn rect_of(ctx: &Context, id: Id) -> Option<Rect> {
    ctx.viewport(|viewport| viewport.prev_pass.widgets.get(id).map(|widget| widget.rect))
}

pub(super) fn topmost_at(ctx: &Context, pos: Pos2) -> Option<Id> {
    last_drawn_at(ctx, pos, is_target)
}

/// Whether a drag from here scrolls. Only the ground of a list senses drags and no clicks.
pub(super) fn scrolls_at(ctx: &Context, pos: Pos2) -> bool {
    last_drawn_at(ctx, pos, |it| it.sense.senses_drag() && !it.sense.senses_click()).is_some()
}

fn last_drawn_at(ctx: &Context, pos: Pos2, is_wanted: fn(&WidgetRect) -> bool) -> Option<Id> {
    let layer = ctx.layer_id_at(pos)?;
    ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(layer);
        widgets.filter(|it| is_wanted(it) && it.interact_rect.contains(pos)).last().map(|it| it.id)
    })
}
