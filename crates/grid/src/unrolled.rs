/// Fills each target from its source, sixteen to a round.
///
/// A board is too short for a plain loop: the compiler handles 32 or 64 cells at a time and the
/// rest one by one, and that rest then takes most of the time.
#[inline(always)]
pub fn map_unrolled<S, T>(sources: &[S], targets: &mut [T], fill: impl Fn(&S, &mut T)) {
    let ((sources, last_sources), (targets, last_targets)) =
        (sources.as_chunks::<16>(), targets.as_chunks_mut::<16>());
    for (sources, targets) in sources.iter().zip(targets) {
        sources.iter().zip(targets).for_each(|(source, target)| fill(source, target));
    }
    last_sources.iter().zip(last_targets).for_each(|(source, target)| fill(source, target));
}
