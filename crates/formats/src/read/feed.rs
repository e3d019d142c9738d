//! Where bytes come from: something that is all there, or someone who may wait for an answer.

use std::io::{self, BufReader, Read};

/// A source of bytes whose writer may stop and wait for an answer, as at a pipe or a terminal.
pub trait Feed: Read + Send {
    /// Whether a read may have to wait for the writer.
    fn is_live(&self) -> bool;

    /// Whether the writer has neither sent more nor ended. It may take a moment to make sure.
    fn has_paused(&mut self) -> bool;

    /// How many bytes it has in all, if that is known.
    fn length(&self) -> Option<u64> {
        None
    }
}

/// A source that never waits for an answer, such as a file, and its length if that is known.
pub struct Stored<R>(pub R, pub Option<u64>);

impl<R: Read> Read for Stored<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }
}

impl<R: Read + Send> Feed for Stored<R> {
    fn is_live(&self) -> bool {
        false
    }

    fn has_paused(&mut self) -> bool {
        false
    }

    fn length(&self) -> Option<u64> {
        self.1
    }
}

impl Feed for BufReader<Box<dyn Feed + '_>> {
    fn is_live(&self) -> bool {
        self.get_ref().is_live()
    }

    fn has_paused(&mut self) -> bool {
        self.buffer().is_empty() && self.get_mut().has_paused()
    }

    fn length(&self) -> Option<u64> {
        self.get_ref().length()
    }
}
