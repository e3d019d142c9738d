//! Cages over the whole board, larger at each level.

use ninefold_grid::{Cell, CellSet, Size};
use ninefold_rules::{Clue, Rule};
use rand::RngExt;

use crate::Level;
use crate::variant::canvas::Canvas;
use crate::variant::kind::Setter;

pub(in crate::variant) const KILLER: Setter = Setter { rules: &[Rule::Cage], draw: Some(draw) };

fn draw(canvas: &mut Canvas<'_>) {
    let size = canvas.size;
    let lengths: &[usize] = match canvas.level {
        _ if size == Size::FOUR => &[2, 2, 3],
        Level::Beginner | Level::Easy => &[2, 2, 2, 3],
        Level::Medium => &[2, 2, 3, 3, 4],
        _ => &[2, 2, 3, 3, 3, 4, 4, 5],
    };
    let (mut free, mut cages) = (CellSet::from_iter(size.cells()), Vec::<Vec<Cell>>::new());
    let order = canvas.shuffled_cells();
    let fits = |cage: &[Cell], cell: Cell| {
        cage.iter().any(|&own| size.neighbours(own).any(|it| it == cell))
            && cage.iter().all(|&own| canvas.solution[own] != canvas.solution[cell])
    };
    // The cell with the fewest free neighbours goes first, or it would be left alone.
    let room =
        |cell: Cell, free: CellSet| size.neighbours(cell).filter(|&it| free.contains(it)).count();
    let free_cells = |free: CellSet| order.iter().copied().filter(move |&cell| free.contains(cell));
    while let Some(first) = free_cells(free).min_by_key(|&cell| room(cell, free)) {
        let (mut cage, length) =
            (vec![first], lengths[canvas.random.random_range(0..lengths.len())]);
        free -= first;
        while cage.len() < length
            && let Some(next) = free_cells(free)
                .filter(|&it| fits(&cage, it))
                .min_by_key(|&it| room(it, free).min(2))
        {
            cage.push(next);
            free -= next;
        }
        let host =
            cages.iter_mut().filter(|host| cage.len() == 1 && host.len() < 5 && fits(host, first));
        match host.min_by_key(|host| host.len()) {
            Some(host) => host.push(first),
            None => cages.push(cage),
        }
    }
    for cage in cages {
        let total = cage.iter().map(|&cell| canvas.value(cell)).sum();
        canvas.clues.push(Clue::new(Rule::Cage, cage, [total]));
    }
}
