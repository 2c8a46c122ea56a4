//! Making a scenario smaller while it still shows something.

use std::ops::ControlFlow;

use serde_json::Value;

use crate::egg::Opened;
use crate::json;
use crate::records::RECORD_BYTES;

/// Drops records and lowers bytes for as long as that helps.
///
/// `judge` continues with whether a candidate is to be kept, or breaks to end the search. The last
/// one that it kept is the result.
pub fn shrink(bytes: &[u8], judge: impl FnMut(&[u8]) -> ControlFlow<(), bool>) -> Vec<u8> {
    let mut search = Search {
        best: bytes.to_vec(),
        judge,
    };
    while search.round() == ControlFlow::Continue(true) {}
    search.best
}

/// As [`shrink`], for an egg or a save: drops the values of its JSON, with an egg's offsets in step,
/// and then the bytes at its end.
pub fn shrink_file(file: &[u8], judge: impl FnMut(&[u8]) -> ControlFlow<(), bool>) -> Vec<u8> {
    let mut search = Search {
        best: file.to_vec(),
        judge,
    };
    let _ = search
        .drop_values()
        .continue_value()
        .map(|()| search.drop_bytes());
    search.best
}

/// The JSON of an egg or a save.
fn document(file: &[u8]) -> Option<Value> {
    let description = Opened::new(file).map(|egg| egg.description);
    description.or_else(|| serde_json::from_slice(file).ok())
}

/// `file` without the value at `pointer`.
fn without(file: &[u8], pointer: &str) -> Option<Vec<u8>> {
    let (mut document, (parent, key)) = (document(file)?, pointer.rsplit_once('/')?);
    match document.pointer_mut(parent)? {
        Value::Array(items) => drop(items.remove(key.parse().ok().filter(|&at| at < items.len())?)),
        other => drop(other.as_object_mut()?.remove(key)?),
    }
    let spell = |document: &Value| document.to_string().into_bytes();
    Some(match Opened::new(file) {
        Some(egg) => Opened {
            description: document,
            ..egg
        }
        .close(spell),
        None => spell(&document),
    })
}

struct Search<J> {
    best: Vec<u8>,
    judge: J,
}

impl<J: FnMut(&[u8]) -> ControlFlow<(), bool>> Search<J> {
    /// Tries everything once, and tells whether any of it helped.
    fn round(&mut self) -> ControlFlow<(), bool> {
        let before = self.best.clone();
        self.drop_records()?;
        for start in (0..self.best.len()).step_by(RECORD_BYTES) {
            self.lower_record(start)?;
        }
        ControlFlow::Continue(self.best != before)
    }

    fn drop_records(&mut self) -> ControlFlow<()> {
        for records in [16, 8, 4, 2, 1] {
            // From the back, where the records after the difference are.
            for start in (0..self.best.len()).step_by(records * RECORD_BYTES).rev() {
                let end = self.best.len().min(start + records * RECORD_BYTES);
                self.offer(|bytes| drop(bytes.drain(start..end)))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn lower_record(&mut self, start: usize) -> ControlFlow<()> {
        let end = self.best.len().min(start + RECORD_BYTES);
        for at in start + 1..end {
            if self.best[at] == 0 || self.offer(|bytes| bytes[at..end].fill(0))? {
                continue;
            }
            let byte = self.best[at];
            for lower in [0, 1, 2, 3, byte / 4, byte / 2] {
                if lower < byte && self.offer(|bytes| bytes[at] = lower)? {
                    break;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn drop_values(&mut self) -> ControlFlow<()> {
        // A list's last item comes first, so that the pointers to the others stay true.
        for node in document(&self.best).iter().flat_map(json::nodes) {
            if let Some(smaller) = without(&self.best, &node.pointer) {
                self.offer(|bytes| *bytes = smaller)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn drop_bytes(&mut self) -> ControlFlow<()> {
        for count in (0..24).rev().map(|power| 1 << power) {
            if let Some(size) = self.best.len().checked_sub(count) {
                self.offer(|bytes| bytes.truncate(size))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn offer(&mut self, change: impl FnOnce(&mut Vec<u8>)) -> ControlFlow<(), bool> {
        let mut candidate = self.best.clone();
        change(&mut candidate);
        let is_kept = (self.judge)(&candidate)?;
        if is_kept {
            self.best = candidate;
        }
        ControlFlow::Continue(is_kept)
    }
}

#[test]
fn only_the_record_and_the_byte_that_matter_are_left() {
    let mut bytes = vec![50; 40 * RECORD_BYTES];
    bytes[17 * RECORD_BYTES + 5] = 240;
    let has_a_high_byte = |bytes: &[u8]| ControlFlow::Continue(bytes.iter().any(|&b| b >= 60));
    let mut expected = [0; RECORD_BYTES];
    (expected[0], expected[5]) = (50, 60);
    assert_eq!(shrink(&bytes, has_a_high_byte), expected);
}
