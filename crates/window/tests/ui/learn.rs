//! The tutorial, the lessons and their practice.

use std::time::Duration;

use egui::{Key, Modifiers};
use ninefold_game::{Candidate, Settings, StudyInput, Technique};
use ninefold_text::Language;

use crate::player::{BLANK, PHONE, Player};

/// What the practice on the board asks for, as a twin who gave up was shown it.
fn answer_to(technique: Technique) -> Candidate {
    let mut twin = Player::studying(StudyInput::Practise(technique));
    twin.click("Hint");
    twin.click("Show me");
    let picture = twin.session().picture();
    *picture.placed.iter().chain(&picture.struck).next().expect("a conclusion")
}

#[test]
fn a_newcomer_is_led_through_the_rules_to_a_small_game() {
    let mut player = Player::newcomer(Language::English);
    player.click("None yet: teach me");
    assert_eq!(player.cells_shown(), 16);
    let turns = [
        ("shaded row", (1, 3), "3"),
        ("shaded column", (4, 1), "4"),
        ("Fill the shaded box", (2, 2), "4"),
        ("The ringed 2", (2, 4), "2"),
    ];
    for (words, place, key) in turns {
        assert!(player.announcement().contains(words), "{}", player.announcement());
        let yellow = player.ground(place);
        assert!(yellow.r() > yellow.b() + 20, "{yellow:?}");
        player.click_cell(place);
        player.click(key);
        player.wait(Duration::from_secs(2));
    }
    assert!(player.announcement().contains("by yourself"));
    for (place, key) in [((2, 3), "1"), ((3, 2), "1"), ((3, 3), "4"), ((4, 2), "3"), ((4, 4), "1")]
    {
        player.write(place, key);
    }
    assert!(player.sees("Well done!"));
    player.click("Play a 4 × 4");
    assert_eq!((player.cells_shown(), player.clock()), (16, "00:00".to_owned()));
    assert!(!player.restart().sees("None yet: teach me"));
}

#[test]
fn a_wrong_digit_in_the_tutorial_is_marked_and_can_be_replaced_on_a_phone() {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap("Menu");
    player.activate("Help");
    player.tap("Learn the rules");
    player.tap_cell((1, 3));
    player.tap("1");
    assert_eq!(player.cell((1, 3)), "1, in conflict, wrong");
    assert!(player.announcement().contains("does not belong there"));
    player.tap("3");
    assert!(player.announcement().contains("shaded column"));
}

#[test]
fn a_lesson_is_chosen_from_the_path_and_leaves_the_game_as_it_was() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.click("Learn");
    assert!(player.sees("Hidden Single") && !player.sees("X-Wing"));
    player.click("Fish");
    player.click("X-Wing");
    assert!(player.sees("Learn · X-Wing") && player.announcement().contains("On this board"));
    assert!(player.sees_part(": candidates "));
    assert!(player.circles_within(player.board_rect()).len() > 4, "the example is drawn");

    player.wait(Duration::from_secs(30));
    player.click("Next lesson");
    assert!(player.sees("Learn · Swordfish"));
    player.click("Back");
    assert_eq!([player.cell(BLANK), player.clock()], ["4", "00:00"]);
}

#[test]
fn practice_hides_the_step_until_the_player_finds_it() {
    for technique in [Technique::HiddenSingle, Technique::XWing] {
        let Candidate { cell, digit } = answer_to(technique);
        let mut player = Player::studying(StudyInput::Practise(technique));
        assert!(player.circles_within(player.board_rect()).is_empty());
        assert!(player.sees("Found 0 of 3"));
        player.click_cell(player.place_of(cell));
        player.click(&digit.to_string());
        assert!(player.announcement().contains("Right!"), "{}", player.announcement());
        assert!(!player.circles_within(player.cell_rect(player.place_of(cell))).is_empty());

        let (name, old) =
            (player.session().words().technique_name(technique), player.session().board().clone());
        player.click("Another");
        assert_ne!(*player.session().board(), old);
        player.press_with(Modifiers::COMMAND, Key::L);
        assert_eq!(player.description(&name), "Found 1 of 3");
    }
}

#[test]
fn a_wrong_try_in_practice_is_answered_in_words() {
    let Candidate { cell, digit } = answer_to(Technique::HiddenSingle);
    let mut player = Player::studying(StudyInput::Practise(Technique::HiddenSingle));
    player.write(player.place_of(cell), &(digit.value() % 9 + 1).to_string());
    assert!(
        player
            .announcement()
            .contains(&format!("No, {} does not go there.", digit.value() % 9 + 1))
    );
    assert_eq!(player.cell(player.place_of(cell)), "empty, wrong");
}

#[test]
fn escape_lets_go_of_the_cell_before_it_leaves_a_lesson() {
    let mut player = Player::studying(StudyInput::Practise(Technique::XWing));
    player.click_cell(BLANK);
    player.press(Key::Escape);
    assert!(player.chosen_cells().is_empty() && player.sees("Learn · X-Wing"));
    player.press(Key::Escape);
    assert!(!player.sees("Learn · X-Wing") && player.sees("Pause"));
}
