//! A game from outside meets those that the player has begun on the same puzzle.

use super::{Question, Session};
use crate::{Game, Summary};

impl Session {
    /// Plays it, unless there is a choice between it and an unfinished game.
    pub(super) fn arrive(&mut self, game: Game) {
        self.note_game_in_hand();
        let begun: Vec<Summary> = self.history.begun_on(game.board().givens()).cloned().collect();
        let read = |summary: Summary| match self.shelf.held() == Some(&summary.name) {
            true => Some((summary, self.game.clone())),
            false => self.shelf.read_game(&summary.name).ok().map(|stored| (summary, stored)),
        };
        let mut begun: Vec<(Summary, Game)> = begun.into_iter().filter_map(read).collect();
        // An untouched game is continued by every other, so it says nothing of where this one belongs.
        let is_same =
            |stored: &Game| game.continues(stored) && stored.is_under_way() == game.is_under_way();
        let same = begun.iter().position(|(_, stored)| is_same(stored));
        begun.retain(|(_, stored)| same.is_some() || stored.is_under_way());
        match (same.map(|at| begun.swap_remove(at)), begun.into_iter().next()) {
            (Some((summary, stored)), _) => {
                self.take_up(&summary.name);
                if self.shelf.held() == Some(&summary.name) && !stored.continues(&game) {
                    self.put_on_board(game);
                    self.save();
                }
            }
            (None, Some((mine, _))) => self.question = Some(Question::Resume(mine, Box::new(game))),
            (None, None) => self.play_arrival(game),
        }
    }

    /// A save has its own rival, or none.
    pub(super) fn play_arrival(&mut self, game: Game) {
        if game.is_under_way() || game.rival().is_some() {
            self.play_new(game);
        } else {
            self.play_afresh(game);
        }
    }
}
