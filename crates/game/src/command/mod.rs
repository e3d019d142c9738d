//! The one table of commands. Keys, menus, Help and the manual's tables are all made from it.

mod keys;
mod table;

use ninefold_grid::Size;
use ninefold_text::Words;

pub use self::keys::{Key, Keystroke};
pub use self::table::Command;
use self::table::Does;
use crate::{Input, Mode, PenInput, Session};

/// What a browser keeps for itself. Reloading the page must not also restart the puzzle.
const BROWSER_KEYS: [&str; 4] = ["Ctrl+N", "Ctrl+Q", "Ctrl+R", "Ctrl+T"];

/// Where the game is being played, which decides its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum FrontEnd {
    Desktop,
    Browser,
    Terminal,
}

/// The headings under which commands are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Group {
    Writing,
    Choosing,
    Tools,
    Coach,
    Review,
    Game,
    Files,
}

/// What a command comes to. Any but an input is for the front end to show or to do.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named after its command")]
pub enum Intent {
    Input(Input),
    Menu,
    Help,
    Preferences,
    Learn,
    MyGames,
    Print,
    Export,
    Open,
    TakePhoto,
    Save,
    BackUp,
    MergeBackup,
    CopyLink,
    ChooseRival,
    Rules,
    AddClue,
}

impl Command {
    /// Its keys, as the table writes them.
    pub fn keys(self, front_end: FrontEnd) -> impl Iterator<Item = &'static str> {
        let [window, terminal] = self.all_keys();
        let keys = if front_end == FrontEnd::Terminal { terminal } else { window };
        let is_free =
            move |key: &&str| front_end != FrontEnd::Browser || !BROWSER_KEYS.contains(key);
        keys.iter().copied().filter(is_free)
    }

    /// Its first key in words, and its label.
    pub fn reminder(self, front_end: FrontEnd, session: &Session) -> Option<String> {
        let (words, key) = (session.words(), self.keys(front_end).next()?);
        Some(format!(
            "{} {}",
            keys::in_words(key, session.board().size(), words),
            self.label(words)
        ))
    }

    /// What choosing it from a menu does now, unless it is disabled or needs a key.
    pub fn intent(self, session: &Session) -> Option<Intent> {
        self.intent_of_key(None, session)
    }

    /// The command that a keystroke gives now, and what that does. Shift counts only where it
    /// makes another command, since some keyboards need it for a key such as `?`.
    pub fn of_keystroke(
        stroke: Keystroke,
        front_end: FrontEnd,
        session: &Session,
    ) -> Option<(Self, Intent)> {
        [stroke, Keystroke { shift: false, ..stroke }].into_iter().find_map(|stroke| {
            let has_it =
                |command: &&Self| command.keys(front_end).any(|key| stroke.is(key, session));
            let with_intent = |&command: &Self| {
                Some((command, command.intent_of_key(Some(stroke.key), session)?))
            };
            Self::ALL.iter().filter(has_it).find_map(with_intent)
        })
    }

    /// Whether holding its key does it again and again. A digit would come and go by turns.
    pub fn repeats(self) -> bool {
        use Command::{
            Blank, Move, NextEntry, NextLink, PreviousEntry, PreviousLink, Redo, Stretch, Undo,
        };
        [Move, Stretch, Undo, Redo, Blank, PreviousLink, NextLink, PreviousEntry, NextEntry]
            .contains(&self)
    }

    fn intent_of_key(self, key: Option<Key>, session: &Session) -> Option<Intent> {
        let input = |input: PenInput| Intent::Input(input.into());
        let or_chosen = |mode: Option<Mode>| mode.unwrap_or(session.pen().mode);
        Some(match (self.is_enabled(session).then(|| self.does())?, key) {
            (Does::This(intent), _) => intent,
            (Does::Whichever(choose), _) => Intent::Input(choose(session)?),
            (Does::Write(mode), Some(Key::Figure(figure))) => {
                input(PenInput::Figure(or_chosen(mode), figure))
            }
            (Does::Write(mode), Some(key)) => {
                input(PenInput::WriteAs(or_chosen(mode), key.as_letter_digit()?))
            }
            (Does::Step(step), Some(Key::Arrow(direction))) => input(step(direction)),
            (Does::Write(_) | Does::Step(_), _) => return None,
        })
    }
}

impl Group {
    /// In the order in which they are listed.
    pub const ALL: [Self; 7] = [
        Self::Writing,
        Self::Choosing,
        Self::Tools,
        Self::Coach,
        Self::Review,
        Self::Game,
        Self::Files,
    ];

    /// Its heading.
    pub fn name(self, words: &Words) -> &str {
        match self {
            Self::Writing => words.help_writing(),
            Self::Choosing => words.help_choosing(),
            Self::Tools => words.tools(),
            Self::Coach => words.coach(),
            Self::Review => words.review(),
            Self::Game => words.game(),
            Self::Files => words.help_files(),
        }
    }

    /// Each label with its keys in words. Commands that share a label share a line.
    pub fn sheet(self, front_end: FrontEnd, size: Size, words: &Words) -> Vec<(&str, String)> {
        let commands: Vec<Command> =
            Command::ALL.iter().copied().filter(|it| it.group() == self).collect();
        let line = |alike: &[Command]| {
            let keys = alike.iter().flat_map(|command| command.keys(front_end));
            let keys = keys.map(|key| keys::in_words(key, size, words));
            Some((alike[0].label(words), keys.reduce(|first, next| words.list_more(first, next))?))
        };
        commands
            .chunk_by(|one, next| one.label(words) == next.label(words))
            .filter_map(line)
            .collect()
    }
}
