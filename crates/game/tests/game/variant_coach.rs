//! Hints, lessons, the review and the daily puzzle under other rules.

use ninefold_game::{
    Judgement, Kind, LeaveInput, Level, Phase, SceneInput, SceneKind, Storage, StudyInput,
    Technique, tutored_rules, wording,
};
use ninefold_grid::Size;
use ninefold_logic::{Candidate, Position, Uniqueness};
use ninefold_rules::Rule;
use ninefold_text::Language;

use crate::support::{Disk, Player};

const LEARNING: &str = include_str!("../samples/learning-v1-rules.json");

fn playing(kind: Kind, size: Size, level: Level) -> Player {
    let mut player = Player::new();
    player.choose(|it| (it.kinds, it.size, it.level) = (Some(kind.into()), size, level));
    player.new_game();
    player
}

/// Applies hints until the game is won, and gives all that they said.
fn follow_hints(player: &mut Player) -> String {
    let mut heard = String::new();
    while player.session.game().phase() != Phase::Won {
        player.see_whole_hint();
        heard += &format!("{}: {}\n", player.talk().title, player.hears());
        player.send(SceneInput::ApplyHint);
        assert!(heard.lines().count() < 500, "{heard}");
    }
    heard
}

#[test]
fn hints_alone_win_a_killer_with_its_arithmetic() {
    let heard = follow_hints(&mut playing(Kind::Killer, Size::SIX, Level::Medium));
    assert!(heard.contains("Cage Combinations: ") && heard.contains(" adds up to "), "{heard}");
}

#[test]
fn hints_alone_win_a_thermo_in_chinese() {
    let mut player = playing(Kind::Thermo, Size::NINE, Level::Easy);
    player.choose(|it| it.language = Some(Language::Chinese));
    assert!(follow_hints(&mut player).contains("温度计上的数字从圆头起逐格增大"));
}

#[test]
fn the_review_gives_a_reason_for_each_digit_that_the_coach_would_write() {
    let mut player = playing(Kind::Kropki, Size::NINE, Level::Easy);
    let start = Position::of(player.session.board().puzzle().clone());
    for step in ninefold_plan::usual_path(&start, Uniqueness::Known, &|| false).unwrap() {
        step.placements.iter().for_each(|&it| player.enter(it));
    }
    player.ask(StudyInput::Review(None));
    let SceneKind::Review(review) = player.session.scene() else { panic!("no review") };
    let judgements =
        Vec::from_iter(review.analysis().unwrap().entries.iter().map(|it| it.judgement));
    assert!(judgements.iter().all(|it| matches!(it, Judgement::Justified(_))), "{judgements:?}");
    assert!(
        judgements.contains(&Judgement::Justified(Technique::KnownNeighbour)),
        "{judgements:?}"
    );
}

#[test]
fn a_lesson_on_cages_is_set_under_its_rules_and_judges_the_answer() {
    let mut player = Player::new();
    player.ask(StudyInput::Practise(Technique::InnieOrOutie));
    assert_eq!(player.session.board().rules().families(), [Rule::Cage]);
    player.find(Technique::InnieOrOutie);
    assert_eq!(player.session.learning().finds(Technique::InnieOrOutie), 1);
}

#[test]
fn each_tutorial_shows_its_rule_corrects_a_slip_and_is_remembered() {
    let mut player = Player::new();
    for rule in tutored_rules() {
        let lesson = ninefold_course::tutorial(rule).unwrap();
        player.ask(StudyInput::Rule(rule));
        let [first, second] = [0, 1].map(|turn| lesson.guided[turn].step.placements[0]);
        assert_eq!(player.session.picture().tinted, first.cell.into());
        assert!(player.talk().paragraphs.len() > 2, "{rule:?}");
        player.enter(first);
        assert!(player.hears().ends_with("Which digit goes in the marked cell?"));
        let wrong = lesson.puzzle.size().digits().iter().find(|&it| it != second.digit).unwrap();
        player.enter(Candidate { digit: wrong, ..second });
        assert!(
            player.hears().starts_with("That digit does not fit.")
                && player.talk().choices.is_empty()
        );
        for cell in lesson.puzzle.givens().blanks().filter(|&it| it != first.cell) {
            assert!(!player.session.learning().knows(rule));
            player.enter(Candidate::new(cell, lesson.solution[cell].unwrap()));
        }
    }
    let player = player.restart();
    assert!(Rule::ALL.iter().all(|&rule| player.session.learning().knows(rule)));
}

#[test]
fn the_rules_that_were_learnt_are_read_back() {
    let disk = Disk::new();
    disk.write("learning.json", LEARNING.as_bytes()).unwrap();
    let player = Player::on(&disk);
    let known = Vec::from_iter(tutored_rules().filter(|&it| player.session.learning().knows(it)));
    assert_eq!(known, [Rule::Cage, Rule::Thermo]);
}

#[test]
fn the_daily_variant_is_kept_apart_from_the_classic_one_and_keeps_the_streak() {
    let mut player = Player::new();
    player.choose(|it| it.level = Level::Medium);
    player.ask(LeaveInput::DailyVariant);
    let variant = player.session.board().puzzle().clone();
    player.make_a_move(1);
    player.ask(LeaveInput::Daily);
    assert!(player.session.board().rules().is_classic() && !variant.rules().is_classic());
    let mut player = player.restart();
    player.ask(LeaveInput::DailyVariant);
    assert!(player.session.board().puzzle() == &variant && player.session.game().can_undo());
    player.send(SceneInput::Undo);
    follow_hints(&mut player);
    let (history, today) = (player.session.history(), player.session.today());
    assert_eq!(history.streak(today), 1);
    let (words, won) = (Language::English.words(), history.finished().next().unwrap());
    let kind = wording::kind(&variant.rules().families(), words).unwrap();
    assert!(wording::stored_game(won, words).ends_with(&format!(" · {kind} · Medium")));
    assert_eq!(
        [true, false].map(|of_variants| history.dailies_of(today, of_variants).len()),
        [1, 0]
    );
}
