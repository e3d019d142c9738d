//! *ALS-XZ*: two sets linked by a digit x.
//!
//! One of them loses x, so a digit z that both have is in one or the other. If a second digit
//! links them, each loses one of the two, and all their digits are locked. A *WXYZ-Wing* is the
//! case of one link, four cells and four digits.

use ninefold_grid::{Digit, DigitSet};

use super::chain;
use super::locked::{self, Room};
use super::records::Records;
use super::set::Set;
use super::web::{End, Web};
use crate::finder::Finder;
use crate::{Cancelled, SmallPosition, Technique};

pub(super) fn search(finder: &mut Finder<'_>, web: &Web) -> Result<(), Cancelled> {
    let mut records = Records::new(finder);
    for near in &web.ends {
        finder.proceed()?;
        let one = &web.sets[near.set];
        for far in web.linked_to(near).filter(|far| far.set > near.set) {
            let other = &web.sets[far.set];
            let shared = (one.digits & other.digits) - near.digit;
            if shared.is_empty() || one.cells.meets(other.cells) {
                continue;
            }
            let ends = |digit| web.end(near.set, digit).zip(web.end(far.set, digit));
            for (first, last) in shared.iter().filter_map(ends) {
                let is_second_link = last.places.is_within(first.seen_by);
                let is_useful = is_second_link || first.seen_by.meets(last.seen_by);
                if !is_useful
                    || name(finder.position, one, other, is_second_link) != Some(finder.technique)
                {
                    continue;
                }
                if !is_second_link {
                    chain::offer(finder, web, &mut records, &[(first, near), (far, last)]);
                } else if near.digit < first.digit {
                    doubly_linked(finder, web, &mut records, [(near, far), (first, last)]);
                }
            }
        }
    }
    Ok(())
}

/// What two linked sets are called, unless they make a naked subset or a wing of three cells.
fn name(position: &SmallPosition, one: &Set, other: &Set, is_double: bool) -> Option<Technique> {
    let cells = one.cells | other.cells;
    match (cells.len(), (one.digits | other.digits).len()) {
        _ if position.houses_holding(cells).next().is_some() => None,
        (..4, _) => None,
        (4, 4) if !is_double => Some(Technique::WxyzWing),
        _ => Some(Technique::AlsXz),
    }
}

fn doubly_linked(
    finder: &mut Finder<'_>,
    web: &Web,
    records: &mut Records,
    links: [(&End, &End); 2],
) {
    let position = finder.position;
    let [one, other] = [links[0].0, links[0].1].map(|end| &web.sets[end.set]);
    let linking: DigitSet = links.iter().map(|(near, _)| near.digit).collect();
    let mut rooms: Vec<Room> = links
        .iter()
        .map(|(near, far)| Room { digit: near.digit, cells: near.places | far.places })
        .collect();
    for set in [one, other] {
        let room = |digit: Digit| Room { digit, cells: set.places(position, digit) };
        rooms.extend((set.digits - linking).iter().map(room));
    }
    let mut is_record = false;
    for room in &rooms {
        let victims = position.seeing_all(room.digit, room.cells);
        is_record |= records.enter(room.digit, victims, 2 * rooms.len());
    }
    if is_record {
        locked::offer(finder, one.cells | other.cells, &rooms);
    }
}
