//! Keeping up with the work that goes on behind the game.

use super::opening::Source;
use super::{Notice, Product, Session, Study, TaskKind};
use crate::coach::Hint;
use crate::{Action, Collection, Comparison};

impl Session {
    /// Whether something will change soon with no input, which calls for frequent ticks.
    pub fn is_waiting(&self) -> bool {
        let is_studying = match self.studies.last() {
            Some(Study::Lesson(lesson)) => lesson.is_waiting(),
            Some(Study::Review(review)) => review.is_waiting(),
            Some(Study::Editor(editor)) => editor.is_waiting(),
            Some(Study::Tutorial(_)) | None => false,
        };
        is_studying
            || self.task.is_some()
            || self.pen.leading_one.is_some()
            || self.hint.as_ref().is_some_and(Hint::is_thinking)
            || self.collection.as_ref().is_some_and(Collection::is_grading)
            || self.comparison.as_ref().is_some_and(Comparison::is_running)
    }

    pub(super) fn collect_work(&mut self) {
        self.history.poll();
        self.keep_draft();
        // A puzzle from outside waits for the history, which tells whether it was begun before.
        while let Some(task) = &self.task
            && (task.kind != TaskKind::Checking || self.history.is_known())
            && let Some(product) = task.poll()
        {
            self.task = None;
            self.take_product(product);
        }
        // While the player waits for something else, the next puzzle would only slow it down.
        if self.task.is_none() {
            self.prepare_ahead();
        }
        self.poll_coach(self.now);
        if let Some(race) = &mut self.race
            && let Some(cause) = race.poll()
        {
            self.notices.push_back(Notice::SolverFailed(race.solver().to_owned(), cause));
        }
        if let Some(collection) = &mut self.collection {
            collection.poll(self.runner.as_ref());
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.poll(self.runner.as_ref());
        }
        self.notices.extend(self.shelf.take_notices());
        self.keep_bookmark();
        self.update_clock();
    }

    fn take_product(&mut self, product: Product) {
        match product {
            Product::Puzzle(puzzle, difficulty) => {
                self.play_afresh(self.fresh_game(puzzle, difficulty));
            }
            Product::Checked(source, puzzle, difficulty, entry) => {
                self.play_checked(&source, puzzle, difficulty, *entry)
            }
            Product::Saved(game) => self.arrive(*game),
            Product::Read(Source::StoredCollection(name), opened) => {
                self.restore_collection(name, opened)
            }
            Product::Read(source, opened) => self.take_in(source, opened),
            Product::Outgoing(destination, content) => self.deliver(destination, Ok(content)),
            Product::Solution(solution) => self.act(Action::Reveal(solution)),
            Product::Rival(_) if self.game.phase().is_over() => {}
            Product::Rival(rival) => {
                self.keep_rival(true);
                self.game.rival = Some(rival);
                self.save();
            }
            Product::Refusal(notice) => self.notices.push_back(notice),
        }
    }
}
