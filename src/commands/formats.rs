use std::io::{self, Write};

use crate::input::ReadAs;
use crate::status::{Failure, Status};

pub(crate) fn run() -> Result<Status, Failure> {
    for (name, about) in ReadAs::all().map(ReadAs::name_and_about) {
        writeln!(io::stdout(), "{name}\t{about}")?;
    }
    Ok(Status::Done)
}
