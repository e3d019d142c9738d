//! The convolutional network that reads a cell. `cargo xtask train` makes its weights.

use std::ops::Range;
use std::sync::LazyLock;

use ninefold_asset::{Asset, asset};

pub use crate::matrix::{TILE, add_product};
use crate::patch::{Patch, SIDE};

/// The outputs begin with a score for each of these classes: a blank, the values 1 to 16, a
/// nought, and anything else, such as a digit on its side.
pub const CLASSES: usize = 19;
/// The class of a cell with no digit, though it may have pencil marks.
pub const BLANK: usize = 0;
/// The class of the first symbol of a board that counts from 0.
pub const NOUGHT: usize = 17;
/// The class of what no Sudoku shows when it is upright.
pub const OTHER: usize = 18;
/// The output that is the log-odds that a digit is written by hand.
pub const HAND: usize = 19;
/// The outputs that are the height of a digit, and how far across and down it is from the middle of
/// the patch, as shares of the cell's side.
pub const EXTENT: Range<usize> = 20..23;
/// The output that is the log-odds that a cell shows part of a cage, a line or a dot.
pub const CLUE: usize = 23;
/// How many outputs there are. Those after the last that is named only fill a vector register.
pub const OUTPUTS: usize = 32;

/// A square convolution. One whose kernel covers its whole input is a dense layer.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The side of its input.
    pub side: usize,
    /// The channels of its input.
    pub inputs: usize,
    /// The channels of its output.
    pub outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
}

/// The layers in order. Each but the last is followed by a rectifier.
pub const SHAPES: [Shape; 7] = [
    Shape { side: SIDE, inputs: 1, outputs: 16, kernel: 4, stride: 2, padding: 1 },
    Shape { side: 16, inputs: 16, outputs: 32, kernel: 3, stride: 2, padding: 1 },
    Shape { side: 8, inputs: 32, outputs: 48, kernel: 3, stride: 1, padding: 1 },
    Shape { side: 8, inputs: 48, outputs: 64, kernel: 3, stride: 2, padding: 1 },
    Shape { side: 4, inputs: 64, outputs: 64, kernel: 3, stride: 1, padding: 1 },
    Shape { side: 4, inputs: 64, outputs: 96, kernel: 4, stride: 1, padding: 0 },
    Shape { side: 1, inputs: 96, outputs: OUTPUTS, kernel: 1, stride: 1, padding: 0 },
];

impl Shape {
    /// How many inputs one output reads.
    pub fn depth(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    fn output_side(self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    /// Visits each run of some inputs, with where it goes among their [windows](Self::windows).
    pub fn each_run(self, inputs: usize, mut visit: impl FnMut(Range<usize>, usize)) {
        let Self { side, kernel, stride, padding, inputs: channels, .. } = self;
        let inside = |at: usize| {
            let start = at * stride;
            (padding.saturating_sub(start)..kernel.min(side + padding - start), start)
        };
        let (places, mut window) = (self.output_side(), 0);
        for image in (0..inputs).step_by(side * side * channels) {
            for (rows, top) in (0..places).map(inside) {
                for (columns, left) in (0..places).map(inside) {
                    for row in rows.clone() {
                        let pixel = (top + row - padding) * side + left + columns.start - padding;
                        let from = image + pixel * channels;
                        let to = window + (row * kernel + columns.start) * channels;
                        visit(from..from + columns.len() * channels, to);
                    }
                    window += self.depth();
                }
            }
        }
    }

    /// For each place of the output, the inputs that it reads, so that a layer is one product.
    pub fn windows(self, input: &[f32]) -> Vec<f32> {
        let images = input.len() / (self.side * self.side * self.inputs);
        let mut windows = vec![0.0; images * self.output_side().pow(2) * self.depth()];
        self.each_run(input.len(), |from, to| {
            windows[to..to + from.len()].copy_from_slice(&input[from]);
        });
        windows
    }
}

/// The numbers that a layer has learnt.
#[derive(Clone)]
pub struct Layer {
    /// A row for each input of a window, and a column for each output.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

impl Layer {
    /// The outputs for some windows, before the rectifier.
    pub fn apply(&self, windows: &[f32]) -> Vec<f32> {
        let depth = self.weights.len() / self.biases.len();
        let mut outputs = self.biases.repeat(windows.len() / depth);
        add_product(&mut outputs, windows, &self.weights, depth);
        outputs
    }
}

/// The trained network. A page must have its content before it reads a picture.
pub static WEIGHTS: Asset = asset!("picture-weights.bin", "../weights.bin");

/// A layer for each of the [`SHAPES`].
#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

impl Network {
    pub(crate) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::decode(WEIGHTS.content().expect("a page fetches them before it reads"))
        });
        &TRAINED
    }

    /// The outputs for each patch.
    pub fn run(&self, patches: &[Patch]) -> Vec<[f32; OUTPUTS]> {
        self.run_layers(SHAPES.len(), patches).as_chunks().0.to_vec()
    }

    /// What the first few layers make of each patch, end to end.
    pub(crate) fn run_layers(&self, layers: usize, patches: &[Patch]) -> Vec<f32> {
        let mut outputs = Vec::new();
        for tile in patches.chunks(TILE) {
            let mut values = Vec::from_iter(tile.iter().flat_map(|patch| patch.0));
            values.resize(TILE * SIDE * SIDE, 0.0);
            for (at, (shape, layer)) in SHAPES.iter().zip(&self.0).take(layers).enumerate() {
                if at > 0 {
                    values.iter_mut().for_each(|value| *value = value.max(0.0));
                }
                values = layer.apply(&shape.windows(&values));
            }
            outputs.extend(&values[..values.len() / TILE * tile.len()]);
        }
        outputs
    }

    /// For each output of each layer: its bias, a scale, and a byte for each weight.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Layer { weights, biases } in &self.0 {
            for (output, bias) in biases.iter().enumerate() {
                let own = weights[output..].iter().step_by(biases.len());
                let scale =
                    own.clone().fold(f32::MIN_POSITIVE, |most, it| most.max(it.abs() / 127.0));
                bytes.extend([*bias, scale].iter().flat_map(|it| it.to_le_bytes()));
                bytes.extend(own.map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
            }
        }
        bytes
    }

    /// The reverse, for bytes that [`Self::encode`] wrote.
    pub fn decode(mut bytes: &[u8]) -> Self {
        let layer = |shape: &Shape| {
            let (mut weights, mut biases) = (vec![0.0; shape.depth() * shape.outputs], Vec::new());
            for output in 0..shape.outputs {
                let own = bytes.split_off(..8 + shape.depth()).expect("the weights fit the shapes");
                let [bias, scale] = [0, 1].map(|at| f32::from_le_bytes(own.as_chunks().0[at]));
                biases.push(bias);
                for (weight, byte) in
                    weights[output..].iter_mut().step_by(shape.outputs).zip(&own[8..])
                {
                    *weight = f32::from(byte.cast_signed()) * scale;
                }
            }
            Layer { weights, biases }
        };
        Self(SHAPES.iter().map(layer).collect())
    }
}

/// The chance of each class, from the outputs for a patch.
pub fn chances(outputs: &[f32; OUTPUTS]) -> [f32; CLASSES] {
    let best = outputs[..CLASSES].iter().fold(f32::MIN, |best, &it| best.max(it));
    let odds: [f32; CLASSES] = std::array::from_fn(|class| (outputs[class] - best).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|it| it / total)
}

/// The chance that has these log-odds.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
