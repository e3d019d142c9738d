use std::collections::VecDeque;
use std::time::Duration;

use crate::effect::{Effect, Wait};
use crate::{Moment, Notice, Prompt, WaitKind};

/// Work that ends sooner than this needs no dialog, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// The prompts that are due: notices first, then a question, then the wait for slow work.
#[derive(Default)]
pub(crate) struct PromptQueue {
    pub(crate) notices: VecDeque<Notice>,
    /// With what a yes does.
    pub(crate) question: Option<(Prompt, Effect)>,
    /// With when it began.
    pub(crate) wait: Option<(Wait, Moment)>,
}

impl PromptQueue {
    pub(crate) fn first(&self, now: Moment) -> Option<Prompt> {
        let notice = self.notices.front().cloned().map(Prompt::Notice);
        let question = || self.question.as_ref().map(|(prompt, _)| prompt.clone());
        let overdue = self.wait.as_ref().filter(|(_, start)| now.since(*start) > PATIENCE);
        let wait = overdue.map(|(wait, _)| Prompt::Waiting(wait.kind, wait.job.progress()));
        notice.or_else(question).or(wait)
    }

    pub(crate) fn answer(&mut self, is_yes: bool) -> Effect {
        if self.notices.pop_front().is_some() {
            return Effect::None;
        }
        match self.question.take() {
            Some((_, effect)) if is_yes => return effect,
            None if !is_yes => self.wait = None,
            _ => {}
        }
        Effect::None
    }

    pub(crate) fn waits_for(&self, kind: WaitKind) -> bool {
        self.wait.as_ref().is_some_and(|(wait, _)| wait.kind == kind)
    }

    /// What the slow work has come to, once it is done, and when it began.
    pub(crate) fn poll(&mut self) -> Option<(Effect, Moment)> {
        let effect = self.wait.as_ref()?.0.poll()?;
        self.wait.take().map(|(_, began)| (effect, began))
    }
}
