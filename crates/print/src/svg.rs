//! A page as SVG. Text stays text, and is anchored so that it stays centred in any font.

use std::fmt;

use kurbo::{BezPath, PathEl, Point, Size};
use quick_xml::escape::escape;

use crate::lettering::Weight;
use crate::page::{Anchor, Ink, Mark, Page, Text, to_hundredths as short};

pub(crate) struct Svg<'a> {
    pub(crate) page: &'a Page,
    pub(crate) families: &'a str,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Size { width, height }, families) = (self.page.size, escape(self.families));
        let size = format!(r#"width="{width}" height="{height}""#);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {size}"#)?;
        writeln!(f, r#" viewBox="0 0 {width} {height}" font-family="{families}">"#)?;
        writeln!(f, r#"<rect {size} fill="{}"/>"#, colour(Ink::WHITE))?;
        for mark in &self.page.marks {
            match mark {
                Mark::Fill(path, ink) => {
                    writeln!(f, r#"<path d="{}" fill="{}"/>"#, data(path), colour(*ink))?;
                }
                Mark::Stroke(path, width, ink) | Mark::Round(path, width, ink) => {
                    let mut pen =
                        format!(r#"stroke="{}" stroke-width="{}""#, colour(*ink), short(*width));
                    if matches!(mark, Mark::Round(..)) {
                        pen += r#" stroke-linecap="round" stroke-linejoin="round""#;
                    }
                    writeln!(f, r#"<path d="{}" fill="none" {pen}/>"#, data(path))?;
                }
                Mark::Text(text) => write_text(f, text)?,
            }
        }
        writeln!(f, "</svg>")
    }
}

fn write_text(
    f: &mut fmt::Formatter<'_>,
    Text { line, at, anchor, size, ink }: &Text,
) -> fmt::Result {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let weight = if line.weight == Weight::Bold { 600 } else { 400 };
    write!(f, r#"<text x="{}" y="{}" text-anchor="{anchor}""#, short(at.x), short(at.y))?;
    write!(f, r#" font-size="{}" font-weight="{weight}" fill="{}""#, short(*size), colour(*ink))?;
    writeln!(f, ">{}</text>", escape(&line.text))
}

fn data(path: &BezPath) -> String {
    let command = |letter: char, points: &[Point]| {
        let pairs: Vec<_> =
            points.iter().map(|it| format!("{} {}", short(it.x), short(it.y))).collect();
        format!("{letter}{}", pairs.join(" "))
    };
    let commands = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(by, to) => command('Q', &[by, to]),
        PathEl::CurveTo(first, second, to) => command('C', &[first, second, to]),
        PathEl::ClosePath => command('Z', &[]),
    });
    commands.collect()
}

fn colour(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
