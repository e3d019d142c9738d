//! Deleting stored games, and bringing them back.

use crate::context::Context;
use crate::store::add_item;
use crate::{Cause, Summary};

/// A game that is gone from storage, and kept until the program ends.
pub(crate) struct Deleted {
    pub(crate) summary: Summary,
    content: Vec<u8>,
}

/// The game must not be in hand.
pub(crate) fn delete(name: &str, context: &mut Context) -> Result<Option<Deleted>, Cause> {
    let storage = context.store.storage();
    let _claim = storage.claim(name).ok_or(Cause::InUse)?;
    let content = storage.read(name)?;
    storage.remove(name)?;
    Ok(context.history.forget(name).map(|summary| Deleted { summary, content }))
}

impl Deleted {
    pub(crate) fn restore(&self, context: &mut Context) -> Result<(), Cause> {
        let name = add_item(context.store.storage().as_ref(), &self.summary.name, &self.content)?;
        context.history.note(Summary { name, ..self.summary.clone() });
        Ok(())
    }
}
