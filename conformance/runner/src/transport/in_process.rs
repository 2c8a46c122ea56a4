//! A port that is a function in this process.

use std::{io, thread};

use negg_protocol::Port;

use super::{POLL, Transport};
use crate::Deadline;

type Answer = Box<dyn FnMut(&[u8]) -> Option<String>>;

/// A port that answers at once, on the caller's thread. A panic in it is the caller's.
pub struct InProcess {
    answer: Answer,
    replies: Vec<u8>,
}

impl InProcess {
    /// A port that gives each request's line to `answer`. Where that gives none, the port hangs.
    pub fn new(answer: impl FnMut(&[u8]) -> Option<String> + 'static) -> Self {
        Self {
            answer: Box::new(answer),
            replies: Vec::new(),
        }
    }

    /// The reference.
    pub fn reference() -> Self {
        let mut port = Port::default();
        Self::new(move |line| port.answer(line))
    }
}

impl Transport for InProcess {
    fn open(&mut self, _deadline: Deadline<'_>) -> io::Result<()> {
        Ok(())
    }

    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if let Some(reply) = (self.answer)(line) {
            self.replies.extend_from_slice(reply.as_bytes());
            self.replies.push(b'\n');
        }
        Ok(line.len())
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        if self.replies.is_empty() {
            thread::sleep(POLL);
        }
        received.append(&mut self.replies);
        Ok(())
    }
}
