use std::io::{self, Write};

use ninefold_game::wording;

use ninefold_text::Language;

use crate::solver_choice;
use crate::status::{Failure, Status, complain};

pub(crate) fn run(check: Option<&str>) -> Result<Status, Failure> {
    if let Some(name) = check {
        return super::check::run(solver_choice::find(name)?.as_ref());
    }
    let (solvers, troubles) = solver_choice::installed();
    troubles.iter().for_each(|trouble| complain(trouble));
    for about in solvers.iter().map(|solver| solver.about()) {
        let sizes: Vec<String> = about.sizes.iter().map(|size| size.side().to_string()).collect();
        let method = wording::solver_method(about, Language::English.words());
        let mut rules = Vec::from_iter(
            ["classic"].into_iter().chain(about.rules.iter().map(|rule| rule.names()[0])),
        );
        rules.dedup();
        let fields = [
            &about.id,
            &about.name,
            &about.author,
            &about.version,
            &sizes.join(","),
            &method,
            &rules.join(","),
        ];
        writeln!(io::stdout(), "{}", fields.map(String::as_str).join("\t"))?;
    }
    Ok(Status::Done)
}
