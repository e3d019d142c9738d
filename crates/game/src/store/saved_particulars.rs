//! A game's particulars as files have them. What is absent or usual is left out.

use jiff::civil::Date;
use ninefold_rate::Rating;
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Level, Particulars};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedParticulars {
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<SavedDifficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    late: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_played: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    repeat: bool,
    #[serde(skip_serializing_if = "is_default")]
    solution_seen: bool,
    #[serde(skip_serializing_if = "is_default")]
    only_copy: bool,
    #[serde(skip_serializing_if = "is_default")]
    hints: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedDifficulty {
    level: String,
    rating_tenths: Option<u8>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedParticulars {
    pub(crate) fn of(particulars: &Particulars) -> Self {
        let difficulty =
            particulars.difficulty.map(|Difficulty { level, rating }| SavedDifficulty {
                level: level.name().to_owned(),
                rating_tenths: rating.map(Rating::tenths),
            });
        Self {
            difficulty,
            daily: particulars.daily.map(|day| day.to_string()),
            last_played: particulars.last_played.map(|day| day.to_string()),
            late: particulars.is_late,
            repeat: particulars.is_repeat,
            solution_seen: particulars.is_spoiled,
            only_copy: particulars.is_only_copy,
            hints: particulars.hints,
        }
    }

    pub(crate) fn to_particulars(&self) -> Option<Particulars> {
        let day = |text: &Option<String>| text.as_deref().map(str::parse::<Date>).transpose().ok();
        let difficulty = match &self.difficulty {
            Some(SavedDifficulty { level, rating_tenths }) => Some(Difficulty {
                level: Level::find(level)?,
                rating: rating_tenths.map(Rating::from_tenths),
            }),
            None => None,
        };
        Some(Particulars {
            difficulty,
            daily: day(&self.daily)?,
            last_played: day(&self.last_played)?,
            is_late: self.late,
            is_repeat: self.repeat,
            is_spoiled: self.solution_seen,
            is_only_copy: self.only_copy,
            hints: self.hints,
        })
    }
}
