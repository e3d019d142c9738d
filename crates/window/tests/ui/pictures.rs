//! Puzzles from pictures, and the player's entries in the editor.

use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key, Vec2, vec2};
use ninefold_game::{Image, Prompt, Settings};
use ninefold_window::{FileAnswer, FilePurpose};

use crate::player::{DESKTOP, PHONE, Player};

const PUZZLE: &str = "1...3..22..3...1";
const CLASHING: &str = "11..3..22..3...1";

fn typed(player: &Player) -> String {
    player.session().board().givens().to_string()
}

#[test]
fn a_picture_is_chosen_from_the_menu_checked_beside_the_board_and_played() {
    let mut player = Player::new();
    let path = player.picture_file(CLASHING);
    player.click("Picture…");
    assert_eq!(player.window().file_request().unwrap().purpose, FilePurpose::Picture);
    player.answer(FileAnswer::Chosen(path));
    assert!(player.sees("1 cell to check"));
    assert!(player.cell((1, 2)).contains("to be checked"));
    let picture = player.rect_of("Your picture");
    assert!(picture.right() < player.board_rect().left());
    player.click_cell((4, 4));
    player.click_at(picture.lerp_inside([0.4, 0.1]), egui::PointerButton::Primary);
    assert_eq!(player.chosen_cells(), [(1, 2)]);
    player.click("Erase");
    player.press(Key::Enter);
    assert!(player.sees_clock() && typed(&player) == PUZZLE);
}

#[test]
fn on_a_phone_the_digits_stand_small_over_the_picture_until_it_is_put_away() {
    let mut player = Player::with(PHONE, Settings::default());
    let path = player.picture_file(PUZZLE);
    player.drop_file(&path);
    let is_in_the_middle = |player: &Player| {
        player.cell_ink((2, 4))[0].rect.contains(player.cell_rect((2, 4)).center())
    };
    assert!(player.cell_text((2, 4)) == "2" && !is_in_the_middle(&player));
    player.tap("Picture");
    assert!(is_in_the_middle(&player));
}

#[test]
fn a_pasted_picture_is_read() {
    let mut player = Player::new();
    let image = Image::decode(&std::fs::read(player.picture_file(PUZZLE)).unwrap()).unwrap();
    player.send([Event::PasteImage(Arc::new(ColorImage::from_rgb(image.size(), image.rgb())))]);
    assert_eq!(typed(&player), PUZZLE);
}

#[test]
fn the_corners_are_dragged_or_moved_by_the_arrows() {
    let mut player = Player::with(DESKTOP, Settings::default());
    player.send([Event::PasteImage(Arc::new(ColorImage::filled([300, 200], Color32::GRAY)))]);
    assert!(player.sees_part("No Sudoku was found in the picture"));
    let places = |player: &Player| {
        let fixed = player.rect_of("Corner 3").center();
        ["Corner 1", "Corner 2"].map(|it| player.rect_of(it).center() - fixed)
    };
    let ([first, second], start) = (places(&player), player.rect_of("Corner 1").center());
    player.slide(start, (1..=10).map(|step| start + vec2(3.0, 2.0) * step as f32));
    player.tab_to("Corner 2");
    player.press(Key::ArrowDown);
    player.click("Read it");
    assert!(player.sees_part("within those corners"));
    let [dragged, moved] = places(&player);
    assert_eq!(
        [dragged - first, moved - second].map(Vec2::round),
        [vec2(30.0, 20.0), vec2(0.0, 4.0)]
    );
    player.click("Cancel");
    assert!(!matches!(player.session().prompt(), Some(Prompt::Corners(_))));
}

#[test]
fn entries_are_typed_and_switched_by_button_and_by_key() {
    let mut player = Player::new();
    player.tell(ninefold_game::StudyInput::Edit(Some(PUZZLE.parse().unwrap())));
    player.click("My entries");
    player.write((1, 2), "2");
    assert_eq!(player.cell((1, 2)), "2");
    player.click_cell((1, 2));
    player.click("Make it a given");
    assert_eq!(player.cell((1, 2)), "2, given");
    player.type_keys("SM");
    assert!(player.cell((1, 2)) == "2" && player.is_chosen("Givens"));
}
