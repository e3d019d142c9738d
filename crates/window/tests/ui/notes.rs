//! Where notes lie in their cell, and how they are picked out.

use egui::{Key, Vec2};
use ninefold_game::Settings;
use ninefold_grid::{Digit, Size};

use crate::player::{BLANK, DESKTOP, GIVEN, Ink, PHONE, Player};

#[test]
fn each_fixed_note_has_the_same_place_in_every_cell_whatever_is_beside_it() {
    let places = |player: &Player, place| -> Vec<(String, Vec2)> {
        let corner = player.cell_rect(place).min;
        player
            .cell_ink(place)
            .into_iter()
            .map(|ink| (ink.text, (ink.rect.min - corner).round()))
            .collect()
    };
    let mut player = Player::with(DESKTOP, Settings { fixed_notes: true, ..Settings::default() });
    player.write((1, 7), "C123456789");
    player.write((5, 2), "83");
    let (all, some) = (places(&player, (1, 7)), places(&player, (5, 2)));
    assert_eq!(some, [all[2].clone(), all[7].clone()]);
}

/// Fills one cell with centre notes, the next with corner notes, and the third with both.
fn overlapping_notes(size: Size, screen: Vec2, settings: Settings) -> Vec<String> {
    let mut player = Player::at_size(size, screen, settings);
    let all: String = size.digits().iter().map(Digit::symbol).collect();
    // A lone 1 may wait for a second figure, so it goes last.
    let all: String = all.chars().rev().collect();
    let keys = [format!("  {all}  "), format!(" {all}   "), format!(" {all} {all}  ")];
    let mut faults = Vec::new();
    for ((column, keys), count) in (1..).zip(keys).zip([1, 1, 2]) {
        player.write((1, column), &keys);
        let (cell, notes) = (player.cell_rect((1, column)), player.cell_ink((1, column)));
        assert_eq!(notes.len(), count * size.side());
        let mut fault = |what| faults.push(format!("{size} at {screen}, cell {column}: {what}"));
        for (at, note) in notes.iter().enumerate() {
            if !cell.expand(1.0).contains_rect(note.rect) {
                fault(format!("{} leaves the cell", note.text));
            }
            // The edge of a glyph is blurred over a pixel.
            let touches = |other: &&Ink| note.rect.intersect(other.rect).size().min_elem() > 2.0;
            notes[..at]
                .iter()
                .filter(touches)
                .for_each(|it| fault(format!("{} is on {}", note.text, it.text)));
        }
    }
    faults
}

#[test]
fn notes_never_overlap_or_leave_their_cell() {
    let large = Settings { large_text: true, ..Settings::default() };
    let mut faults = Vec::new();
    for size in Size::ALL {
        faults.extend(overlapping_notes(size, DESKTOP, Settings::default()));
        faults.extend(overlapping_notes(size, DESKTOP, large.clone()));
        faults.extend(overlapping_notes(size, PHONE, Settings::default()));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn notes_of_two_figures_never_overlap() {
    let numbers = Settings { numbers_above_nine: true, ..Settings::default() };
    let faults =
        [Size::TWELVE, Size::SIXTEEN].map(|size| overlapping_notes(size, DESKTOP, numbers.clone()));
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
}

#[test]
fn the_chosen_digit_is_picked_out_among_the_notes() {
    let mut player = Player::new();
    player.write((5, 2), "C25");
    player.write((4, 7), "X45");
    let picked_out = |player: &Player, place| -> Vec<String> {
        let discs = player.circles_within(player.cell_rect(place));
        let on_disc =
            discs.into_iter().flat_map(|disc| player.ink_within(disc.visual_bounding_rect()));
        on_disc.map(|ink| ink.text).collect()
    };
    player.click_cell(GIVEN);
    assert_eq!([picked_out(&player, (5, 2)), picked_out(&player, (4, 7))], [["5"], ["5"]]);
    player.press(Key::Escape);
    assert!(player.circles_within(player.board_rect()).is_empty());
}

#[test]
fn one_key_or_one_button_fills_all_the_notes_and_they_stay_editable() {
    let mut player = Player::new();
    player.type_keys("N");
    assert_eq!(player.cell_text(BLANK), "124");
    assert!(!player.sees_part(": empty"));
    player.click("Undo");
    assert_eq!(player.cell_text(BLANK), "");
    player.click("Fill notes");
    player.write(BLANK, "C2");
    assert_eq!(player.cell_text(BLANK), "14");
}
