//! The logo as pixels, for the task bar.

use egui::{IconData, Rect, Theme, Vec2, pos2, vec2};

use crate::cut::Cut;
use crate::look::Palette;
use crate::look::icons::LOGO;

const SIDE: u32 = 128;

pub(super) fn draw() -> IconData {
    let palette = Palette::of(Theme::Light, false);
    let whole = Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(SIDE as f32));
    let squares: Vec<(Rect, bool)> = whole.shrink(22.0).tiles(3, 3, 6.0).zip(LOGO).collect();
    let pixel = |index: u32| {
        let point = whole.min + vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let coverage = |rect: Rect, radius: f32| {
            (radius + 0.5 - rect.shrink(radius).distance_to_pos(point)).clamp(0.0, 1.0)
        };
        let ground = palette.accent.gamma_multiply(coverage(whole.shrink(2.0), 28.0));
        let colour = squares.iter().fold(ground, |below, &(square, is_filled)| {
            below.blend(
                palette
                    .on_accent
                    .gamma_multiply(coverage(square, 6.0) * if is_filled { 1.0 } else { 0.3 }),
            )
        });
        colour.to_srgba_unmultiplied()
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
