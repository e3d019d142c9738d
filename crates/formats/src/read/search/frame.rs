//! What the bars in a grid say about its boxes.

use ninefold_grid::Size;

use crate::read::Variant;
use crate::read::symbols::{is_bar, is_separator};

/// The variant that is drawn, if the boxes of most rows are not ours.
pub(super) fn variant<'a>(size: Size, rows: impl Iterator<Item = &'a str>) -> Option<Variant> {
    let (mut upright, mut irregular) = (0, 0);
    for text in rows.filter(|text| text.contains(is_bar)) {
        let widths: Vec<usize> = text.split(is_bar).map(cells_in).filter(|&it| it > 0).collect();
        let all_are = |width: usize| widths.iter().all(|&other| other == width);
        let is_usual = all_are(size.box_columns()) || all_are(1) || all_are(size.side());
        if is_usual || widths.iter().sum::<usize>() != size.side() {
            continue;
        }
        *(if all_are(size.box_rows()) { &mut upright } else { &mut irregular }) += 1;
    }
    let variant = if upright > irregular { Variant::UprightBoxes } else { Variant::Jigsaw };
    ((upright + irregular) * 2 > size.side()).then_some(variant)
}

fn cells_in(part: &str) -> usize {
    let words = part.split(is_separator).filter(|word| !word.is_empty());
    match words.clone().count() {
        1 => words.map(|word| word.chars().count()).sum(),
        count => count,
    }
}
