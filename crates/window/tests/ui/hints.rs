//! The three stages of a hint, and what each draws.

use std::time::Duration;

use egui::epaint::ColorMode;
use egui::{Color32, Key, Pos2};
use ninefold_game::{
    Candidate, Input, LeaveInput, Mode, Opened, PenInput, Settings, StudyInput, Technique,
};
use ninefold_text::Language;

use crate::player::{BLANK, DESKTOP, Machine, PHONE, Place, Player};

/// In a game that has come to the position of this technique's lesson, with all its notes.
fn facing(technique: Technique) -> Player {
    let lesson = Player::studying(StudyInput::Learn(technique));
    let position = lesson.session().picture().candidates.expect("the lesson shows candidates");
    let mut inputs = vec![Input::from(LeaveInput::Play(
        "puzzle".into(),
        Opened::from(position.digits().clone()),
    ))];
    for cell in position.digits().blanks() {
        inputs.push(PenInput::Select(Some(cell)).into());
        inputs.extend(
            position
                .candidates(cell)
                .iter()
                .map(|it| Input::from(PenInput::WriteAs(Mode::Centre, it))),
        );
    }
    inputs.push(PenInput::Select(None).into());
    Player::start(Machine::speaking(Language::English), DESKTOP, inputs)
}

fn tinted(player: &Player, plain: Color32) -> Vec<Place> {
    let cells = player.board().size().cells().map(|cell| player.place_of(cell));
    cells.filter(|&place| player.ground(place) != plain).collect()
}

/// Whether a candidate is in a ring, and if so whether a line goes through it.
fn ring(player: &Player, Candidate { cell, digit }: Candidate) -> Option<bool> {
    let (place, symbol) = (player.place_of(cell), digit.to_string());
    let ink = player.cell_ink(place).into_iter().find(|ink| ink.text == symbol)?;
    let ring = *player.circles_within(ink.rect).first()?;
    let is_through = |[from, to]: &[Pos2; 2]| from.lerp(*to, 0.5).distance(ring.center) < 1.0;
    Some(player.strokes_within(ring.visual_bounding_rect().expand(2.0)).iter().any(is_through))
}

/// How many arrows are solid, dashed and faded.
fn arrows(player: &Player) -> [usize; 3] {
    let board = player.board_rect().expand(40.0);
    let (shafts, dashes) = (player.curves_within(board), player.strokes_within(board));
    let mut counts = [0; 3];
    for head in player.triangles_within(player.board_rect()) {
        let is_near = |point: &Pos2| head.visual_bounding_rect().expand(6.0).contains(*point);
        let is_solid = shafts.iter().any(|shaft| {
            shaft.stroke.color == ColorMode::Solid(head.fill)
                && shaft.points.last().is_some_and(is_near)
        });
        assert!(is_solid || dashes.iter().flatten().any(is_near), "an arrow has no shaft");
        counts[if head.fill.is_opaque() { usize::from(!is_solid) } else { 2 }] += 1;
    }
    counts
}

#[test]
fn a_hint_shows_where_then_which_then_why_and_is_applied() {
    let mut player = Player::new();
    let (plain, board) = (player.ground(BLANK), player.board().clone());
    let text_on_board = |player: &Player| player.ink_within(player.board_rect()).len();
    let givens = text_on_board(&player);

    player.click("Hint");
    let house = tinted(&player, plain);
    assert!(house.len() >= 9 && player.sees("1 of 3"));
    assert!(!player.sees_part("Hidden Single") && !player.sees("Apply"));

    player.click("Tell me more");
    assert!(player.announcement().starts_with("Hidden Single\n") && player.sees("2 of 3"));
    assert_eq!(text_on_board(&player), givens, "the digit is not given away yet");

    player.click("Show me");
    let placed = player.session().picture().placed[0];
    let (place, digit) = (player.place_of(placed.cell), placed.digit.to_string());
    assert!(house.contains(&place) && player.sees("3 of 3"));
    assert_eq!(ring(&player, placed), Some(false));
    assert_eq!(*player.board(), board);

    player.click("Apply");
    assert_eq!(player.cell(place), digit);
    assert_eq!(player.announcement(), "");
    assert!(player.circles_within(player.board_rect()).is_empty());
}

#[test]
fn h_and_enter_go_through_a_hint_and_escape_puts_it_away() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.type_keys("H");
    player.press(Key::Escape);
    assert_eq!((player.announcement(), player.chosen_cells()), (String::new(), vec![BLANK]));

    player.type_keys("HH");
    player.press(Key::Enter);
    assert!(player.sees("Apply"));
    player.press(Key::Enter);
    assert_eq!(player.board().progress().0, 1);
}

#[test]
fn a_finger_goes_through_a_hint_on_a_phone() {
    let mut player = Player::with(PHONE, Settings::default());
    for name in ["Hint", "Tell me more", "Show me", "Apply"] {
        player.tap(name);
    }
    assert_eq!(player.board().progress().0, 1);
}

#[test]
fn the_pattern_is_ringed_and_what_it_rules_out_is_struck_until_it_is_applied() {
    let mut player = facing(Technique::XWing);
    player.type_keys("HH");
    assert!(player.sees("X-Wing"));
    let strikes_before = player.strokes_within(player.board_rect()).len();
    player.type_keys("H");
    let picture = player.session().picture();
    let rings = |all: &[Candidate]| all.iter().map(|&it| ring(&player, it)).collect::<Vec<_>>();
    assert_eq!(rings(&picture.ringed), [Some(false); 4]);
    assert_eq!(rings(&picture.struck), vec![Some(true); picture.struck.len()]);
    assert_eq!(strikes_before, 0, "nothing is struck before the reason is given");

    let Candidate { cell, digit } = picture.struck[0];
    let place = player.place_of(cell);
    assert!(player.cell_text(place).contains(digit.symbol()));
    player.click("Apply");
    assert!(!player.cell_text(place).contains(digit.symbol()));
}

#[test]
fn a_chain_is_drawn_in_solid_and_dashed_arrows_and_followed_link_by_link() {
    let mut player = facing(Technique::XChain);
    player.type_keys("HH");
    assert!(player.sees("X-Chain"));
    assert_eq!(arrows(&player), [0; 3]);
    player.type_keys("H");
    let (whole, reason) = (arrows(&player), player.announcement());
    assert!(whole[0] >= 2 && whole[1] >= 1 && whole[2] == 0, "{whole:?}");

    player.click("Next link");
    let (first, said_first) = (arrows(&player), player.announcement());
    assert!(first[0] + first[1] > 0 && first[0] < whole[0] && first[2] == 0, "{first:?}");
    assert!(reason.lines().any(|line| line == said_first));

    player.press(Key::Period);
    assert_eq!(arrows(&player)[2], first[0] + first[1], "the links so far fade");
    assert_ne!(player.announcement(), said_first);
    player.press(Key::Comma);
    assert_eq!(arrows(&player), first);
    player.click("Previous link");
    assert_eq!(arrows(&player), whole);
}

#[test]
fn a_wrong_digit_is_pointed_out_and_erased() {
    let mut player = Player::new();
    player.write(BLANK, "1H");
    assert!(player.announcement().contains("One of the cells that you filled is wrong."));
    assert_eq!(player.cell(BLANK), "1");
    player.click("Show me");
    assert_eq!(player.cell(BLANK), "1, wrong");
    assert!(!player.strokes_within(player.cell_rect(BLANK)).is_empty());
    player.press(Key::Enter);
    assert_eq!(player.cell(BLANK), "empty");
}

#[test]
fn the_game_goes_on_while_a_hint_is_thinking() {
    let mut player = Player::new();
    player.machine.hold_work();
    player.click("Hint");
    player.wait(Duration::from_secs(2));
    assert!(player.announcement().ends_with("Looking at the board…"));
    assert_eq!(player.clock(), "00:02:00");
    player.write(BLANK, "X4");
    assert_eq!(player.cell(BLANK), "corner notes 4");

    player.machine.finish_work();
    player.settle();
    assert!(player.sees("Tell me more"));
}

#[test]
fn a_pause_hides_the_hint_with_the_board() {
    let mut player = Player::new();
    player.type_keys("HHH");
    let reason = player.announcement();
    player.type_keys("P");
    assert!(player.announcement().is_empty() && !player.sees("Apply"));
    player.type_keys("P");
    assert_eq!(player.announcement(), reason);
}

#[test]
fn learn_more_opens_the_lesson_and_back_returns_to_the_hint() {
    let mut player = Player::new();
    player.type_keys("HH");
    player.click("Learn more");
    assert!(player.sees("Learn · Hidden Single"));
    player.click("Back");
    assert!(player.sees("Show me"));
}

#[test]
fn hints_that_have_been_read_leave_nothing_behind() {
    let mut player = Player::new();
    let kept = [(); 4].map(|()| {
        for control in ["Hint", "Tell me more", "Show me", "Apply"] {
            player.click(control);
        }
        player.ctx().data(egui::util::IdTypeMap::len)
    });
    assert_eq!(kept, [kept[0]; 4]);
}
