/// Visits each way to choose `count` items whose sets, joined, stay `acceptable`. A choice that is
/// not acceptable is not extended, which is what makes subset searches cheap.
pub(crate) fn for_each_union<Item: Copy, Set: Copy + Default + std::ops::BitOr<Output = Set>>(
    items: &[(Item, Set)],
    count: usize,
    acceptable: &impl Fn(Set) -> bool,
    visit: &mut impl FnMut(&[Item], Set),
) {
    extend(items, count, &mut Vec::new(), Set::default(), acceptable, visit);
}

fn extend<Item: Copy, Set: Copy + std::ops::BitOr<Output = Set>>(
    items: &[(Item, Set)],
    count: usize,
    chosen: &mut Vec<Item>,
    union: Set,
    acceptable: &impl Fn(Set) -> bool,
    visit: &mut impl FnMut(&[Item], Set),
) {
    if chosen.len() == count {
        return visit(chosen, union);
    }
    for (at, &(item, set)) in
        items.iter().enumerate().filter(|(_, (_, set))| acceptable(union | *set))
    {
        chosen.push(item);
        extend(&items[at + 1..], count, chosen, union | set, acceptable, visit);
        chosen.pop();
    }
}
