//! Writing an animation's block (`spec/frames.md`).

use alloc::{collections::BTreeMap, vec::Vec};

use super::{Anim, Frame};
use crate::egg::{Layout, runs};

/// The block for an animation whose frames are all there, and all inside `w × h`.
pub fn block(anim: &Anim, layout: Layout) -> Vec<u8> {
    let fields = anim.frames.iter().flat_map(Frame::bounds);
    let mut block: Vec<u8> = fields
        .flat_map(|field| (field as u16).to_le_bytes())
        .collect();
    match layout {
        Layout::Plain => anim
            .frames
            .iter()
            .for_each(|frame| block.extend_from_slice(&frame.pixels)),
        Layout::Runs => {
            let mut coder = Coder {
                start: layout.table_bytes(anim.frames.len()),
                ..Coder::default()
            };
            for row in anim.frames.chunks(anim.durations.len().max(1)) {
                for (index, frame) in row.iter().enumerate() {
                    let offset = coder.offset_of(frame, (index != 0).then_some(&row[0]));
                    block.extend((offset as u32).to_le_bytes());
                }
            }
            block.append(&mut coder.codes);
        }
    }
    block
}

/// One block's codes, each sequence stored once.
#[derive(Default)]
struct Coder<'a> {
    start: usize,
    codes: Vec<u8>,
    by_codes: BTreeMap<Vec<u8>, usize>,
    /// Codes without a copy give the same pixels in any row.
    by_pixels: BTreeMap<&'a [u8], usize>,
}

impl<'a> Coder<'a> {
    fn offset_of(&mut self, frame: &'a Frame, base: Option<&Frame>) -> usize {
        if frame.pixels.is_empty() {
            return 0;
        }
        if let Some(&offset) = self.by_pixels.get(&*frame.pixels) {
            return offset;
        }
        let copied = base.map(|base| base.window(frame.bounds()));
        let packed = runs::pack(&frame.pixels, copied.as_deref());
        let offset = *self
            .by_codes
            .entry(packed.codes)
            .or_insert_with_key(|codes| {
                let offset = self.start + self.codes.len();
                self.codes.extend_from_slice(codes);
                offset
            });
        if !packed.copies {
            self.by_pixels.insert(&frame.pixels, offset);
        }
        offset
    }
}
