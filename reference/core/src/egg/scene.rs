//! The pet's own scene (`spec/description.md`). Positions are in picture pixels.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::fields::{self, shapes::check, shapes::shape};
use super::{Palette, Points, blocks::Blocks, grammar};
use crate::error::Result;
use crate::json::{self, Field, HasOthers, Node, Shape};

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
    pub(super) has_others: HasOthers,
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
    ///
    /// DESC-21, DESC-22: a workspot and a swish have a size, a corner and pictures, of which the first is required.
    #[inline(never)]
    pub(super) fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self> {
        let mut fields = [node.into(); fields::SCENE.len()];
        let has_others = node.check(shape!(SCENE), &mut fields)?;
        let [scale, _, _, _, floor, home, keep, target, workspot, swish] = &fields;
        let mut reader = Pictures {
            blocks,
            palette,
            found: [None; _],
        };
        let day = reader.follow(&fields[1..], shape!(BACKGROUNDS))?;
        let [_, morning, afternoon, evening, night] = reader.found;
        let corners = match floor.optional().filter(|floor| !floor.is_null()) {
            Some(floor) => Points::read(floor, check_point)?,
            None => Points::NONE,
        };
        let mut scene = Self {
            w: day.w,
            h: day.h,
            scale: scale.number as u8,
            day,
            morning,
            afternoon,
            evening,
            night,
            #[cfg(feature = "alloc")]
            floor: corners.iter().collect(),
            corners,
            home: coordinates(home).filter(|&home| home != NO_HOME),
            keep: coordinates(keep),
            target: coordinates(target),
            workspot: None,
            swish: None,
            has_others,
        };
        if let Some(node) = workspot.optional() {
            let (x, y, on) = reader.part(node, shape!(WORKSPOT), shape!(WORKSPOT_PICTURES))?;
            let [_, off, night, ..] = reader.found;
            scene.workspot = Some(Workspot {
                x,
                y,
                on,
                off,
                night,
            });
        }
        if let Some(node) = swish.optional() {
            let (x, y, day) = reader.part(node, shape!(SWISH), shape!(SWISH_PICTURES))?;
            let [_, night, ..] = reader.found;
            scene.swish = Some(Swish { x, y, day, night });
        }
        Ok(scene)
    }
}

/// DESC-16: a point is an array of exactly two coordinates.
fn check_point(node: Node<'_>) -> Result<()> {
    const { &check(fields::POINT) }.each_truncated(node, 2)
}

/// The numbers of a checked array.
///
/// DESC-33: a fraction is cut off.
fn coordinates<const N: usize>(field: &Field<'_>) -> Option<[i16; N]> {
    let mut numbers = json::integers(field.optional()?.source().as_bytes());
    Some([(); N].map(|()| numbers.next().unwrap_or(0) as i16))
}

/// Follows offsets to pictures.
struct Pictures<'a> {
    blocks: Blocks<'a>,
    palette: Palette<'a>,
    /// Those of the last object, in its table's order.
    found: [Option<Picture<'a>>; fields::BACKGROUNDS.len()],
}

impl<'a> Pictures<'a> {
    /// The corner and the first picture of a workspot or a swish.
    #[inline(never)]
    fn part(
        &mut self,
        node: Node<'a>,
        own: &Shape,
        pictures: &Shape,
    ) -> Result<(i16, i16, Picture<'a>)> {
        let mut fields = [node.into(); fields::WORKSPOT.len()];
        node.check(own, &mut fields)?;
        let [.., x, y] = &fields;
        Ok((x.number, y.number, self.follow(&fields, pictures)?))
    }

    /// Finds the pictures of an `owner` whose fields start with `pictures`, `w` and `h`, and gives the first.
    #[inline(never)]
    fn follow(&mut self, owner: &[Field<'a>], shape: &Shape) -> Result<Picture<'a>> {
        let pictures = owner[0].node();
        let (w, h) = (owner[1].number as u16, owner[2].number as u16);
        let mut offsets = [pictures.into(); fields::BACKGROUNDS.len()];
        pictures.check(shape, &mut offsets)?;
        for (found, offset) in self.found.iter_mut().zip(&offsets).take(shape.checks.len()) {
            *found = None;
            if let Some(offset) = offset.optional() {
                let block = self
                    .blocks
                    .follow(offset, usize::from(w) * usize::from(h))?;
                let pixels = grammar::checked(grammar::picture(block, w, h, self.palette.len()));
                let pixels = pixels.map_err(|error| error.under(offset.path()))?;
                *found = Some(Picture { w, h, pixels });
            }
        }
        let pixels = self.found[0].map_or(&[][..], |first| first.pixels);
        Ok(Picture { w, h, pixels })
    }
}
