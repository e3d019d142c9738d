use std::io::{self, Write};

use ninefold_logic::Technique;
use ninefold_text::Language;

use crate::status::{Failure, Status};

pub(crate) fn run() -> Result<Status, Failure> {
    let words = Language::English.words();
    for &technique in Technique::ALL {
        let sizes = technique.reach().sizes();
        writeln!(
            io::stdout(),
            "{}\t{}\t{sizes}\t{}",
            technique.name(),
            words.technique_name(technique),
            words.technique_idea(technique)
        )?;
    }
    Ok(Status::Done)
}
