//! Times a task that the page sent to a worker, for `npm run bench` in `tests/browser`.
//!
//! It reads the request from standard input, and prints the milliseconds of the best round.

use std::hint::black_box;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use ninefold_game::serve;
use ninefold_solve::Watch;

const ROUNDS: usize = 7;
/// A quick task is repeated for this long.
const ROUND: Duration = Duration::from_millis(100);

fn main() -> io::Result<()> {
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    if serve(&request, &Watch::default()).is_empty() {
        return Err(io::Error::other("the request is from another build, or is none"));
    }
    let round = |_| {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < ROUND {
            black_box(serve(&request, &Watch::default()));
            runs += 1;
        }
        start.elapsed() / runs
    };
    let best = (0..ROUNDS).map(round).min().unwrap_or_default();
    println!("{}", best.as_secs_f64() * 1000.0);
    Ok(())
}
