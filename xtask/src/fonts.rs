//! Makes the font subsets. Needs Debian's fonts-inter, fonts-noto-cjk, python3-fonttools and unicode-data.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use ninefold_text::Symbols;

use crate::shell::{self, in_project};

const INSTALLED: &str = "/usr/share/fonts/opentype";
/// Latin with its accents, common punctuation, arrows and the micro sign.
const LATIN: &str = "20-7E,A0-17F,3BC,2010-2027,2190-2194,2212,2260";
const UNIHAN: &str = "/usr/share/unicode/Unihan_OtherMappings.txt.bz2";
const CHINESE_PUNCTUATION: &str = "2460-2469,3000-3011,FF01-FF5E";
/// The Simplified Chinese face within Noto's collection.
const SIMPLIFIED_CHINESE: &str = "--font-number=2";

pub(crate) fn run() -> Result<()> {
    for weight in ["Regular", "Medium", "SemiBold"] {
        let name = format!("Inter-{weight}.otf");
        subset(
            &format!("inter/{name}"),
            &name,
            &[&format!("--unicodes={LATIN}"), "--layout-features=kern"],
        )?;
    }
    let text = format!("--text={}", chinese_characters()?);
    // Every visitor to the page downloads both. Outlines compress better with no subroutines, and
    // heavy strokes need no hints.
    for (weight, hinting) in [("Regular", "--hinting"), ("Bold", "--no-hinting")] {
        let options =
            [&text, SIMPLIFIED_CHINESE, "--layout-features=", "--desubroutinize", hinting];
        subset(
            &format!("noto/NotoSansCJK-{weight}.ttc"),
            &format!("NotoSansSC-{weight}.otf"),
            &options,
        )?;
    }
    let (text, marks) = (text + &common_characters()?, format!("--unicodes={CHINESE_PUNCTUATION}"));
    let options = [&text, &marks, SIMPLIFIED_CHINESE, "--layout-features=", "--no-hinting"];
    subset("noto/NotoSansCJK-Regular.ttc", "NotoSansSC-Common.otf", &options)
}

/// The 3,500 of the first level of the Table of General Standard Chinese Characters, and those of
/// the first level of GB 2312, which adds some that are usual in names.
fn common_characters() -> Result<String> {
    let unpacked = Command::new("bzcat").arg(UNIHAN).output()?;
    ensure!(unpacked.status.success(), "cannot read {UNIHAN}");
    let character = |line: &str| {
        let [code, table, place] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let rank: u32 = place.trim_start_matches("2013:").parse().ok()?;
        let is_common = matches!((table, rank), ("kTGH", ..=3500) | ("kGB0", 1601..5600));
        char::from_u32(u32::from_str_radix(code.strip_prefix("U+")?, 16).ok()?)
            .filter(|_| is_common)
    };
    Ok(String::from_utf8(unpacked.stdout)?.lines().filter_map(character).collect())
}

fn chinese_characters() -> Result<String> {
    let mut characters = BTreeSet::from(Symbols::SHAPES);
    for file in fs::read_dir(in_project("crates/text/locales"))? {
        characters.extend(
            fs::read_to_string(file?.path())?.chars().filter(|&character| character >= '\u{2E80}'),
        );
    }
    Ok(characters.into_iter().collect())
}

fn subset(source: &str, name: &str, options: &[&str]) -> Result<()> {
    let output = format!("--output-file={}", in_project("crates/text/fonts").join(name).display());
    // Debian's packages are installed for Debian's Python, which may not be the first on the path.
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-m", "fontTools.subset"]).arg(Path::new(INSTALLED).join(source));
    shell::run(python.args(options).args(["--name-IDs=*", "--notdef-outline", &output]))
}
