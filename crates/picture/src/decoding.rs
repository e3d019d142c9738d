//! From the bytes of a file to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use serde::{Deserialize, Serialize};

use crate::Image;

/// The largest file that is read.
const MOST_BYTES: usize = 64 << 20;
const MOST_PIXELS: usize = 100_000_000;
/// A picture is shrunk to about so many pixels, which leaves plenty for a board that is small in it.
const KEPT_PIXELS: f64 = 3e6;
/// The brands of HEIF that phones write, which stand after `ftyp` at the start of the file.
const HEIF_BRANDS: [&[u8]; 4] = [b"heic", b"heix", b"mif1", b"msf1"];

/// Why a file gave no pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unread {
    /// The file is too long.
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
}

impl Image {
    /// Whether a file that opens with these bytes is a picture, whatever its name.
    pub fn is_announced_by(opening: &[u8]) -> bool {
        format(opening).is_some() || is_heic(opening)
    }

    /// Decodes a JPEG, a PNG or a WebP, upright as far as its file knows.
    pub fn decode(bytes: &[u8]) -> Result<Self, Unread> {
        if bytes.len() > MOST_BYTES {
            return Err(Unread::TooManyBytes);
        }
        let format =
            format(bytes).ok_or(if is_heic(bytes) { Unread::Heic } else { Unread::NoPicture })?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|_| Unread::Damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        if format == ImageFormat::Jpeg && !has_jpeg_end(bytes) {
            return Err(Unread::Damaged);
        }
        let orientation = decoder.orientation().map_err(|_| Unread::Damaged)?;
        let decoded = DynamicImage::from_decoder(decoder).map_err(|_| Unread::Damaged)?;
        let kept = match decoded.color().has_alpha() {
            true => Self::from_rgba(width as usize, &decoded.into_rgba8())?,
            false => Self::new(width as usize, decoded.into_rgb8().into_raw()).kept(),
        };
        let [width, height] = kept.size().map(|it| it as u32);
        let kept = RgbImage::from_raw(width, height, kept.rgb().to_vec()).ok_or(Unread::Damaged)?;
        let mut upright = DynamicImage::from(kept);
        upright.apply_orientation(orientation);
        Ok(Self::new(upright.width() as usize, upright.into_bytes()))
    }

    /// From rows of so many pixels, each with its opacity. What is clear is meant for white paper.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Result<Self, Unread> {
        let height = (rgba.len() / 4).checked_div(width).unwrap_or(0);
        check_size(width, height)?;
        let mut rgb = Vec::with_capacity(3 * width * height);
        for &[red, green, blue, alpha] in &rgba.as_chunks().0[..width * height] {
            let on_white = |it: u8| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8;
            rgb.extend([red, green, blue].map(on_white));
        }
        Ok(Self::new(width, rgb).kept())
    }

    fn kept(self) -> Self {
        let pixels: usize = self.size().iter().product();
        match (pixels as f64 / KEPT_PIXELS).sqrt().round() as usize {
            ..=1 => self,
            factor => self.shrunk(factor),
        }
    }
}

fn check_size(width: usize, height: usize) -> Result<(), Unread> {
    match width.saturating_mul(height) {
        0 => Err(Unread::Damaged),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(Unread::TooManyPixels),
    }
}

fn format(opening: &[u8]) -> Option<ImageFormat> {
    let is_read = |format: &ImageFormat| {
        matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
    };
    image::guess_format(opening).ok().filter(is_read)
}

/// The decoder would fill in with grey what was cut off. The segments before the pixels are stepped
/// over, since a thumbnail among them has an end of its own.
fn has_jpeg_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const PADDING: u8 = 0xFF;
    let mut rest = &file[2..];
    while let [0xFF, marker, high, low, ..] = *rest
        && ![START_OF_SCAN, PADDING].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.array_windows().any(|it| *it == [0xFF, 0xD9])
}

fn is_heic(opening: &[u8]) -> bool {
    let brand = opening.get(4..12).and_then(|it| it.strip_prefix(b"ftyp"));
    brand.is_some_and(|brand| HEIF_BRANDS.contains(&brand))
}
