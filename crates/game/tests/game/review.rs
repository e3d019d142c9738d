//! Going over a finished game.

use std::time::Duration;

use ninefold_game::Judgement::{Hinted, Justified, Leap, Mistake};
use ninefold_game::{
    Analysis, Candidate, Input, Judgement, Level, Replay, Review, Role, SceneInput, SceneKind,
    SolverInput, StudyInput, Technique,
};
use ninefold_grid::{Grid, Size};
use ninefold_logic::{Position, Uniqueness, all_steps};

use crate::support::{
    PUZZLE, Player, SOLUTION, coachs_path, needing, of_level, only_solution, seconds,
};

fn review(player: &Player) -> &Review {
    let SceneKind::Review(review) = player.session.scene() else { panic!("no review is on show") };
    review
}

fn analysis(player: &Player) -> &Analysis {
    review(player).analysis().expect("it is ready")
}

fn win_and_review(player: &mut Player) -> Vec<Judgement> {
    player.win();
    player.ask(StudyInput::Review(None));
    analysis(player).entries.iter().map(|entry| entry.judgement).collect()
}

/// The digits of the coach's path, each with the techniques used since the one before.
fn entries_on_path(puzzle: &Grid) -> Vec<(Candidate, Vec<Technique>)> {
    let (mut entries, mut used) = (Vec::new(), Vec::new());
    for (_, step) in coachs_path(puzzle) {
        used.push(step.technique);
        entries.extend(step.placements.iter().map(|&placed| (placed, std::mem::take(&mut used))));
    }
    entries
}

/// Plays singles, two seconds each, up to a digit that this technique alone sets free.
fn stuck_before(technique: Technique) -> (Player, Vec<Candidate>, usize) {
    let (puzzle, entries, first_hard) = (0..)
        .find_map(|seed| {
            let puzzle = needing(technique, seed);
            let entries = entries_on_path(&puzzle);
            let first_hard = entries.iter().position(|(_, used)| used.len() > 1)?;
            matches!(entries[first_hard].1[..], [only, _] if only == technique)
                .then_some((puzzle, entries, first_hard))
        })
        .expect("some puzzle");
    let mut player = Player::playing(puzzle);
    let mut digits = entries.into_iter().map(|(placed, _)| placed);
    for placed in digits.by_ref().take(first_hard) {
        player.think(2);
        player.enter(placed);
    }
    (player, digits.collect(), first_hard)
}

#[test]
fn a_single_is_named_by_the_simplest_way_to_see_it() {
    let mut player = Player::new();
    player.write(2, 1, 3);
    player.write(2, 2, 1);
    let singles = [Technique::HiddenSingle, Technique::FullHouse];
    assert_eq!(win_and_review(&mut player)[..2], singles.map(Justified));
}

#[test]
fn a_digit_that_needed_a_pair_or_a_wing_is_credited_with_it_and_the_next_is_not() {
    for technique in [Technique::NakedPair, Technique::XWing, Technique::XyWing] {
        let (mut player, rest, stuck_at) = stuck_before(technique);
        rest.into_iter().for_each(|placed| player.enter(placed));
        let verdicts = win_and_review(&mut player);
        assert_eq!(verdicts[stuck_at], Justified(technique));
        let singles = &mut verdicts[..stuck_at].iter().chain([&verdicts[stuck_at + 1]]);
        assert!(
            singles.all(|&judgement| judgement <= Justified(Technique::NakedSingle)),
            "{verdicts:?}"
        );
    }
}

#[test]
fn the_longest_stall_shows_the_step_that_was_there_and_leads_to_its_practice() {
    let (mut player, rest, stuck_at) = stuck_before(Technique::XWing);
    let stuck = player.session.board().clone();
    player.think(90);
    for placed in rest {
        player.enter(placed);
        player.think(2);
    }
    win_and_review(&mut player);
    let [stall] = &analysis(&player).stalls[..] else { panic!("one stall") };
    assert_eq!((stall.start, stall.length), (seconds(2 * stuck_at as u64), seconds(90)));
    player.agree();
    let x_wings = all_steps(
        &Position::new(stuck.digits().clone()),
        Technique::XWing,
        Uniqueness::Known,
        &|| false,
    );
    assert_eq!(player.session.board(), &stuck);
    assert!(
        x_wings.unwrap().iter().any(|step| step.eliminations == player.session.picture().struck)
    );
    player.agree();
    assert!(matches!(player.session.scene(), SceneKind::Lesson(Technique::XWing)));
    player.send(Input::CloseTalk);
    assert_eq!(player.talk().title, "Stalled for 01:30");
}

#[test]
fn a_stall_shows_the_board_that_was_looked_at_longest_with_its_wrong_digits_marked() {
    for is_rewound in [false, true] {
        let mut player = Player::new();
        player.write(1, 1, 1);
        player.write(4, 4, 3);
        if is_rewound {
            player.send(SceneInput::Rewind);
        }
        let looked_at = player.session.board().clone();
        player.think(40);
        win_and_review(&mut player);
        player.send(SceneInput::Replay(Replay::Stall(0)));
        assert_eq!(player.session.board(), &looked_at);
        assert_eq!(player.session.picture().faulty.contains(player.cell(1, 1)), !is_rewound);
    }
}

#[test]
fn a_slow_and_steady_player_has_no_stall() {
    let mut player = Player::new();
    for (placed, _) in entries_on_path(&PUZZLE.parse().unwrap()) {
        player.think(30);
        player.enter(placed);
    }
    win_and_review(&mut player);
    assert!(analysis(&player).stalls.is_empty());
}

#[test]
fn a_right_guess_is_a_leap() {
    let puzzle = of_level(Size::NINE, Level::Expert, 1);
    let path = entries_on_path(&puzzle);
    let (far_ahead, _) = path.iter().max_by_key(|(_, used)| used.iter().max()).unwrap();
    let mut player = Player::playing(&puzzle);
    player.enter(*far_ahead);
    assert_eq!(win_and_review(&mut player)[0], Leap);
}

#[test]
fn mistakes_and_hints_are_marked_and_undo_hides_nothing_and_adds_nothing() {
    let mut player = Player::new();
    player.write(1, 1, 1);
    player.send(SceneInput::Undo);
    player.see_whole_hint();
    player.send(SceneInput::ApplyHint);
    for input in [SceneInput::Undo, SceneInput::Redo] {
        player.think(1);
        player.send(input);
    }
    let verdicts = win_and_review(&mut player);
    assert_eq!((&verdicts[..2], verdicts.len()), (&[Mistake, Hinted][..], 13));
    let twelfths =
        analysis(&player).progress.iter().map(|&(at, done)| (at.as_secs(), (done * 12.0).round()));
    assert_eq!(twelfths.take(4).collect::<Vec<_>>(), [(0, 1.0), (1, 0.0), (2, 1.0), (2, 2.0)]);
    assert!(player.hears().contains("1 × Mistake"));
}

#[test]
fn the_coachs_own_path_is_never_a_leap_nor_called_harder_than_it_was() {
    let nines =
        (0..6).flat_map(|seed| [Level::Hard, Level::Expert].map(|level| (Size::NINE, level, seed)));
    for (size, level, seed) in
        nines.chain([(Size::SIX, Level::Expert, 0), (Size::TWELVE, Level::Expert, 0)])
    {
        let puzzle = of_level(size, level, seed);
        let (mut player, path) = (Player::playing(&puzzle), entries_on_path(&puzzle));
        path.iter().for_each(|&(placed, _)| player.enter(placed));
        for (judgement, (placed, used)) in win_and_review(&mut player).into_iter().zip(path) {
            let hardest = used.iter().max().unwrap();
            assert!(
                judgement <= Justified(*hardest),
                "{puzzle}: {placed:?} by {used:?} is {judgement:?}"
            );
        }
    }
}

#[test]
fn the_replay_steps_seeks_and_plays_by_itself() {
    let mut player = Player::new();
    for (column, value) in [(1, 3), (2, 1)] {
        player.think(10);
        player.write(2, column, value);
    }
    player.think(10);
    win_and_review(&mut player);
    let (first, second) = ("....3.2443......", "....312443......");
    for (replay, digits, time) in [
        (Replay::Start, PUZZLE, 0),
        (Replay::Back, PUZZLE, 0),
        (Replay::Forward, first, 10),
        (Replay::Seek(seconds(25)), second, 25),
        (Replay::Back, first, 10),
        (Replay::Seek(seconds(99)), SOLUTION, 30),
        (Replay::End, SOLUTION, 30),
        (Replay::PlayOrPause, PUZZLE, 0),
    ] {
        player.send(SceneInput::Replay(replay));
        let shown = player.session.board().digits().to_string();
        assert_eq!((shown.as_str(), review(&player).time()), (digits, seconds(time)), "{replay:?}");
    }
    player.think(2);
    assert_eq!(review(&player).time(), seconds(20));
    player.think(11);
    assert!(!review(&player).is_playing() && player.talk().title == "Review");
}

#[test]
fn an_unfinished_game_has_no_review_and_a_given_up_one_shows_where_it_stuck() {
    let mut player = Player::new();
    player.write(2, 1, 3);
    player.think(40);
    player.ask(StudyInput::Review(None));
    assert!(matches!(player.session.scene(), SceneKind::Play));
    player.send(SolverInput::ShowSolution);
    player.ask(Input::Confirm);
    player.ask(StudyInput::Review(None));
    let Analysis { entries, stalls, .. } = analysis(&player);
    assert_eq!(
        (entries.len(), stalls[0].start, stalls[0].length),
        (1, Duration::ZERO, seconds(40))
    );
}

#[test]
fn an_earlier_game_is_reviewed_while_the_one_in_hand_waits() {
    let mut player = Player::new();
    player.win();
    player.new_game();
    let (game, won) =
        (player.snapshot(), player.session.history().wins().next().unwrap().name.clone());
    player.ask(StudyInput::Review(Some(won)));
    player.think(9);
    assert_eq!(player.session.board().digits(), &only_solution(&PUZZLE.parse().unwrap()));
    player.send(Input::CloseTalk);
    assert_eq!((player.snapshot(), player.session.takes_digits()), (game, true));
}

#[test]
fn the_summary_counts_every_hint_and_leads_through_the_key_steps() {
    let mut player = Player::playing(
        ".8.9....44.....96....2.61.5..76.2.....4.3.7.....1.45..7.34.9....45.....22....5.9.",
    );
    for _ in 0..11 {
        player.see_whole_hint();
        player.agree();
    }
    win_and_review(&mut player);
    assert!(
        player.hears().contains("the coach 11 times, and applied 11 hints."),
        "{}",
        player.hears()
    );
    let wing = player.talk().paragraphs.into_iter().find(|it| it.sentence.named == "XY-Wing");
    let Some(Role::Item(show)) = wing.map(|it| it.role) else { panic!("{}", player.hears()) };
    player.ask(show);
    assert_eq!(
        (player.talk().title.as_str(), player.session.picture().parts.len()),
        ("XY-Wing", 3)
    );
}

#[test]
fn learn_suggests_the_step_that_would_have_ended_a_stall() {
    let (mut player, rest, _) = stuck_before(Technique::XWing);
    player.think(90);
    rest.into_iter().for_each(|placed| player.enter(placed));
    win_and_review(&mut player);
    assert_eq!(player.session.learning().next_to_learn(), Some(Technique::XWing));
}
