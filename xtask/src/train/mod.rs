//! Trains the network that reads a cell, on cells that it draws itself.

mod canvas;
mod cells;
mod faces;
mod learning;
mod muon;
mod pen;

use std::time::Instant;

use anyhow::Result;
use ninefold_picture::network::{Network, chances};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::cells::Example;
use self::faces::Faces;
use self::learning::{gradient, untrained};
use self::muon::Muon;
use crate::shell::{self, in_project};

type Random = Pcg64Mcg;

/// A step is cut into the same shares on any number of cores, so that a seed gives one result.
const SHARES: u64 = 2;
const CELLS_A_SHARE: usize = 128;
const HIGHEST_RATE: f32 = 0.01;
/// The share of the steps over which the rate rises.
const WARM_UP: f32 = 0.02;
const TRIAL_CELLS: usize = 8000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The seed of the first weights and of every cell
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cells to learn from. Each is seen once
    #[arg(long, default_value_t = 5_000_000)]
    cells: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (faces, start) = (Faces::installed()?, Instant::now());
    let stream = |number: u64| Random::seed_from_u64(options.seed << 40 | number);
    let draw = |number: u64, count: usize| {
        let mut random = stream(number);
        Vec::from_iter((0..count).map(|_| Example::draw(&faces, &mut random)))
    };
    let (mut network, trial) = (untrained(&mut stream(0)), draw(1, TRIAL_CELLS));
    let mut muon = Muon::new(&network);
    let steps = options.cells / (SHARES * CELLS_A_SHARE as u64);
    for step in 1..=steps {
        let share = |at: u64| gradient(&network, &draw(step * SHARES + at, CELLS_A_SHARE));
        let gradients: Vec<Network> = (0..SHARES).into_par_iter().map(share).collect();
        let done = step as f32 / steps as f32;
        muon.step(&mut network, &gradients, HIGHEST_RATE * (done / WARM_UP).min(1.0 - done));
        if step % steps.div_ceil(10) == 0 {
            let (seconds, right) = (start.elapsed().as_secs(), share_right(&network, &trial));
            eprintln!("{:.0}% done after {seconds} s: {right:.2}% right", done * 100.0);
        }
    }
    let bytes = network.encode();
    let right = share_right(&Network::decode(&bytes), &trial);
    println!("{} bytes, which read {right:.2}% of {TRIAL_CELLS} other drawn cells", bytes.len());
    shell::write(&in_project("crates/picture/weights.bin"), bytes)
}

fn share_right(network: &Network, examples: &[Example]) -> f32 {
    let outputs = network.run(&Vec::from_iter(examples.iter().map(|it| it.patch.clone())));
    let right =
        examples.iter().zip(&outputs).filter(|(it, outputs)| chances(outputs)[it.class] > 0.5);
    100.0 * right.count() as f32 / examples.len() as f32
}
