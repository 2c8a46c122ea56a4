//! The pet's own scene (`spec/description.md`). Positions are in picture pixels.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::points::{coordinate, coordinates};
use super::{Palette, Points, blocks::Blocks, grammar, limits};
use crate::error::Result;
use crate::json::{Field, Node};

pub(super) const KEYS: [&str; 10] = [
    "w", "h", "pictures", "scale", "floor", "home", "keep", "target", "workspot", "swish",
];
/// The keys of a workspot, and of a swish.
pub(super) const PART_KEYS: [&str; 5] = ["w", "h", "pictures", "x", "y"];
pub(super) const BACKGROUNDS: [&str; 5] = ["day", "morning", "afternoon", "evening", "night"];
pub(super) const WORKSPOT_PICTURES: [&str; 3] = ["on", "off", "night"];
pub(super) const SWISH_PICTURES: [&str; 2] = ["day", "night"];

/// DESC-18: what packers write for a scene without a home.
const NO_HOME: [i16; 2] = [-1, -1];

/// An uncropped image of palette indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture<'a> {
    /// Its width.
    pub w: u16,
    /// Its height.
    pub h: u16,
    /// `w × h` indexes, line by line.
    pub pixels: &'a [u8],
}

/// A scene: the backgrounds, and the places in them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The backgrounds' width.
    pub w: u16,
    /// The backgrounds' height.
    pub h: u16,
    /// Screen pixels per picture pixel, 1 to 4.
    pub scale: u8,
    /// The background that the others fall back to.
    pub day: Picture<'a>,
    /// The background from 6:00.
    pub morning: Option<Picture<'a>>,
    /// The background from 12:00.
    pub afternoon: Option<Picture<'a>>,
    /// The background from 18:00.
    pub evening: Option<Picture<'a>>,
    /// The background from 20:30.
    pub night: Option<Picture<'a>>,
    /// The polygon that the pet may walk on; empty when unset. It may have no area.
    pub corners: Points<'a>,
    /// The same, decoded.
    #[cfg(feature = "alloc")]
    pub floor: Vec<[i16; 2]>,
    /// Where the pet works and sleeps.
    pub home: Option<[i16; 2]>,
    /// DESC-19: `[x0, y0, x1, y1]`, the part to keep in view. The corners may be in any order.
    pub keep: Option<[i16; 4]>,
    /// DESC-20: what the pet can aim at.
    pub target: Option<[i16; 2]>,
    /// Its desk.
    pub workspot: Option<Workspot<'a>>,
    /// What shows while the ball drops through the target.
    pub swish: Option<Swish<'a>>,
}

/// A scene's desk. Its pictures have one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workspot<'a> {
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    /// The desk in use.
    pub on: Picture<'a>,
    /// The desk unused.
    pub off: Option<Picture<'a>>,
    /// The desk at night.
    pub night: Option<Picture<'a>>,
}

/// The picture drawn over a target as the ball drops through. Its pictures have one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swish<'a> {
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    /// By day.
    pub day: Picture<'a>,
    /// By night.
    pub night: Option<Picture<'a>>,
}

impl<'a> Scene<'a> {
    /// DESC-14: the size of the pictures, and a scale that is 1 when missing.
    ///
    /// DESC-15: of the backgrounds only `day` is required.
    pub(super) fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self> {
        let [
            w,
            h,
            pictures,
            scale,
            floor,
            home,
            keep,
            target,
            workspot,
            swish,
        ] = node.fields(&KEYS)?;
        let reader = Pictures::sized([w, h], limits::SCENE_SIDE, blocks, palette)?;
        let [day, morning, afternoon, evening, night] =
            pictures.required()?.fields(&BACKGROUNDS)?;
        let corners = floor.read(Points::read)?.unwrap_or(Points::NONE);
        Ok(Self {
            w: reader.w,
            h: reader.h,
            scale: scale.read(|node| node.u8(1, limits::SCALE))?.unwrap_or(1),
            day: reader.required(day)?,
            morning: reader.optional(morning)?,
            afternoon: reader.optional(afternoon)?,
            evening: reader.optional(evening)?,
            night: reader.optional(night)?,
            #[cfg(feature = "alloc")]
            floor: corners.iter().collect(),
            corners,
            home: home.read(coordinates)?.filter(|&home| home != NO_HOME),
            keep: keep.read(coordinates)?,
            target: target.read(coordinates)?,
            workspot: workspot.read(|node| Workspot::read(node, blocks, palette))?,
            swish: swish.read(|node| Swish::read(node, blocks, palette))?,
        })
    }
}

impl<'a> Workspot<'a> {
    /// DESC-21: a size, a corner, and pictures of which only `on` is required.
    fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self> {
        let [w, h, pictures, x, y] = node.fields(&PART_KEYS)?;
        let reader = Pictures::sized([w, h], limits::SCENE_SIDE, blocks, palette)?;
        let [on, off, night] = pictures.required()?.fields(&WORKSPOT_PICTURES)?;
        Ok(Self {
            x: coordinate(x.required()?)?,
            y: coordinate(y.required()?)?,
            on: reader.required(on)?,
            off: reader.optional(off)?,
            night: reader.optional(night)?,
        })
    }
}

impl<'a> Swish<'a> {
    /// DESC-22: a size, a corner, and pictures of which only `day` is required.
    fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self> {
        let [w, h, pictures, x, y] = node.fields(&PART_KEYS)?;
        let reader = Pictures::sized([w, h], limits::SWISH_SIDE, blocks, palette)?;
        let [day, night] = pictures.required()?.fields(&SWISH_PICTURES)?;
        Ok(Self {
            x: coordinate(x.required()?)?,
            y: coordinate(y.required()?)?,
            day: reader.required(day)?,
            night: reader.optional(night)?,
        })
    }
}

/// Follows offsets to pictures of one size.
struct Pictures<'a> {
    w: u16,
    h: u16,
    blocks: Blocks<'a>,
    palette: Palette<'a>,
}

impl<'a> Pictures<'a> {
    fn sized(
        [w, h]: [Field<'_>; 2],
        longest_side: u16,
        blocks: Blocks<'a>,
        palette: Palette<'a>,
    ) -> Result<Self> {
        Ok(Self {
            w: w.required()?.u16(1, longest_side)?,
            h: h.required()?.u16(1, longest_side)?,
            blocks,
            palette,
        })
    }

    fn optional(&self, offset: Field<'_>) -> Result<Option<Picture<'a>>> {
        offset.read(|_| self.required(offset))
    }

    fn required(&self, offset: Field<'_>) -> Result<Picture<'a>> {
        let (offset, &Self { w, h, .. }) = (offset.required()?, self);
        let length = usize::from(w) * usize::from(h);
        let block = self.blocks.follow(offset, length)?;
        let pixels = grammar::checked(grammar::picture(block, w, h, self.palette.len()));
        let pixels = pixels.map_err(|error| error.under(offset.path()))?;
        Ok(Picture { w, h, pixels })
    }
}
