//! An egg that is arriving in chunks.

use alloc::format;
use alloc::vec::Vec;

use negg::egg::{Code, limits::FILE_BYTES};

use crate::message::Unmet;

pub struct Incoming {
    size: usize,
    received: usize,
    /// None when the egg fits neither the heap nor LIMIT-1: it can be refused unseen.
    bytes: Option<Vec<u8>>,
}

impl Incoming {
    pub fn new(size: usize, max_egg: usize) -> Result<Self, Unmet> {
        let mut bytes = Vec::new();
        let fits = size <= max_egg && bytes.try_reserve_exact(size).is_ok();
        if !fits && !(FILE_BYTES + 1..=max_egg).contains(&size) {
            return Err(Unmet::error("no room for the egg"));
        }
        Ok(Self {
            size,
            received: 0,
            bytes: fits.then_some(bytes),
        })
    }

    /// Adds `chunk` so many `times`, if that is the next part of an egg of `size` bytes.
    pub fn append(&mut self, size: usize, at: usize, chunk: &[u8], times: usize) -> Option<()> {
        let length = chunk.len().checked_mul(times)?;
        let end = at.checked_add(length).filter(|&end| end <= size)?;
        if (size, at) != (self.size, self.received) {
            return None;
        }
        self.received = end;
        if let Some(bytes) = self.bytes.as_mut().filter(|_| length > 0) {
            bytes.extend_from_slice(chunk);
            while bytes.len() < end {
                bytes.extend_from_within(at..bytes.len().min(at + end - bytes.len()));
            }
        }
        Some(())
    }

    pub fn is_whole(&self) -> bool {
        self.received == self.size
    }

    pub fn into_bytes(self) -> Result<Vec<u8>, Unmet> {
        self.bytes.ok_or_else(|| Unmet::Refused {
            code: Code::Limit.as_str(),
            message: format!("the file is over {FILE_BYTES} bytes"),
        })
    }
}
