//! The system's clipboard. egui can fill it too, but does not tell whether that worked.

use std::io::Cursor;

use arboard::ImageData;
use egui::Context;

use crate::Clipping;

pub(super) struct Clipboard {
    /// On X11, what was copied lasts only as long as this does.
    system: Option<arboard::Clipboard>,
    is_wayland: bool,
}

impl Clipboard {
    pub(super) fn new(is_wayland: bool) -> Self {
        Self { system: arboard::Clipboard::new().ok(), is_wayland }
    }

    /// Whether the clipboard took it.
    pub(super) fn copy(&mut self, ctx: &Context, clipping: Clipping) -> bool {
        match (clipping, &mut self.system) {
            // Only egui has the window's own connection, which needs no extension of Wayland.
            (Clipping::Text(text), _) if self.is_wayland => {
                ctx.copy_text(text);
                true
            }
            (Clipping::Text(text), Some(system)) => system.set_text(text).is_ok(),
            (Clipping::Png(file), Some(system)) => {
                decode_png(&file).is_some_and(|image| system.set_image(image).is_ok())
            }
            (_, None) => false,
        }
    }
}

fn decode_png(file: &[u8]) -> Option<ImageData<'static>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    let (width, height) = (frame.width as usize, frame.height as usize);
    (pixels.len() == 4 * width * height).then(|| ImageData { width, height, bytes: pixels.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_copied_where_there_is_no_clipboard() {
        let mut clipboard = Clipboard { system: None, is_wayland: false };
        assert!(!clipboard.copy(&Context::default(), Clipping::Text("1".to_owned())));
    }
}
