use ninefold_grid::Size;
use ninefold_text::Words;

use super::{Group, Intent};
use crate::export::{Export, ExportOptions};
use crate::{
    Direction, Filter, Input, LeaveInput, Mode, PenInput, Phase, Replay, SceneInput, SceneKind,
    Session, ShareInput, SolverInput, StudyInput, Talk, Tool,
};

pub(super) enum Does {
    This(Intent),
    /// The input that suits the moment, if one does.
    Whichever(fn(&Session) -> Option<Input>),
    /// Writes the key's digit in this mode, or else in the chosen one.
    Write(Option<Mode>),
    /// Goes the way of the arrow key.
    Step(fn(Direction) -> PenInput),
}

macro_rules! commands {
    ($($name:ident $group:ident $label:ident $window:tt $terminal:tt $when:ident => $does:expr,)*) => {
        /// Something that a player can do by a key or from a menu.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each has a label")]
        pub enum Command { $($name,)* }

        impl Command {
            /// Every command.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// What menus and Help call it.
            pub fn label(self, words: &Words) -> &str {
                match self { $(Self::$name => words.$label(),)* }
            }

            /// Whether it can be used now.
            pub fn is_enabled(self, session: &Session) -> bool {
                match self { $(Self::$name => $when(session),)* }
            }

            pub(super) fn group(self) -> Group {
                match self { $(Self::$name => Group::$group,)* }
            }

            pub(super) fn all_keys(self) -> [&'static [&'static str]; 2] {
                match self { $(Self::$name => [&$window, &$terminal],)* }
            }

            pub(super) fn does(self) -> Does {
                match self { $(Self::$name => $does,)* }
            }
        }
    };
}

// A line is a name, a group, the message of its label, its keys in a window and in a terminal,
// when it is enabled, and what it does. A key goes to the first enabled command that has it.
commands! {
    Review Review review ["R"] ["R"] is_over => send(StudyInput::Review(None)),
    PreviousEntry Review previous_entry ["Left"] ["Left"] in_review => send(SceneInput::Replay(Replay::Back)),
    NextEntry Review next_entry ["Right"] ["Right"] in_review => send(SceneInput::Replay(Replay::Forward)),
    ToStart Review to_start ["Home"] ["Home"] in_review => send(SceneInput::Replay(Replay::Start)),
    ToEnd Review to_end ["End"] ["End"] in_review => send(SceneInput::Replay(Replay::End)),
    PlayOrPause Review replay ["Space"] ["Space"] in_review => send(SceneInput::Replay(Replay::PlayOrPause)),

    Write Writing help_digit ["Digit"] ["Digit"] always => Does::Write(None),
    CornerNote Writing help_corner ["Shift+Digit"] [] always => Does::Write(Some(Mode::Corner)),
    CentreNote Writing help_centre ["Ctrl+Digit"] [] always => Does::Write(Some(Mode::Centre)),
    Colour Writing mode_colour ["Ctrl+Shift+Digit"] [] always => Does::Write(Some(Mode::Colour)),

    PutDown Tools done ["Esc"] [] has_tool => send(PenInput::SetTool(None)),
    NextBrush Tools help_brush ["Space"] [] is_drawing => Does::Whichever(next_brush),
    Highlight Tools highlight ["S"] [] has_tools => Does::Whichever(|it| toggle(it, Tool::Highlight)),
    PreviousFilter Tools help_filter ["["] [] has_tools => Does::Whichever(|it| step_filter(it, false)),
    NextFilter Tools help_filter ["]"] [] has_tools => Does::Whichever(|it| step_filter(it, true)),
    Draw Tools draw ["K"] [] has_tools => Does::Whichever(|it| toggle(it, Tool::Draw)),
    RubOutAll Tools rub_out_all ["Shift+K"] [] has_sketches => send(SceneInput::RubOutAll),
    Bookmark Tools bookmark ["M"] [] can_bookmark => send(SceneInput::Bookmark),
    KeepLine Tools keep_line ["M"] [] is_trying => send(SceneInput::KeepLine),
    BackToBookmark Tools back_to_bookmark ["Shift+M"] [] is_trying => send(SceneInput::BackToBookmark),

    NextMode Writing help_mode ["Space"] [] has_modes => Does::Whichever(next_mode),
    DigitMode Writing help_mode ["Z"] [] always => send(PenInput::SetMode(Mode::Digit)),
    CornerMode Writing help_mode ["X"] [] always => send(PenInput::SetMode(Mode::Corner)),
    CentreMode Writing help_mode ["C"] [] always => send(PenInput::SetMode(Mode::Centre)),
    ColourMode Writing help_mode ["V"] [] always => send(PenInput::SetMode(Mode::Colour)),
    SwitchNotes Writing help_notes [] ["Space"] has_modes => Does::Whichever(digits_or_notes),
    Backspace Writing erase ["Backspace"] ["Backspace"] takes_digits => send(PenInput::Backspace),
    Erase Writing erase ["Delete"] ["Delete"] takes_digits => send(PenInput::Erase),
    FillNotes Writing fill_notes ["N"] ["N"] is_playing => send(SceneInput::FillNotes),
    Undo Writing undo ["Ctrl+Z"] ["U", "Ctrl+Z"] can_undo => send(SceneInput::Undo),
    Redo Writing redo ["Ctrl+Y", "Ctrl+Shift+Z"] ["Y", "Ctrl+Y"] can_redo => send(SceneInput::Redo),

    Hint Coach hint ["H"] ["H"] gives_hints => send(SceneInput::Hint),
    WhyThisCell Coach why_this_cell ["W"] ["W"] has_empty_cell => Does::Whichever(why_this_cell),
    AnotherHint Coach another_hint ["O"] ["O"] is_playing => send(SceneInput::AnotherHint),
    AllSteps Coach all_steps ["L"] ["L"] is_playing => send(SceneInput::AllSteps),
    Proof Coach follow_proof ["T"] ["T"] outside_editor => send(SceneInput::ToggleProof),
    Proceed Coach help_first_answer ["Enter"] ["Enter"] always => send(Input::Proceed),
    OtherAnswer Coach help_other_answer [] ["Tab"] always => Does::Whichever(other_answer),
    CloseTalk Coach close ["Esc"] ["Esc"] has_talk_to_close => send(Input::CloseTalk),
    PreviousLink Coach previous_link [","] [","] always => send(SceneInput::PreviousLink),
    NextLink Coach next_link ["."] ["."] outside_editor => send(SceneInput::NextLink),
    Rewind Coach rewind ["R"] ["R"] is_playing => send(SceneInput::Rewind),
    Learn Coach learn ["Ctrl+L"] [] always => Does::This(Intent::Learn),
    Tutorial Coach learn_the_rules [] [] always => send(StudyInput::Tutorial),

    Move Choosing help_move ["Arrows"] ["Arrows"] always => Does::Step(PenInput::Move),
    Stretch Choosing help_several ["Shift+Arrows"] [] always => Does::Step(PenInput::Stretch),
    SelectAll Choosing help_all ["Ctrl+A"] [] always => send(PenInput::SelectAll),
    SelectNone Choosing help_none ["Esc"] ["Esc"] always => send(PenInput::Select(None)),

    Pause Game pause ["P"] ["P"] is_playing => send(SceneInput::Pause),
    Resume Game resume ["P", "Space"] ["P", "Space"] is_paused => send(SceneInput::Resume),
    NewGame Game new_game ["Ctrl+N"] ["Ctrl+N"] always => send(LeaveInput::NewGame),
    Daily Game daily ["Ctrl+T"] [] always => send(LeaveInput::Daily),
    DailyVariant Game daily_variant [] [] always => send(LeaveInput::DailyVariant),
    Restart Game restart ["Ctrl+R"] [] in_play => send(LeaveInput::Restart),
    Rules Game rules ["I"] ["I"] has_own_rules => Does::This(Intent::Rules),
    RaceRival Game race_rival [] [] is_unfinished => Does::This(Intent::ChooseRival),
    DismissRival Game dismiss_rival [] [] is_unfinished => send(SolverInput::DismissRival),
    ShowSolution Game show_solution [] [] is_unfinished => send(SolverInput::ShowSolution),
    MyGames Game my_games ["Ctrl+M"] [] always => Does::This(Intent::MyGames),
    TheList Game the_list [] [] has_collection => send(Input::ShowCollection),
    Menu Game menu [] ["M"] always => Does::This(Intent::Menu),
    Preferences Game preferences ["Ctrl+,"] [] always => Does::This(Intent::Preferences),
    Help Game help ["F1", "?"] ["?", "F1"] always => Does::This(Intent::Help),
    Quit Game quit ["Ctrl+Q"] ["Q", "Ctrl+C", "Ctrl+Q"] always => send(LeaveInput::Quit),

    Open Files open_file ["Ctrl+O"] [] always => Does::This(Intent::Open),
    Save Files save_file ["Ctrl+S"] [] always => Does::This(Intent::Save),
    Copy Files help_copy ["Ctrl+C"] [] always => Does::Whichever(copy),
    Paste Files help_paste ["Ctrl+V"] [] always => send(Input::AskForPaste),
    CopyLink Files copy_link [] [] always => Does::This(Intent::CopyLink),
    Print Files print_or_export ["Ctrl+P"] [] always => Does::This(Intent::Print),
    Export Files print_or_export ["Ctrl+E"] [] always => Does::This(Intent::Export),
    BackUp Files back_up [] [] always => Does::This(Intent::BackUp),
    MergeBackup Files merge_backup [] [] always => Does::This(Intent::MergeBackup),
    OpenPicture Files from_picture [] [] always => send(Input::AskForPicture),
    TakePhoto Files take_photo [] [] always => Does::This(Intent::TakePhoto),
    TypeIn Files type_in ["Ctrl+I"] [] always => send(StudyInput::Edit(None)),
    Blank Files help_blank ["Space", "."] ["Space", "."] in_editor => send(PenInput::Blank),
    WriteEntries Files help_entries ["M"] ["Z"] in_editor => Does::Whichever(givens_or_entries),
    SwitchGiven Files help_switch ["S"] ["S"] in_editor => Does::Whichever(switch_given),
    AddClue Files add_clue ["K"] [] takes_clues => Does::This(Intent::AddClue),
    ClearEditor Files help_clear [] ["X"] in_editor => Does::Whichever(clear_editor),
}

fn send(input: impl Into<Input>) -> Does {
    Does::This(Intent::Input(input.into()))
}

fn always(_: &Session) -> bool {
    true
}

fn in_play(session: &Session) -> bool {
    matches!(session.scene(), SceneKind::Play)
}

fn in_review(session: &Session) -> bool {
    matches!(session.scene(), SceneKind::Review(_))
}

fn in_editor(session: &Session) -> bool {
    session.editor().is_some()
}

fn takes_clues(session: &Session) -> bool {
    in_editor(session) && session.board().size() <= Size::SIXTEEN
}

fn has_own_rules(session: &Session) -> bool {
    !session.board().rules().is_classic()
}

fn outside_editor(session: &Session) -> bool {
    !in_editor(session)
}

fn is_playing(session: &Session) -> bool {
    in_play(session) && session.game().phase() == Phase::Playing
}

fn is_paused(session: &Session) -> bool {
    session.is_board_hidden()
}

fn is_over(session: &Session) -> bool {
    in_play(session) && session.game().phase().is_over()
}

fn is_unfinished(session: &Session) -> bool {
    in_play(session) && !is_over(session)
}

fn has_modes(session: &Session) -> bool {
    !is_paused(session) && !in_editor(session)
}

fn takes_digits(session: &Session) -> bool {
    session.takes_digits()
}

fn gives_hints(session: &Session) -> bool {
    is_playing(session) || matches!(session.scene(), SceneKind::Lesson(_))
}

fn has_empty_cell(session: &Session) -> bool {
    is_playing(session) && session.empty_cell().is_some()
}

fn can_undo(session: &Session) -> bool {
    session.can_undo_and_redo().0
}

fn can_redo(session: &Session) -> bool {
    session.can_undo_and_redo().1
}

fn has_tools(session: &Session) -> bool {
    session.has_tools()
}

fn has_tool(session: &Session) -> bool {
    session.pen().tool.is_some()
}

fn is_drawing(session: &Session) -> bool {
    session.pen().tool == Some(Tool::Draw)
}

fn has_sketches(session: &Session) -> bool {
    has_tools(session) && session.board().sketches().next().is_some()
}

fn can_bookmark(session: &Session) -> bool {
    is_playing(session) && session.on_trial().is_none()
}

fn is_trying(session: &Session) -> bool {
    session.on_trial().is_some()
}

fn has_collection(session: &Session) -> bool {
    session.collection_name().is_some()
}

/// A hint goes at the first press. A lesson is not left by a press meant for the chosen cell.
fn has_talk_to_close(session: &Session) -> bool {
    let has_choice = session.pen().cursor.is_some() || session.pen().held.is_some();
    (in_play(session) || !has_choice) && session.talk().is_some()
}

fn next_mode(session: &Session) -> Option<Input> {
    Some(PenInput::SetMode(session.pen().mode.next()).into())
}

fn toggle(session: &Session, tool: Tool) -> Option<Input> {
    Some(PenInput::SetTool((session.pen().tool != Some(tool)).then_some(tool)).into())
}

fn next_brush(session: &Session) -> Option<Input> {
    Some(PenInput::SetBrush(session.pen().brush.next()).into())
}

fn step_filter(session: &Session, is_forward: bool) -> Option<Input> {
    Some(
        PenInput::SetFilter(Filter::step(session.filter(), session.board().size(), is_forward))
            .into(),
    )
}

fn digits_or_notes(session: &Session) -> Option<Input> {
    let mode = if session.pen().mode == Mode::Digit { Mode::Centre } else { Mode::Digit };
    Some(PenInput::SetMode(mode).into())
}

fn why_this_cell(session: &Session) -> Option<Input> {
    Some(SceneInput::WhyThisCell(session.empty_cell()?).into())
}

/// The first of the coach's answers that has no other key. In the editor, Enter ends a row.
fn other_answer(session: &Session) -> Option<Input> {
    use SceneInput::{AllSteps, AnotherHint, ClearEditor, SwitchGiven, ToggleProof, WhyThisCell};
    let Talk { choices, links, .. } = session.talk()?;
    let mut answers = choices.into_iter().skip(usize::from(!in_editor(session))).chain(links);
    let has_key = |it: &Input| {
        matches!(
            it,
            Input::AskForPaste
                | Input::AskForPicture
                | Input::AdjustCorners
                | Input::Scene(
                    ClearEditor(_)
                        | SwitchGiven(_)
                        | AnotherHint
                        | AllSteps
                        | ToggleProof
                        | WhyThisCell(_)
                )
        )
    };
    answers.find(|(_, input)| !has_key(input)).map(|(_, input)| input)
}

fn copy(session: &Session) -> Option<Input> {
    let kind = Export::Line.or_with_rules(session.board().puzzle());
    Some(ShareInput::Copy(ExportOptions { kind, with_progress: false }).into())
}

fn clear_editor(session: &Session) -> Option<Input> {
    Some(SceneInput::ClearEditor(session.board().size()).into())
}

fn givens_or_entries(session: &Session) -> Option<Input> {
    Some(SceneInput::WriteEntries(!session.editor()?.writes_entries()).into())
}

fn switch_given(session: &Session) -> Option<Input> {
    Some(SceneInput::SwitchGiven(session.pen().selection).into())
}
