//! Puzzles with other rules, from the making to the saving.

use ninefold_game::export::{Export, ExportOptions};
use ninefold_game::{
    Advice, Command, FrontEnd, Intent, Judgement, Key, Keystroke, Kind, Kinds, LeaveInput, Level,
    Mode, PenInput, Phase, RaceState, SceneInput, SceneKind, ShareInput, SolverInput, Storage,
    Strength, StudyInput, page_link, save, wording,
};
use ninefold_grid::Size;
use ninefold_rules::{Puzzle, Rule};
use ninefold_text::Language;

use crate::support::{Disk, Player, at, digit};

/// It has no givens. Its solution is 1234, 3412, 2143, 4321.
const KILLER: &str = "................_cage~4~r1c1~r2c1_cage~5~r1c2~r1c3_cage~4~r1c4_cage~5~r2c2~r3c2_cage~3~r2c3~r2c4_cage~6~r3c1~r4c1_cage~7~r3c3~r3c4_cage~5~r4c2~r4c3_cage~1~r4c4";
const SOLUTION: &str = "1234341221434321";
const SAVE_V4: &str = include_str!("../samples/v4.ninefold");
const SETTINGS_V2: &str = include_str!("../samples/settings-v2.json");
const SAMPLES: &str = include_str!("../../../rules/tests/clues.txt");

fn advice(player: &Player) -> String {
    player.session.advice().text(&player.session)
}

fn solve(player: &mut Player) {
    for (index, value) in SOLUTION.bytes().enumerate() {
        player.write(index / 4 + 1, index % 4 + 1, value - b'0');
    }
}

#[test]
fn the_next_game_has_the_chosen_kinds_at_a_size_that_they_are_made_in() {
    let mut player = Player::new();
    player.choose(|it| {
        (it.size, it.kinds) = (Size::SIXTEEN, Kinds::pair(Kind::Thermo, Kind::Killer))
    });
    player.new_game();
    assert_eq!(player.session.title(), "9 × 9 Killer + Thermo · Easy");
    let puzzle = player.session.board().puzzle().clone();
    let player = player.restart();
    assert_eq!(player.session.board().puzzle(), &puzzle);
    assert_eq!(player.session.settings().kinds.map(Kinds::first), Some(Kind::Thermo));
}

#[test]
fn a_chosen_cell_tells_its_cage_and_the_combinations_left() {
    let mut player = Player::playing(KILLER);
    assert!(advice(&player).starts_with("Digits do not repeat in a dashed cage."));
    player.select(1, 2);
    assert_eq!(
        advice(&player),
        "This cage adds up to 5, with no digit twice. Combinations left: 1+4, 2+3."
    );
    player.write(1, 4, 4);
    player.select(1, 2);
    assert!(advice(&player).ends_with("Combinations left: 2+3."));
    assert!(
        player
            .session
            .describe_clues(player.cell(1, 2))
            .ends_with("Its cells: row 1, column 2; row 1, column 3.")
    );
}

#[test]
fn a_broken_clue_is_a_conflict_until_it_is_mended() {
    let mut player = Player::playing(KILLER);
    player.write(1, 1, 2);
    assert_eq!(player.session.advice(), Advice::BrokenClue(0));
    assert!(player.session.board().is_in_conflict(player.cell(1, 1)));
    player.send(SceneInput::Undo);
    assert!(!player.session.advice().is_warning());
}

#[test]
fn a_full_grid_that_breaks_only_a_clue_is_not_won() {
    let mut player = Player::playing("..343412..434321_thermo~r1c1~r1c2");
    [(1, 1, 2), (1, 2, 1), (3, 1, 1), (3, 2, 2)]
        .into_iter()
        .for_each(|(row, column, value)| player.write(row, column, value));
    assert_eq!(player.session.game().phase(), Phase::Playing);
}

#[test]
fn notes_are_filled_tidied_and_given_back_as_the_clues_say() {
    let mut player = Player::playing(KILLER);
    player.send(SceneInput::FillNotes);
    assert_eq!([player.notes(1, 1), player.notes(1, 4), player.notes(3, 2)], ["13", "4", "1234"]);
    player.write(2, 2, 4);
    assert_eq!(player.notes(3, 2), "1");
    player.send(PenInput::Erase);
    assert_eq!(player.notes(3, 2), "1234");
}

#[test]
fn each_kind_has_its_own_best_time_and_each_killer_its_own_history() {
    let mut player = Player::playing(KILLER);
    solve(&mut player);
    assert_eq!(player.session.history().times()[0].families, [Rule::Cage]);
    player.open(
        "other.txt",
        KILLER.replace("cage~5~r4c2~r4c3_cage~1~r4c4", "cage~3~r4c2_cage~2~r4c3"),
    );
    solve(&mut player);
    assert!(
        player.session.game().phase() == Phase::Won
            && !player.session.game().particulars().is_repeat
    );
}

#[test]
fn a_version_4_save_and_version_2_settings_open_whole() {
    let mut game = ninefold_game::Game::new(KILLER.parse().unwrap(), None, at(0));
    game.apply(ninefold_game::Action::enter(Size::FOUR.cell(0, 3).unwrap(), digit(4)), at(3));
    game.cover(true, at(5));
    assert_eq!(save::encode(&game, at(9)), SAVE_V4);
    assert_eq!(save::decode(SAVE_V4.as_bytes()), Ok(game));
    assert!(save::decode(SAVE_V4.replace("cage~4~r1c4", "cage~3~r1c4~r9c9").as_bytes()).is_err());

    let disk = Disk::new();
    disk.write("settings.json", SETTINGS_V2.as_bytes()).unwrap();
    let settings = Player::on(&disk).session.settings().clone();
    assert_eq!(
        (settings.size, settings.kinds),
        (Size::TEN, Kinds::pair(Kind::Renban, Kind::Arrow))
    );
}

#[test]
fn a_link_and_the_clipboard_carry_the_rules() {
    let (puzzle, mut player): (Puzzle, _) = (KILLER.parse().unwrap(), Player::new());
    player.ask(LeaveInput::OpenLink(page_link::to(&puzzle, "https://example.org/")));
    assert_eq!(player.session.board().puzzle(), &puzzle);
    let copy = ShareInput::Copy(ExportOptions { kind: Export::Ninefold, with_progress: false });
    assert_eq!(Command::Copy.intent(&player.session), Some(Intent::Input(copy.into())));
    player.send(ShareInput::Copy(ExportOptions { kind: Export::Line, with_progress: false }));
    assert!(player.notice().text(Language::English.words()).ends_with("rule “Cage”."));
}

#[test]
fn a_solver_that_lacks_the_rules_leaves_the_race_to_the_standard_one() {
    let mut player = Player::playing(KILLER);
    player.choose(|it| it.solver = Some("dlx".to_owned()));
    player.ask(SolverInput::StartRace);
    let race = player.session.race().unwrap();
    assert!(race.solver() == "Turbo" && matches!(race.state(), RaceState::Solved { .. }));
    player.ask(SolverInput::Challenge(Strength::Club));
    assert_eq!(player.session.game().rival().unwrap().filled(std::time::Duration::MAX).len(), 16);
}

#[test]
fn the_coach_finds_a_wrong_digit_and_the_review_counts_it() {
    let mut player = Player::playing(KILLER);
    player.write(1, 1, 3);
    player.ask(SceneInput::Hint);
    assert_eq!(player.talk().title, "A wrong digit");
    solve(&mut player);
    player.ask(StudyInput::Review(None));
    let SceneKind::Review(review) = player.session.scene() else { panic!("no review") };
    let entries = &review.analysis().unwrap().entries;
    assert_eq!((entries.len(), entries[0].judgement), (17, Judgement::Mistake));
}

fn add_clue(player: &mut Player, cells: &[(usize, usize)], rule: Rule, typed: &str) {
    player.select_all(cells);
    let clue = player.session.clue_choices().clue(rule, typed).expect("a clue");
    player.ask(SceneInput::AddClue(clue));
}

#[test]
fn a_killer_is_typed_in_cage_by_cage_and_a_slip_is_put_right() {
    let (killer, mut player): (Puzzle, _) = (KILLER.parse().unwrap(), Player::editing(Size::FOUR));
    for cage in killer.rules().clues() {
        assert_ne!(player.talk().title, "No solution");
        let cells =
            Vec::from_iter(cage.cells.iter().map(|it| (it.index() / 4 + 1, it.index() % 4 + 1)));
        add_clue(&mut player, &cells, Rule::Cage, &cage.numbers[0].to_string());
    }
    add_clue(&mut player, &[(2, 3), (2, 4)], Rule::Cage, "4");
    assert_eq!(player.talk().title, "No solution");
    assert!(player.session.picture().faulty.contains(player.cell(2, 3)));
    add_clue(&mut player, &[(2, 3), (2, 4)], Rule::Cage, "３");
    let mut player = player.restart();
    player.ask(StudyInput::Edit(None));
    assert_eq!(player.talk().title, "One solution");
    player.ask(LeaveInput::PlayEdited);
    assert_eq!(player.session.game().board().puzzle(), &killer);
}

#[test]
fn the_editor_offers_the_rules_that_the_cells_suit_in_the_order_chosen() {
    let mut player = Player::editing(Size::NINE);
    player.select_all(&[(2, 2), (1, 1)]);
    let offered = player.session.clue_choices().rules();
    assert!(
        offered.contains(&Rule::LittleKiller)
            && offered.contains(&Rule::AntiKing)
            && !offered.contains(&Rule::X)
    );
    add_clue(&mut player, &[(2, 2), (1, 1)], Rule::Thermo, "");
    add_clue(&mut player, &[(4, 4), (5, 5)], Rule::Quadruple, "31");
    assert!(
        player
            .session
            .board()
            .puzzle()
            .to_string()
            .ends_with("_thermo~r2c2~r1c1_quadruple~1~3~r4c4~r4c5~r5c4~r5c5")
    );
    player.select(1, 1);
    let thermo = player.session.clue_choices().present().next().unwrap().clone();
    player.send(SceneInput::RemoveClue(thermo));
    assert_eq!(player.session.board().rules().families(), [Rule::Quadruple]);
    player.send(SceneInput::Undo);
    assert_eq!(player.session.board().rules().clues().len(), 2);
}

#[test]
fn every_rule_has_its_words_in_both_languages() {
    for (words, (line, &rule)) in Language::ALL
        .into_iter()
        .flat_map(|it| SAMPLES.lines().zip(Rule::ALL).map(move |sample| (it.words(), sample)))
    {
        let puzzle: Puzzle = format!("{:.<81}_{line}", "").parse().unwrap();
        let clue =
            words.clue_text(puzzle.rules(), 0, Size::NINE.cell(0, 0).unwrap(), Default::default());
        for text in [
            words.rule_name(rule),
            words.kind_name(rule),
            wording::own_rules(puzzle.rules(), words).concat(),
            clue,
        ] {
            assert!(!text.is_empty() && !text.contains("to none"), "{rule:?}: {text}");
        }
    }
}

#[test]
fn the_largest_board_takes_its_letters_and_its_numbers() {
    let mut player = Player::new();
    player.choose(|it| {
        (it.size, it.level, it.numbers_above_nine) = (Size::TWENTY_FIVE, Level::Easy, true)
    });
    player.new_game();
    let command = |player: &Player, letter: char| {
        let stroke = Keystroke { key: Key::typing(letter), control: false, shift: false };
        Command::of_keystroke(stroke, FrontEnd::Desktop, &player.session)
            .map(|(command, _)| command)
    };
    assert_eq!(command(&player, 'h'), Some(Command::Hint));
    let blank = player.session.board().digits().blanks().next().unwrap();
    player.send(PenInput::Select(Some(blank)));
    assert_eq!(['h', 'k', 'p'].map(|it| command(&player, it)), [Some(Command::Write); 3]);
    [2, 5].into_iter().for_each(|figure| player.send(PenInput::Figure(Mode::Digit, figure)));
    assert_eq!(player.session.board().digits()[blank], Some(digit(25)));
    assert!(player.snapshot().contains("\"version\":4"));
    player.ask(SceneInput::Hint);
    assert!(!player.hears().is_empty());
}

#[test]
fn a_mistake_in_the_last_box_of_the_largest_board_is_pointed_at() {
    let mut player = Player::new();
    player.choose(|it| it.size = Size::TWENTY_FIVE);
    player.new_game();
    let givens = player.session.board().givens().clone();
    let blank = givens.blanks().last().unwrap();
    let (row, column) = Size::TWENTY_FIVE.row_and_column(blank);
    let (_, taken) = givens.filled().find(|it| it.0.index() / 25 == row).unwrap();
    player.write(row + 1, column + 1, taken.value());
    player.ask(SceneInput::Hint);
    assert!(player.session.picture().tinted.contains(blank));
}

#[test]
fn a_clue_drawn_again_from_its_other_end_replaces_the_first() {
    let mut player = Player::editing(Size::NINE);
    add_clue(&mut player, &[(1, 1), (1, 2)], Rule::Thermo, "");
    add_clue(&mut player, &[(1, 2), (1, 1)], Rule::Thermo, "");
    assert!(player.session.board().puzzle().to_string().ends_with("._thermo~r1c2~r1c1"));
}

#[test]
fn clones_look_alike_and_are_paired_by_place() {
    let mut player = Player::editing(Size::NINE);
    add_clue(&mut player, &[(1, 1), (1, 2), (5, 6), (5, 5)], Rule::Clone, "");
    assert!(player.session.board().puzzle().to_string().ends_with("clone~r1c1~r1c2~r5c5~r5c6"));
    player.select_all(&[(1, 1), (1, 2), (5, 5), (6, 5)]);
    assert_eq!(player.session.clue_choices().clue(Rule::Clone, ""), None);
}

#[test]
fn the_editor_names_a_rule_about_the_whole_board_that_leaves_no_solution() {
    let mut player = Player::editing(Size::FOUR);
    add_clue(&mut player, &[(1, 1)], Rule::AntiKing, "");
    assert!(player.hears().contains("Without the rule “Anti-king” there would be a solution."));
}

#[test]
fn a_rule_or_a_kind_from_a_later_release_damages_nothing() {
    let later = SAVE_V4.replace("cage~4~r1c4", "zipper~r1c4");
    assert_eq!(save::decode(later.as_bytes()), Err(ninefold_game::Cause::Newer));
    let disk = Disk::new();
    disk.write("settings.json", SETTINGS_V2.replace("renban", "zipper").as_bytes()).unwrap();
    let settings = Player::on(&disk).session.settings().clone();
    assert_eq!((settings.size, settings.kinds), (Size::TEN, None));
}

#[test]
fn shapes_give_way_to_digits_where_a_clue_adds_them_up() {
    let mut player = Player::playing(KILLER);
    player.choose(|it| it.shapes = true);
    assert_eq!(player.session.symbols(), ninefold_text::Symbols::Letters);
}
