use ninefold_grid::Size;
use ninefold_rules::Rules;

use super::editor::Editor;
use super::lesson::Lesson;
use super::rule_tutorial::RuleTutorial;
use super::tutorial::Tutorial;
use super::writing::Writing;
use super::{Play, Scene, SceneKind};
use crate::context::Context;
use crate::effect::Effect;
use crate::{Board, Draft, Input, Pen, PenInput, Prompt, Review, SceneInput, StudyInput};

/// The game in hand, the scenes that stand in front of it, and the pen that writes on the foremost.
pub(crate) struct Scenes {
    pub(crate) play: Play,
    studies: Vec<Box<dyn Scene>>,
    pen: Pen,
}

impl Scenes {
    pub(crate) fn new(play: Play) -> Self {
        Self { play, studies: Vec::new(), pen: Pen::default() }
    }

    pub(crate) fn on_show(&self) -> &dyn Scene {
        self.studies.last().map_or(&self.play, AsRef::as_ref)
    }

    pub(crate) fn is_play_on_show(&self) -> bool {
        self.studies.is_empty()
    }

    pub(crate) fn is_editor_on_show(&self) -> bool {
        self.editor().is_some()
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        if let SceneKind::Editor(editor) = self.on_show().kind() { Some(editor) } else { None }
    }

    /// Asks first if it would take the place of another puzzle.
    pub(crate) fn offer_to_editor(&self, draft: Draft, context: &Context) -> Effect {
        let is_reread = self.editor().is_some_and(|it| it.draft.shares_picture_with(&draft));
        let replaced = context.store.draft().filter(|&old| *old != draft.board && !is_reread);
        let effect = Effect::Edit(Box::new(draft));
        match replaced {
            Some(old) => effect.if_confirmed(Prompt::ReplaceDraft(
                old.givens().filled().count(),
                old.rules().clues().len(),
            )),
            None => effect,
        }
    }

    pub(crate) fn pen(&self) -> &Pen {
        &self.pen
    }

    pub(crate) fn writing<'a>(&'a mut self, context: &'a mut Context) -> Writing<'a> {
        let scene: &mut dyn Scene = match self.studies.last_mut() {
            Some(study) => study.as_mut(),
            None => &mut self.play,
        };
        Writing { pen: &mut self.pen, scene, context }
    }

    pub(crate) fn respond(&mut self, input: SceneInput, context: &mut Context) {
        let Writing { pen, scene, context } = self.writing(context);
        if let Some(cells) = scene.respond(input, context) {
            pen.select_many(cells);
        }
        // The editor's board may have shrunk.
        pen.held.take_if(|digit| !scene.board().size().digits().contains(*digit));
    }

    /// What Enter does.
    pub(crate) fn first_answer(&self, context: &Context) -> Option<Input> {
        let scene = self.on_show();
        let unchecked = self.editor().map(Editor::unchecked).unwrap_or_default();
        match self.pen.start_of_next_row(scene.board().size()) {
            _ if !unchecked.is_empty() => {
                Some(SceneInput::Check(self.pen.selection & unchecked).into())
            }
            Some(cell) if self.is_editor_on_show() => Some(PenInput::Select(Some(cell)).into()),
            _ => scene.first_answer(context),
        }
    }

    /// Gives what happens instead, if no scene opens.
    pub(crate) fn study(&mut self, input: StudyInput, context: &mut Context) -> Option<Effect> {
        let (runner, voice) = (context.runner(), context.voice(&Rules::classic(Size::NINE)));
        let scene: Box<dyn Scene> = match input {
            StudyInput::Tutorial => Box::new(Tutorial::new()),
            StudyInput::Rule(rule) => Box::new(RuleTutorial::new(rule)?),
            StudyInput::Learn(technique) => Box::new(Lesson::new(runner, technique, None, voice)),
            StudyInput::Practise(technique) => {
                let seed = Some(context.seed());
                Box::new(Lesson::new(context.runner(), technique, seed, voice))
            }
            StudyInput::Edit(None) => Box::new(Editor::new(context)),
            StudyInput::Edit(Some(puzzle)) => {
                return Some(self.offer_to_editor(puzzle.into(), context));
            }
            StudyInput::Review(name) => {
                let game = match name.filter(|name| context.store.held() != Some(name)) {
                    None => self.play.game().clone(),
                    Some(name) => match context.store.read_game(&name) {
                        Ok(game) => game,
                        Err(cause) => {
                            return Some(Effect::Tell(context.store.refusal(&name, cause)));
                        }
                    },
                };
                // The review of any other would give its solution away.
                if !game.phase().is_over() {
                    return Some(Effect::None);
                }
                Box::new(Review::start(game, context))
            }
        };
        self.open(scene, context);
        None
    }

    /// A lesson goes on top of a review, which the player will want back. Any other is replaced.
    fn open(&mut self, scene: Box<dyn Scene>, context: &mut Context) {
        let is_review = |scene: &dyn Scene| matches!(scene.kind(), SceneKind::Review(_));
        self.studies.retain(|below| is_review(below.as_ref()) && !is_review(scene.as_ref()));
        self.studies.push(scene);
        self.lift_pen(context);
        if self.is_editor_on_show() {
            let givens = self.on_show().board().givens();
            let typed = givens.filled().last().map_or(0, |(cell, _)| cell.index() + 1);
            self.pen.select(givens.size().cells().nth(typed));
        }
    }

    /// Leaves the foremost scene, or in the game itself puts the hint away.
    pub(crate) fn close(&mut self, context: &mut Context) {
        match self.studies.pop() {
            Some(_) => self.lift_pen(context),
            None => self.play.close_hint(),
        }
    }

    /// A draft that is now being played is a draft no longer.
    pub(crate) fn close_all(&mut self, context: &mut Context) {
        if context.store.draft().map(Board::puzzle) == Some(self.play.board().puzzle()) {
            context.store.set_draft(None);
        }
        self.studies.clear();
        self.pen = Pen::default();
        context.events.clear();
    }

    /// Whether the game has just been won.
    pub(crate) fn poll(&mut self, context: &mut Context) -> bool {
        self.writing(context).stop_waiting_for_figure();
        if let Some(cells) = self.writing(context).scene.take_choice() {
            self.pen.select_many(cells);
        }
        self.pen.holds_eraser &= context.settings().digit_first;
        self.play.poll(context);
        self.studies.last_mut().into_iter().for_each(|study| study.poll(context));
        if self.on_show().worked_on().is_none() {
            self.pen.set_tool(None);
        }
        let has_ended = self.play.take_ending();
        if has_ended {
            self.pen = Pen::default();
        }
        has_ended && self.play.game().phase() == crate::Phase::Won
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.on_show().is_waiting() || self.pen.leading_figure.is_some()
    }

    fn lift_pen(&mut self, context: &mut Context) {
        self.pen = Pen { mode: self.pen.mode, ..Pen::default() };
        context.events.clear();
    }
}
