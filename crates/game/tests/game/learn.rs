//! The tutorial, the lessons and their practice.

use ninefold_game::{
    Advice, Candidate, Cause, Chapter, FINDS_FOR_MASTERY, Input, Notice, PenInput, Prompt,
    SceneInput, SceneKind, SolverInput, Storage, Stored, StudyInput, Technique, TimeLimit,
};
use ninefold_grid::Size;

use crate::support::{Disk, Player, coachs_path, digit, only_solution, seconds};

const LEARNING: &str = "learning.json";

#[test]
fn a_newcomer_is_offered_the_rules_and_led_through_them() {
    let mut player = Player::on(&Disk::new());
    assert_eq!(player.session.advice(), Advice::Welcome);
    player.send(StudyInput::Tutorial);
    let solution = only_solution(player.session.board().givens());
    for turn in 1..=4 {
        assert_eq!(player.talk().counter, Some(format!("{turn} of 5")));
        let picture = player.session.picture();
        let mut open = (picture.tinted - picture.barred).iter();
        let cell = open.find(|&cell| player.session.board().digits()[cell].is_none()).unwrap();
        assert_eq!(picture.barred.len(), picture.witnesses.len(), "each cross has its reason");
        player.enter(Candidate::new(cell, solution[cell].unwrap()));
    }
    for cell in player.session.board().digits().clone().blanks() {
        assert!(!player.session.learning().knows_rules);
        player.enter(Candidate::new(cell, solution[cell].unwrap()));
    }
    player.agree();
    assert!(matches!(player.session.scene(), SceneKind::Play));
    assert_eq!(player.restart().session.advice(), Advice::Choose);
}

#[test]
fn a_wrong_digit_in_the_tutorial_is_marked_and_explained() {
    let mut player = Player::new();
    player.send(StudyInput::Tutorial);
    player.write(1, 3, 1);
    assert_eq!(player.session.mistakes(), player.cell(1, 3).into());
    assert!(player.hears().contains(player.session.words().tutorial_wrong()));
    player.send(PenInput::Erase);
    assert!(player.session.mistakes().is_empty());
}

#[test]
fn the_game_waits_untouched_behind_a_lesson_and_goes_on_afterwards() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.think(2);
    let game = player.snapshot();
    player.ask(StudyInput::Practise(Technique::HiddenSingle));
    let for_the_game = [
        Input::from(SceneInput::Resume),
        SceneInput::Undo.into(),
        SceneInput::FillNotes.into(),
        SceneInput::Rewind.into(),
        SolverInput::ShowSolution.into(),
    ];
    for input in for_the_game.into_iter().chain([Input::Confirm]) {
        player.ask(input);
        player.think(9);
    }
    player.ask(StudyInput::Learn(Technique::XWing));
    assert_eq!(player.snapshot(), game);
    player.send(Input::CloseTalk);
    player.think(1);
    assert_eq!((player.session.board().size(), player.elapsed()), (Size::FOUR, seconds(3)));
}

#[test]
fn a_game_that_was_stopped_before_a_lesson_stays_stopped() {
    let mut player = Player::new();
    player.send(SceneInput::Pause);
    player.send(StudyInput::Tutorial);
    player.send(Input::CloseTalk);
    assert!(!player.session.game().is_running());

    player.choose(|settings| (settings.size, settings.time_limit) = (Size::FOUR, TimeLimit::Hard));
    player.new_game();
    player.think(120);
    player.send(StudyInput::Tutorial);
    player.send(SceneInput::GoOnUntimed);
    assert_eq!(player.session.prompt(), None);
    player.send(Input::CloseTalk);
    assert_eq!(player.session.prompt(), Some(Prompt::TimeUp));
}

#[test]
fn every_technique_on_the_path_has_a_worked_example_and_can_be_found_in_practice() {
    let mut player = Player::new();
    for &technique in Chapter::ALL.iter().flat_map(|chapter| chapter.techniques()) {
        player.ask(StudyInput::Learn(technique));
        let example = player.session.picture();
        assert!(example.placed.len() + example.struck.len() > 0, "{technique:?}");
        assert!(!player.session.takes_digits());
        player.agree();
        let task = player.session.picture();
        assert!(player.session.takes_digits(), "{technique:?}");
        assert!(task.tinted.is_empty() && task.placed.is_empty() && task.struck.is_empty());
        player.find(technique);
    }
}

#[test]
fn three_unaided_finds_master_a_technique_for_good() {
    let mut player = Player::new();
    for technique in [Technique::FullHouse, Technique::NakedSingle, Technique::XWing] {
        for _ in 0..FINDS_FOR_MASTERY {
            assert!(!player.session.learning().has_mastered(technique));
            player.practise(technique);
        }
        assert_eq!(player.talk().counter.as_deref(), Some("Mastered"));
    }
    let player = player.restart();
    assert_eq!(player.session.learning().mastered().count(), 3);
    assert_eq!(player.session.learning().next_to_learn(), Some(Technique::HiddenSingle));
}

#[test]
fn a_wrong_try_is_told_why_and_only_a_slip_leaves_the_find_unaided() {
    let (mut player, technique) = (Player::new(), Technique::Pointing);
    let words = player.session.words();
    for kind in ["must stay", words.practice_other_reason(), words.practice_not_there()] {
        assert_eq!(player.session.learning().finds(technique), 0);
        player.ask(StudyInput::Practise(technique));
        let (position, right) = (player.position(), player.answers(technique));
        let solution = only_solution(position.givens());
        let reply_to = |it: Candidate| match position.has(it) {
            false => words.practice_not_there().to_owned(),
            true if solution[it.cell] == Some(it.digit) => {
                words.practice_wrong_removal(it.digit.to_string())
            }
            true => words.practice_other_reason().to_owned(),
        };
        let all = position
            .open_cells()
            .iter()
            .flat_map(|cell| (1..=9).map(move |value| Candidate::new(cell, digit(value))));
        let wrong =
            all.filter(|it| !right.contains(it)).find(|&it| reply_to(it).contains(kind)).unwrap();
        assert_eq!(player.answer(wrong), reply_to(wrong));
        assert_eq!(player.talk().tone, ninefold_game::Tone::Wrong);
        player.find(technique);
    }
    assert_eq!(player.session.learning().finds(technique), 1);
}

#[test]
fn help_in_practice_points_and_then_shows_and_the_find_does_not_count() {
    let (mut player, technique) = (Player::new(), Technique::HiddenSingle);
    player.ask(StudyInput::Practise(technique));
    player.send(SceneInput::Hint);
    assert!(
        !player.session.picture().tinted.is_empty() && player.session.picture().placed.is_empty()
    );
    player.find(technique);
    player.agree();
    player.see_whole_hint();
    assert_eq!((player.session.picture().placed.len(), player.session.takes_digits()), (1, false));
    assert_eq!(
        (player.session.learning().finds(technique), player.session.game().particulars().hints),
        (0, 0)
    );
}

#[test]
fn two_running_copies_add_to_the_same_progress() {
    let mut first = Player::new();
    let mut second = Player::on(&first.disk);
    for technique in [Technique::FullHouse, Technique::HiddenSingle] {
        for player in [&mut first, &mut second] {
            player.practise(technique);
            player.flush();
        }
    }
    let player = first.restart();
    let finds = [Technique::FullHouse, Technique::HiddenSingle]
        .map(|it| player.session.learning().finds(it));
    assert_eq!(finds, [2, 2]);
}

#[test]
fn damaged_or_newer_progress_is_told_once_and_never_replaced() {
    let newer = r#"{"format": "ninefold-learning", "version": 2}"#;
    for (content, cause) in [(&newer[..20], Cause::Damaged), (newer, Cause::Newer)] {
        let mut player = Player::on(&Disk::with(LEARNING, content));
        assert_eq!(
            player.notice(),
            Notice::CannotRead(Stored::Learning, player.disk.locate(LEARNING), cause)
        );
        player.practise(Technique::FullHouse);
        player.flush();
        assert_eq!(
            (player.session.learning().finds(Technique::FullHouse), player.session.prompt()),
            (1, None)
        );
        assert_eq!(player.disk.read(LEARNING).unwrap(), content.as_bytes());
    }
}

#[test]
fn progress_is_kept_again_once_a_damaged_file_is_deleted() {
    let mut player = Player::on(&Disk::with(LEARNING, "{"));
    player.send(Input::Dismiss);
    player.practise(Technique::XWing);
    player.disk.remove(LEARNING).unwrap();
    player.practise(Technique::XWing);
    assert_eq!(player.restart().session.learning().finds(Technique::XWing), 2);
}

#[test]
fn a_lesson_leads_to_a_puzzle_that_needs_its_technique() {
    let mut player = Player::new();
    player.ask(StudyInput::Learn(Technique::Skyscraper));
    let offer = player.session.words().play_needing();
    let (_, play) = player.talk().links.into_iter().find(|(label, _)| *label == offer).unwrap();
    player.ask(play);
    assert!(matches!(player.session.scene(), SceneKind::Play));
    let path = coachs_path(player.session.board().givens());
    assert_eq!(path.iter().map(|(_, step)| step.technique).max(), Some(Technique::Skyscraper));
}
