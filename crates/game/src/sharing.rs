//! Puzzles that go out: to the clipboard, to files and to paper.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::Progress;
use ninefold_generate::Seed;
use ninefold_grid::DigitSet;
use ninefold_solve::Solver;

use crate::context::Context;
use crate::effect::{Destination, Effect, Wait};
use crate::export::{Draw, Export, ExportOptions, Exported, Print, PrintOptions, Puzzles, export};
use crate::making::Make;
use crate::scene::Scene;
use crate::store::{save_as, write_export};
use crate::{Cause, Game, Marks, Moment, Notice, SceneKind, ShareInput, WaitKind};

/// What has gone out lately.
#[derive(Default)]
pub(crate) struct Sharing {
    /// How many records the game in hand had when the player last saved a copy of it, and where.
    pub(crate) last_copy: Option<(usize, PathBuf)>,
    pub(crate) last_written: Option<(PathBuf, Moment)>,
    /// Until the front end takes it.
    pub(crate) copied: Option<(Export, Vec<u8>)>,
}

/// The format that Save writes where the board holds a puzzle but no game.
pub(crate) fn save_format(scene: SceneKind<'_>) -> Option<ExportOptions> {
    let kind = match scene {
        SceneKind::Play | SceneKind::Review(_) => return None,
        SceneKind::Editor | SceneKind::Tutorial => Export::Grid,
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
                return print(options, path, scene, solver, context);
            }
            ShareInput::Export(options, path) => (options, Destination::File(path)),
            ShareInput::Copy(options) => (options, Destination::Clipboard(options.kind)),
            ShareInput::SaveAs(path) => match save_format(scene.kind()) {
                Some(options) => (options, Destination::File(path)),
                None => return self.save_copy(path, scene, context),
            },
        };
        let (kind, puzzle) = (options.kind, on_the_board(scene, options.with_progress, context));
        let voice = context.voice(puzzle.givens.size());
        // Text is made at once, and a picture in the background.
        if kind.format().is_some() {
            let text = export(kind, &[puzzle], voice.words, voice.symbols);
            return self.deliver(destination, text, context);
        }
        let draw = Draw { kind, puzzle, voice };
        let deliver = |picture| Effect::Deliver(destination, picture);
        Effect::Wait(Wait::start(WaitKind::Drawing, context.runner(), draw, deliver))
    }

    pub(crate) fn deliver(
        &mut self,
        destination: Destination,
        content: Result<Vec<u8>, Cause>,
        context: &Context,
    ) -> Effect {
        match destination {
            // Only formats that suit the board are offered, so there is no failure to tell of.
            Destination::Clipboard(kind) => self.copied = content.ok().map(|it| (kind, it)),
            Destination::File(path) => {
                match content.and_then(|it| write_export(context.files.as_ref(), &path, &it)) {
                    Ok(()) => self.last_written = Some((path, context.now)),
                    Err(cause) => return Effect::Tell(Notice::CannotExport(path, cause)),
                }
            }
        }
        Effect::None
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
    let notes = |cell| match (&of_lesson, board.marks(cell)) {
        _ if board.digits()[cell].is_some() => DigitSet::EMPTY,
        (Some(position), _) => position.candidates(cell),
        (None, Marks { corner, centre, .. }) => corner | centre,
    };
    let progress = with_progress.then(|| Progress {
        digits: board.digits().clone(),
        notes: board.size().cells().map(notes).collect(),
        elapsed,
    });
    Exported {
        givens: board.givens().clone(),
        progress,
        title: game.and_then(|game| game.title.clone()),
        difficulty: game.and_then(|game| game.particulars().difficulty),
    }
}

fn print(
    PrintOptions { booklet, layout }: PrintOptions,
    path: PathBuf,
    scene: &dyn Scene,
    solver: Arc<dyn Solver>,
    context: &mut Context,
) -> Effect {
    let (puzzles, size) = match booklet {
        None => (Puzzles::This(on_the_board(scene, false, context)), scene.board().size()),
        Some(count) => {
            let (recipe, seed) = (context.settings().recipe(), Seed::new(context.seed()));
            (Puzzles::New(Make { recipe, seed, solver: Arc::clone(&solver) }, count), recipe.size)
        }
    };
    let task = Print { puzzles, layout, voice: context.voice(size) };
    let deliver = |pdf| Effect::Deliver(Destination::File(path), pdf);
    let wait = Wait::start(WaitKind::Printing, context.runner(), task, deliver);
    Effect::Wait(if booklet.is_some() { wait.blaming(solver.as_ref()) } else { wait })
}
