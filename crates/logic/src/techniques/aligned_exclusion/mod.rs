//! UNWRITTEN

use crate::Cancelled;
use crate::hunt::Hunt;

pub(crate) fn search(_: &mut Hunt<'_>) -> Result<(), Cancelled> {
    Ok(())
}
