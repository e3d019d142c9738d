//! Inputs of every kind in any order, with work finishing at any time.

use std::time::Duration;

use ninefold_game::{
    Action, Direction, Gesture, Input, Level, Mode, Phase, Replay, Scene, Settings, Strength,
    Technique, TimeLimit, save, wording,
};
use ninefold_grid::Size;
use ninefold_text::Language;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::support::{Player, digit, seconds};

fn one_of<T: Clone>(items: &[T], random: &mut Pcg64Mcg) -> T {
    items.choose(random).expect("some items").clone()
}

fn any_settings(random: &mut Pcg64Mcg) -> Settings {
    Settings {
        language: Some(one_of(&[Language::English, Language::Chinese], random)),
        size: one_of(&Size::ALL[..4], random),
        level: one_of(&[Level::Beginner, Level::Easy, Level::Medium], random),
        time_limit: one_of(&[TimeLimit::None, TimeLimit::Hard], random),
        shapes: random.random(),
        numbers_above_nine: random.random(),
        digit_first: random.random_bool(0.2),
        tidy_notes: random.random(),
        check_against_solution: random.random(),
        ..Settings::default()
    }
}

fn any_input(player: &Player, random: &mut Pcg64Mcg) -> Input {
    // Some cells and digits are of a larger board, as after a press that came as the board changed.
    let size = if random.random_bool(0.1) { Size::SIXTEEN } else { player.session.board().size() };
    let cell = size.cells().choose(random).expect("a cell");
    let digit = digit(random.random_range(1..=size.side() as u8));
    let (mode, technique) = (one_of(&Mode::ALL, random), one_of(&Technique::ALL[..24], random));
    let way = one_of(&[Direction::Up, Direction::Down, Direction::Left, Direction::Right], random);
    let history = player.session.history();
    let stored =
        history.unfinished().chain(history.finished()).choose(random).map(|game| game.name.clone());
    let offered = player.session.talk().and_then(|talk| talk.choices.choose(random).cloned());
    let copy = player.disk.outside("copy.ninefold");
    use Input as I;
    match (random.random_range(0..100), offered) {
        (0..20, Some((_, input))) => input,
        (..35, _) => {
            use Gesture::{DoublePress, Drag, NotePress, Press, SelectAll, Stretch, Toggle};
            let gestures = [
                Press(cell),
                Drag(cell),
                Toggle(cell),
                DoublePress(cell),
                NotePress(cell, digit),
                Stretch(way),
                SelectAll,
            ];
            I::Gesture(one_of(&gestures, random))
        }
        (35..65, _) => {
            let figure = I::Figure(mode, random.random_range(0..10));
            one_of(
                &[
                    I::Select(Some(cell)),
                    I::Select(None),
                    I::Move(way),
                    I::SetMode(mode),
                    I::Write(digit),
                    I::WriteAs(mode, digit),
                    I::Note(digit),
                    I::Pick(digit),
                    figure,
                    I::Erase,
                    I::FillNotes,
                    I::Undo,
                    I::Redo,
                ],
                random,
            )
        }
        (65..85, _) => one_of(
            &[
                I::Hint,
                I::Hint,
                I::ApplyHint,
                I::NextLink,
                I::PreviousLink,
                I::CloseTalk,
                I::CloseTalk,
                I::Rewind,
                I::Resume,
                I::Resume,
                I::GoOnUntimed,
                I::Confirm,
                I::Dismiss,
            ],
            random,
        ),
        (85..92, _) => {
            let (seek, stall) = (
                Replay::Seek(seconds(random.random_range(0..99))),
                Replay::Stall(random.random_range(0..4)),
            );
            I::Replay(one_of(
                &[
                    seek,
                    stall,
                    Replay::Back,
                    Replay::Forward,
                    Replay::Start,
                    Replay::End,
                    Replay::PlayOrPause,
                ],
                random,
            ))
        }
        _ => {
            let (set, challenge) =
                (I::Set(any_settings(random)), I::Challenge(one_of(&Strength::ALL, random)));
            one_of(
                &[
                    set,
                    challenge,
                    I::DismissRival,
                    I::Pause,
                    I::Tutorial,
                    I::Learn(technique),
                    I::Practise(technique),
                    I::Review(None),
                    I::Review(stored.clone()),
                    I::TakeUp(stored.unwrap_or_default()),
                    I::NewGame,
                    I::Daily,
                    I::Restart,
                    I::RefreshHistory,
                    I::SaveAs(copy.clone()),
                    I::Open(copy),
                    I::StartRace,
                    I::StopRace,
                    I::Compare,
                    I::StopComparing,
                    I::ShowSolution,
                ],
                random,
            )
        }
    }
}

/// Asks for all that a front end draws, and checks what must always hold.
fn look(player: &Player) {
    let session = &player.session;
    let (board, picture) = (session.board(), session.picture());
    let drawn = session.pen().selection | session.mistakes() | picture.tinted | picture.faulty;
    assert!(drawn.is_within(board.size().cells().collect()));
    assert!(session.highlighted_digit().is_none_or(|digit| board.size().digits().contains(digit)));
    assert!(session.talk().is_none_or(|talk| !talk.lines.is_empty()));
    assert!(
        !wording::title(session).is_empty() && !session.advice().text(session.words()).is_empty()
    );
    let is_playing = session.game().phase() == Phase::Playing;
    assert!(!is_playing || matches!(session.scene(), Scene::Play), "the clock runs behind a study");
}

fn assert_reads_back(player: &Player) {
    let mut stopped = player.session.game().clone();
    stopped.apply(Action::Pause, player.session.now());
    assert_eq!(save::decode(player.snapshot().as_bytes()), Ok(stopped));
}

#[test]
fn nothing_panics_and_what_is_saved_reads_back() {
    for seed in 0..12 {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let mut player = Player::new();
        for count in 0..800 {
            player.send(any_input(&player, random));
            match random.random_range(0..200) {
                0 => player.skip(seconds(60)),
                1 => player.think(70),
                2 => player.win(),
                3 => drop(player.work.take()),
                4..100 => player.settle(),
                _ => player.skip(Duration::from_millis(random.random_range(0..900))),
            }
            look(&player);
            if count % 10 == 0 {
                assert_reads_back(&player);
            }
        }
        player.send(Input::Pause);
        let game = player.snapshot();
        assert_eq!(player.restart().snapshot(), game);
    }
}
