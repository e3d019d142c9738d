//! Any input at all.

use ninefold_game::export::Export;
use ninefold_game::{
    Direction, ExportOrder, Gesture, Input, Level, Mode, PrintOrder, Replay, Settings, Strength,
    Technique, TimeLimit,
};
use ninefold_grid::Size;
use ninefold_text::Language;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64Mcg;

use super::{PUZZLE, Player, SAVE_V2, digit, seconds};

fn one_of<T: Clone>(items: &[T], random: &mut Pcg64Mcg) -> T {
    items.choose(random).expect("some items").clone()
}

fn any_settings(random: &mut Pcg64Mcg) -> Settings {
    Settings {
        language: Some(one_of(&[Language::English, Language::Chinese], random)),
        size: one_of(&Size::ALL, random),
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

fn any_writing(player: &Player, random: &mut Pcg64Mcg) -> Input {
    use Gesture::{DoublePress, Drag, NotePress, Press, SelectAll, Stretch, Toggle};
    // Some cells and digits are of a larger board, as after a press that came as the board changed.
    let size = if random.random_bool(0.1) { Size::SIXTEEN } else { player.session.board().size() };
    let cell = size.cells().choose(random).expect("a cell");
    let (digit, mode) =
        (digit(random.random_range(1..=size.side() as u8)), one_of(&Mode::ALL, random));
    let way = one_of(&[Direction::Up, Direction::Down, Direction::Left, Direction::Right], random);
    let presses = [Press(cell), Drag(cell), Toggle(cell), DoublePress(cell)];
    let gestures = [NotePress(cell, digit), Stretch(way), SelectAll];
    let choices =
        [Input::Select(Some(cell)), Input::Select(None), Input::Move(way), Input::SetMode(mode)];
    let digits = [Input::WriteAs(mode, digit), Input::Note(digit), Input::Pick(digit)];
    let others = [
        Input::Figure(mode, random.random_range(0..10)),
        Input::Erase,
        Input::PickEraser,
        Input::Backspace,
        Input::Blank,
        Input::Proceed,
        Input::FillNotes,
        Input::Undo,
        Input::Redo,
    ];
    let all = [
        &presses.map(Input::Gesture)[..],
        &gestures.map(Input::Gesture),
        &choices,
        &digits,
        &others,
    ];
    one_of(&all.concat(), random)
}

fn any_answer(random: &mut Pcg64Mcg) -> Input {
    let to_coach = [
        Input::Hint,
        Input::ApplyHint,
        Input::NextLink,
        Input::PreviousLink,
        Input::CloseTalk,
        Input::Rewind,
        Input::LookBack,
        Input::Retry,
    ];
    let to_game = [Input::Resume, Input::GoOnUntimed, Input::Confirm, Input::Dismiss];
    one_of(&[&to_coach[..], &to_game].concat(), random)
}

fn any_replay(random: &mut Pcg64Mcg) -> Input {
    use Replay::{Back, End, Forward, PlayOrPause, Seek, Stall, Start};
    let (time, rank) = (seconds(random.random_range(0..99)), random.random_range(0..4));
    Input::Replay(one_of(
        &[Seek(time), Stall(rank), Back, Forward, Start, End, PlayOrPause],
        random,
    ))
}

fn any_command(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let history = player.session.history();
    let stored = history.unfinished().chain(history.finished()).choose(random);
    let name = stored.map(|game| game.name.clone()).unwrap_or_default();
    let (technique, copy) =
        (one_of(&Technique::ALL[..24], random), player.disk.outside("copy.ninefold"));
    let studies =
        [Input::Tutorial, Input::Learn(technique), Input::Practise(technique), Input::Review(None)];
    let games = [
        Input::NewGame,
        Input::Daily,
        Input::Restart,
        Input::SaveAs(copy.clone()),
        Input::Open(copy),
    ];
    let earlier = [Input::RefreshHistory, Input::Review(Some(name.clone())), Input::TakeUp(name)];
    let rivals = [Input::Challenge(one_of(&Strength::ALL, random)), Input::DismissRival];
    let solvers = [
        Input::StartRace,
        Input::StopRace,
        Input::Compare,
        Input::StopComparing,
        Input::ShowSolution,
    ];
    let others = [Input::Set(any_settings(random)), Input::Pause];
    one_of(&[&studies[..], &games, &earlier, &rivals, &solvers, &others].concat(), random)
}

fn any_coming_or_going(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let texts = [PUZZLE, "11..............", ":0:x:+2+1....2443......:313:", "nothing", SAVE_V2];
    let list = [PUZZLE, "1...............", "1..."].join("\n");
    let pastes = [Input::Paste(one_of(&texts, random).to_owned()), Input::Paste(list)];
    let lists =
        [Input::ShowCollection, Input::CloseCollection, Input::Choose(random.random_range(0..4))];
    let edits = [
        Input::Edit(None),
        Input::Edit(Some(player.session.board().digits().clone())),
        Input::ClearEditor(one_of(&Size::ALL, random)),
        Input::AddGiven,
        Input::PlayEdited,
    ];
    let (kind, path) = (one_of(&Export::ALL[..9], random), player.disk.outside("out"));
    let booklet = one_of(&[None, Some(1)], random);
    let exports = [
        Input::Export(ExportOrder { kind, with_progress: random.random() }, path.clone()),
        Input::Copy(ExportOrder { kind, with_progress: true }),
        Input::Print(PrintOrder { booklet, ..PrintOrder::default() }, path),
    ];
    one_of(&[&pastes[..], &lists, &edits, &exports].concat(), random)
}

pub(crate) fn any_input(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let offered = player.session.talk().and_then(|talk| talk.choices.choose(random).cloned());
    match (random.random_range(0..100), offered) {
        (..20, Some((_, input))) => input,
        (..65, _) => any_writing(player, random),
        (65..85, _) => any_answer(random),
        (85..89, _) => any_replay(random),
        (89..93, _) => any_coming_or_going(player, random),
        _ => any_command(player, random),
    }
}
