//! The coach, during a game.

use ninefold_game::{
    Candidate, Game, Input, Level, Mode, PenInput, Phase, Picture, Role, SceneInput, Technique,
    save,
};
use ninefold_grid::{Grid, Size};
use ninefold_text::Language;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::support::{PUZZLE, Player, digit, needing, of_level, only_solution, save_v1_rewritten};

const HIDDEN_PAIR: &str =
    ".8.9..2.44.....96.379246185..7692.4...45387.....1745..7.3429.5.945.....22.8..549.";

/// Has played by hints until one with this technique is next, and gives what that strikes.
fn about_to_need(technique: Technique) -> (Player, Vec<Candidate>) {
    for seed in 0..20 {
        let mut player = Player::playing(needing(technique, seed));
        while player.session.game().phase() == Phase::Playing {
            player.see_whole_hint();
            if player.talk().title == player.session.words().technique_name(technique) {
                let struck = player.session.picture().struck;
                player.send(Input::CloseTalk);
                return (player, struck);
            }
            player.send(SceneInput::ApplyHint);
        }
    }
    panic!("no plan had {technique:?}");
}

fn standing(player: &Player) -> String {
    player.talk().standing.unwrap_or_default()
}

#[test]
fn a_hint_tells_the_technique_then_the_area_and_only_then_the_digit() {
    let mut player = Player::new();
    player.ask(SceneInput::Hint);
    assert_eq!(
        (player.talk().title.as_str(), player.session.picture()),
        ("Hidden Single", Picture::default())
    );
    player.agree();
    let clue = player.session.picture();
    assert!(clue.tinted.len() == 4 && clue.placed.is_empty());
    player.send(SceneInput::ApplyHint);
    assert_eq!(player.digits(), PUZZLE);
    player.agree();
    let [Candidate { cell, digit }] = player.session.picture().placed[..] else {
        panic!("one digit")
    };
    assert!(
        clue.tinted.contains(cell)
            && player.talk().lines()[0].ends_with(&format!("must be {digit}."))
    );
    player.agree();
    assert_eq!((player.session.board().digits()[cell], player.session.talk()), (Some(digit), None));
    assert_eq!(player.restart().session.game().particulars().hints, 1);
}

#[test]
fn a_step_says_which_digit_it_leads_to_and_the_next_hint_gives_that_one() {
    let mut player = Player::playing(HIDDEN_PAIR);
    player.see_whole_hint();
    assert_eq!(
        [player.talk().title, standing(&player)],
        ["Hidden Pair", "The only step to the next digit"]
    );
    assert!(player.talk().lines()[1].contains('8'), "{}", player.hears());
    player.agree();
    player.see_whole_hint();
    assert_eq!(player.session.picture().placed, [Candidate::new(player.cell(6, 1), digit(8))]);
}

#[test]
fn the_steps_of_a_plan_count_up_to_its_digit() {
    let mut player = Player::playing(
        "41.....27...2.3.........6.5..9..6...37.....14...8..7..8.5.........6.4...69.....81",
    );
    let (mut due, mut longest) = (None, 0);
    while player.session.game().phase() == Phase::Playing {
        player.see_whole_hint();
        let said = standing(&player);
        let figures: Vec<usize> = said.split(' ').flat_map(str::parse).collect();
        match (due.take(), &figures[..]) {
            (Some((number, count)), _) if number > count => {
                assert!(!player.session.picture().placed.is_empty(), "{said}")
            }
            (Some((number, count)), _) => assert_eq!(figures, [number, count]),
            (None, [number, _]) => assert_eq!(*number, 1),
            (None, _) => {}
        }
        if let [number, count] = figures[..]
            && player.session.picture().placed.is_empty()
        {
            (due, longest) = (Some((number + 1, count)), longest.max(count));
        }
        player.agree();
    }
    assert!(longest > 1);
}

#[test]
fn true_corner_notes_are_built_on_and_false_ones_are_not() {
    for (rows, is_true) in [([[5, 6], [5, 6]], true), ([[4, 6], [4, 5]], false)] {
        let mut player = Player::playing(HIDDEN_PAIR);
        for (rows, value) in rows.into_iter().zip([6, 9]) {
            player.select_all(&rows.map(|row| (row, 9)));
            player.send(PenInput::WriteAs(Mode::Corner, digit(value)));
        }
        player.see_whole_hint();
        let words = player.session.words();
        assert_eq!(player.hears().contains(words.builds_on_notes()), is_true, "{}", player.hears());
        assert_eq!(player.session.picture().placed.len(), usize::from(is_true));
    }
}

#[test]
fn a_chosen_cell_gets_its_own_plan_or_is_said_to_be_out_of_reach() {
    let (mut near, mut far) = (0, 0);
    for cell in HIDDEN_PAIR.parse::<Grid>().unwrap().blanks() {
        let mut player = Player::playing(HIDDEN_PAIR);
        player.ask(SceneInput::WhyThisCell(cell));
        if player.hears() == player.session.words().remark_out_of_reach() {
            far += 1;
            continue;
        }
        while player.session.board().digits()[cell].is_none() {
            assert!(
                standing(&player).to_lowercase().contains("your cell"),
                "{}",
                standing(&player)
            );
            player.see_whole_hint();
            player.agree();
            player.ask(SceneInput::Hint);
        }
        near += 1;
    }
    assert!(near > 3 && far > 0, "{near} and {far}");
}

#[test]
fn another_hint_is_a_new_plan_at_the_same_stage() {
    let (mut player, mut shown) = (Player::playing(HIDDEN_PAIR), Vec::new());
    player.see_whole_hint();
    for _ in 0..3 {
        let struck = player.session.picture().struck;
        assert!(!struck.is_empty() && !shown.contains(&struck));
        shown.push(struck);
        player.ask(SceneInput::AnotherHint);
    }
}

#[test]
fn all_steps_lists_techniques_and_shows_the_chosen_step() {
    let mut player = Player::playing(HIDDEN_PAIR);
    player.ask(SceneInput::AllSteps);
    assert!(player.talk().lines()[0].starts_with("Pointing ("));
    assert_eq!(player.session.picture(), Picture::default());
    let pairs = player
        .talk()
        .paragraphs
        .into_iter()
        .find(|it| it.sentence.named.starts_with("Hidden Pair ("));
    let Some(Role::Group(unfold)) = pairs.map(|it| it.role) else { panic!("{}", player.hears()) };
    player.ask(unfold);
    let Picture { parts, struck, .. } = player.session.picture();
    assert_eq!(parts[0].members.len(), 4);
    player.agree();
    assert!(
        struck.iter().all(|it| player.session.board().marks(it.cell).struck.contains(it.digit))
    );
}

#[test]
fn learn_suggests_the_technique_of_a_hint() {
    let mut player = Player::playing(HIDDEN_PAIR);
    assert_eq!(player.session.learning().next_to_learn(), Some(Technique::FullHouse));
    player.ask(SceneInput::Hint);
    assert_eq!(player.restart().session.learning().next_to_learn(), Some(Technique::HiddenPair));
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
    let (mut player, struck) = about_to_need(Technique::XWing);
    player.send(SceneInput::FillNotes);
    player.see_whole_hint();
    assert_eq!(player.session.picture().struck, struck);
    for &Candidate { cell, digit } in &struck {
        assert!(player.session.talk().is_some(), "it stays while there is some of it to do");
        player.send(PenInput::Select(Some(cell)));
        player.send(PenInput::Note(digit));
    }
    assert_eq!(player.session.talk(), None);
    player.see_whole_hint();
    let next = player.session.picture();
    assert!(next.faulty.is_empty() && next.struck.iter().all(|it| !struck.contains(it)));
}

#[test]
fn with_no_notes_an_applied_step_is_remembered_over_a_restart_until_it_is_undone() {
    let (mut player, struck) = about_to_need(Technique::XWing);
    player.see_whole_hint();
    let picture = player.session.picture();
    assert!(picture.candidates.is_some() && picture.parts[0].members.len() == 4);
    player.send(SceneInput::ApplyHint);
    let mut player = player.restart();
    player.see_whole_hint();
    assert_ne!(player.session.picture().struck, struck);
    player.send(SceneInput::Undo);
    player.see_whole_hint();
    assert_eq!(player.session.picture().struck, struck);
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
    assert!(followed.len() >= 5);
    assert_eq!(player.session.picture().links, whole.links);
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

fn win_by_hints_alone(puzzle: &Grid, has_notes: bool, is_tidy: bool) {
    let mut player = Player::playing(puzzle);
    player.choose(|settings| settings.tidy_notes = is_tidy);
    if has_notes {
        player.send(SceneInput::FillNotes);
    }
    let mut shown = Vec::new();
    while player.session.game().phase() == Phase::Playing {
        player.see_whole_hint();
        let Picture { placed, struck, .. } = player.session.picture();
        for it in placed.into_iter().chain(struck) {
            assert!(!shown.contains(&it), "{puzzle}: {it:?} again");
            shown.push(it);
        }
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
        let puzzle = of_level([Size::SIX, Size::NINE][seed as usize % 2], Level::Expert, seed);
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
