//! The one search for grids: it tries each way of cutting, each size and each place.
//!
//! A block whose edges are clear is taken as it is. Where they are not, or where blocks overlap,
//! the rules judge: only one with exactly one solution is taken.

use ninefold_grid::Size;

use super::block::{BlankRows, Block};
use super::columns::Columns;
use super::cut::Cut;
use super::labels;
use super::sheet::{Found, Shape, Sheet};
use crate::read::symbols::{is_digit_or_blank, is_most_of};
use crate::read::{Entry, Flaw};

/// A puzzle with one solution leaves few rows empty, and fewer at its top.
const MOST_EMPTY_AT_TOP: usize = 3;

/// The grids, side by side, whose first written row is on this line. Lines before `floor` are taken.
pub(super) fn find(sheet: &Sheet<'_>, at: usize, floor: usize) -> Vec<Found> {
    // A line that counts up may be a header or a first row, so the grids below it are rivals.
    let is_written = |&next: &usize| {
        sheet.lines[next].content().contains(|c: char| c.is_alphanumeric() || c == '.')
    };
    let is_header = labels::is_column_header(sheet.lines[at].content());
    let below = is_header.then(|| (at + 1..sheet.lines.len()).find(is_written)).flatten();
    let found_by = |&cut: &Cut| {
        let mut all = blocks(sheet, cut, at, floor);
        all.extend(below.into_iter().flat_map(|next| blocks(sheet, cut, next, at + 1)));
        settle(&choose(all))
    };
    sheet.layouts.cuts.iter().map(found_by).find(|found| !found.is_empty()).unwrap_or_default()
}

fn blocks<'s, 'a>(sheet: &'s Sheet<'a>, cut: Cut, at: usize, floor: usize) -> Vec<Block<'s, 'a>> {
    let (mut blocks, width) = (Vec::new(), sheet.tokens(at, cut).len());
    // Spaces would pad short lines to any size, so something must be written in the last boxes.
    let is_reached = |size: &Size| {
        let lines = (at..sheet.lines.len()).take(size.side()).map(|it| sheet.lines[it].content());
        let Cut::Pitch(pitch) = cut else { return true };
        lines.map(str::len).max() > Some((size.side() - size.box_columns()) * pitch)
    };
    for size in Size::ALL.into_iter().rev().filter(|size| size.side() <= width).filter(is_reached) {
        let columns = Columns { sheet, cut, size, floor };
        let starts = (0..=width - size.side()).map(|offset| (at, offset));
        for start in starts.filter(|&start| columns.may_start_at(start)) {
            let read = |blank_rows: BlankRows| Block::at(columns, start, blank_rows);
            let with = |blank| (0..=MOST_EMPTY_AT_TOP).map(move |above| Some((blank, above)));
            let near = (at.saturating_sub(2)..sheet.lines.len()).take(size.side() * 4);
            let is_near = |blank: &&'static str| {
                near.clone().any(|it| columns.is_doubtful((it, start.1), blank))
            };
            let readings =
                [None].into_iter().chain(["", "-"].into_iter().filter(is_near).flat_map(with));
            for block in readings.filter_map(read) {
                if size.side() == width && block.is_evident() {
                    return vec![block];
                }
                blocks.push(block);
            }
        }
    }
    blocks
}

/// The best of those that overlap, from left to right. Of two that are as good, neither is taken.
fn choose<'s, 'a>(mut blocks: Vec<Block<'s, 'a>>) -> Vec<Block<'s, 'a>> {
    let overlap = |one: &Block<'_, '_>, other: &Block<'_, '_>| {
        let (one, other) = (one.places_on(one.rows[0].0), other.places_on(other.rows[0].0));
        one.start < other.end && other.start < one.end
    };
    // Among empty fields, a corner of a puzzle may look like a smaller one.
    let is_part = |one: &Block<'_, '_>| {
        let larger = blocks.iter().filter(|it| it.columns.size > one.columns.size);
        larger
            .filter(|it| overlap(one, it))
            .any(|it| it.is_proper() || it.outgrows(one.columns.size))
    };
    let mut are_parts = Vec::from_iter(blocks.iter().map(is_part)).into_iter();
    blocks.retain(|_| are_parts.next() == Some(false));
    let mut chosen = Vec::new();
    let tests: [fn(&Block<'s, 'a>) -> bool; 4] =
        [Block::is_evident, Block::is_proper, |it| it.is_sure && !it.has_clash(), |it| it.is_sure];
    for is_good in tests {
        let good: Vec<_> = blocks.extract_if(.., |block| is_good(block)).collect();
        let rivals: Vec<usize> =
            good.iter().map(|one| good.iter().filter(|it| overlap(one, it)).count()).collect();
        for (block, rivals) in good.into_iter().zip(rivals) {
            if rivals == 1 { &mut chosen } else { &mut blocks }.push(block);
        }
        blocks.retain(|block| !chosen.iter().any(|other| overlap(block, other)));
    }
    chosen.sort_by_key(|block| block.rows[0].1);
    chosen
}

/// With figures beside them that are neither grids nor labels, the blocks must prove themselves.
fn settle(blocks: &[Block<'_, '_>]) -> Vec<Found> {
    let Some(first @ Block { columns, rows, .. }) = blocks.first() else { return Vec::new() };
    let (is_labelled, mut unread) = (columns.are_labelled(rows), 0);
    for &(at, offset) in rows {
        let is_read = |place| {
            is_labelled && place < offset
                || blocks.iter().any(|it| it.places_on(at).contains(&place))
        };
        let is_figure =
            |text: &str| text.contains(|c: char| is_digit_or_blank(c) && !c.is_alphabetic());
        let tokens = columns.tokens(at).iter().enumerate();
        unread += tokens.filter(|(place, token)| !is_read(*place) && is_figure(token.text)).count();
    }
    if unread > 0 && !blocks.iter().all(Block::is_proper) {
        return Vec::new();
    }
    let shape = if columns.cut == Cut::Marks { Shape::Marks } else { Shape::Rows };
    let found = |entry: Entry, block: &Block<'_, '_>| Found {
        unread,
        ..Found::new(entry, shape, block.lines())
    };
    let beside = is_most_of(unread, columns.size.area())
        .then(|| found(Entry::new(first.entry.line, Err(Flaw::Crowded)), first));
    blocks.iter().map(|block| found(block.entry.clone(), block)).chain(beside).collect()
}
