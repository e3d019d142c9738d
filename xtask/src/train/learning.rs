//! Backpropagation.

use ninefold_picture::network::{
    CLUE, EXTENT, HAND, Layer, Network, OUTPUTS, SHAPES, Shape, TILE, add_product, chances,
    logistic,
};
use rand::RngExt;

use super::Random;
use super::cells::Example;

/// How much the other outputs count beside the class.
const HAND_WEIGHT: f32 = 0.5;
const CLUE_WEIGHT: f32 = 0.5;
const EXTENT_WEIGHT: f32 = 3.0;

/// He's initialisation.
pub(super) fn untrained(random: &mut Random) -> Network {
    let layer = |shape: &Shape| {
        let most = (6.0 / shape.depth() as f32).sqrt();
        let weights = (0..shape.depth() * shape.outputs).map(|_| random.random_range(-most..most));
        Layer { weights: weights.collect(), biases: vec![0.0; shape.outputs] }
    };
    Network(SHAPES.iter().map(layer).collect())
}

pub(super) fn zeroed(network: &Network) -> Network {
    let layer = |it: &Layer| Layer {
        weights: vec![0.0; it.weights.len()],
        biases: vec![0.0; it.biases.len()],
    };
    Network(network.0.iter().map(layer).collect())
}

pub(super) fn transposed(matrix: &[f32], width: usize) -> Vec<f32> {
    let (height, mut result) = (matrix.len() / width, vec![0.0; matrix.len()]);
    // Several rows at once, since a column written alone keeps missing the cache.
    for (band, rows) in matrix.chunks(TILE * width).enumerate() {
        for (column, to) in result.chunks_mut(height).enumerate() {
            to.as_chunks_mut::<TILE>().0[band] =
                std::array::from_fn(|row| rows[row * width + column]);
        }
    }
    result
}

/// How the loss over some examples changes with each number of the network.
pub(super) fn gradient(network: &Network, examples: &[Example]) -> Network {
    let reversed =
        Vec::from_iter(network.0.iter().map(|it| transposed(&it.weights, it.biases.len())));
    // Its weights are gathered with a row for each output, which spares transposing the windows.
    let mut sum = zeroed(network);
    for tile in examples.chunks(TILE) {
        let mut values = Vec::from_iter(tile.iter().flat_map(|it| it.patch.0));
        let mut seen = Vec::new();
        for (shape, layer) in SHAPES.iter().zip(&network.0) {
            if !seen.is_empty() {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            let windows = shape.windows(&values);
            let input = std::mem::replace(&mut values, layer.apply(&windows));
            seen.push((input, windows));
        }
        let mut slopes =
            Vec::from_iter(values.as_chunks().0.iter().zip(tile).flat_map(loss_slopes));
        for (at, (input, mut windows)) in seen.into_iter().enumerate().rev() {
            let (shape, Layer { weights, biases }) = (SHAPES[at], &mut sum.0[at]);
            let places = slopes.len() / shape.outputs;
            add_product(weights, &transposed(&slopes, shape.outputs), &windows, places);
            slopes.chunks(shape.outputs).for_each(|row| add(biases, row));
            if at > 0 {
                windows.fill(0.0);
                add_product(&mut windows, &slopes, &reversed[at], shape.outputs);
                slopes = vec![0.0; input.len()];
                shape.each_run(input.len(), |from, to| add(&mut slopes[from], &windows[to..]));
                for (slope, &value) in slopes.iter_mut().zip(&input) {
                    *slope = if value > 0.0 { *slope } else { 0.0 };
                }
            }
        }
    }
    for (shape, layer) in SHAPES.iter().zip(&mut sum.0) {
        layer.weights = transposed(&layer.weights, shape.depth());
    }
    sum
}

pub(super) fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// Cross-entropy for the class, the clue and the hand, and the squared error of the extent.
fn loss_slopes((outputs, example): (&[f32; OUTPUTS], &Example)) -> [f32; OUTPUTS] {
    let mut slopes = [0.0; OUTPUTS];
    // Tiny slopes would become denormal numbers, which are slow.
    add(&mut slopes, &chances(outputs).map(|it| if it < 1e-7 { 0.0 } else { it }));
    slopes[example.class] -= 1.0;
    let miss = |at: usize, truth: bool| logistic(outputs[at].clamp(-15.0, 15.0)) - f32::from(truth);
    slopes[CLUE] = CLUE_WEIGHT * miss(CLUE, example.has_clue);
    if let Some((is_hand, extent)) = example.digit {
        slopes[HAND] = HAND_WEIGHT * miss(HAND, is_hand);
        EXTENT
            .zip(extent)
            .for_each(|(at, true_value)| slopes[at] = EXTENT_WEIGHT * (outputs[at] - true_value));
    }
    slopes
}

#[cfg(test)]
mod tests {
    use ninefold_picture::patch::Patch;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let random = &mut Random::seed_from_u64(1);
        let network = untrained(random);
        let patches =
            Vec::from_iter((0..TILE).map(|_| Patch(std::array::from_fn(|_| random.random()))));
        let example = |(class, patch): (usize, &Patch)| Example {
            patch: patch.clone(),
            class,
            digit: None,
            has_clue: false,
        };
        let slopes = gradient(&network, &Vec::from_iter(patches.iter().enumerate().map(example)));
        for (at, layer) in slopes.0.iter().enumerate() {
            let steepest =
                layer.weights.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
            let (place, &slope) = steepest.unwrap();
            let loss = |change: f32| {
                let mut changed = network.clone();
                changed.0[at].weights[place] += change;
                changed
                    .run(&patches)
                    .iter()
                    .enumerate()
                    .map(|(class, it)| {
                        -chances(it)[class].ln() - CLUE_WEIGHT * logistic(-it[CLUE]).ln()
                    })
                    .sum::<f32>()
            };
            let measured = (loss(0.002) - loss(-0.002)) / 0.004;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {at}: {measured} and {slope}");
        }
    }
}
