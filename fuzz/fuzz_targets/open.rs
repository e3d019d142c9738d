//! Any bytes are read or refused, as puzzles and as a save, and a save that reads is written back whole.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_formats::{Doubt, Reader};
use ninefold_game::{Moment, save};

fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes).flatten() {
        _ = Doubt::about(&entry);
    }
    if let Ok(game) = save::decode(bytes) {
        let again = save::decode(save::encode(&game, Moment::ORIGIN).as_bytes());
        assert_eq!(again.expect("our own save reads").board(), game.board());
    }
});
