use std::io;

use ninefold_formats::write::Unfit;
use ninefold_formats::{Assumption, Doubt, FileKind, Flaw, MAX_PUZZLES, ReadError, Variant};
use ninefold_grid::CellSet;
use ninefold_picture::Unread;
use ninefold_plugin::LoadError;
use ninefold_rules::{BadClue, Misfit};
use ninefold_solve::{Fault, Unfinished};
use ninefold_text::Words;

/// Why something could not be done, in terms that a player can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The file is ours, but not whole.
    Damaged,
    /// The file has a later format.
    Newer,
    /// Saving would replace a file that is damaged or newer.
    WouldOverwrite,
    /// An export would replace a saved game.
    HoldsSave,
    /// Another running copy holds the game.
    InUse,
    /// The file is over the limit.
    TooLarge,
    /// Its lists or elements lie too deep in one another.
    TooDeep,
    /// This line of a collection is over the limit.
    LineTooLong(usize),
    /// The file holds nothing that we read.
    NoPuzzle,
    /// The puzzle on this line is miswritten.
    Flaw(usize, Flaw),
    /// The file holds more puzzles than the limit.
    TooManyPuzzles,
    /// The file is of a kind that we do not read.
    Foreign(FileKind),
    /// The file is a picture that cannot be decoded.
    Unread(Unread),
    /// The puzzle is refused for this cause, perhaps because of how it was read.
    Doubted(Box<Cause>, Doubt),
    /// The puzzle cannot be solved.
    NoSolution,
    /// The puzzle has more than one solution.
    SeveralSolutions,
    /// The puzzle leaves nothing to do.
    AlreadySolved,
    /// The solver gave no answer.
    Unfinished(Unfinished),
    /// The thread or the worker that had the work ended with no word of it.
    Lost,
    /// The file is not a plug-in that we can use.
    Plugin(LoadError),
    /// The format cannot hold the puzzle.
    Unfit(Unfit),
    /// One picture holds at most this many puzzles.
    TooManyForAPicture(usize),
    /// The system refused, with this message.
    System(io::ErrorKind, String),
}

/// What could not be read of a puzzle that is to be mended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    /// What is wrong.
    pub cause: Cause,
    /// The cells that need a look.
    pub cells: CellSet,
}

impl Cause {
    /// One whole sentence.
    pub fn sentence(&self, words: &Words) -> String {
        use io::ErrorKind::{
            IsADirectory, NotADirectory, NotFound, PermissionDenied, QuotaExceeded,
            ReadOnlyFilesystem, ResourceBusy, StorageFull,
        };
        let fixed = match self {
            Self::Damaged => words.cause_damaged(),
            Self::Newer => words.cause_newer(),
            Self::WouldOverwrite => words.cause_would_overwrite(),
            Self::HoldsSave => words.cause_holds_save(),
            Self::InUse => words.cause_in_use(),
            Self::TooLarge | Self::Unread(Unread::TooManyBytes) => words.cause_too_large(),
            Self::TooDeep => words.cause_too_deep(),
            Self::LineTooLong(line) => return words.cause_flaw(line, words.flaw_too_long()),
            Self::NoPuzzle => words.cause_no_puzzle(),
            Self::Flaw(line, flaw) => return words.cause_flaw(line, flaw_phrase(flaw, words)),
            Self::TooManyPuzzles => return words.cause_too_many(MAX_PUZZLES),
            Self::Foreign(FileKind::Pdf) => words.cause_pdf(),
            Self::Foreign(FileKind::Picture) | Self::Unread(Unread::NoPicture) => {
                words.cause_picture()
            }
            Self::Unread(Unread::Heic) => words.cause_heic(),
            Self::Unread(Unread::Damaged) => words.cause_damaged_picture(),
            Self::Unread(Unread::TooManyPixels) => words.cause_too_many_pixels(),
            Self::Foreign(FileKind::Archive) => words.cause_archive(),
            Self::Doubted(cause, doubt) => {
                return format!("{}\n{}", cause.sentence(words), doubt_sentence(doubt, words));
            }
            Self::NoSolution => words.cause_no_solution(),
            Self::SeveralSolutions => words.cause_several_solutions(),
            Self::AlreadySolved => words.cause_already_solved(),
            Self::Unfinished(Unfinished::GaveUp | Unfinished::Cancelled) => words.cause_gave_up(),
            Self::Unfinished(Unfinished::Failed(fault)) => return fault_sentence(fault, words),
            Self::Lost => words.work_lost(),
            Self::Plugin(error) => return load_error_sentence(error, words),
            Self::Unfit(Unfit::Size(size)) => {
                return words.unfit_size(words.size_name(size.side()));
            }
            Self::Unfit(Unfit::Rule(rule)) => return words.unfit_rule(words.rule_name(*rule)),
            Self::TooManyForAPicture(most) => return words.unfit_count(most),
            Self::System(NotFound, _) => words.cause_not_found(),
            Self::System(IsADirectory, _) => words.cause_is_folder(),
            Self::System(NotADirectory, _) => words.cause_not_a_folder(),
            Self::System(StorageFull | QuotaExceeded, _) => words.cause_disk_full(),
            Self::System(PermissionDenied | ReadOnlyFilesystem, _) => words.cause_read_only(),
            Self::System(ResourceBusy, _) => words.cause_busy(),
            Self::System(_, message) => return system_sentence(message, words),
        };
        fixed.to_owned()
    }

    /// Whether there is simply no such file.
    pub(crate) fn is_absence(&self) -> bool {
        matches!(self, Self::System(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory, _))
    }
}

fn flaw_phrase(flaw: &Flaw, words: &Words) -> String {
    match flaw {
        Flaw::Candidate(text) => words.flaw_candidate(text),
        Flaw::NotAPuzzle => words.flaw_not_a_puzzle().to_owned(),
        Flaw::CellCount { found, size } => words.flaw_cell_count(found, size.area()),
        Flaw::NoBoard(found) => words.flaw_no_board(found),
        Flaw::Shape { rows, columns } => words.flaw_shape(rows, columns),
        Flaw::Rounded => words.flaw_rounded().to_owned(),
        Flaw::OnlySolution => words.flaw_only_solution().to_owned(),
        Flaw::Crowded => words.flaw_crowded().to_owned(),
        Flaw::OtherRules => words.flaw_other_rules().to_owned(),
        Flaw::Rule(name) => words.flaw_rule(name),
        Flaw::Clue(BadClue { rule, misfit }) => {
            let misfit = match misfit {
                Misfit::Cells => "cells",
                Misfit::Numbers => "numbers",
                Misfit::Overlap => "overlap",
                Misfit::Size => "size",
                Misfit::NoBoxes => "boxes",
                Misfit::TooMany => "many",
            };
            words.flaw_clue(words.rule_name(*rule), misfit)
        }
        Flaw::UnpacksTooFar => words.flaw_unpacks_too_far().to_owned(),
        Flaw::RowLength { row, found, size } => words.flaw_row_length(row, found, size.side()),
        Flaw::RowCount { found, size } => words.flaw_row_count(found, size.side()),
        Flaw::Symbol { symbol, row, column, .. } => words.flaw_symbol(symbol, row, column),
        Flaw::ChangedGiven { row, column } => words.flaw_changed_given(row, column),
        Flaw::Variant(variant) => words.flaw_variant(variant_name(variant, words)),
        Flaw::Side(side) => words.flaw_side(side),
        Flaw::OnlyAKey => words.flaw_only_a_key().to_owned(),
        Flaw::PackedLink => words.flaw_packed_link().to_owned(),
        Flaw::Value { text, format } => words.flaw_value(text, *format),
        Flaw::Damaged(format) => words.flaw_damaged(*format),
    }
}

fn doubt_sentence(doubt: &Doubt, words: &Words) -> String {
    let fixed = match doubt {
        Doubt::Assumed(Assumption::FromZero) => words.doubt_from_zero(),
        Doubt::Assumed(Assumption::ZeroIsBlank) => words.doubt_zero_is_blank(),
        Doubt::Assumed(Assumption::Blank(blank)) => return words.doubt_blank(blank),
        Doubt::ProperIfZeroIsBlank => words.doubt_proper_if_zero_is_blank(),
        Doubt::UprightBoxes { is_proper: true } => words.doubt_proper_if_upright(),
        Doubt::UprightBoxes { is_proper: false } => words.doubt_upright(),
        Doubt::ProperWithCandidates => words.doubt_candidates(),
    };
    fixed.to_owned()
}

fn variant_name(variant: &Variant, words: &Words) -> String {
    let fixed = match variant {
        Variant::Killer => words.variant_killer(),
        Variant::Jigsaw => words.variant_jigsaw(),
        Variant::Diagonal => words.variant_diagonal(),
        Variant::Samurai => words.variant_samurai(),
        Variant::Hyper => words.variant_hyper(),
        Variant::Other(name) => return words.variant_other(name),
    };
    fixed.to_owned()
}

fn fault_sentence(fault: &Fault, words: &Words) -> String {
    match fault {
        Fault::UnsupportedSize(size) => words.fault_size(words.size_name(size.side())),
        Fault::UnsupportedRule(_) => words.fault_rule().to_owned(),
        Fault::WrongSolution => words.fault_wrong().to_owned(),
        Fault::OutOfRange => words.fault_out_of_range().to_owned(),
        Fault::RepeatedSolution => words.fault_repeated().to_owned(),
        Fault::MissedSolution => words.fault_missed().to_owned(),
        Fault::BadAddress => words.fault_address().to_owned(),
        Fault::TooMuchWork => words.fault_work().to_owned(),
        Fault::TooMuchMemory => words.fault_memory().to_owned(),
        Fault::TooDeep => words.fault_depth().to_owned(),
        Fault::Crashed(message) => words.fault_crashed(message),
    }
}

/// Ours has a full stop of its own, and so have the messages of some systems.
fn system_sentence(message: &str, words: &Words) -> String {
    match message.trim().trim_end_matches('.') {
        "" => words.cause_unknown().to_owned(),
        message => words.cause_system(message),
    }
}

fn load_error_sentence(error: &LoadError, words: &Words) -> String {
    match error {
        LoadError::Unreadable(message) => system_sentence(message, words),
        LoadError::TooLarge => words.cause_too_large().to_owned(),
        LoadError::NotWebAssembly => words.plugin_not_wasm().to_owned(),
        LoadError::Invalid(message) => words.plugin_invalid(message),
        LoadError::Imports(name) => words.plugin_imports(name),
        LoadError::Lacks(name) => words.plugin_lacks(*name),
        LoadError::Interface(version) => words.plugin_interface(version),
        LoadError::Description(key) => words.plugin_description(*key),
        LoadError::NameTaken(name) => words.plugin_name_taken(name),
        LoadError::Fault(fault) => fault_sentence(fault, words),
    }
}

impl From<Unfit> for Cause {
    fn from(unfit: Unfit) -> Self {
        Self::Unfit(unfit)
    }
}

impl From<LoadError> for Cause {
    fn from(error: LoadError) -> Self {
        Self::Plugin(error)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            kind => Self::System(kind, error.to_string()),
        }
    }
}

impl From<ReadError> for Cause {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error.into(),
            ReadError::TooLarge => Self::TooLarge,
            ReadError::TooDeep => Self::TooDeep,
            ReadError::LineTooLong(line) => Self::LineTooLong(line),
            ReadError::NoPuzzle => Self::NoPuzzle,
            ReadError::TooMany => Self::TooManyPuzzles,
            ReadError::Foreign(kind) => Self::Foreign(kind),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_text::Language;

    use super::*;

    #[test]
    fn a_systems_message_ends_in_one_full_stop() {
        for message in ["Storage is off", "Storage is off."] {
            let sentence = system_sentence(message, Language::English.words());
            assert_eq!(sentence, "The system says: Storage is off.");
        }
    }

    #[test]
    fn an_empty_message_is_not_quoted() {
        for message in ["", " ", "."] {
            let sentence = system_sentence(message, Language::English.words());
            assert_eq!(sentence, "The system gave no reason.");
        }
    }
}
