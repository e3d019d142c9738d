//! The drawing commands of one page.

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::font::Subsets;
use crate::page::{Ink, Mark, Page, Text, to_hundredths};

pub(super) fn of(page: &Page, fonts: &mut Subsets) -> Vec<u8> {
    // A PDF measures from the foot of the page.
    let upright = Affine::FLIP_Y.then_translate((0.0, page.size.height).into());
    let mut content = Content::new();
    for mark in &page.marks {
        match mark {
            Mark::Fill(path, ink) => {
                fill_with(&mut content, *ink);
                trace(&mut content, &(upright * path)).fill_nonzero();
            }
            Mark::Stroke(path, width, ink) => stroke(&mut content, &(upright * path), *width, *ink),
            Mark::Round(path, width, ink) => {
                content
                    .save_state()
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
                stroke(&mut content, &(upright * path), *width, *ink);
                content.restore_state();
            }
            Mark::Text(text) => show(&mut content, text, upright * text.placement(), fonts),
        }
    }
    content.finish().into_vec()
}

fn stroke(content: &mut Content, path: &BezPath, width: f64, ink: Ink) {
    match shares(ink) {
        [grey, ..] if is_grey(ink) => content.set_stroke_gray(grey),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    trace(content.set_line_width(width as f32), path).stroke();
}

/// A glyph whose font cannot be embedded is drawn as its outline.
fn show(content: &mut Content, text: &Text, placement: Affine, fonts: &mut Subsets) {
    let mut outlines = BezPath::new();
    fill_with(content, text.ink);
    content.begin_text();
    for glyph in &text.line.glyphs {
        let Some((font, code)) = fonts.include(glyph) else {
            outlines.extend(placement * glyph.outline());
            continue;
        };
        let [x, y] = short(placement * glyph.at);
        content.set_font(Name(font.as_bytes()), text.size as f32);
        content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&code.to_be_bytes()));
    }
    content.end_text();
    if !outlines.is_empty() {
        trace(content, &outlines).fill_nonzero();
    }
}

fn trace<'a>(content: &'a mut Content, path: &BezPath) -> &'a mut Content {
    let mut from = Point::ZERO;
    for element in path.iter() {
        let [x, y] = short(element.end_point().unwrap_or(from));
        let mut curve = |first: Point, second: Point| {
            let ([x1, y1], [x2, y2]) = (short(first), short(second));
            content.cubic_to(x1, y1, x2, y2, x, y);
        };
        match element {
            PathEl::CurveTo(first, second, _) => curve(first, second),
            PathEl::QuadTo(by, to) => {
                let cubic = QuadBez::new(from, by, to).raise();
                curve(cubic.p1, cubic.p2);
            }
            PathEl::MoveTo(_) => _ = content.move_to(x, y),
            PathEl::LineTo(_) => _ = content.line_to(x, y),
            PathEl::ClosePath => _ = content.close_path(),
        }
        from = element.end_point().unwrap_or(from);
    }
    content
}

fn fill_with(content: &mut Content, ink: Ink) {
    let [red, green, blue] = shares(ink);
    if is_grey(ink) {
        content.set_fill_gray(red);
    } else {
        content.set_fill_rgb(red, green, blue);
    }
}

/// A printer told of grey uses its black ink, and does not mix three colours.
fn is_grey(Ink([red, green, blue]): Ink) -> bool {
    red == green && green == blue
}

fn shares(Ink(channels): Ink) -> [f32; 3] {
    channels.map(|channel| f32::from(channel) / 255.0)
}

fn short(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|length| to_hundredths(length) as f32)
}
