//! The coach, during a game.

use ninefold_game::{
    Candidate, Game, Input, Level, Mode, PenInput, Phase, Picture, SceneInput, Technique, save,
};
use ninefold_grid::{Grid, Size};
use ninefold_logic::Step;
use ninefold_text::Language;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::support::{
    PUZZLE, Player, coachs_path, digit, needing, of_level, only_solution, save_v1_rewritten,
};

/// Has played by hints until one with this technique is next.
fn about_to_need(technique: Technique) -> (Player, Step) {
    let puzzle = needing(technique, 1);
    let mut player = Player::playing(&puzzle);
    for (_, step) in coachs_path(&puzzle) {
        if step.technique == technique {
            return (player, step);
        }
        player.see_whole_hint();
        player.send(SceneInput::ApplyHint);
    }
    panic!("the puzzle needs {technique:?}");
}

#[test]
fn a_hint_tells_where_then_which_technique_and_only_then_the_digit() {
    let mut player = Player::new();
    let (_, step) = &coachs_path(&PUZZLE.parse().unwrap())[0];
    let name = player.session.words().technique_name(step.technique);
    player.ask(SceneInput::Hint);
    for (stage, title) in [("1 of 3", "Hint"), ("2 of 3", &name)] {
        let (talk, picture) = (player.talk(), player.session.picture());
        assert_eq!((talk.counter.as_deref(), talk.title.as_str()), (Some(stage), title));
        assert!(picture.tinted.contains(step.placements[0].cell) && picture.placed.is_empty());
        player.send(SceneInput::ApplyHint);
        assert_eq!(player.digits(), PUZZLE);
        player.agree();
    }
    assert_eq!(player.session.picture().placed, step.placements);
    player.agree();
    let Candidate { cell, digit } = step.placements[0];
    assert_eq!((player.session.board().digits()[cell], player.session.talk()), (Some(digit), None));
    assert_eq!(player.restart().session.game().particulars().hints, 1);
}

#[test]
fn the_player_plays_on_while_the_coach_thinks_and_is_given_no_stale_hint() {
    let mut player = Player::new();
    player.send(SceneInput::Hint);
    assert_eq!(player.hears(), player.session.words().hint_thinking());
    assert_eq!((player.session.prompt(), player.session.is_waiting()), (None, true));
    player.write(1, 1, 2);
    player.finish_work();
    assert_eq!((player.digits().as_str(), player.session.talk()), ("2.....2443......", None));
}

#[test]
fn the_earliest_wrong_digit_is_pointed_out_before_anything_else() {
    let mut player = Player::new();
    player.note(1, 2, 1);
    player.write(4, 4, 1);
    player.write(1, 1, 3);
    player.ask(SceneInput::Hint);
    let picture = player.session.picture();
    assert!(picture.tinted.len() == 4 && picture.tinted.contains(player.cell(4, 4)));
    assert!(picture.faulty.is_empty());
    player.agree();
    assert_eq!(player.session.picture().faulty, player.cell(4, 4).into());
    assert!(player.hears().contains("The 1 in row 4, column 4"));
    player.agree();
    assert_eq!(player.digits(), "3.....2443......");
}

#[test]
fn centre_marks_that_leave_out_the_true_digit_are_mended_but_corner_marks_claim_nothing() {
    let mut player = Player::new();
    player.select(1, 1);
    player.send(PenInput::WriteAs(Mode::Corner, digit(1)));
    player.note(1, 2, 1);
    player.see_whole_hint();
    assert_eq!(player.session.picture().faulty, player.cell(1, 2).into());
    player.agree();
    assert_eq!(player.notes(1, 2), "124");
    player.see_whole_hint();
    assert_eq!(player.session.picture().placed.len(), 1);
}

#[test]
fn a_step_that_the_player_has_made_in_their_notes_is_not_shown_again() {
    let (mut player, step) = about_to_need(Technique::XWing);
    player.send(SceneInput::FillNotes);
    player.see_whole_hint();
    assert_eq!(player.session.picture().struck, step.eliminations);
    for &Candidate { cell, digit } in &step.eliminations {
        assert!(player.session.talk().is_some(), "it stays while there is some of it to do");
        player.send(PenInput::Select(Some(cell)));
        player.send(PenInput::Note(digit));
    }
    assert_eq!(player.session.talk(), None);
    player.see_whole_hint();
    let next = player.session.picture();
    assert!(next.faulty.is_empty() && next.struck.iter().all(|it| !step.eliminations.contains(it)));
}

#[test]
fn with_no_notes_an_applied_step_is_remembered_over_a_restart_until_it_is_undone() {
    let (mut player, step) = about_to_need(Technique::XWing);
    player.see_whole_hint();
    let picture = player.session.picture();
    assert!(picture.candidates.is_some() && picture.ringed.len() == 4);
    player.send(SceneInput::ApplyHint);
    let mut player = player.restart();
    player.see_whole_hint();
    assert_ne!(player.session.picture().struck, step.eliminations);
    player.send(SceneInput::Undo);
    player.see_whole_hint();
    assert_eq!(player.session.picture().struck, step.eliminations);
}

#[test]
fn a_chain_is_stepped_through_link_by_link_in_both_directions() {
    let (mut player, _) = about_to_need(Technique::XyChain);
    player.see_whole_hint();
    let whole = player.session.picture();
    let mut followed = Vec::new();
    player.send(SceneInput::NextLink);
    while player.talk().stepper.unwrap().line.is_some() {
        let picture = player.session.picture();
        assert_eq!(picture.earlier_links, followed);
        followed.extend(picture.links);
        player.send(SceneInput::NextLink);
    }
    assert!(followed.len() >= 5 && followed == whole.links);
    assert_eq!(player.session.picture(), whole);
    player.send(SceneInput::PreviousLink);
    assert_eq!(player.session.picture().links.last(), followed.last());
}

#[test]
fn a_pause_hides_the_hint_and_a_change_of_language_retells_it() {
    let mut player = Player::new();
    player.see_whole_hint();
    let (picture, english) = (player.session.picture(), player.hears());
    player.send(SceneInput::Pause);
    player.send(SceneInput::ApplyHint);
    assert_eq!((player.session.talk(), player.session.picture()), (None, Picture::default()));
    player.choose(|settings| settings.language = Some(Language::Chinese));
    player.send(SceneInput::Resume);
    assert!(player.session.picture() == picture && player.hears() != english);
}

#[test]
fn a_save_with_several_solutions_gets_no_hint() {
    let mut player = Player::new();
    let game = Game::new("1...............".parse().unwrap(), None, player.session.now());
    player.open("loose.ninefold", save::encode(&game, player.session.now()));
    player.ask(SceneInput::Hint);
    assert_eq!(player.hears(), player.session.words().remark_improper());
    player.open("sound.ninefold", save_v1_rewritten());
    assert_eq!(player.session.talk(), None);
}

/// The path is worked out apart from the game, so a repeated or a skipped step would show.
fn win_by_hints_alone(puzzle: &Grid, has_notes: bool, is_tidy: bool) {
    let mut player = Player::playing(puzzle);
    player.choose(|settings| settings.tidy_notes = is_tidy);
    if has_notes {
        player.send(SceneInput::FillNotes);
    }
    for (_, step) in coachs_path(puzzle) {
        player.see_whole_hint();
        let Picture { placed, struck, .. } = player.session.picture();
        assert_eq!((&placed, &struck), (&step.placements, &step.eliminations), "{puzzle}");
        player.send(SceneInput::ApplyHint);
    }
    assert_eq!(player.session.game().phase(), Phase::Won);
    assert_eq!(player.session.board().digits(), &only_solution(puzzle));
}

#[test]
fn hints_alone_win_at_every_level_with_notes_or_without() {
    for (seed, level) in (0..).zip(Level::Master.and_easier()) {
        let puzzle = of_level(Size::NINE, level, seed);
        win_by_hints_alone(&puzzle, false, true);
        win_by_hints_alone(&puzzle, true, seed % 2 == 0);
    }
}

#[test]
fn hints_alone_win_at_every_size() {
    for (size, level, has_notes) in [
        (Size::FOUR, Level::Easy, true),
        (Size::SIX, Level::Master, false),
        (Size::TWELVE, Level::Expert, true),
        (Size::SIXTEEN, Level::Hard, false),
    ] {
        win_by_hints_alone(&of_level(size, level, 1), has_notes, true);
    }
}

#[test]
fn hints_alone_win_from_any_mess_of_wrong_digits_and_notes() {
    for seed in 0..8 {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let puzzle = of_level(Size::ALL[1 + seed as usize % 2], Level::Expert, seed);
        let mut player = Player::playing(&puzzle);
        player.choose(|settings| settings.tidy_notes = random.random());
        for _ in 0..60 {
            let digit = digit(random.random_range(1..=puzzle.size().side() as u8));
            player.send(PenInput::Select(puzzle.blanks().choose(random)));
            player.send(match random.random_range(0..20) {
                0 => Input::from(SceneInput::FillNotes),
                1..5 => PenInput::Pick(digit).into(),
                _ => PenInput::Note(digit).into(),
            });
        }
        let mut shown = Vec::new();
        while player.session.game().phase() == Phase::Playing {
            player.see_whole_hint();
            let hint = (player.talk(), player.session.picture());
            assert!(!shown.contains(&hint), "{seed}: {:?} again", hint.0);
            shown.push(hint);
            player.send(SceneInput::ApplyHint);
        }
        assert_eq!(player.session.board().digits(), &only_solution(&puzzle));
    }
}
