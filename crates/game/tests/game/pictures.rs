//! Puzzles read from pictures, which the game draws itself.

use ninefold_game::export::{Export, ExportOptions};
use ninefold_game::{
    Finding, Image, Input, LeaveInput, PenInput, Prompt, SceneInput, ShareInput, StudyInput,
    WaitKind,
};
use ninefold_grid::CellSet;

use crate::support::{Player, digit};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn png_of(mut player: Player) -> Vec<u8> {
    player.ask(ShareInput::Copy(ExportOptions { kind: Export::Png, with_progress: true }));
    player.session.take_copied().expect("a picture").1
}

fn png(puzzle: &str) -> Vec<u8> {
    let mut player = Player::new();
    player.ask(StudyInput::Edit(Some(puzzle.parse().expect("a puzzle"))));
    png_of(player)
}

fn reading(png: Vec<u8>) -> Player {
    let mut player = Player::new();
    player.open("photo", png);
    player.settle();
    player
}

/// A picture on the clipboard. Each byte is changed by its place, as shares of the side.
fn pasted(png: &[u8], change: impl Fn(usize, [f32; 2], u8) -> u8) -> LeaveInput {
    let image = Image::decode(png).expect("a picture");
    let [side, _] = image.size();
    let pixel = |at: usize| {
        let place = [at % side, at / side].map(|it| it as f32 / side as f32);
        let [red, green, blue] =
            [0, 1, 2].map(|it| change(3 * at + it, place, image.rgb()[3 * at + it]));
        [red, green, blue, 255]
    };
    LeaveInput::PastePixels(side, (0..side * side).flat_map(pixel).collect())
}

fn unchecked(player: &Player) -> CellSet {
    player.session.editor().expect("the editor is open").unchecked()
}

fn finding(player: &Player) -> Finding {
    let Some(Prompt::Corners(framing)) = player.session.prompt() else {
        panic!("none is asked for")
    };
    framing.finding
}

#[test]
fn a_picture_opens_in_the_editor_and_the_coach_finds_the_mistake_in_it() {
    let mut elsewhere = Player::playing(PUZZLE);
    elsewhere.write(1, 3, 2);
    elsewhere.write(5, 5, 5);
    elsewhere.note(9, 1, 3);
    elsewhere.note(9, 1, 1);
    let digits = elsewhere.digits();
    let mut player = reading(png_of(elsewhere));
    assert!(player.session.editor().unwrap().scan().is_some() && unchecked(&player).is_empty());
    player.ask(Input::Proceed);
    assert_eq!((player.typed(), player.digits()), (PUZZLE.into(), digits));
    assert_eq!(player.notes(9, 1), "13");
    player.see_whole_hint();
    assert_eq!(player.session.picture().faulty, player.cell(1, 3).into());
}

#[test]
fn each_doubt_is_settled_by_one_press_which_leads_to_the_next() {
    let mut player = reading(png(&PUZZLE.replacen("53..7.", "535.77", 1)));
    let [first, second] = [3, 6].map(|column| player.cell(1, column));
    assert_eq!(unchecked(&player), CellSet::from(first) | second);
    assert_eq!(player.session.pen().selection, first.into());
    assert!(player.hears().contains("taken for your entry"));
    player.ask(PenInput::Pick(digit(4)));
    assert_eq!(player.session.pen().selection, second.into());
    let settle: [fn(&mut Player); 4] = [
        |player| player.ask(PenInput::Pick(digit(7))),
        |player| player.type_keys("7"),
        |player| player.ask(Input::Proceed),
        Player::agree,
    ];
    for confirm in settle {
        confirm(&mut player);
        assert!(unchecked(&player).is_empty() && player.typed() == PUZZLE);
        assert!(player.session.board().digits().to_string().starts_with("534.77"));
        player.ask(SceneInput::Undo);
        assert_eq!(
            (unchecked(&player), player.session.pen().selection),
            (second.into(), second.into())
        );
    }
}

#[test]
fn a_smudged_given_is_repaired_and_shown() {
    // An 8 would clash, and looks ever more like the true 3.
    let right = Image::decode(&png(PUZZLE)).unwrap();
    let wrong = png(&PUZZLE.replacen("53", "58", 1));
    let is_repaired = |&share: &f32| {
        let mut player = Player::new();
        let mixed = |at: usize, _, byte: u8| {
            (f32::from(byte) * (1.0 - share) + f32::from(right.rgb()[at]) * share).round() as u8
        };
        player.ask(pasted(&wrong, mixed));
        player.select(1, 2);
        player.typed() == PUZZLE && player.hears().contains("This cell was changed")
    };
    assert!([0.55, 0.65, 0.45, 0.75].iter().any(is_repaired));
}

#[test]
fn a_board_with_no_lines_is_read_once_its_corners_are_given() {
    let mut player = Player::new();
    player.open("photo", png(PUZZLE));
    player.settle();
    player.send(Input::AdjustCorners);
    let Some(Prompt::Corners(found)) = player.session.prompt() else { panic!("none is asked for") };
    let [[start, _], _, [end, _], _] = found.corners;
    let is_in_a_cell =
        |it: f32| (0.12..0.88).contains(&((it - start) / (end - start) * 9.0).fract());
    let unlined =
        |_, place: [f32; 2], byte| if place.into_iter().all(is_in_a_cell) { byte } else { 255 };

    let mut player = Player::new();
    player.ask(pasted(&png(PUZZLE), unlined));
    assert_eq!(finding(&player), Finding::Nowhere);
    for wrong in [[[0.5; 2]; 4], [[0.0, 0.0], [0.1, 0.0], [0.1, 0.1], [0.0, 0.1]]] {
        player.ask(Input::ReadWithin(wrong));
        assert_eq!(finding(&player), Finding::NotThere);
    }
    let [a, b, c, d] = found.corners;
    player.ask(Input::ReadWithin([c, a, b, d]));
    assert_eq!(player.typed(), PUZZLE);

    // Reading it again is no new puzzle, so nothing is asked.
    player.write(1, 3, 4);
    player.send(Input::AdjustCorners);
    player.ask(Input::ReadWithin([a, b, c, d]));
    assert_eq!((player.session.prompt(), player.typed()), (None, PUZZLE.into()));
}

#[test]
fn a_picture_asks_before_it_replaces_a_typed_puzzle() {
    let mut player = Player::new();
    player.send(StudyInput::Edit(None));
    player.type_keys("12");
    player.open("photo", png(PUZZLE));
    player.settle();
    assert_eq!(player.session.prompt(), Some(Prompt::ReplaceDraft(2, 0)));
    player.ask(Input::Confirm);
    assert_eq!(player.typed(), PUZZLE);
}

#[test]
fn the_reading_can_be_cancelled() {
    let mut player = Player::new();
    player.open("photo", png(PUZZLE));
    player.think(1);
    assert!(matches!(player.session.prompt(), Some(Prompt::Waiting(WaitKind::Scanning, _))));
    player.ask(Input::Dismiss);
    assert!(player.session.editor().is_none() && player.session.prompt().is_none());
}

#[test]
fn cages_are_named_as_not_read() {
    let cages = "_cage~10~r1c3~r1c4_cage~9~r2c2~r2c3_cage~17~r1c6~r1c7";
    let player = reading(png(&format!("{PUZZLE}{cages}")));
    assert_eq!(player.typed(), PUZZLE);
    assert!(player.hears().contains("cages, lines or dots in the picture were not read"));
    assert!(!reading(png(PUZZLE)).hears().contains("not read"));
}

#[test]
fn a_file_that_cannot_be_decoded_is_named_for_what_it_is() {
    let whole = png(PUZZLE);
    for (bytes, phrase) in [
        (&whole[..whole.len() / 2], "damaged or cut short"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"GIF89a\x01\0\x01\0\0\0\0", "Only JPEG, PNG and WebP"),
    ] {
        let mut player = reading(bytes.to_vec());
        assert!(player.notice().text(player.session.words()).contains(phrase), "{phrase}");
    }
    let mut player = Player::new();
    player.ask(LeaveInput::PastePixels(0, [].into()));
    assert!(player.notice().text(player.session.words()).contains("The pasted picture"));
}
