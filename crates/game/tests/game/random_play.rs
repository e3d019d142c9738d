//! Inputs of every kind in any order, with work finishing at any time.

use std::alloc::System;
use std::collections::BTreeMap;
use std::time::Duration;

use ninefold_game::{Input, LeaveInput, Prompt, SceneInput, SceneKind, Storage, save};
use ninefold_grid::Size;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::support::{PUZZLE, Player, any_input, seconds};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Asks for all that a front end draws, and checks what must always hold.
fn look(player: &Player) {
    let session = &player.session;
    let (board, picture) = (session.board(), session.picture());
    let drawn = session.pen().selection | session.mistakes() | picture.tinted | picture.faulty;
    assert!(drawn.is_within(board.size().cells().collect()));
    assert!(session.highlighted_digit().is_none_or(|digit| board.size().digits().contains(digit)));
    assert!(session.talk().is_none_or(|talk| !talk.paragraphs.is_empty()));
    assert!(!session.title().is_empty() && !session.advice().text(session).is_empty());
    let is_playing = session.game().is_running();
    assert!(
        !is_playing || matches!(session.scene(), SceneKind::Play),
        "the clock runs behind a study"
    );
    assert!(!is_playing || !session.is_covered(), "the clock runs behind a dialog");
}

fn assert_reads_back(player: &Player) {
    let mut stopped = player.session.game().clone();
    stopped.cover(true, player.session.now());
    assert_eq!(save::decode(player.snapshot().as_bytes()), Ok(stopped));
}

fn play_at_random(player: &mut Player, actions: usize, random: &mut Pcg64Mcg) {
    for _ in 0..actions {
        player.send(any_input(player, random));
        match random.random_range(0..200) {
            0 => player.skip(seconds(60)),
            1 => player.think(70),
            2 => player.win(),
            3 => drop(player.work.take()),
            4..100 => player.settle(),
            _ => player.skip(Duration::from_millis(random.random_range(0..900))),
        }
        look(player);
    }
    assert_reads_back(player);
}

#[test]
fn nothing_panics_and_what_is_saved_reads_back() {
    for seed in 0..6 {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let mut player = Player::new();
        (0..60).for_each(|_| play_at_random(&mut player, 10, random));
        player.send(SceneInput::Pause);
        let game = player.snapshot();
        assert_eq!(player.restart().snapshot(), game);
    }
}

/// The bytes in use with a small new game on the board. The stored games are deleted first, since
/// My games rightly keeps a summary of each.
fn weigh(player: &mut Player) -> usize {
    player.choose(|settings| settings.size = Size::FOUR);
    while player.session.prompt().is_some_and(|it| it != Prompt::TimeUp)
        || !matches!(player.session.scene(), SceneKind::Play)
    {
        player.ask(Input::Dismiss);
        player.ask(Input::CloseTalk);
    }
    player.ask(LeaveInput::Paste(PUZZLE.to_owned()));
    player.session.save_and_wait();
    for game in player.disk.list("games") {
        player.disk.remove(&game).expect("a working disk");
    }
    player.ask(Input::RefreshHistory);
    player.session.take_events();
    player.session.save_and_wait();
    player.disk.forget_writes();
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

#[test]
#[ignore = "takes minutes, and must run alone to weigh its memory"]
fn soak() {
    const ROUNDS: usize = 10;
    const BURSTS_A_ROUND: usize = 300;
    const BURST: usize = 100;
    /// For the last export, list and draft. A leak of one byte an action would be four times this.
    const LEEWAY: usize = 64 << 10;

    let (mut player, random) = (Player::new(), &mut Pcg64Mcg::seed_from_u64(2026));
    let (mut weights, mut actions_by_side) = (Vec::with_capacity(ROUNDS), BTreeMap::new());
    for round in 1..=ROUNDS {
        for _ in 0..BURSTS_A_ROUND {
            play_at_random(&mut player, BURST, random);
            *actions_by_side.entry(player.session.board().size().side()).or_insert(0) += BURST;
        }
        weights.push(weigh(&mut player));
        println!("{} actions: {} bytes", round * BURSTS_A_ROUND * BURST, weights[round - 1]);
    }
    println!("actions by side, roughly: {actions_by_side:?}");
    assert_eq!(actions_by_side.len(), Size::ALL.len());
    assert!(weights.iter().all(|&bytes| bytes < weights[0] + LEEWAY));
}
