//! Puzzles that go out: to the clipboard, to files and to paper.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::Progress;
use ninefold_generate::Seed;
use ninefold_grid::Size;
use ninefold_rules::Rules;
use ninefold_solve::{Solver, Watch};
use ninefold_text::Symbols;

use crate::context::Context;
use crate::effect::{Destination, Effect, Wait};
use crate::export::{
    Draw, DrawPreview, Export, ExportOptions, Exported, Preview, Print, PrintOptions, Printed,
    export,
};
use crate::job::Job;
use crate::scene::Scene;
use crate::store::{backup, save_as, write_export};
use crate::{Cause, Game, Moment, Notice, SceneKind, ShareInput, WaitKind, wording};

/// What has gone out lately.
#[derive(Default)]
pub(crate) struct Sharing {
    /// How many records the game in hand had when the player last saved a copy of it, and where.
    pub(crate) last_copy: Option<(usize, PathBuf)>,
    pub(crate) last_written: Option<(PathBuf, Moment)>,
    /// Until the front end takes it.
    pub(crate) copied: Option<(Export, Vec<u8>)>,
    pub(crate) preview: Option<Arc<Preview>>,
    next_preview: Option<Job<Preview>>,
    /// Of the next puzzles to print, so that they are those of the preview.
    seed: Option<Seed>,
}

/// The format that Save writes where the board holds a puzzle but no game.
pub(crate) fn save_format(scene: &dyn Scene) -> Option<ExportOptions> {
    let kind = match scene.kind() {
        SceneKind::Play | SceneKind::Review(_) => return None,
        SceneKind::Editor(_) | SceneKind::Tutorial => {
            Export::Grid.or_with_rules(scene.board().puzzle())
        }
        SceneKind::Lesson(_) => Export::PencilMarks,
    };
    Some(ExportOptions { kind, with_progress: kind.holds_progress() })
}

impl Sharing {
    pub(crate) fn respond(
        &mut self,
        input: ShareInput,
        scene: &dyn Scene,
        solver: Arc<dyn Solver>,
        context: &mut Context,
    ) -> Effect {
        let (options, destination) = match input {
            ShareInput::Print(options, path) => {
                let (print, is_made) = (
                    self.print(options.clone(), scene, Arc::clone(&solver), context),
                    !options.sections.is_empty(),
                );
                self.seed = None;
                let wait = Wait::start(WaitKind::Printing, context.runner(), print, |it| {
                    Effect::Printed(path, it)
                });
                return Effect::Wait(if is_made { wait.blaming(solver.as_ref()) } else { wait });
            }
            ShareInput::Preview(options, page) => {
                let print = self.print(options, scene, solver, context);
                self.next_preview = Some(Job::start(context.runner(), DrawPreview(print, page)));
                return Effect::None;
            }
            ShareInput::BackUp(path) => {
                let storage = context.store.storage();
                let pack = move |_: &Watch| {
                    Ok(Effect::Deliver(Destination::File(path), backup::pack(storage.as_ref())))
                };
                return Effect::Wait(Wait::of(
                    WaitKind::Copying,
                    Job::start_reading(context.runner(), pack),
                ));
            }
            ShareInput::Export(options, path) => (options, Destination::File(path)),
            ShareInput::Copy(options) => (options, Destination::Clipboard(options.kind)),
            ShareInput::SaveAs(path) => match save_format(scene) {
                Some(options) => (options, Destination::File(path)),
                None => return self.save_copy(path, scene, context),
            },
        };
        let (kind, puzzle) = (options.kind, on_the_board(scene, options.with_progress, context));
        let voice = context.voice(puzzle.puzzle.rules());
        // Text is made at once, and a picture in the background.
        if kind.format().is_some() {
            let text = export(kind, &[puzzle], voice.words, voice.symbols);
            return self.deliver(destination, text, context);
        }
        let draw = Draw { kind, puzzle, voice };
        let deliver = |picture| Effect::Deliver(destination, Ok(picture));
        Effect::Wait(Wait::start(WaitKind::Drawing, context.runner(), draw, deliver))
    }

    pub(crate) fn deliver(
        &mut self,
        destination: Destination,
        content: Result<Vec<u8>, Cause>,
        context: &Context,
    ) -> Effect {
        match destination {
            Destination::Clipboard(kind) => match content {
                Ok(content) => self.copied = Some((kind, content)),
                Err(cause) => {
                    return Effect::Tell(Notice::CannotExport(
                        wording::export_name(kind, context.words()).into(),
                        cause,
                    ));
                }
            },
            Destination::File(path) => {
                match content.and_then(|it| write_export(context.files.as_ref(), &path, &it)) {
                    Ok(()) => self.last_written = Some((path, context.now)),
                    Err(cause) => return Effect::Tell(Notice::CannotExport(path, cause)),
                }
            }
        }
        Effect::None
    }

    /// Answers that go apart get a name beside the chosen one, and replace no file.
    pub(crate) fn deliver_printed(
        &mut self,
        path: PathBuf,
        printed: Printed,
        context: &Context,
    ) -> Effect {
        if let Some(answers) = printed.answers {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let named = |suffix: String| {
                path.with_file_name(context.words().answers_file(&*stem) + &suffix + ".pdf")
            };
            let mut names = [String::new()]
                .into_iter()
                .chain((2..).map(|number| format!("-{number}")))
                .map(named);
            let free = names.find(|name| context.files.length(name).is_none()).unwrap_or_default();
            if let refusal @ Effect::Tell(_) =
                self.deliver(Destination::File(free), Ok(answers), context)
            {
                return refusal;
            }
        }
        self.deliver(Destination::File(path), Ok(printed.puzzles), context)
    }

    /// A preview that fails is left out. Printing would say why.
    pub(crate) fn poll(&mut self) {
        if let Some(result) = self.next_preview.as_ref().and_then(Job::poll) {
            (self.preview, self.next_preview) = (result.ok().map(Arc::new), None);
        }
    }

    pub(crate) fn is_drawing_preview(&self) -> bool {
        self.next_preview.is_some()
    }

    fn print(
        &mut self,
        options: PrintOptions,
        scene: &dyn Scene,
        solver: Arc<dyn Solver>,
        context: &mut Context,
    ) -> Print {
        let seed = *self.seed.get_or_insert_with(|| Seed::new(context.seed()));
        // Only the largest boards show the choice between letters and numbers.
        let mut voice = context.voice(&Rules::classic(Size::SIXTEEN));
        voice.symbols = if options.has_shapes { Symbols::Shapes } else { voice.symbols };
        Print { options, this_puzzle: on_the_board(scene, false, context), seed, solver, voice }
    }

    pub(crate) fn has_copy_of(&self, game: &Game) -> bool {
        self.last_copy.as_ref().is_some_and(|&(records, _)| records == game.records().len())
    }

    fn save_copy(&mut self, path: PathBuf, scene: &dyn Scene, context: &Context) -> Effect {
        let Some((game, _)) = scene.game(context) else { return Effect::None };
        if let Err(cause) = save_as(context.files.as_ref(), &path, game, context.now) {
            return Effect::Tell(Notice::CannotSave(path, cause));
        }
        if matches!(scene.kind(), SceneKind::Play) {
            self.last_copy = Some((game.records().len(), path.clone()));
        }
        self.last_written = Some((path, context.now));
        Effect::None
    }
}

fn on_the_board(scene: &dyn Scene, with_progress: bool, context: &Context) -> Exported {
    let (board, (game, elapsed)) = (scene.board(), scene.game(context).unzip());
    // A hint draws candidates too, but they are not the player's notes.
    let of_lesson = scene.picture(context).candidates.filter(|_| game.is_none());
    let mut progress = Progress { elapsed, ..board.entries_and_notes() };
    if let Some(position) = of_lesson {
        for cell in board.digits().blanks() {
            progress.notes[cell.index()] = position.candidates(cell);
        }
    }
    Exported {
        puzzle: board.puzzle().clone(),
        progress: with_progress.then_some(progress),
        title: game.and_then(|game| game.title.clone()),
        difficulty: game.and_then(|game| game.particulars().difficulty),
    }
}
