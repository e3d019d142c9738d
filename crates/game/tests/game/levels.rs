use ninefold_game::{Level, Making, save};
use ninefold_grid::Size;

use crate::support::{Disk, Player, SAVE_V1, coachs_path, of_level, save_v1_rewritten};

const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn level(player: &Player) -> Option<Level> {
    player.session.game().particulars().difficulty.map(|difficulty| difficulty.level)
}

fn title(player: &Player) -> String {
    player.session.title()
}

#[test]
fn the_first_game_is_easy() {
    assert_eq!(level(&Player::on(&Disk::new())), Some(Level::Easy));
}

#[test]
fn a_game_has_the_chosen_level_and_keeps_it_over_a_restart() {
    let mut player = Player::new();
    for chosen in Level::Master.and_easier() {
        player.choose(|settings| settings.level = chosen);
        player.new_game();
        let before = title(&player);
        player = player.restart();
        assert_eq!((level(&player), title(&player)), (Some(chosen), before));
    }
}

#[test]
fn a_level_out_of_reach_gives_the_nearest_and_is_remembered() {
    let mut player = Player::new();
    player.choose(|settings| settings.level = Level::Hard);
    for (size, making, expected) in [
        (Size::FOUR, Making::WithSolver, Level::Easy),
        (Size::NINE, Making::Quickly, Level::Easy),
        (Size::NINE, Making::WithSolver, Level::Hard),
    ] {
        player.choose(|settings| (settings.size, settings.making) = (size, making));
        player.new_game();
        assert_eq!(level(&player), Some(expected));
    }
}

#[test]
fn an_opened_puzzle_beyond_master_is_only_called_extreme() {
    let mut player = Player::new();
    player.open("hard.txt", AI_ESCARGOT);
    player.finish_work();
    assert_eq!(title(&player.restart()), "9 × 9 · Extreme");
}

#[test]
fn a_save_may_state_its_difficulty_or_not() {
    let stated = r#""difficulty":{"level":"hard","rating_tenths":32},"board""#;
    let rated = save_v1_rewritten().replace(r#""board""#, stated);
    let mut player = Player::new();
    player.open("rated.ninefold", &rated);
    assert_eq!(
        (title(&player).as_str(), &player.snapshot()),
        ("6 × 6 · Hard · rating 3.2", &rated)
    );
    let mut player = Player::new();
    player.open("unrated.ninefold", SAVE_V1);
    assert_eq!(title(&player), "6 × 6 · 12 givens");
    assert!(save::decode(rated.replace("hard", "odd").as_bytes()).is_err());
}

#[test]
fn each_level_needs_a_harder_technique_than_any_puzzle_of_the_level_below() {
    for size in [Size::SIX, Size::NINE] {
        let hardest = |level| -> Vec<_> {
            let paths = (0..6).map(|seed| coachs_path(&of_level(size, level, seed)));
            paths.flat_map(|path| path.iter().map(|(_, step)| step.technique).max()).collect()
        };
        let levels: Vec<_> = Level::Master.and_easier().skip(1).map(hardest).collect();
        for pair in levels.windows(2) {
            assert!(pair[0].iter().max() < pair[1].iter().min(), "{size}: {pair:?}");
        }
    }
}

#[test]
fn the_small_boards_lose_their_givens_a_few_at_a_time() {
    for (size, most) in [(Size::FOUR, 2), (Size::SIX, 6)] {
        for seed in 0..20 {
            let [beginner, easy] =
                [Level::Beginner, Level::Easy].map(|it| of_level(size, it, seed).filled().count());
            assert!((easy..=easy + most).contains(&beginner), "{size}: {beginner} and {easy}");
        }
    }
}
