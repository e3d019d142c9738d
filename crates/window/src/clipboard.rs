//! Putting an export on the clipboard.

use std::io::Cursor;

use egui::{ColorImage, Context};
use ninefold_game::export::Export;

pub(crate) fn copy(ctx: &Context, kind: Export, content: &[u8]) {
    if kind.is_text() {
        ctx.copy_text(String::from_utf8_lossy(content).trim_end_matches('\n').to_owned());
    } else if let Some(image) = decode_png(content) {
        ctx.copy_image(image);
    }
}

/// Reads a picture of our own, which has four bytes a pixel.
fn decode_png(file: &[u8]) -> Option<ColorImage> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    let size = [frame.width as usize, frame.height as usize];
    (pixels.len() == 4 * size[0] * size[1])
        .then(|| ColorImage::from_rgba_unmultiplied(size, &pixels))
}
