use egui::emath::easing;
use egui::{Context, CursorIcon, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{Text, focus_ring, interact};
use crate::cut::Cut;
use crate::look::{CARD_RADIUS, Palette, fonts, icons};

pub(crate) const CARD_PADDING: f32 = 20.0;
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

    /// The title of a card, with a chevron that points the way its edge will go. Whether it was pressed.
    pub(crate) fn header(self, ui: &mut Ui, rect: Rect, title: &str, opens_upwards: bool) -> bool {
        self.header_around(ui, rect, None, title, opens_upwards)
    }

    /// The same, leaving a gap for other controls. It can be pressed on either side of them.
    pub(crate) fn header_around(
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
