//! Typing in a printed puzzle.

use ninefold_game::{
    Gesture, Input, LeaveInput, Level, Mode, Notice, PenInput, Phase, Prompt, SceneInput,
    SceneKind, ShareInput, StudyInput, Technique,
};
use ninefold_grid::{Grid, Size};

use crate::support::{Disk, PUZZLE, Player, SOLUTION, digit, of_level, seconds};

const OTHER: &str = "1...3..22..3...1";

#[test]
fn a_puzzle_of_any_size_is_typed_straight_through_and_played() {
    for size in Size::ALL {
        let puzzle = of_level(size, Level::Beginner, 1).to_string();
        let mut player = Player::editing(size);
        player.type_keys(&puzzle);
        assert_eq!(player.typed(), puzzle);
        player.settle();
        player.ask(Input::Proceed);
        assert!(matches!(player.session.scene(), SceneKind::Play));
        assert_eq!((player.digits(), player.session.game().phase()), (puzzle, Phase::Playing));
        assert!(player.session.game().particulars().difficulty.is_some());
    }
}

#[test]
fn two_figures_make_one_number_unless_a_blank_or_a_pause_parts_them() {
    let mut player = Player::editing(Size::SIXTEEN);
    player.choose(|settings| settings.numbers_above_nine = true);
    player.type_keys("16101.171");
    player.think(1);
    player.type_keys("203");
    assert_eq!(&player.typed()[..10], "GA1.1712.3");
}

#[test]
fn a_digit_that_the_board_lacks_is_passed_over() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("15A2");
    player.send(PenInput::Gesture(player.cell(4, 4), Gesture::NotePress(digit(9))));
    assert_eq!(player.typed(), "12..............");
}

#[test]
fn enter_ends_a_short_a_full_or_an_empty_row() {
    for keys in ["1\n2341\n\n.3", "1\n2341....\n.3", "1...\n2341\n\n03"] {
        let mut player = Player::editing(Size::FOUR);
        player.type_keys(keys);
        assert_eq!(player.typed(), "1...2341.....3..", "{keys:?}");
    }
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("\n1");
    assert_eq!(player.typed(), "....1...........");
}

#[test]
fn enter_plays_nothing_but_a_proper_puzzle() {
    for keys in ["11..............", "1...............", SOLUTION] {
        let mut player = Player::editing(Size::FOUR);
        player.type_keys(keys);
        player.settle();
        player.ask(Input::Proceed);
        assert_eq!((player.typed().as_str(), player.session.prompt()), (keys, None));
    }
}

#[test]
fn backspace_takes_back_what_was_typed_even_over_other_digits() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("<12.43<<<3");
    assert_eq!(player.typed(), "123.............");
    player.select(1, 1);
    player.type_keys("4<");
    assert_eq!(player.typed(), ".23.............");
    player.select(1, 3);
    player.type_keys("<");
    assert_eq!(player.typed(), ".2..............");
}

#[test]
fn erase_touches_only_the_chosen_cell() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("12");
    player.send(PenInput::Erase);
    player.select(1, 1);
    player.send(PenInput::Erase);
    assert_eq!(player.typed(), ".2..............");
}

#[test]
fn undo_brings_back_a_grid_of_another_size() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("12");
    player.send(SceneInput::ClearEditor(Size::NINE));
    player.write(9, 9, 9);
    (0..2).for_each(|_| player.send(SceneInput::Undo));
    assert_eq!(player.typed(), "12..............");
    assert_eq!(player.session.pen().cursor, Some(player.cell(1, 1)));
    (0..2).for_each(|_| player.send(SceneInput::Redo));
    assert_eq!(player.typed(), format!("{}9", ".".repeat(80)));
    assert_eq!(player.session.can_undo_and_redo(), (true, false));
}

#[test]
fn the_keypad_stays_on_its_cell_and_a_second_press_takes_the_digit_out() {
    let mut player = Player::editing(Size::FOUR);
    for (value, first_row) in [(3, "3..."), (4, "4..."), (4, "....")] {
        player.send(PenInput::Pick(digit(value)));
        assert_eq!(&player.typed()[..4], first_row);
    }
}

#[test]
fn a_held_digit_goes_in_each_pressed_cell_and_is_dropped_if_the_board_shrinks() {
    let mut player = Player::editing(Size::NINE);
    player.choose(|settings| settings.digit_first = true);
    player.send(PenInput::Pick(digit(9)));
    for column in [2, 4] {
        player.send(PenInput::Gesture(player.cell(1, column), Gesture::Press));
    }
    assert_eq!(&player.typed()[..5], ".9.9.");
    player.send(SceneInput::ClearEditor(Size::FOUR));
    player.send(PenInput::Gesture(player.cell(1, 2), Gesture::Press));
    assert_eq!((player.typed(), player.session.pen().held), (".".repeat(16), None));
}

#[test]
fn however_the_editor_is_left_typing_goes_on_where_it_stopped() {
    let ways = [
        Input::CloseTalk,
        LeaveInput::NewGame.into(),
        LeaveInput::Daily.into(),
        StudyInput::Learn(Technique::XWing).into(),
    ];
    for way in ways {
        let mut player = Player::editing(Size::FOUR);
        player.type_keys("1.2");
        player.ask(way.clone());
        assert!(!matches!(player.session.scene(), SceneKind::Editor(_)));
        player.send(StudyInput::Edit(None));
        player.type_keys("3");
        assert_eq!(player.typed(), "1.23............", "{way:?}");
    }
}

#[test]
fn what_was_typed_outlasts_the_program() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("1.2");
    let mut player = player.restart();
    player.send(StudyInput::Edit(None));
    assert_eq!(player.typed(), "1.2.............");
}

#[test]
fn a_damaged_draft_gives_an_empty_editor() {
    let mut player = Player::on(&Disk::with("draft.txt", "1.2\0"));
    player.send(StudyInput::Edit(None));
    assert_eq!((player.typed(), player.session.prompt()), (".".repeat(81), None));
}

#[test]
fn once_a_puzzle_is_played_the_editor_starts_empty() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys(OTHER);
    player.ask(LeaveInput::PlayEdited);
    let mut player = player.restart();
    player.send(StudyInput::Edit(None));
    assert_eq!(player.session.board().givens(), &Grid::empty(Size::NINE));
}

#[test]
fn a_paste_of_any_puzzle_goes_into_the_editor_as_one_step() {
    let mut player = Player::editing(Size::SIX);
    player.type_keys("6");
    player.ask(LeaveInput::Paste("11..\n....\n....\n....".to_owned()));
    player.ask(Input::Confirm);
    assert_eq!([player.typed(), player.talk().title], ["11..............", "No solution"]);
    player.send(SceneInput::Undo);
    assert_eq!([&player.typed()[..2], &player.digits()], ["6.", PUZZLE]);
}

#[test]
fn an_improper_puzzle_is_taken_to_the_editor_and_mended() {
    let mut player = Player::new();
    player.open("misprint.txt", "11..3..22..3...1");
    player.finish_work();
    let Some(Prompt::Notice(Notice::Improper(_, _, puzzle))) = player.session.prompt() else {
        panic!("the puzzle is improper");
    };
    player.edit(puzzle.givens());
    assert_eq!(player.session.prompt(), None);
    player.select(1, 2);
    player.ask(PenInput::Erase);
    player.agree();
    assert_eq!(player.digits(), OTHER);
}

#[test]
fn the_game_waits_behind_the_editor() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.think(4);
    let game = player.snapshot();
    player.send(StudyInput::Edit(None));
    player.type_keys("123<");
    let inputs = [
        SceneInput::Undo,
        SceneInput::Resume,
        SceneInput::FillNotes,
        SceneInput::Hint,
        SceneInput::Rewind,
    ];
    inputs.into_iter().for_each(|input| player.ask(input));
    player.think(30);
    player.send(Input::CloseTalk);
    assert_eq!(player.snapshot(), game);
    player.think(1);
    assert_eq!(player.elapsed(), seconds(5));
}

#[test]
fn a_key_too_many_changes_nothing_and_backspace_takes_back_the_last() {
    for extra in [".", "0", "2", "..3"] {
        let mut player = Player::editing(Size::FOUR);
        player.type_keys(&format!("{OTHER}{extra}"));
        assert_eq!((player.typed().as_str(), player.session.pen().held), (OTHER, None));
        player.type_keys("<4");
        assert_eq!(player.typed(), "1...3..22..3...4");
    }
}

#[test]
fn save_writes_what_was_typed_and_not_the_game_behind_it() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("11.2");
    let path = player.disk.outside("typed.txt");
    player.send(ShareInput::SaveAs(path.clone()));
    assert_eq!(player.session.last_copy(), None);
    player.send(SceneInput::ClearEditor(Size::NINE));
    player.ask(LeaveInput::Open(path));
    assert_eq!(player.typed(), "11.2............");
}

#[test]
fn nothing_from_outside_replaces_a_draft_unasked() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.ask(LeaveInput::Paste(OTHER.to_owned())),
        |player| drop(player.open("other.txt", OTHER)),
        |player| {
            player.send(Input::CloseTalk);
            player.edit(&OTHER.parse().unwrap());
        },
    ];
    for way in ways {
        for (answer, draft) in [(Input::Dismiss, "1.2............."), (Input::Confirm, OTHER)] {
            let mut player = Player::editing(Size::FOUR);
            player.type_keys("1.2");
            way(&mut player);
            assert_eq!(player.session.prompt(), Some(Prompt::ReplaceDraft(2, 0)));
            player.ask(answer);
            let mut player = player.restart();
            player.send(StudyInput::Edit(None));
            assert_eq!(player.typed(), draft);
        }
    }
}

#[test]
fn a_link_is_played_and_the_draft_waits() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("1.2");
    let link = ninefold_game::page_link::to(&OTHER.parse().unwrap(), "https://games.example/");
    player.ask(LeaveInput::OpenLink(link));
    assert!(matches!(player.session.scene(), SceneKind::Play) && player.digits() == OTHER);
    player.send(StudyInput::Edit(None));
    assert_eq!(player.typed(), "1.2.............");
}

#[test]
fn what_nearly_reads_opens_in_the_editor_with_its_trouble_marked() {
    let mut player = Player::new();
    player.ask(LeaveInput::Paste("1...\nZ..2\n2..3\n...1".to_owned()));
    assert_eq!(player.typed(), "1......22..3...1");
    assert!(player.hears().contains("“Z” in row 2, column 1"), "{}", player.hears());
    assert_eq!(player.session.picture().tinted.only().map(ninefold_grid::Cell::index), Some(4));

    player.select(2, 1);
    player.ask(PenInput::WriteAs(Mode::Digit, digit(3)));
    assert!(player.session.picture().tinted.is_empty() && !player.hears().contains('Z'));
    player.agree();
    assert_eq!(player.digits(), OTHER);
}

#[test]
fn a_guess_is_told_when_its_puzzle_is_refused() {
    let mut player = Player::new();
    player.ask(LeaveInput::Paste("10..3..22..3...1".to_owned()));
    let text = player.notice().text(player.session.words());
    assert!(text.contains("If 0 is a blank instead, it has exactly one solution."), "{text}");
}
