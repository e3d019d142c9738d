use std::io::{self, Write};

use ninefold_logic::{Reach, Technique};
use ninefold_text::Language;

use crate::status::{Failure, Status};

pub(crate) fn run() -> Result<Status, Failure> {
    let words = Language::English.words();
    for &technique in Technique::ALL {
        let sizes = if technique.reach() == Reach::AnySize { "any size" } else { "up to 9×9" };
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
