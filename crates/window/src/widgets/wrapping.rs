//! Breaks text into lines.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Color32, FontId, Galley, Ui};
use ninefold_text::must_stay_together;

const LINE_SPACING: f32 = 1.42;

pub(super) fn line_height(font_size: f32) -> f32 {
    (font_size * LINE_SPACING).round()
}

pub(crate) fn format(font: FontId, colour: Color32) -> TextFormat {
    TextFormat { line_height: Some(line_height(font.size)), ..TextFormat::simple(font, colour) }
}

/// egui will end a Chinese line on an opening bracket, or start one on a full stop. Where it does,
/// a line end is put into the section one character earlier.
pub(crate) fn wrapped(
    ui: &Ui,
    sections: &mut [(String, TextFormat)],
    wrap: TextWrapping,
    align: Align,
) -> Arc<Galley> {
    loop {
        let mut job = LayoutJob { wrap, halign: align, ..LayoutJob::default() };
        sections.iter().for_each(|(text, format)| job.append(text, 0.0, format.clone()));
        let galley = ui.painter().layout_job(job);
        let characters = sections
            .iter()
            .enumerate()
            .flat_map(|(rank, (text, _))| text.char_indices().map(move |(at, _)| (rank, at)));
        match better_break(&galley).and_then(|count| { characters }.nth(count)) {
            Some((rank, at)) => sections[rank].0.insert(at, '\n'),
            None => return galley,
        }
    }
}

/// After how many characters the first badly broken line should end instead.
fn better_break(galley: &Galley) -> Option<usize> {
    let may_part = |before: char, after: char| {
        let is_one_word = before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric();
        !(is_one_word || must_stay_together(before, after))
    };
    let mut start = 0;
    for (row, next) in galley.rows.iter().zip(galley.rows.iter().skip(1)) {
        let line: Vec<char> =
            row.glyphs.iter().chain(next.glyphs.first()).map(|glyph| glyph.chr).collect();
        if let [.., last, first] = line[..]
            && !row.ends_with_newline
            && !(last.is_ascii() && first.is_ascii())
            && !may_part(last, first)
        {
            return line
                .windows(2)
                .rposition(|pair| may_part(pair[0], pair[1]))
                .map(|at| start + at + 1);
        }
        start += row.glyphs.len() + usize::from(row.ends_with_newline);
    }
    None
}
