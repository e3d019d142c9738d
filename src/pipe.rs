//! Input from a pipe or a terminal, whose writer may be waiting for an answer.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ninefold_formats::Feed;

/// A writer that is silent for this long is waiting, not merely slow. It is asked only about the
/// first lines of an input.
const PAUSE: Duration = Duration::from_millis(250);

type Bytes = Box<dyn Read + Send>;

pub(crate) struct Pipe {
    /// It is empty while a read ahead has it, and after the end.
    source: Bytes,
    /// A read cannot be given a time limit, so another thread makes it.
    reading_ahead: Option<Receiver<(Bytes, io::Result<Vec<u8>>)>>,
    ahead: Cursor<Vec<u8>>,
    error: Option<io::Error>,
}

impl Pipe {
    pub(crate) fn new(source: impl Read + Send + 'static) -> Self {
        Self {
            source: Box::new(source),
            reading_ahead: None,
            ahead: Cursor::default(),
            error: None,
        }
    }

    fn has_bytes_ahead(&self) -> bool {
        self.ahead.position() < self.ahead.get_ref().len() as u64
    }

    fn read_ahead(&mut self) -> Receiver<(Bytes, io::Result<Vec<u8>>)> {
        let mut source = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let (sender, receiver) = mpsc::channel();
        rayon::spawn(move || {
            let mut bytes = [0; 4096];
            let read = source.read(&mut bytes).map(|length| bytes[..length].to_vec());
            drop(sender.send((source, read)));
        });
        receiver
    }

    fn accept(&mut self, (source, read): (Bytes, io::Result<Vec<u8>>)) {
        match read {
            // At a terminal, another read would wait for a second Ctrl+D.
            Ok(bytes) if bytes.is_empty() => {}
            Ok(bytes) => (self.source, self.ahead) = (source, Cursor::new(bytes)),
            Err(error) => self.error = Some(error),
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if let Some(reading) = self.reading_ahead.take() {
            self.accept(reading.recv().map_err(io::Error::other)?);
        }
        match self.error.take() {
            Some(error) => Err(error),
            None if self.has_bytes_ahead() => self.ahead.read(bytes),
            None => self.source.read(bytes),
        }
    }
}

impl Feed for Pipe {
    fn is_live(&self) -> bool {
        true
    }

    fn has_paused(&mut self) -> bool {
        if self.has_bytes_ahead() {
            return false;
        }
        let (reading, patience) = match self.reading_ahead.take() {
            Some(reading) => (reading, Duration::ZERO),
            None => (self.read_ahead(), PAUSE),
        };
        match reading.recv_timeout(patience) {
            Ok(read) => self.accept(read),
            Err(_) => self.reading_ahead = Some(reading),
        }
        self.reading_ahead.is_some()
    }
}
