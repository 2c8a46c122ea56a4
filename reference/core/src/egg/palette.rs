//! The palette, and the rule that every pixel names one of its colours (`spec/egg.md`).

use super::{Code, Error, blocks::Blocks, limits};
use crate::json::Node;

/// An egg's 1 to 256 colours, in RGB565.
#[derive(Clone, Copy, Debug)]
pub struct Palette<'a>(&'a [[u8; 2]]);

impl<'a> Palette<'a> {
    pub(super) fn read(node: Node<'_>, blocks: Blocks<'a>) -> Result<Self, Error> {
        let palette = node.object()?;
        let length = 2 * usize::from(palette.required("count")?.u16(1, limits::COLORS)?);
        let block = blocks.follow(palette.required("at")?, length)?;
        Ok(Self(block.bytes[..length].as_chunks().0))
    }

    /// The number of colours, colour 0 included.
    #[expect(clippy::len_without_is_empty, reason = "a palette is never empty")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The colour at `index`; black past the palette, where no pixel of the egg points.
    pub fn color(&self, index: u8) -> u16 {
        self.0
            .get(usize::from(index))
            .map_or(0, |&color| u16::from_le_bytes(color))
    }

    /// Every colour, from index 0.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u16> + use<'a> {
        self.0.iter().map(|&color| u16::from_le_bytes(color))
    }

    pub(super) fn last_index(self) -> u8 {
        (self.len() - 1) as u8
    }

    /// Checks the pixels that start at byte `offset` of the file.
    pub(super) fn check(self, pixels: &[u8], offset: usize) -> Result<(), Error> {
        // Taking the maximum first lets the compiler test many pixels at once.
        let highest = pixels.iter().fold(0, |highest, &index| index.max(highest));
        if highest <= self.last_index() {
            return Ok(());
        }
        let place = pixels
            .iter()
            .take_while(|&&index| index <= self.last_index())
            .count();
        let expected = format_args!("a colour index below the palette's count of {}", self.len());
        Err(Error::new(
            Code::Index,
            offset + place,
            expected,
            format_args!("{}", pixels[place]),
        ))
    }
}
