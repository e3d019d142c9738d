//! Deadly patterns of two digits.
//!
//! The smallest is a *unique rectangle*: four cells in two rows, two columns and two boxes. It is
//! *avoidable* if the player has already filled some of them. A longer one is a *unique loop*.

mod corners;
mod loops;

use self::corners::Rectangle;
use crate::finder::Finder;
use crate::{Cancelled, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    use Technique::{UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4};
    match finder.technique {
        UniqueLoop1 | UniqueLoop2 | UniqueLoop3 | UniqueLoop4 => search_loops(finder),
        _ => search_rectangles(finder),
    }
}

fn search_rectangles(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    use Technique::{
        AvoidableRectangle1, AvoidableRectangle2, HiddenRectangle, UniqueRectangle1,
        UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueRectangle6,
    };
    let position = finder.position;
    let is_avoidable = matches!(finder.technique, AvoidableRectangle1 | AvoidableRectangle2);
    for rectangle in Rectangle::all(position, is_avoidable) {
        finder.proceed()?;
        let pattern = &rectangle.pattern;
        let is_roof_in_line = position.houses_holding(pattern.roof).next().is_some();
        match finder.technique {
            UniqueRectangle1 | AvoidableRectangle1 => pattern.offer_lone_cell(finder),
            UniqueRectangle2 if is_roof_in_line => pattern.offer_lone_digit(finder),
            UniqueRectangle5 if !is_roof_in_line => pattern.offer_lone_digit(finder),
            AvoidableRectangle2 => pattern.offer_lone_digit(finder),
            UniqueRectangle3 => pattern.offer_subsets(finder),
            UniqueRectangle4 => pattern.offer_locked_digit(finder),
            UniqueRectangle6 if !is_roof_in_line => rectangle.offer_x_wing(finder),
            HiddenRectangle => rectangle.offer_hidden(finder),
            _ => {}
        }
    }
    Ok(())
}

fn search_loops(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    for start in finder.position.open_cells() {
        for pattern in loops::starting_at(finder.position, start) {
            match finder.technique {
                Technique::UniqueLoop1 => pattern.offer_lone_cell(finder),
                Technique::UniqueLoop2 => pattern.offer_lone_digit(finder),
                Technique::UniqueLoop3 => pattern.offer_subsets(finder),
                _ => pattern.offer_locked_digit(finder),
            }
        }
        finder.proceed()?;
    }
    Ok(())
}
