//! Colours, type and icons.

pub(crate) mod badges;
pub(crate) mod fonts;
pub(crate) mod glyphs;
pub(crate) mod icons;
mod metrics;
mod palette;

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Context, CornerRadius, Margin, Stroke, Style, TextStyle, Theme, Vec2};

pub(crate) use self::metrics::{Metrics, TOUCH};
pub(crate) use self::palette::Palette;

pub(crate) const CARD_RADIUS: u8 = 14;
pub(crate) const CONTROL_RADIUS: u8 = 9;
const EASING_SECONDS: f32 = 0.18;

/// Gives a context our fonts and styles. Call it once, before the first frame.
pub fn install(ctx: &Context) {
    fonts::install(ctx);
    restyle_both_themes(ctx, false);
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The zoom follows the size of the window.
        options.zoom_with_keyboard = false;
        // A slow press is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

pub(crate) fn set_high_contrast(ctx: &Context, is_high: bool) {
    if Palette::set_high_contrast(ctx, is_high) {
        restyle_both_themes(ctx, is_high);
    }
}

fn restyle_both_themes(ctx: &Context, is_high_contrast: bool) {
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(theme, is_high_contrast)));
    }
}

pub(crate) fn set_reduced_motion(ctx: &Context, is_reduced: bool) {
    let seconds = if is_reduced { 0.0 } else { EASING_SECONDS };
    if ctx.global_style().animation_time != seconds {
        ctx.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation =
                if is_reduced { ScrollAnimation::none() } else { ScrollAnimation::default() };
            style.visuals.text_cursor.blink = !is_reduced;
        });
    }
}

/// For the few things that egui itself draws: text fields, scroll bars, menus and tooltips.
fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.insert(TextStyle::Body, fonts::regular(14.0));
    style.spacing.item_spacing = Vec2::ZERO;
    style.spacing.menu_margin = Margin::same(6);
    style.spacing.scroll =
        ScrollStyle { bar_width: 6.0, dormant_handle_opacity: 0.35, ..ScrollStyle::floating() };
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(palette.ink);
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.edge);
    visuals.popup_shadow = palette.shadow(3);
    visuals.menu_corner_radius = CornerRadius::same(CONTROL_RADIUS + 3);
    visuals.extreme_bg_color = palette.control;
    visuals.selection.bg_fill = palette.equal;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    for state in
        [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active]
    {
        state.corner_radius = CornerRadius::same(CONTROL_RADIUS);
        state.bg_stroke = Stroke::NONE;
        state.fg_stroke.color = palette.muted;
    }
}
