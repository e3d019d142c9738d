//! Deadly patterns of two digits.
//!
//! The smallest is a *unique rectangle*: four cells in two rows, two columns and two boxes. It is
//! *avoidable* if the player has already filled some of them. A longer one is a *unique loop*.

mod corners;
mod loops;

use self::corners::Rectangle;
use crate::hunt::Hunt;
use crate::{Cancelled, Technique};

pub(crate) fn search(hunt: &mut Hunt<'_>) -> Result<(), Cancelled> {
    use Technique::{UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4};
    match hunt.technique {
        UniqueLoop1 | UniqueLoop2 | UniqueLoop3 | UniqueLoop4 => search_loops(hunt),
        _ => search_rectangles(hunt),
    }
}

fn search_rectangles(hunt: &mut Hunt<'_>) -> Result<(), Cancelled> {
    use Technique::{
        AvoidableRectangle1, AvoidableRectangle2, HiddenRectangle, UniqueRectangle1,
        UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueRectangle6,
    };
    let position = hunt.position;
    let is_avoidable = matches!(hunt.technique, AvoidableRectangle1 | AvoidableRectangle2);
    for rectangle in Rectangle::all(position, is_avoidable) {
        hunt.proceed()?;
        let pattern = &rectangle.pattern;
        let is_roof_in_line = position.houses_holding(pattern.roof).next().is_some();
        match hunt.technique {
            UniqueRectangle1 | AvoidableRectangle1 => pattern.offer_lone_cell(hunt),
            UniqueRectangle2 if is_roof_in_line => pattern.offer_lone_digit(hunt),
            UniqueRectangle5 if !is_roof_in_line => pattern.offer_lone_digit(hunt),
            AvoidableRectangle2 => pattern.offer_lone_digit(hunt),
            UniqueRectangle3 => pattern.offer_subsets(hunt),
            UniqueRectangle4 => pattern.offer_locked_digit(hunt),
            UniqueRectangle6 if !is_roof_in_line => rectangle.offer_x_wing(hunt),
            HiddenRectangle => rectangle.offer_hidden(hunt),
            _ => {}
        }
    }
    Ok(())
}

fn search_loops(hunt: &mut Hunt<'_>) -> Result<(), Cancelled> {
    for start in hunt.position.open_cells() {
        for pattern in loops::starting_at(hunt.position, start) {
            match hunt.technique {
                Technique::UniqueLoop1 => pattern.offer_lone_cell(hunt),
                Technique::UniqueLoop2 => pattern.offer_lone_digit(hunt),
                Technique::UniqueLoop3 => pattern.offer_subsets(hunt),
                _ => pattern.offer_locked_digit(hunt),
            }
        }
        hunt.proceed()?;
    }
    Ok(())
}
