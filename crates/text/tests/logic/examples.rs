//! One step of each technique: its words, its drawing, and whether they are the step's own.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::{env, fs};

use ninefold_course::{Exercise, example, exercise};
use ninefold_grid::{CellSet, DigitSet, Size};
use ninefold_logic::demand::cells_read;
use ninefold_logic::{Candidate, Reach, Technique};
use ninefold_text::{Language, Look, Sentence, Symbols, Telling};

fn examples() -> impl Iterator<Item = Exercise> {
    Technique::ALL.iter().map(|&technique| example(technique).expect("each has an example"))
}

fn cells(cells: CellSet) -> String {
    let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
    Vec::from_iter(cells.iter().map(|cell| name(Size::NINE.row_and_column(cell)))).join(" ")
}

fn candidates(all: &[Candidate]) -> String {
    Vec::from_iter(all.iter().map(|it| format!("{}{}", it.digit, cells(it.cell.into())))).join(" ")
}

/// Each pointing phrase is in brackets, after its look.
fn marked_up(sentence: &Sentence) -> String {
    let spans = sentence.spans.iter().map(|span| match span.mention.map(|it| it.look) {
        None => span.text.clone(),
        Some(Look::Part(badge)) => format!("[{badge:?}: {}]", span.text),
        Some(look) => format!("[{look:?}: {}]", span.text),
    });
    spans.collect()
}

fn snapshot(language: Language) -> Result<String, std::fmt::Error> {
    let (words, mut page) = (language.words(), String::new());
    for Exercise { position, step, .. } in examples() {
        let Telling { clue, conclusion, idea, spotting, drawing, .. } =
            words.tell(&position, &step, Symbols::Letters);
        writeln!(page, "# {}\nclue: {}", words.technique_name(step.technique), marked_up(&clue))?;
        for sentence in [&conclusion].into_iter().chain(&idea) {
            writeln!(page, "shown: {}", marked_up(sentence))?;
        }
        writeln!(
            page,
            "named: {}",
            Vec::from_iter([conclusion].iter().chain(&idea).map(|it| &*it.named)).join(" ")
        )?;
        writeln!(page, "spotting: {spotting}")?;
        // The drawing is the same in every language.
        if language == Language::English {
            let parts = drawing
                .parts
                .iter()
                .map(|it| format!("{:?} {}", it.badge, candidates(&it.members)));
            let witnesses = (!drawing.witnesses.is_empty())
                .then(|| format!("rings {}", cells(drawing.witnesses)));
            let guides = drawing
                .guides
                .iter()
                .map(|&ends| format!("line {}", cells(ends.into_iter().collect())));
            let links = drawing.links.iter().map(|it| {
                format!(
                    "{} {} {}",
                    candidates(&it.from),
                    if it.is_strong { "=" } else { "-" },
                    candidates(&it.to)
                )
            });
            writeln!(
                page,
                "drawn: {}",
                Vec::from_iter(parts.chain(witnesses).chain(guides).chain(links)).join("; ")
            )?;
        }
        page.push('\n');
    }
    Ok(page)
}

#[test]
fn each_example_reads_and_is_drawn_as_its_snapshot() {
    for language in Language::ALL {
        let (path, now) =
            (format!("tests/snapshots/{}.txt", language.code()), snapshot(language).unwrap());
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &now).unwrap();
        }
        let kept = fs::read_to_string(&path).unwrap();
        let changed = now.lines().zip(kept.lines()).find(|(now, kept)| now != kept);
        assert!(
            now.lines().eq(kept.lines()),
            "{changed:?}. If that is meant, set UPDATE_SNAPSHOTS=1."
        );
    }
}

/// The worked examples, and more positions of the techniques that are quick to find.
fn many() -> impl Iterator<Item = Exercise> {
    let quick = Technique::usual().filter(|&it| it <= Technique::AlsXz);
    examples()
        .chain(quick.flat_map(|technique| (0..3).filter_map(move |seed| exercise(technique, seed))))
}

#[test]
fn an_idea_is_short_and_speaks_only_of_the_steps_own_cells_and_digits() {
    for Exercise { position, step, .. } in many() {
        // Shapes stand out from the numbers of rows and columns, though there are only six.
        let told = Language::English.words().tell(&position, &step, Symbols::Shapes);
        let context = format!("{:?} in {position}", step.technique);
        assert!((1..=3).contains(&told.idea.len()) && !told.spotting.is_empty(), "{context}");
        let concluded: CellSet =
            step.placements.iter().chain(&step.eliminations).map(|it| it.cell).collect();
        let own: CellSet = concluded | step.premises.iter().map(|it| it.cell).collect::<CellSet>();
        let read = step.inferences.iter().flat_map(|it| cells_read(position.rules(), &it.rule));
        let own = own | read.collect::<CellSet>();
        let is_of_variants = step.technique.reach() == Reach::Variants;
        // A BUG takes in the whole board, and a witness is a filled cell.
        let is_plain = step.technique > Technique::NakedSingle && !step.assumes_uniqueness();
        for mention in told.idea.iter().flat_map(|it| &it.spans).filter_map(|span| span.mention) {
            match mention.look {
                Look::Struck | Look::Placed => {
                    assert_eq!(mention.cells, concluded, "{context}")
                }
                Look::Part(badge) => {
                    let parts = told.drawing.parts.iter().filter(|part| part.badge == badge);
                    let drawn: CellSet =
                        parts.flat_map(|part| &part.members).map(|it| it.cell).collect();
                    assert!(mention.cells.is_within(drawn | told.drawing.witnesses), "{context}");
                    assert!(
                        !is_plain || (mention.cells - told.drawing.witnesses).is_within(own),
                        "{context}"
                    );
                }
                Look::Area => assert!(
                    mention.cells.meets(own)
                        || !is_plain
                        || step.technique >= Technique::Medusa
                        || is_of_variants,
                    "{context}"
                ),
            }
        }
        // The arithmetic of a clue also speaks of digits that its cells lack.
        let in_own_cells: DigitSet =
            own.iter().flat_map(|cell| position.candidates(cell)).collect();
        let text: String =
            told.idea.iter().chain([&told.conclusion]).map(Sentence::pointing).collect();
        for (digit, shape) in position.size().digits().iter().zip(Symbols::SHAPES) {
            assert!(
                !is_plain
                    || is_of_variants
                    || !text.contains(shape)
                    || in_own_cells.contains(digit),
                "{digit} of {context}"
            );
        }
    }
}

#[test]
fn no_sentence_comes_twice_and_one_step_has_one_notation() {
    for Exercise { position, step, .. } in examples() {
        for words in Language::ALL.map(Language::words) {
            let lines = words.step(&position, &step);
            assert!(lines.windows(2).all(|pair| pair[0] != pair[1]), "{lines:?}");
            let told = words.tell(&position, &step, Symbols::Letters);
            let sentences =
                BTreeSet::from_iter(told.idea.iter().chain([&told.conclusion]).map(|it| &it.named));
            assert_eq!(sentences.len(), told.idea.len() + 1, "{lines:?}");
        }
        let text = Language::English.words().step(&position, &step).join(" ");
        let is_short = (1..=9).any(|row| text.contains(&format!("r{row}c")));
        let is_spelled_out = (1..=9).any(|row| text.contains(&format!("ow {row}, column")));
        assert!(!(is_short && is_spelled_out), "{text}");
    }
}

#[test]
fn a_template_step_concludes_for_one_digit() {
    for technique in [Technique::TemplateSet, Technique::TemplateDelete] {
        let position = example(technique).unwrap().position;
        for step in ninefold_logic::all_steps(
            &position,
            technique,
            ninefold_logic::Uniqueness::Known,
            &|| false,
        )
        .unwrap()
        {
            let digits: DigitSet =
                step.placements.iter().chain(&step.eliminations).map(|it| it.digit).collect();
            assert_eq!(digits.len(), 1);
        }
    }
}

#[test]
fn a_reason_with_two_conclusions_is_given_once() {
    for Exercise { position, step, .. } in many() {
        let lines = Language::English.words().step(&position, &step);
        let reasons =
            Vec::from_iter(lines.iter().map(|line| line.rsplit_once(", so ").map(|it| it.0)));
        assert!(
            reasons.windows(2).all(|pair| pair[0].is_none() || pair[0] != pair[1]),
            "{lines:#?}"
        );
    }
}
