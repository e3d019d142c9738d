//! A picture on the graphics card.

use std::any::Any;
use std::sync::{Arc, Weak};

use egui::{Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureOptions, pos2};
use ninefold_game::Image;

/// Every graphics card takes a texture of this side.
const LONGEST_SIDE: usize = 2048;

/// Paints a picture, which is uploaded only when `source` differs from the last under this name.
pub(crate) fn paint_texture<T: Any + Send + Sync>(
    painter: &Painter,
    rect: Rect,
    name: &str,
    source: &Arc<T>,
    pixels: impl FnOnce(&T) -> ColorImage,
) {
    let (ctx, id): (&Context, _) = (painter.ctx(), Id::unique(("texture", name)));
    let kept = ctx.data(|data| data.get_temp::<(Weak<T>, TextureHandle)>(id));
    let (_, texture) =
        kept.filter(|it| it.0.as_ptr() == Arc::as_ptr(source)).unwrap_or_else(|| {
            let loaded = ctx.load_texture(name, pixels(source), TextureOptions::LINEAR);
            let new = (Arc::downgrade(source), loaded);
            ctx.data_mut(|data| data.insert_temp(id, new.clone()));
            new
        });
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    painter.image(texture.id(), rect, whole, Color32::WHITE);
}

/// The same for a player's picture.
pub(crate) fn paint_image(painter: &Painter, rect: Rect, name: &str, image: &Arc<Image>) {
    paint_texture(painter, rect, name, image, |image| {
        let [width, height] = image.size();
        let image = image.shrunk(width.max(height).div_ceil(LONGEST_SIDE));
        ColorImage::from_rgb(image.size(), image.rgb())
    });
}
