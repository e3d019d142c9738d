//! The product of two matrices, which is nearly all the work of the network.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// The rows of a product come in multiples of this, and its columns in multiples of twice this.
pub const TILE: usize = 8;
const LANES: usize = 2 * TILE;

/// Adds `left × right` to `sum`. All are stored row by row, and `right` has `depth` rows.
pub fn add_product(sum: &mut [f32], left: &[f32], right: &[f32], depth: usize) {
    let width = right.len() / depth;
    assert!(width.is_multiple_of(LANES) && left.len().is_multiple_of(TILE * depth));
    assert_eq!(sum.len() / width, left.len() / depth);
    dispatch!(Level::new(), simd => add_with(simd, sum, left, right, width));
}

/// As many rows at a time as eight registers hold.
#[inline(always)]
fn add_with<S: Simd>(simd: S, sum: &mut [f32], left: &[f32], right: &[f32], width: usize) {
    match S::f32s::LEN {
        LANES.. => add_rows::<S, TILE>(simd, sum, left, right, width),
        TILE.. => add_rows::<S, 4>(simd, sum, left, right, width),
        _ => add_rows::<S, 2>(simd, sum, left, right, width),
    }
}

#[inline(always)]
fn add_rows<S: Simd, const ROWS: usize>(
    simd: S,
    sum: &mut [f32],
    left: &[f32],
    right: &[f32],
    width: usize,
) {
    let depth = right.len() / width;
    for (sum, left) in sum.chunks_mut(ROWS * width).zip(left.chunks(ROWS * depth)) {
        let rows: [&[f32]; ROWS] = std::array::from_fn(|row| &left[row * depth..][..depth]);
        for column in (0..width).step_by(LANES) {
            let mut tile = [f32x16::splat(simd, 0.0); ROWS];
            for row in 0..ROWS {
                tile[row] = f32x16::from_slice(simd, &sum[row * width + column..][..LANES]);
            }
            for at in 0..depth {
                let factors = f32x16::from_slice(simd, &right[at * width + column..][..LANES]);
                for row in 0..ROWS {
                    tile[row] = factors.mul_add(f32x16::splat(simd, rows[row][at]), tile[row]);
                }
            }
            for row in 0..ROWS {
                tile[row].store_slice(&mut sum[row * width + column..][..LANES]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_definition() {
        let (rows, depth, width) = (16, 5, 32);
        let numbers =
            |count: usize| Vec::from_iter((0..count).map(|it| (it * 7 % 11) as f32 - 5.0));
        let (left, right, start) =
            (numbers(rows * depth), numbers(depth * width), numbers(rows * width));
        let mut sum = start.clone();
        add_product(&mut sum, &left, &right, depth);
        for (at, &found) in sum.iter().enumerate() {
            let terms =
                (0..depth).map(|k| left[at / width * depth + k] * right[k * width + at % width]);
            assert_eq!(found, start[at] + terms.sum::<f32>());
        }
    }
}
