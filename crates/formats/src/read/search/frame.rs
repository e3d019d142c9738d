//! What the bars in a grid say about its boxes.

use ninefold_grid::Grid;
use ninefold_rules::Puzzle;

use crate::read::setting::Setting;
use crate::read::symbols::{is_bar, is_separator};
use crate::read::{Flaw, Variant};

/// The variant that is drawn, if the boxes of most rows are not ours.
pub(super) fn variant<'a>(
    givens: &Grid,
    rows: impl Iterator<Item = &'a str>,
) -> Option<Result<Puzzle, Flaw>> {
    let size = givens.size();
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
    ((upright + irregular) * 2 > size.side()).then(|| {
        let mut setting = Setting::from(givens.clone());
        setting.add_boxes(size.box_columns());
        if upright > irregular { setting.into_puzzle() } else { Err(Variant::Jigsaw.into()) }
    })
}

fn cells_in(part: &str) -> usize {
    let words = part.split(is_separator).filter(|word| !word.is_empty());
    match words.clone().count() {
        1 => words.map(|word| word.chars().count()).sum(),
        count => count,
    }
}
