//! The file of the game being played.
//!
//! Each game has a file of its own, claimed while it is in hand. So a new game never replaces an
//! old one, and two running copies never write to the same file.

use rand::Rng;

use super::names::{any_name, daily_name};
use super::{Claim, Storage, save};
use crate::daily::Daily;
use crate::{Cause, Game};

pub(super) struct GameInHand {
    pub(super) name: String,
    claim: Claim,
}

impl GameInHand {
    pub(super) fn claim(storage: &dyn Storage, name: &str) -> Result<Self, Cause> {
        Ok(Self { name: name.to_owned(), claim: storage.claim(name).ok_or(Cause::InUse)? })
    }

    /// Under a name that no other game has.
    pub(super) fn new(storage: &dyn Storage, game: &Game, random: &mut impl Rng) -> Self {
        let daily = Daily::of(game.board().puzzle(), game.particulars());
        let mut preferred = daily.map(|(day, daily)| daily_name(day, daily));
        loop {
            let name = preferred.take().unwrap_or_else(|| any_name(game.board().size(), random));
            match Self::claim(storage, &name) {
                Ok(claimed) if storage.stamp(&name).is_none() => return claimed,
                _ => {}
            }
        }
    }

    /// Whether the game may be written under this name. A lock that was lost is taken again, unless
    /// another copy has the game now, or has stored moves that this one lacks.
    pub(super) fn renew(&mut self, storage: &dyn Storage, game: &Game) -> bool {
        if self.claim.is_held() {
            return true;
        }
        let Some(claim) = storage.claim(&self.name) else { return false };
        self.claim = claim;
        match storage.read(&self.name).map_err(Cause::from) {
            Ok(stored) => save::decode(&stored).is_ok_and(|stored| game.continues(&stored)),
            Err(cause) => cause.is_absence(),
        }
    }
}
