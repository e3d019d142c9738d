//! Puzzles side by side on a sheet that is just large enough.

use kurbo::{Rect, Size};

use crate::figure::{CAPTION_HEIGHT, Place};
use crate::lettering::Typesetter;
use crate::page::Page;
use crate::{Caption, Figure, Fonts, raster, svg};

/// The usual sides divide it.
const BOARD: f64 = 576.0;
const MARGIN: f64 = 24.0;
const CAPTION_SIZE: f64 = 20.0;
/// Sharp on a dense screen.
const PIXELS_A_POINT: f64 = 2.0;

/// Some figures as one image.
pub struct Picture {
    page: Page,
    families: &'static str,
}

impl Picture {
    /// More would make an image too large to pass around.
    pub const MOST_FIGURES: usize = 12;

    /// Lays figures out as nearly in a square as they go, unless there are none or too many.
    pub fn of(figures: &[Figure], fonts: &Fonts) -> Option<Self> {
        if !(1..=Self::MOST_FIGURES).contains(&figures.len()) {
            return None;
        }
        let columns = (figures.len() - 1).isqrt() + 1;
        let has_captions = figures.iter().any(|figure| figure.caption != Caption::default());
        let caption = if has_captions { (CAPTION_SIZE * CAPTION_HEIGHT).round() } else { 0.0 };
        let corner = |column: usize, row: usize| {
            let (across, down) = (BOARD + MARGIN, caption + BOARD + MARGIN);
            (MARGIN + column as f64 * across, MARGIN + row as f64 * down)
        };
        let mut page = Page::blank(Size::from(corner(columns, figures.len().div_ceil(columns))));
        let mut setter = Typesetter::new(fonts);
        for (index, figure) in figures.iter().enumerate() {
            let (x, y) = corner(index % columns, index / columns);
            let room = Rect::from_origin_size((x, y + caption), (BOARD, BOARD));
            // All lines fall on whole pixels.
            let place =
                Place { room, grain: 1.0, caption_size: CAPTION_SIZE, thin: 1.0, thick: 3.0 };
            figure.draw(&mut page, &mut setter, &place);
        }
        Some(Self { page, families: fonts.families })
    }

    /// An SVG file, whose text is left to the fonts of the viewer.
    pub fn svg(&self) -> String {
        svg::Svg { page: &self.page, families: self.families }.to_string()
    }

    /// A PNG file.
    pub fn png(&self) -> Vec<u8> {
        raster::png(&self.page, PIXELS_A_POINT)
    }
}
