//! How large text and controls are, which depends on the screen and on the player's eyes.

use egui::{Context, FontId, Id};

/// The least that a finger can hit.
pub(crate) const TOUCH: f32 = 44.0;
const LEAST_PHONE_TEXT: f32 = 14.0;
const LARGE_TEXT: f32 = 1.25;
/// Text is shrunk to fit, but no further than this share of its usual size; then it is cut short.
const LEAST_SHARE: f32 = 0.78;

#[derive(Clone, Copy, Default)]
pub(crate) struct Metrics {
    pub(crate) is_on_phone: bool,
    pub(crate) is_text_large: bool,
}

impl Metrics {
    pub(crate) fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::unique("metrics"))).unwrap_or_default()
    }

    pub(crate) fn store(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("metrics"), self));
    }

    /// The size at which to show text that asks for this one.
    pub(crate) fn text_size(self, size: f32) -> f32 {
        let size = self.at_least_legible(size);
        if self.is_text_large { (size * LARGE_TEXT * 2.0).round() / 2.0 } else { size }
    }

    pub(crate) fn font(self, font: &FontId) -> FontId {
        FontId::new(self.text_size(font.size), font.family.clone())
    }

    pub(crate) fn least_text_size(self, size: f32) -> f32 {
        self.at_least_legible(size * LEAST_SHARE)
    }

    fn at_least_legible(self, size: f32) -> f32 {
        if self.is_on_phone { size.max(LEAST_PHONE_TEXT) } else { size }
    }

    /// The height at which to show a control that asks for this one.
    pub(crate) fn control(self, height: f32) -> f32 {
        if self.is_on_phone { height.max(TOUCH) } else { height }
    }
}
