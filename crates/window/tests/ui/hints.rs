//! The three stages of a hint, and what each draws.

use std::time::Duration;

use egui::epaint::ColorMode;
use egui::{Color32, Event, Key, Pos2, Shape, Vec2, vec2};
use ninefold_game::{
    Candidate, Input, LeaveInput, Mode, Opened, PenInput, Settings, StudyInput, Technique,
};
use ninefold_logic::Position;
use ninefold_text::Language;

use crate::player::{BLANK, DESKTOP, Machine, PHONE, Place, Player};

/// In a game that has come to the position of this technique's lesson, with all its notes.
fn facing(technique: Technique) -> Player {
    facing_on(DESKTOP, Language::English, technique)
}

/// A hint takes the quickest way to a digit, which from the X-Wing's lesson is an XY-Wing.
fn facing_an_xy_wing() -> Player {
    facing(Technique::XWing)
}

pub(crate) fn facing_on(screen: Vec2, language: Language, technique: Technique) -> Player {
    let lesson = Player::studying(StudyInput::Learn(technique));
    let (position, board) = (lesson.session().picture().candidates, lesson.session().board());
    let position = position
        .unwrap_or_else(|| Position::of(board.puzzle().with_givens(board.digits().clone())));
    let mut inputs = vec![Input::from(LeaveInput::Play(
        "puzzle".into(),
        Opened::from(position.puzzle().with_givens(position.digits().clone())),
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
    Player::start(Machine::speaking(language), screen, inputs)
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
fn a_hint_shows_which_then_where_then_why_and_is_applied() {
    let mut player = Player::new();
    let (plain, board) = (player.ground(BLANK), player.board().clone());

    player.click("Hint");
    assert!(player.announcement().starts_with("Hidden Single\nA digit can be written now\n"));
    assert!(tinted(&player, plain).is_empty() && !player.sees("Apply"));

    player.click("Tell me more");
    let house = tinted(&player, plain);
    assert!(house.len() >= 9 && player.session().picture().placed.is_empty());

    player.click("Show me");
    let placed = player.session().picture().placed[0];
    let (place, digit) = (player.place_of(placed.cell), placed.digit.to_string());
    assert!(house.contains(&place));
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
    for name in ["Hint", "Hint", "Hint", "Apply"] {
        player.tap(name);
    }
    assert_eq!(player.board().progress().0, 1);
}

#[test]
fn the_pattern_is_ringed_and_what_it_rules_out_is_struck_until_it_is_applied() {
    let mut player = facing_an_xy_wing();
    player.type_keys("HH");
    assert!(player.sees("XY-Wing"));
    let strikes_before = player.strokes_within(player.board_rect()).len();
    player.type_keys("H");
    let picture = player.session().picture();
    let rings = |all: &[Candidate]| all.iter().map(|&it| ring(&player, it)).collect::<Vec<_>>();
    assert_eq!(rings(&picture.parts[0].members), [Some(false); 2]);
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
    let mut player = facing(Technique::XyChain);
    player.type_keys("HH");
    assert!(player.sees("XY-Chain"));
    assert_eq!(arrows(&player), [0; 3]);
    player.type_keys("H");
    player.click("Follow the proof");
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
    assert_eq!(player.clock(), "00:02");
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
fn how_to_spot_it_opens_the_lesson_and_back_returns_to_the_hint() {
    let mut player = Player::new();
    player.type_keys("HH");
    player.click("How to spot it");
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

#[test]
fn no_stage_of_a_hint_moves_the_board_or_the_keys() {
    for (screen, stages) in [(vec2(1366.0, 768.0), 3), (vec2(800.0, 600.0), 2), (PHONE, 2)] {
        let mut player = facing_on(screen, Language::English, Technique::WWing);
        let places = |player: &Player| {
            [player.board_rect(), player.control("5").rect(), player.control("Undo").rect()]
        };
        let before = places(&player);
        for _ in 0..stages {
            player.type_keys("H");
            assert_eq!(places(&player), before, "{screen}");
        }
        player.type_keys("H");
        assert_eq!(player.board_rect(), before[0]);
    }
}

#[test]
fn a_phrase_under_the_pointer_outlines_its_cells() {
    let mut player = facing_an_xy_wing();
    player.type_keys("HHH");
    let board = player.board_rect();
    let outlines = |player: &Player| {
        player.shapes().filter(|it| matches!(it, Shape::Rect(it) if board.contains_rect(it.rect) && it.stroke.width > 2.5)).count()
    };
    let before = outlines(&player);
    let sentence =
        player.front_ink().into_iter().find(|ink| ink.text.contains("This cell can only")).unwrap();
    player.send([Event::PointerMoved(sentence.rect.left_top() + vec2(30.0, 6.0))]);
    assert_eq!(outlines(&player), before + 1);
}

#[test]
fn a_step_of_the_list_is_drawn_when_it_is_clicked() {
    let mut player = facing(Technique::XWing);
    player.type_keys("L");
    assert!(player.circles_within(player.board_rect()).is_empty());
    player.click("X-Wing (1)");
    assert_eq!(player.session().picture().parts[0].members.len(), 4);
    assert!(player.circles_within(player.board_rect()).len() > 4);
}
