//! From the bytes of a file to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage, imageops};
use ninefold_solve::Watch;

use crate::Reading;
use crate::frame::Point;
use crate::plane::Plane;

/// The largest file that is read.
pub const MOST_BYTES: usize = 64 << 20;
const MOST_PIXELS: u64 = 100_000_000;
/// A picture is shrunk to about so many pixels, which leaves plenty for a board that is small in it.
const KEPT_PIXELS: f64 = 3e6;
/// The brands of HEIF that phones write, which stand after `ftyp` at the start of the file.
const HEIF_BRANDS: [&[u8]; 4] = [b"heic", b"heix", b"mif1", b"msf1"];

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    /// The file is longer than [`MOST_BYTES`].
    #[error("the picture is larger than 64 MiB")]
    TooManyBytes,
    /// Its header claims too many pixels.
    #[error("the picture has more than 100 megapixels")]
    TooManyPixels,
    /// It is in a format that phones use, and that Ninefold cannot decode.
    #[error("it is a HEIC picture; save it as JPEG, PNG or WebP")]
    Heic,
    /// It does not begin as a picture does.
    #[error("it is not a JPEG, PNG or WebP picture")]
    NoPicture,
    /// The decoder gave up.
    #[error("the picture is damaged or cut short")]
    Damaged,
    /// It shows no board with digits in it.
    #[error("no Sudoku was found in the picture")]
    NoPuzzle,
    /// The reading was called off.
    #[error("cancelled")]
    Cancelled,
}

/// A photo or a screenshot, upright as far as its file knows.
pub struct Picture(RgbImage);

impl Picture {
    /// Whether a file that opens with these bytes is a picture, whatever its name.
    pub fn is_announced_by(opening: &[u8]) -> bool {
        format(opening).is_some() || is_heic(opening)
    }

    /// Decodes a JPEG, a PNG or a WebP.
    pub fn decode(bytes: &[u8]) -> Result<Self, Unread> {
        if bytes.len() > MOST_BYTES {
            return Err(Unread::TooManyBytes);
        }
        let format =
            format(bytes).ok_or(if is_heic(bytes) { Unread::Heic } else { Unread::NoPicture })?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|_| Unread::Damaged)?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_PIXELS {
            return Err(Unread::TooManyPixels);
        }
        let orientation = decoder.orientation().map_err(|_| Unread::Damaged)?;
        let mut image = on_white(DynamicImage::from_decoder(decoder).map_err(|_| Unread::Damaged)?);
        let factor = (pixels as f64 / KEPT_PIXELS).sqrt().round() as u32;
        if factor > 1 {
            image = imageops::thumbnail(&image, width.div_ceil(factor), height.div_ceil(factor));
        }
        let mut image = DynamicImage::from(image);
        image.apply_orientation(orientation);
        Ok(Self(image.into_rgb8()))
    }

    /// The puzzle that it shows, or the plainest of several.
    pub fn read(&self, watch: &Watch) -> Result<Reading, Unread> {
        crate::reading::read(self, watch)
    }

    pub(crate) fn brightness(&self) -> Plane {
        let luma = |&Rgb([red, green, blue]): &Rgb<u8>| {
            (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) / 255.0
        };
        Plane::new(self.0.width() as usize, self.0.pixels().map(luma).collect())
    }

    /// The red, green and blue of the nearest pixel, from 0 to 1.
    pub(crate) fn colour(&self, [x, y]: Point) -> [f32; 3] {
        let (x, y) = ((x as u32).min(self.0.width() - 1), (y as u32).min(self.0.height() - 1));
        self.0.get_pixel(x, y).0.map(|it| f32::from(it) / 255.0)
    }
}

fn format(opening: &[u8]) -> Option<ImageFormat> {
    let is_read = |format: &ImageFormat| {
        matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
    };
    image::guess_format(opening).ok().filter(is_read)
}

fn is_heic(opening: &[u8]) -> bool {
    let brand = opening.get(4..12).and_then(|it| it.strip_prefix(b"ftyp"));
    brand.is_some_and(|brand| HEIF_BRANDS.contains(&brand))
}

/// A drawing with no background is meant for white paper.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|it| (255 - (255 - it) * alpha / 255) as u8))
    })
}
