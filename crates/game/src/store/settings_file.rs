//! The file `settings.json`, as `docs/saves.md` describes it.

use ninefold_grid::Size;
use ninefold_text::Language;
use serde::{Deserialize, Serialize};

use super::document;
use super::save::FIRST_SIZES;
use crate::{Cause, Kinds, Level, Making, Settings, Strength, Theme, TimeLimit};

const FORMAT: &str = "ninefold-settings";
/// Version 2 has more sizes, and is written only for one of those.
const VERSION: u64 = 2;

/// A field that is missing takes its default, so that later versions can add some.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SettingsFile {
    format: String,
    version: u64,
    language: Option<String>,
    theme: SavedTheme,
    reduce_motion: bool,
    size: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<String>,
    #[serde(with = "SavedMaking")]
    making: Making,
    level: String,
    #[serde(with = "SavedTimeLimit")]
    time_limit: TimeLimit,
    solver: Option<String>,
    high_contrast: bool,
    large_text: bool,
    hide_clock: bool,
    shapes: bool,
    numbers_above_nine: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fixed_notes: bool,
    digit_first: bool,
    tidy_notes: bool,
    check_against_solution: bool,
    rival: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    keeps_rival: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedTheme {
    System,
    Light,
    Dark,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Making", rename_all = "kebab-case")]
enum SavedMaking {
    Quickly,
    WithSolver,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TimeLimit", rename_all = "lowercase")]
enum SavedTimeLimit {
    None,
    Easy,
    Medium,
    Hard,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

impl SettingsFile {
    fn of(settings: &Settings) -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: if FIRST_SIZES.contains(&settings.size) { 1 } else { VERSION },
            language: settings.language.map(|language| language.code().to_owned()),
            theme: match settings.theme {
                None => SavedTheme::System,
                Some(Theme::Light) => SavedTheme::Light,
                Some(Theme::Dark) => SavedTheme::Dark,
            },
            reduce_motion: settings.reduce_motion,
            size: settings.size.side(),
            kinds: settings
                .kinds
                .into_iter()
                .flat_map(|it| [Some(it.first()), it.second()])
                .flatten()
                .map(|kind| kind.name().to_owned())
                .collect(),
            making: settings.making,
            level: settings.level.name().to_owned(),
            time_limit: settings.time_limit,
            solver: settings.solver.clone(),
            high_contrast: settings.high_contrast,
            large_text: settings.large_text,
            hide_clock: settings.hide_clock,
            shapes: settings.shapes,
            numbers_above_nine: settings.numbers_above_nine,
            fixed_notes: settings.fixed_notes,
            digit_first: settings.digit_first,
            tidy_notes: settings.tidy_notes,
            check_against_solution: settings.check_against_solution,
            rival: settings.rival.name().to_owned(),
            keeps_rival: settings.keeps_rival,
        }
    }
}

pub(super) fn encode(settings: &Settings) -> String {
    document::pretty(&SettingsFile::of(settings))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Settings, Cause> {
    let file: SettingsFile = document::parse(bytes, FORMAT, 1..=VERSION)?;
    Ok(Settings {
        language: file.language.as_deref().and_then(Language::from_tag),
        theme: match file.theme {
            SavedTheme::System => None,
            SavedTheme::Light => Some(Theme::Light),
            SavedTheme::Dark => Some(Theme::Dark),
        },
        reduce_motion: file.reduce_motion,
        size: Size::with_side(file.size).ok_or(Cause::Damaged)?,
        // A newer Ninefold may make kinds that this one does not.
        kinds: Kinds::named(file.kinds.iter().map(String::as_str)),
        making: file.making,
        level: Level::find(&file.level).ok_or(Cause::Damaged)?,
        time_limit: file.time_limit,
        solver: file.solver,
        high_contrast: file.high_contrast,
        large_text: file.large_text,
        hide_clock: file.hide_clock,
        shapes: file.shapes,
        numbers_above_nine: file.numbers_above_nine,
        fixed_notes: file.fixed_notes,
        digit_first: file.digit_first,
        tidy_notes: file.tidy_notes,
        check_against_solution: file.check_against_solution,
        rival: Strength::find(&file.rival).ok_or(Cause::Damaged)?,
        keeps_rival: file.keeps_rival,
    })
}

/// The player's own choices, and the others' where they have made none.
pub(super) fn fill_in(mine: &Settings, theirs: &Settings) -> Settings {
    let [own, mut merged, usual] =
        [mine, theirs, &Settings::default()].map(|it| serde_json::json!(SettingsFile::of(it)));
    for (field, value) in
        own.as_object().into_iter().flatten().filter(|&(field, value)| usual[field] != *value)
    {
        merged[field] = value.clone();
    }
    decode(merged.to_string().as_bytes()).unwrap_or_else(|_| mine.clone())
}
