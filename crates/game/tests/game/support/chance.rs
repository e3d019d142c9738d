//! Any input at all.

use ninefold_game::export::{Export, ExportOptions, PrintOptions, Section};
use ninefold_game::{
    Brush, Direction, Experience, Filter, Gesture, Input, LeaveInput, Level, Mode, PenInput,
    Replay, SceneInput, Settings, ShareInput, SolverInput, Strength, StudyInput, Technique,
    TimeLimit, Tool,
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

fn inputs(all: impl IntoIterator<Item = impl Into<Input>>) -> Vec<Input> {
    all.into_iter().map(Into::into).collect()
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
    use Gesture::{DoublePress, Drag, NotePress, Press, Toggle};
    use PenInput::{
        Backspace, Blank, Erase, Figure, Move, Note, Pick, PickEraser, Select, SelectAll, SetMode,
        Stretch, WriteAs,
    };
    // Some cells and digits are of a larger board, as after a press that came as the board changed.
    let size = if random.random_bool(0.1) { Size::SIXTEEN } else { player.session.board().size() };
    let cell = size.cells().choose(random).expect("a cell");
    let (digit, mode) =
        (digit(random.random_range(1..=size.side() as u8)), one_of(&Mode::ALL, random));
    let way = one_of(&[Direction::Up, Direction::Down, Direction::Left, Direction::Right], random);
    let gestures =
        [Press, Drag, Toggle, DoublePress, NotePress(digit)].map(|it| PenInput::Gesture(cell, it));
    let choices =
        [Select(Some(cell)), Select(None), Move(way), Stretch(way), SelectAll, SetMode(mode)];
    let digits =
        [WriteAs(mode, digit), Note(digit), Pick(digit), Figure(mode, random.random_range(0..10))];
    let pen = [&gestures[..], &choices, &digits, &[Erase, PickEraser, Backspace, Blank]].concat();
    let others = [
        Input::Proceed,
        SceneInput::FillNotes.into(),
        SceneInput::Undo.into(),
        SceneInput::Redo.into(),
    ];
    one_of(&[inputs(pen), others.into()].concat(), random)
}

fn any_tool(player: &Player, random: &mut Pcg64Mcg) -> Input {
    use SceneInput::{BackToBookmark, Bookmark, KeepLine, RubOutAll};
    let size = player.session.board().size();
    let (cell, digit) =
        (size.cells().choose(random).expect("a cell"), digit(random.random_range(1..=6)));
    let pen = [
        PenInput::SetTool(one_of(&[None, Some(Tool::Draw), Some(Tool::Highlight)], random)),
        PenInput::SetBrush(one_of(&Brush::ALL, random)),
        PenInput::SetFilter(one_of(
            &[None, Some(Filter::Pairs), Some(Filter::Digit(digit))],
            random,
        )),
        PenInput::Gesture(cell, Gesture::CandidatePress(digit)),
        PenInput::Gesture(cell, Gesture::CandidatePress(digit)),
    ];
    one_of(&[inputs(pen), inputs([Bookmark, KeepLine, BackToBookmark, RubOutAll])].concat(), random)
}

fn any_answer(random: &mut Pcg64Mcg) -> Input {
    use SceneInput::{ApplyHint, GoOnUntimed, Hint, NextLink, PreviousLink, Resume, Retry, Rewind};
    let to_scene =
        inputs([Hint, ApplyHint, NextLink, PreviousLink, Rewind, Retry, Resume, GoOnUntimed]);
    one_of(&[to_scene, vec![Input::CloseTalk, Input::Confirm, Input::Dismiss]].concat(), random)
}

fn any_replay(random: &mut Pcg64Mcg) -> Input {
    use Replay::{Back, End, Forward, PlayOrPause, Seek, Stall, Start};
    let (time, rank) = (seconds(random.random_range(0..99)), random.random_range(0..4));
    SceneInput::Replay(one_of(
        &[Seek(time), Stall(rank), Back, Forward, Start, End, PlayOrPause],
        random,
    ))
    .into()
}

fn any_command(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let history = player.session.history();
    let stored = history.unfinished().chain(history.finished()).choose(random);
    let name = stored.map(|game| game.name.clone()).unwrap_or_default();
    let (technique, copy) =
        (one_of(&Technique::ALL[..24], random), player.disk.outside("copy.ninefold"));
    let studies = [
        StudyInput::Tutorial,
        StudyInput::Learn(technique),
        StudyInput::Practise(technique),
        StudyInput::Review(None),
    ];
    let games = [
        LeaveInput::NewGame,
        LeaveInput::Daily,
        LeaveInput::Restart,
        LeaveInput::Open(copy.clone()),
        LeaveInput::TakeUp(name.clone()),
    ];
    let solvers = {
        use SolverInput::*;
        [
            Challenge(one_of(&Strength::ALL, random)),
            DismissRival,
            StartRace,
            StopRace,
            Compare,
            StopComparing,
            ShowSolution,
        ]
    };
    let others = vec![
        Input::RefreshHistory,
        Input::Set(any_settings(random)),
        StudyInput::Review(Some(name.clone())).into(),
        Input::Delete(name),
        Input::Undelete,
        Input::Answer(one_of(&Experience::ALL, random)),
        ShareInput::SaveAs(copy).into(),
        SceneInput::Pause.into(),
    ];
    one_of(&[inputs(studies), inputs(games), inputs(solvers), others].concat(), random)
}

fn any_coming_or_going(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let texts = [PUZZLE, "11..............", ":0:x:+2+1....2443......:313:", "nothing", SAVE_V2];
    let list = [PUZZLE, "1...............", "1..."].join("\n");
    let backup = player.disk.outside("all.ninefold-backup");
    let pastes = [
        LeaveInput::Paste(one_of(&texts, random).to_owned()),
        LeaveInput::Paste(list),
        LeaveInput::Open(backup.clone()),
    ];
    let lists = [
        Input::ShowCollection,
        Input::CloseCollection,
        LeaveInput::Choose(random.random_range(0..4)).into(),
    ];
    let edits = [
        StudyInput::Edit(None).into(),
        StudyInput::Edit(Some(
            player.session.board().puzzle().with_givens(player.session.board().digits().clone()),
        ))
        .into(),
        SceneInput::ClearEditor(one_of(&Size::ALL, random)).into(),
        SceneInput::AddGiven.into(),
        SceneInput::WriteEntries(one_of(&[false, true], random)).into(),
        SceneInput::SwitchGiven(player.session.pen().selection).into(),
        LeaveInput::PlayEdited.into(),
    ];
    let (kind, path) = (one_of(&Export::OFFERED[..9], random), player.disk.outside("out"));
    let section = Section { size: Size::FOUR, level: Level::Easy, count: 1 };
    let sections = one_of(&[vec![], vec![section]], random);
    let exports = [
        ShareInput::Export(ExportOptions { kind, with_progress: random.random() }, path.clone()),
        ShareInput::BackUp(backup),
        ShareInput::Copy(ExportOptions { kind, with_progress: true }),
        ShareInput::Print(PrintOptions { sections, ..PrintOptions::default() }, path),
    ];
    one_of(&[inputs(pastes), lists.into(), edits.into(), inputs(exports)].concat(), random)
}

pub(crate) fn any_input(player: &Player, random: &mut Pcg64Mcg) -> Input {
    let offered = player.session.talk().and_then(|talk| talk.choices.choose(random).cloned());
    match (random.random_range(0..100), offered) {
        (..20, Some((_, input))) => input,
        (..55, _) => any_writing(player, random),
        (55..65, _) => any_tool(player, random),
        (65..85, _) => any_answer(random),
        (85..89, _) => any_replay(random),
        (89..93, _) => any_coming_or_going(player, random),
        _ => any_command(player, random),
    }
}
