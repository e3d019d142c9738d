//! Pictures as input. They are our own drawings, in a font that the network has not learnt from.

use std::io::Cursor;

use assert_cmd::Command;
use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::support::{BINARY, PUZZLE, Run, SOLUTION, generated, piped};

fn drawn(input: &str, flags: &[&str]) -> RgbImage {
    let mut command = Command::new(BINARY);
    let output = command
        .args(["convert", "--to", "png"])
        .args(flags)
        .write_stdin(input)
        .output()
        .expect("it runs");
    image::load_from_memory(&output.stdout).expect("a PNG").into_rgb8()
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).expect("it is encoded");
    bytes.into_inner()
}

fn read(image: &RgbImage, to: &str) -> Run {
    piped(&["convert", "--to", to], encoded(image, ImageFormat::Png))
}

/// As a camera would see it: at a slant, on a curved page, in uneven light, with noise.
fn photographed(page: &RgbImage, angle: f32) -> RgbImage {
    let (sine, cosine) = angle.sin_cos();
    let brightness = |x: f32, y: f32| {
        let [x, y] = [x, y].map(|it| it / 420.0 - 0.75);
        let (x, y) = (x * cosine - y * sine, x * sine + y * cosine);
        let depth = 1.0 + 0.25 * y;
        let (u, v) = (x / depth + 0.5, y / depth + 0.5 + 0.08 * x * x);
        let pixel = page
            .get_pixel_checked((u * page.width() as f32) as u32, (v * page.height() as f32) as u32);
        pixel.filter(|_| u >= 0.0 && v >= 0.0).map_or(150.0, |it| f32::from(it[1]))
            * (0.7 + 0.25 * x)
    };
    RgbImage::from_fn(630, 630, |x, y| {
        let samples = [[0.1, 0.4], [0.6, 0.1], [0.9, 0.6], [0.4, 0.9]];
        let mean: f32 =
            samples.iter().map(|[dx, dy]| brightness(x as f32 + dx, y as f32 + dy) / 4.0).sum();
        let noise = (x * 7919 + y * 104_729).wrapping_mul(2_654_435_761) >> 28;
        Rgb([(mean + noise as f32) as u8; 3])
    })
}

#[test]
fn each_format_is_read_whatever_its_name() {
    let image = imageops::thumbnail(&drawn(PUZZLE, &[]), 450, 450);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        piped(&["solve"], encoded(&image, format)).assert_answers(&[SOLUTION], 0);
    }
}

#[test]
fn a_photo_is_read_any_way_up() {
    let page = drawn(PUZZLE, &[]);
    for angle in [0.15, 1.3, 3.4, 4.5] {
        assert_eq!(read(&photographed(&page, angle), "line").output.trim(), PUZZLE, "at {angle}");
    }
}

#[test]
fn a_dark_screen_is_read_among_other_things() {
    let mut board = imageops::thumbnail(&drawn(PUZZLE, &[]), 400, 400);
    imageops::invert(&mut board);
    let mut screen =
        RgbImage::from_fn(900, 600, |x, y| Rgb([if x < 300 && y % 50 < 35 { 90 } else { 0 }; 3]));
    imageops::replace(&mut screen, &board, 380, 120);
    read(&screen, "line").assert_answers(&[PUZZLE], 0);
}

#[test]
fn every_size_up_to_sixteen_is_read_with_letters_or_numbers() {
    for (size, symbols) in [
        (4, "letters"),
        (6, "letters"),
        (8, "letters"),
        (10, "numbers"),
        (12, "letters"),
        (16, "letters"),
        (16, "numbers"),
    ] {
        let puzzle = generated(&format!("--size {size} --seed 1"))[0].to_string();
        assert_eq!(read(&drawn(&puzzle, &["--symbols", symbols]), "line").output.trim(), puzzle);
    }
}

#[test]
fn entries_are_told_from_givens_and_a_wrong_one_survives() {
    // The first is a 4 in the solution.
    let played = format!(":0000:x:+5+9+7{}:::", &PUZZLE[3..]);
    let meant = piped(&["convert", "--to", "sudokuwiki"], played.clone()).output;
    assert_ne!(meant, piped(&["convert", "--to", "sudokuwiki"], PUZZLE).output);
    assert_eq!(read(&drawn(&played, &[]), "sudokuwiki").output, meant);
}

#[test]
fn pencil_marks_are_read_and_never_taken_for_digits() {
    // A struck candidate makes the picture show all the others. Some cells have only one.
    let position = format!(":0000:x:{PUZZLE}:211::");
    let meant = piped(&["convert", "--to", "sudokuwiki"], position.clone()).output;
    let image = drawn(&position, &[]);
    read(&image, "line").assert_answers(&[PUZZLE], 0);
    assert_eq!(read(&image, "sudokuwiki").output, meant);
}

#[test]
fn a_mistake_that_looks_just_like_a_given_survives_as_an_entry() {
    let run = read(&drawn(&format!("1{}", &PUZZLE[1..]), &[]), "line");
    assert_eq!(run.output.trim(), PUZZLE);
    assert!(run.messages.contains("one solution: r1c1 (entry 1)"), "{}", run.messages);
}

#[test]
fn givens_that_no_repair_can_save_are_named_and_left_as_they_are() {
    let clashing = format!("1{}{}", &PUZZLE[1..54], ".".repeat(27));
    let run = read(&drawn(&clashing, &[]), "line");
    assert_eq!(run.output.trim(), clashing);
    assert!(run.messages.contains("r1c1 (1)"), "{}", run.messages);
}

#[test]
fn a_picture_with_no_puzzle_is_refused() {
    let chessboard =
        RgbImage::from_fn(400, 400, |x, y| Rgb([((x / 50 + y / 50) % 2 * 255) as u8; 3]));
    for image in
        [chessboard, drawn(&".".repeat(81), &[]), RgbImage::new(1, 1), RgbImage::new(9000, 2)]
    {
        read(&image, "line").assert_complains(&[], &["no Sudoku was found"]);
    }
}

#[test]
fn a_file_that_cannot_be_decoded_is_named_for_what_it_is() {
    let whole = encoded(&RgbImage::new(64, 64), ImageFormat::Png);
    let photo = encoded(&drawn(PUZZLE, &[]), ImageFormat::Jpeg);
    let mut huge = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let header = huge.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    huge[header + 5..header + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    for (bytes, phrase) in [
        (&whole[..whole.len() / 2], "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (&photo[..photo.len() * 3 / 4], "cut short"),
        (b"BM\x36\x10\0\0\0\0\0\0\x36", "unless it is a JPEG"),
        (b"II*\0\x08\0\0\0", "unless it is a JPEG"),
        (&huge, "100 megapixels"),
    ] {
        piped(&["solve"], bytes).assert_complains(&[], &[phrase]);
    }
}

#[test]
fn the_clues_of_a_variant_are_named_and_its_givens_are_left_as_they_are() {
    for kind in ["killer", "thermo", "kropki", "diagonal", "whisper", "renban"] {
        let puzzle = piped(&["generate", "--rules", kind, "--seed", "1"], "").output;
        let run = read(&drawn(&puzzle, &[]), "line");
        let line = piped(&["convert", "--to", "ninefold"], puzzle).output;
        assert_eq!(run.output.trim(), &line[..81], "{kind}");
        assert!(run.messages.contains("were not read"), "{kind}: {}", run.messages);
    }
}
