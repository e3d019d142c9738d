use egui::emath::easing;
use egui::{Context, CursorIcon, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{Text, focus_ring, interact, measured, remeasure, strip};
use crate::cut::Cut;
use crate::look::{CARD_RADIUS, Palette, fonts, icons};
use crate::view::region;

pub(crate) const CARD_PADDING: f32 = 16.0;
pub(crate) const CARD_HEADER: f32 = 48.0;

pub(crate) fn card(ui: &Ui, rect: Rect) {
    let palette = Palette::in_use(ui);
    ui.painter().add(palette.shadow(1).as_shape(rect, CARD_RADIUS));
    ui.painter().rect(
        rect,
        CARD_RADIUS,
        palette.card,
        Stroke::new(1.0, palette.edge),
        StrokeKind::Inside,
    );
}

/// A card that is as tall as its body needs, and folds to its title. `name` must be its own.
pub(crate) fn folding_card(ui: &mut Ui, name: &str, title: &str, body: impl FnOnce(&mut Ui)) {
    let (fold, height) =
        (Fold::load(ui.ctx(), Id::unique(name), true), Id::unique((name, "height")));
    let mut rect = strip(ui, CARD_HEADER + measured(ui, height) * fold.openness);
    card(ui, rect);
    if fold.header(ui, rect.cut_top(CARD_HEADER), None, title, false) {
        fold.toggle(ui.ctx());
    }
    if fold.openness > 0.0 {
        let ui = &mut fold.body(ui, name, rect);
        body(ui);
        ui.add_space(CARD_PADDING);
        remeasure(ui, height, ui.cursor().top() - rect.top());
    }
}

/// Whether a card is open, remembered from frame to frame.
#[derive(Clone, Copy)]
pub(crate) struct Fold {
    id: Id,
    pub(crate) is_open: bool,
    /// Eases from 0 to 1 as it opens.
    pub(crate) openness: f32,
}

impl Fold {
    pub(crate) fn load(ctx: &Context, id: Id, starts_open: bool) -> Self {
        let is_open = ctx.data(|data| data.get_temp(id)).unwrap_or(starts_open);
        Self { id, is_open, openness: ctx.animate_bool_with_easing(id, is_open, easing::cubic_out) }
    }

    pub(crate) fn closed(self) -> Self {
        Self { is_open: false, openness: 0.0, ..self }
    }

    pub(crate) fn toggle(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(self.id, !self.is_open));
        ctx.request_repaint();
    }

    /// The region of what is folded away, which fades and is cut off as the card shuts.
    pub(crate) fn body(self, ui: &mut Ui, name: &str, rect: Rect) -> Ui {
        let mut body = region(ui, name, rect.shrink2(vec2(CARD_PADDING, 0.0)));
        body.shrink_clip_rect(rect.with_min_y(rect.top() - 4.0));
        body.multiply_opacity(self.openness);
        body
    }

    /// The title of a card, with a chevron that points the way its edge will go. It can be pressed
    /// on either side of a gap that is left for other controls. Whether it was pressed.
    pub(crate) fn header(
        self,
        ui: &mut Ui,
        rect: Rect,
        gap: Option<Rect>,
        title: &str,
        opens_upwards: bool,
    ) -> bool {
        let palette = Palette::in_use(ui);
        let mut press =
            |rect, sense| interact(ui, rect, sense).on_hover_cursor(CursorIcon::PointingHand);
        let response = press(gap.map_or(rect, |gap| rect.with_max_x(gap.left())), Sense::click());
        // The far side is no stop for the keyboard, which has the near one.
        let beyond = gap.map(|gap| press(rect.with_min_x(gap.right()), Sense::CLICK));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(self.is_open));
        focus_ring(ui, &response, CARD_RADIUS);
        let response = beyond.into_iter().fold(response, |near, far| near | far);
        let mut inner = rect.shrink2(vec2(CARD_PADDING, 0.0));
        let turn = if opens_upwards { 1.0 - self.openness } else { self.openness };
        let colour = if response.hovered() { palette.ink } else { palette.muted };
        icons::chevron(ui.painter(), inner.cut_right(12.0).center(), turn, colour);
        Text::new(title, fonts::semibold(15.0), palette.ink).paint(ui, inner);
        response.clicked()
    }
}
