use jiff::civil::Date;

use crate::Difficulty;

/// What is known of a game beside its board and its clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Particulars {
    /// How hard the puzzle is, unless it came from a save that does not say.
    pub difficulty: Option<Difficulty>,
    /// The day whose daily puzzle it is.
    pub daily: Option<Date>,
    /// Whether it was begun after that day, and so keeps no streak going.
    pub is_late: bool,
    /// The day of the last move.
    pub last_played: Option<Date>,
    /// Whether the puzzle was restarted or finished before, or came part solved from elsewhere.
    pub is_repeat: bool,
    /// Whether its solution had been shown before it was won.
    pub is_spoiled: bool,
    /// Whether the puzzle was typed, pasted or linked to, so that the player has no file of it.
    pub is_only_copy: bool,
    /// How many hints were asked for.
    pub hints: u32,
}

impl Particulars {
    /// Whether its time can be a best time.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.is_repeat
    }
}
