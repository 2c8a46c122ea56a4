//! The pet's own scene (`spec/description.md`). Positions are in picture pixels.

use alloc::vec::Vec;

use super::{Error, Palette, blocks::Blocks, grammar, limits};
use crate::json::{self, Node, Object};

/// What packers write for a scene without a home.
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
    pub floor: Vec<[i16; 2]>,
    /// Where the pet works and sleeps.
    pub home: Option<[i16; 2]>,
    /// `[x0, y0, x1, y1]`, the part to keep in view. The corners may be in any order.
    pub keep: Option<[i16; 4]>,
    /// What the pet can aim at.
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
    pub(super) fn read(
        node: Node<'a>,
        blocks: Blocks<'a>,
        palette: Palette<'a>,
    ) -> Result<Self, Error> {
        let scene = node.object()?;
        let pictures = Pictures::read(&scene, limits::SCENE_SIDE, blocks, palette)?;
        Ok(Self {
            w: pictures.w,
            h: pictures.h,
            scale: scene
                .read("scale", |node| node.u8(1, limits::SCALE))?
                .unwrap_or(1),
            day: pictures.required("day")?,
            morning: pictures.optional("morning")?,
            afternoon: pictures.optional("afternoon")?,
            evening: pictures.optional("evening")?,
            night: pictures.optional("night")?,
            floor: scene.read("floor", floor)?.unwrap_or_default(),
            home: scene
                .read("home", coordinates)?
                .filter(|&home| home != NO_HOME),
            keep: scene.read("keep", coordinates)?,
            target: scene.read("target", coordinates)?,
            workspot: scene.read("workspot", |node| Workspot::read(node, blocks, palette))?,
            swish: scene.read("swish", |node| Swish::read(node, blocks, palette))?,
        })
    }
}

impl<'a> Workspot<'a> {
    fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self, Error> {
        let workspot = node.object()?;
        let pictures = Pictures::read(&workspot, limits::SCENE_SIDE, blocks, palette)?;
        Ok(Self {
            x: coordinate(workspot.required("x")?)?,
            y: coordinate(workspot.required("y")?)?,
            on: pictures.required("on")?,
            off: pictures.optional("off")?,
            night: pictures.optional("night")?,
        })
    }
}

impl<'a> Swish<'a> {
    fn read(node: Node<'a>, blocks: Blocks<'a>, palette: Palette<'a>) -> Result<Self, Error> {
        let swish = node.object()?;
        let pictures = Pictures::read(&swish, limits::SWISH_SIDE, blocks, palette)?;
        Ok(Self {
            x: coordinate(swish.required("x")?)?,
            y: coordinate(swish.required("y")?)?,
            day: pictures.required("day")?,
            night: pictures.optional("night")?,
        })
    }
}

/// The fields `w`, `h` and `pictures`, which a scene, a workspot and a swish have in common.
struct Pictures<'a> {
    w: u16,
    h: u16,
    offsets: Object<'a>,
    blocks: Blocks<'a>,
    palette: Palette<'a>,
}

impl<'a> Pictures<'a> {
    fn read(
        owner: &Object<'a>,
        side: u16,
        blocks: Blocks<'a>,
        palette: Palette<'a>,
    ) -> Result<Self, Error> {
        let w = owner.required("w")?.u16(1, side)?;
        let h = owner.required("h")?.u16(1, side)?;
        Ok(Self {
            w,
            h,
            offsets: owner.required("pictures")?.object()?,
            blocks,
            palette,
        })
    }

    fn required(&self, name: &str) -> Result<Picture<'a>, Error> {
        self.follow(self.offsets.required(name)?)
    }

    fn optional(&self, name: &str) -> Result<Option<Picture<'a>>, Error> {
        self.offsets.read(name, |offset| self.follow(offset))
    }

    fn follow(&self, offset: Node<'_>) -> Result<Picture<'a>, Error> {
        let length = usize::from(self.w) * usize::from(self.h);
        let block = self.blocks.follow(offset, length)?;
        let pixels = grammar::checked(grammar::picture(block, self.w, self.h, self.palette.len()));
        Ok(Picture {
            w: self.w,
            h: self.h,
            pixels: pixels.map_err(|error| error.under(offset.path()))?,
        })
    }
}

pub(crate) fn floor(node: Node<'_>) -> json::Result<Vec<[i16; 2]>> {
    node.items_up_to(limits::FLOOR_POINTS)?
        .iter()
        .map(coordinates)
        .collect()
}

pub(crate) fn coordinates<const N: usize>(node: Node<'_>) -> json::Result<[i16; N]> {
    let mut numbers = [0; N];
    for (number, item) in numbers.iter_mut().zip(node.items_exactly(N)?.iter()) {
        *number = coordinate(item)?;
    }
    Ok(numbers)
}

fn coordinate(node: Node<'_>) -> json::Result<i16> {
    let reach = i64::from(limits::POSITION);
    Ok(node.integer(-reach, reach)? as i16)
}
