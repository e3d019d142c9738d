//! Keller Jordan's optimiser Muon, which moves a layer equally far in every direction of its gradient.

use ninefold_picture::network::{Layer, Network, add_product};
use rayon::prelude::*;

use super::learning::{add, transposed, zeroed};

const MOMENTUM: f32 = 0.9;
const DECAY: f32 = 0.05;
/// The length of a bias's step, beside that of a column of weights.
const BIAS_RATE: f32 = 0.1;
/// The published polynomial, of which five rounds bring every singular value near 1.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

/// The running sum of the gradient.
pub(super) struct Muon(Network);

impl Muon {
    pub(super) fn new(network: &Network) -> Self {
        Self(zeroed(network))
    }

    pub(super) fn step(&mut self, network: &mut Network, gradients: &[Network], rate: f32) {
        let layers = network.0.par_iter_mut().zip(&mut self.0.0).enumerate();
        layers.for_each(|(at, (Layer { weights, biases }, sum))| {
            let shares = || gradients.iter().map(|it| &it.0[at]);
            let slopes = ahead(&mut sum.weights, shares().map(|it| &it.weights));
            for (weight, slope) in weights.iter_mut().zip(orthogonal(slopes, biases.len())) {
                *weight -= rate * (slope + DECAY * *weight);
            }
            let rate = rate * BIAS_RATE * (biases.len() as f32).sqrt();
            let slopes = ahead(&mut sum.biases, shares().map(|it| &it.biases));
            biases.iter_mut().zip(slopes).for_each(|(bias, slope)| *bias -= rate * slope);
        });
    }
}

/// Adds the shares of a gradient to its running sum, and gives Nesterov's direction, one long.
fn ahead<'a>(sum: &mut [f32], shares: impl Iterator<Item = &'a Vec<f32>>) -> Vec<f32> {
    // The small term keeps a dead unit's sums from becoming denormal numbers, which are slow.
    let mut slopes = vec![1e-6; sum.len()];
    shares.for_each(|share| add(&mut slopes, share));
    for (sum, slope) in sum.iter_mut().zip(&mut slopes) {
        *sum = MOMENTUM * *sum + *slope;
        *slope += MOMENTUM * *sum;
    }
    let length = slopes.iter().map(|it| it * it).sum::<f32>().sqrt();
    slopes.into_iter().map(|it| it / length).collect()
}

/// Nearly the nearest matrix with orthonormal columns, to one that is one long.
fn orthogonal(mut matrix: Vec<f32>, width: usize) -> Vec<f32> {
    let [a, b, c] = NEWTON_SCHULZ;
    let scaled = |matrix: &[f32], factor: f32| Vec::from_iter(matrix.iter().map(|it| it * factor));
    for _ in 0..ROUNDS {
        let mut gram = vec![0.0; width * width];
        add_product(&mut gram, &transposed(&matrix, width), &matrix, matrix.len() / width);
        let (mut factor, mut next) = (scaled(&gram, b), scaled(&matrix, a));
        add_product(&mut factor, &scaled(&gram, c), &gram, width);
        add_product(&mut next, &matrix, &factor, width);
        matrix = next;
    }
    matrix
}
