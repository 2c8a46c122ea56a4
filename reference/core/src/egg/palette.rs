//! The palette (`spec/egg.md`).

use super::fields::{self, shapes::shape};
use super::grammar::{self, COLOR_BYTES};
use super::{Error, blocks::Blocks, input::Input};
use crate::json::Node;

/// An egg's 1 to 256 colours, in RGB565.
#[derive(Clone, Copy, Debug)]
pub struct Palette<'a>(&'a [u8]);

impl<'a> Palette<'a> {
    /// DESC-13: the number of colours, and the offset of their block.
    pub(super) fn read(node: Node<'_>, blocks: Blocks<'a>) -> Result<Self, Error> {
        let mut fields = [node.into(); fields::PALETTE.len()];
        node.check(shape!(PALETTE), &mut fields)?;
        let [count, at] = &fields;
        let count = count.number as usize;
        Self::new(blocks.follow(at.node(), count * COLOR_BYTES)?, count)
    }

    /// The palette of `count` colours, 1 to 256, that starts `block`.
    pub(super) fn new(block: Input<'a>, count: usize) -> Result<Self, Error> {
        grammar::checked(grammar::palette(block, count)).map(|colors| Self(colors.bytes))
    }

    /// The number of colours, colour 0 included.
    #[expect(clippy::len_without_is_empty, reason = "a palette is never empty")]
    pub fn len(&self) -> usize {
        self.0.len() / COLOR_BYTES
    }

    /// The colour at `index`; black past the palette, where no pixel of the egg points.
    pub fn color(&self, index: u8) -> u16 {
        let place = usize::from(index) * COLOR_BYTES;
        grammar::read(grammar::color(Input::new(self.0, place)))
    }

    /// Every colour, from index 0.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u16> + use<'a> {
        let palette = *self;
        (0..self.len()).map(move |index| palette.color(index as u8))
    }
}
