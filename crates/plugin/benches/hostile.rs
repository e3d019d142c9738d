//! How soon Cancel stops a plug-in that loops, and how long the loop lasts if nobody cancels.

use std::thread;
use std::time::{Duration, Instant};

use ninefold_grid::{Grid, Size};
use ninefold_plugin::Plugin;
use ninefold_solve::{Fault, Limits, Search, Solver, Unfinished, Watch};

const LOOPS: [&str; 8] = [
    "loops",
    "loops-on-progress",
    "loops-on-guesses",
    "loops-on-candidates",
    "loops-on-fill",
    "loops-on-copy",
    "loops-on-grow",
    "loops-on-cache-misses",
];

fn main() {
    for name in LOOPS {
        let plugin = Plugin::load(&ninefold_test_plugins::module(name)).expect("it loads");
        // The early ones land while its memory is being made.
        let delays = (0..16).map(|step| Duration::from_millis(1 + step * step));
        let cancel = delays.map(|delay| cancel_after(&plugin, delay)).max().unwrap_or_default();
        let start = Instant::now();
        assert_eq!(run(&plugin, &Watch::default()), Some(Unfinished::Failed(Fault::TooMuchWork)));
        println!("{name:24} Cancel within {cancel:>8.1?}, else ends in {:.1?}", start.elapsed());
    }
}

fn run(plugin: &Plugin, watch: &Watch) -> Option<Unfinished> {
    plugin.solve(&(&Grid::empty(Size::NINE)).into(), Search::new(Limits::ANY, watch)).unfinished
}

fn cancel_after(plugin: &Plugin, delay: Duration) -> Duration {
    let watch = Watch::default();
    thread::scope(|scope| {
        let running = scope.spawn(|| run(plugin, &watch));
        thread::sleep(delay);
        let start = Instant::now();
        watch.cancel();
        assert_eq!(running.join().expect("no panic"), Some(Unfinished::Cancelled));
        start.elapsed()
    })
}
