//! A page as PNG.

use kurbo::{Affine, Cap, Join, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::page::{Ink, Mark, Page};

pub(crate) fn png(page: &Page, pixels_a_point: f64) -> Vec<u8> {
    let pixels = paint(page, pixels_a_point);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width().into(), pixels.height().into());
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| {
        // The page is opaque, so it makes no difference that its colours are premultiplied.
        writer.write_image_data(pixels.data_as_u8_slice())?;
        writer.finish()
    });
    written.expect("the pixels have the size that the header says");
    file
}

pub(crate) fn paint(page: &Page, pixels_a_point: f64) -> Pixmap {
    let size = page.size * pixels_a_point;
    let (width, height) = (size.width as u16, size.height as u16);
    let colour = |Ink([red, green, blue])| AlphaColor::from_rgb8(red, green, blue);
    let mut canvas = RenderContext::new(width, height);
    canvas.set_transform(Affine::scale(pixels_a_point));
    canvas.set_paint(colour(Ink::WHITE));
    canvas.fill_rect(&page.size.to_rect());
    for mark in &page.marks {
        match mark {
            Mark::Fill(path, ink) => {
                canvas.set_paint(colour(*ink));
                canvas.fill_path(path);
            }
            Mark::Stroke(path, width, ink) => {
                canvas.set_paint(colour(*ink));
                canvas.set_stroke(Stroke::new(*width).with_join(Join::Miter).with_caps(Cap::Butt));
                canvas.stroke_path(path);
            }
            Mark::Round(path, width, ink) => {
                canvas.set_paint(colour(*ink));
                canvas.set_stroke(Stroke::new(*width).with_join(Join::Round).with_caps(Cap::Round));
                canvas.stroke_path(path);
            }
            Mark::Text(text) => {
                canvas.set_paint(colour(text.ink));
                canvas.fill_path(&(text.placement() * text.line.outline()));
            }
        }
    }
    canvas.flush();
    let mut pixels = Pixmap::new(width, height);
    canvas.render(&mut pixels, &mut Resources::new());
    pixels
}
