//! Times the reading of 12-megapixel photos, beside their decoding alone.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use ninefold_picture::Image;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::streaming::peak_resident_bytes;
use super::times::Times;
use super::{Bench, scratch};
use crate::shell;
use crate::table::{self, figure, ratio};

const PHOTOS: [(&str, &str); 3] = [
    ("Print", "photos/patel-111.jpg"),
    ("Marks and a few entries", "photos/web-times.jpg"),
    ("Filled in by hand", "photos/web-pencil-full.jpg"),
];
const PIXELS: f32 = 12e6;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let folder = bench.options.data.as_ref().map(|it| it.join("pictures")).filter(|it| it.is_dir());
    let Some(folder) = folder.filter(|_| bench.begins("pictures")) else { return Ok(()) };
    let mut rows = Vec::new();
    for (name, file) in PHOTOS {
        let (photo, mut peak) = (enlarged(&shell::read(folder.join(file))?)?, None);
        fs::write(scratch("photo.jpg"), &photo)?;
        let times = Times::in_turn(bench.options.rounds, 2, |index| {
            let start = Instant::now();
            match index {
                0 => peak = peak.max(read(bench)?),
                _ => drop(image::load_from_memory(&photo)?),
            }
            Ok(start.elapsed())
        })?;
        rows.push(vec![
            name.to_owned(),
            figure(photo.len() as f64 / 1e6),
            figure(times[0].best),
            ratio(times[0].best / times[1].best),
            peak.map_or("unknown".into(), |bytes| figure(bytes as f64 / 1e6)),
        ]);
    }
    let columns = ["Photo", "File, MB", "Seconds", "Against decoding alone", "Peak memory, MB"];
    table::print("Reading 12 megapixels (best run)", &columns, &rows);
    Ok(())
}

/// With a sensor's noise, without which the file would be small and quick to decode.
fn enlarged(file: &[u8]) -> Result<Vec<u8>> {
    let (small, mut random) = (Image::decode(file)?, Pcg64Mcg::seed_from_u64(1));
    let [width, height] = small.size();
    let scale = (PIXELS / (width * height) as f32).sqrt();
    let [across, down] = [width, height].map(|it| (it as f32 * scale) as u32);
    let large = RgbImage::from_fn(across, down, |x, y| {
        let [x, y] = [x, y].map(|it| (it as f32 / scale) as usize);
        let noise = random.random_range(-6..=6);
        Rgb(small.rgb().as_chunks().0[y * width + x].map(|it: u8| it.saturating_add_signed(noise)))
    });
    let mut bytes = Vec::new();
    large.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 90))?;
    Ok(bytes)
}

/// Gives the peak memory, if it is known.
fn read(bench: &Bench) -> Result<Option<u64>> {
    let mut command = Command::new(&bench.ninefold.path);
    command.args(["solve", "--threads", "1"]).arg(scratch("photo.jpg"));
    let (mut child, mut peak) =
        (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?, None);
    while child.try_wait()?.is_none() {
        peak = peak.max(peak_resident_bytes(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "ninefold did not solve the photo");
    Ok(peak)
}
