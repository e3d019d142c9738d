//! The game's icon. Internal to Ninefold: it may change in any release.
//!
//! The window, the Windows resources and every package draw it from here.

use std::fmt::Write;

/// Which of the nine squares of the logo are filled.
pub const LOGO: [bool; 9] = [true, false, false, false, true, true, false, true, false];

/// The accent of the light theme.
const GROUND: [u8; 3] = [0x1B, 0x6A, 0x86];

/// The side of the icon, in the units of its design.
const SIDE: f32 = 128.0;

/// The outline of the icon.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A rounded square, clear at the corners.
    Rounded,
    /// Filled to the edges, for a system that cuts an outline of its own. The logo keeps within
    /// the middle circle, four fifths as wide, that no such cut may touch.
    Maskable,
}

/// A square with round corners.
struct Tile {
    left: f32,
    top: f32,
    side: f32,
    radius: f32,
}

impl Tile {
    /// Negative inside.
    fn distance_to(&self, x: f32, y: f32) -> f32 {
        let half = self.side / 2.0;
        let beyond = |offset: f32| (offset - half).abs() - half + self.radius;
        let (across, down) = (beyond(x - self.left), beyond(y - self.top));
        across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - self.radius
    }

    fn svg(&self, paint: &str) -> String {
        let Self { left, top, side, radius } = self;
        format!(
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{radius}" {paint}/>"#
        )
    }
}

impl Shape {
    fn ground(self) -> Tile {
        match self {
            Self::Rounded => Tile { left: 2.0, top: 2.0, side: SIDE - 4.0, radius: 28.0 },
            Self::Maskable => Tile { left: 0.0, top: 0.0, side: SIDE, radius: 0.0 },
        }
    }

    /// The white squares of the logo, each with its opacity.
    fn squares(self) -> impl Iterator<Item = (Tile, f32)> {
        let (side, gap) = match self {
            Self::Rounded => (24.0, 6.0),
            Self::Maskable => (20.0, 5.0),
        };
        let edge = move |place: u8| (SIDE - side) / 2.0 + (f32::from(place) - 1.0) * (side + gap);
        (0..).zip(LOGO).map(move |(index, is_filled)| {
            let tile =
                Tile { left: edge(index % 3), top: edge(index / 3), side, radius: side / 4.0 };
            (tile, if is_filled { 1.0 } else { 0.3 })
        })
    }
}

/// A square of pixels, row by row. The colours are not multiplied by the alpha.
pub fn rgba(side: u32, shape: Shape) -> Vec<u8> {
    let scale = side as f32 / SIDE;
    let pixel = |index: u32| {
        let [x, y] = [index % side, index / side].map(|place| (place as f32 + 0.5) / scale);
        let coverage = |tile: &Tile| (0.5 - tile.distance_to(x, y) * scale).clamp(0.0, 1.0);
        let white: f32 = shape.squares().map(|(tile, opacity)| coverage(&tile) * opacity).sum();
        let [red, green, blue] = GROUND.map(f32::from).map(|part| part + (255.0 - part) * white);
        [red, green, blue, 255.0 * coverage(&shape.ground())].map(|part| part.round() as u8)
    };
    (0..side * side).flat_map(pixel).collect()
}

/// A PNG file.
///
/// # Panics
///
/// If `side` is 0.
pub fn png(side: u32, shape: Shape) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&rgba(side, shape))?;
        writer.finish()
    });
    written.expect("the pixels have the size that the header says");
    file
}

/// An SVG file.
pub fn svg(shape: Shape) -> String {
    let [red, green, blue] = GROUND;
    let mut tiles = shape.ground().svg(&format!(r##"fill="#{red:02x}{green:02x}{blue:02x}""##));
    for (tile, opacity) in shape.squares() {
        let _ = write!(tiles, "\n{}", tile.svg(&format!(r##"fill="#fff" opacity="{opacity}""##)));
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {SIDE} {SIDE}\">\n{tiles}\n</svg>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rounded_icon_is_clear_at_a_corner_and_white_in_the_middle() {
        let pixels = rgba(48, Shape::Rounded);
        let pixels = pixels.as_chunks::<4>().0;
        assert_eq!((pixels.len(), pixels[0][3], pixels[24 * 48 + 24]), (48 * 48, 0, [255; 4]));
    }

    #[test]
    fn the_maskable_icon_is_plain_ground_outside_the_safe_circle() {
        for (index, pixel) in rgba(100, Shape::Maskable).chunks(4).enumerate() {
            let [x, y] = [index % 100, index / 100].map(|place| place as f32 - 49.5);
            assert_eq!(pixel[3], 255);
            assert!(x.hypot(y) < 40.0 || pixel[..3] == GROUND, "{x}, {y}");
        }
    }
}
