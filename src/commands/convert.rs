use ninefold_formats::write::{Format, Writer};
use ninefold_game::Cause;
use ninefold_game::export::{Export, MOST_IN_A_PICTURE, export};
use ninefold_text::{Language, Words};

use crate::arguments::Convert;
use crate::destination::Destination;
use crate::input::{Imported, Puzzles, Source, failure};
use crate::output::{Answers, Output};
use crate::status::{Failure, Status, at_line, complain};

/// Text is handed on in pieces of about this length.
const PIECE_BYTES: usize = 16 << 10;

struct Conversion {
    name: String,
    puzzles: Puzzles,
    destination: Destination,
}

pub(crate) fn run(arguments: &Convert) -> Result<Status, Failure> {
    let (asked, input) = (arguments.kind()?, arguments.reading.input.as_deref());
    let kind = asked.unwrap_or(Export::Line);
    let destination = Destination::open(arguments.output.as_deref(), input, kind.name())?;
    if !kind.is_text() {
        destination.accept_binary(&kind.name().to_uppercase())?;
    }
    let source = Source::open(input)?;
    let conversion = Conversion {
        name: source.name.clone(),
        puzzles: source.puzzles(arguments.reading.from)?,
        destination,
    };
    match kind.format() {
        Some(format) => conversion.stream(format, asked.is_none(), arguments.look.words()),
        None => conversion.draw(kind, arguments),
    }
}

impl Conversion {
    /// With `keeps_rules`, a variant is written as `iss` among the plain lines.
    fn stream(
        self,
        format: Format,
        keeps_rules: bool,
        words: &'static Words,
    ) -> Result<Status, Failure> {
        let Self { name, mut puzzles, mut destination } = self;
        let mut output = Output::beside(destination.is_terminal(), None);
        let (mut writer, mut text, mut has_any) = (Writer::new(format), String::new(), false);
        let (mut iss, mut answers) = (Writer::new(Format::Iss), Answers::default());
        while let Some(next) = puzzles.next_imported() {
            let Imported { line, puzzle, doubt } =
                next.inspect_err(|_| _ = destination.write(text.as_bytes()))?;
            let written = puzzle.map_err(|flaw| flaw.to_string()).and_then(|puzzle| {
                let is_iss = keeps_rules && !puzzle.puzzle.rules().is_classic();
                let written =
                    puzzle.write(if is_iss { &mut iss } else { &mut writer }, &mut text, words);
                written.map_err(|unfit| Cause::from(unfit).sentence(Language::English.words()))
            });
            has_any |= written.is_ok();
            answers.puzzles += 1;
            answers.complaints.extend(doubt.map(|doubt| at_line(&name, line, doubt)));
            if let Err(cause) = &written {
                writer.skip(&mut text, "invalid");
                answers.leave_out(at_line(&name, line, cause), Status::BadInput);
            }
            if text.len() >= PIECE_BYTES
                || !answers.complaints.is_empty()
                || !puzzles.has_next_at_hand()
            {
                output.write_with(&std::mem::take(&mut answers), |_| {
                    destination.write(text.as_bytes())
                })?;
                text.clear();
            }
        }
        let status = output.status();
        drop(output);
        // A file with no puzzle in it is not worth the one that it would replace.
        if has_any {
            writer.finish(&mut text);
            destination.finish(text.as_bytes())?;
        }
        Ok(status)
    }

    fn draw(mut self, kind: Export, Convert { look, .. }: &Convert) -> Result<Status, Failure> {
        let (name, mut drawn, mut status) = (self.name, Vec::new(), Status::Done);
        // One too many is enough to be refused.
        while drawn.len() <= MOST_IN_A_PICTURE
            && let Some(next) = self.puzzles.next_imported()
        {
            match next? {
                Imported { puzzle: Ok(puzzle), .. } => drawn.push(puzzle),
                Imported { line, puzzle: Err(flaw), .. } => {
                    complain(&at_line(&name, line, flaw));
                    status = Status::BadInput;
                }
            }
        }
        if !drawn.is_empty() {
            let picture = export(kind, &drawn, look.words(), look.symbols());
            self.destination.finish(&picture.map_err(|cause| failure(&name, &cause))?)?;
        }
        Ok(status)
    }
}
