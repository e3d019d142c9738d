use std::io::{self, Write};

use ninefold_game::wording;
use ninefold_solve::Solvers;
use ninefold_text::Language;

use crate::status::{Failure, Status};

pub(crate) fn run() -> Result<Status, Failure> {
    for about in Solvers::built_in().iter().map(|solver| solver.about()) {
        let sizes: Vec<String> = about.sizes.iter().map(|size| size.side().to_string()).collect();
        let method = wording::solver_method(about, Language::English.words());
        let fields =
            [&about.id, &about.name, &about.author, &about.version, &sizes.join(","), &method];
        writeln!(io::stdout(), "{}", fields.map(String::as_str).join("\t"))?;
    }
    Ok(Status::Done)
}
