//! The six of NestBox's newer fields that the level `extended` plays (`spec/extended.md`).
//!
//! Each reader gives `None` for a field that is not well formed. Without the feature `extended` an
//! egg has [`Extended::NONE`], a constant, so the compiler drops all that would play them.

mod fraction;
mod part;
mod throw;

pub(crate) use part::{Cue, Part};
pub(crate) use throw::{Flight, Throw};

use super::Egg;
use super::fields::{self, shapes::check};
use super::limits::{BLOCKED_POLYGONS, FLOOR_POINTS, SCREEN_COLORS};
use crate::ALGORITHMS;
use crate::json::{self, Keys, Names, Node, keys};

/// The fields that are in play. A node has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Extended<'a> {
    /// In sixteenths of a pixel a second.
    pub pace: Option<u16>,
    screen_palette: Option<Node<'a>>,
    pub throw: Option<Throw>,
    blocked: Option<Node<'a>>,
    pub watch: Option<[i16; 2]>,
    ambient: Option<Node<'a>>,
}

impl<'a> Extended<'a> {
    pub const NONE: Self = Self {
        pace: None,
        screen_palette: None,
        throw: None,
        blocked: None,
        watch: None,
        ambient: None,
    };

    /// EXT-1: each field is judged alone and whole, and none refuses the egg.
    #[inline(never)]
    #[cfg_attr(not(feature = "extended"), expect(dead_code))]
    pub(super) fn read(egg: &Egg<'a>) -> Self {
        let root = Node::checked(egg.description.trim_ascii());
        let [pace, colors, throw, scene] = members(
            Some(root),
            keys!(["pace", "screen_palette", "throw", "scene"]),
        );
        let [blocked, watch, ambient] = members(scene, keys!(["blocked", "watch", "ambient"]));
        Self {
            pace: pace.and_then(read_pace),
            screen_palette: colors.filter(|&list| is_list(list, 2, SCREEN_COLORS, is_color)),
            throw: throw.and_then(|throw| Throw::read(throw, egg)),
            blocked: blocked.filter(|&list| is_list(list, 1, BLOCKED_POLYGONS, is_polygon)),
            watch: watch.and_then(point).filter(|&[x, _]| x >= 0),
            ambient: ambient.filter(|&list| part::are_sound(list, egg)),
        }
    }

    /// Whether the screen shows anything that it would not without the level.
    pub fn changes_colors(&self) -> bool {
        self.ambient.is_some() || self.screen_palette.is_some()
    }

    /// The colours of `screen_palette`, cut to RGB565.
    pub fn screen_palette(&self) -> impl Iterator<Item = u16> {
        items(self.screen_palette).filter_map(color)
    }

    pub fn has_blocked(&self) -> bool {
        self.blocked.is_some()
    }

    /// The JSON of each polygon, which [`corners`] reads.
    pub fn blocked(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        items(self.blocked).map(|polygon| polygon.source().as_bytes())
    }
}

impl<'a> Egg<'a> {
    #[inline(always)]
    pub(crate) fn extended(&self) -> &Extended<'a> {
        #[cfg(feature = "extended")]
        return &self.extended;
        #[cfg(not(feature = "extended"))]
        &Extended::NONE
    }

    /// EXT-2: the newer fields that are in play. A malformed one is not, and none is without the
    /// feature `extended`.
    pub fn extended_fields(&self) -> impl Iterator<Item = &'static str> + use<> {
        let it = self.extended();
        let fields = [
            it.pace.map(|_| "pace"),
            it.screen_palette.map(|_| "screen_palette"),
            it.throw.as_ref().map(|_| "throw"),
            it.blocked.map(|_| "blocked"),
            it.watch.map(|_| "watch"),
            it.ambient.map(|_| "ambient"),
        ];
        fields.into_iter().flatten()
    }

    /// EXT-22: the versions of the [`ALGORITHMS`] for this egg. One that plays a newer field is 1,000 higher.
    #[inline(always)]
    pub(crate) fn algorithms(&self) -> [u16; ALGORITHMS.len()] {
        let it = self.extended();
        let [(_, stage), (_, world), (_, render)] = ALGORITHMS;
        let raised = |version, plays: bool| version + 1000 * u16::from(plays);
        [
            raised(stage, it.blocked.is_some() || it.watch.is_some()),
            raised(world, it.pace.is_some() || it.throw.is_some()),
            raised(render, it.changes_colors()),
        ]
    }

    /// The parts of `scene.ambient`, read anew from the description.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Part> {
        items(self.extended().ambient).filter_map(|entry| Part::read(entry, self))
    }
}

/// The corners of one of [`Extended::blocked`].
pub(crate) fn corners(polygon: &[u8]) -> impl Iterator<Item = [i16; 2]> + Clone {
    let mut numbers = json::integers(polygon);
    core::iter::from_fn(move || Some([numbers.next()? as i16, numbers.next()? as i16]))
}

/// The values of these `keys`. Of a key that comes twice the last counts, so that it spoils no other.
fn members<'a, const N: usize>(object: Option<Node<'a>>, keys: Keys<N>) -> [Option<Node<'a>>; N] {
    let mut values = [None; N];
    gather(object, keys.0, &mut values);
    values
}

#[inline(never)]
fn gather<'a>(object: Option<Node<'a>>, keys: Names, values: &mut [Option<Node<'a>>]) {
    let all = object.and_then(|object| object.members().ok());
    for (key, value) in all.into_iter().flatten().flatten() {
        if let Some(place) = key.position_in(keys) {
            values[place] = Some(value);
        }
    }
}

fn items(list: Option<Node<'_>>) -> impl Iterator<Item = Node<'_>> {
    let mut items = list.and_then(|list| list.items().ok());
    core::iter::from_fn(move || items.as_mut()?.next())
}

/// Whether `list` is an array of `least` to `most` items that are all good. No more are looked at.
fn is_list(list: Node<'_>, least: usize, most: usize, is_good: fn(Node<'_>) -> bool) -> bool {
    let count = items(Some(list)).try_fold(0, |count, item| {
        (count < most && is_good(item)).then_some(count + 1)
    });
    count.is_some_and(|count| count >= least)
}

/// A member that may be missing, but is well formed if it is there.
fn optional<'a, T>(
    member: Option<Node<'a>>,
    read: impl FnOnce(Node<'a>) -> Option<T>,
) -> Option<Option<T>> {
    member.map_or(Some(None), |node| read(node).map(Some))
}

fn point(node: Node<'_>) -> Option<[i16; 2]> {
    (const { &check(fields::POINT) }.each_truncated(node, 2)).ok()?;
    corners(node.source().as_bytes()).next()
}

fn is_polygon(node: Node<'_>) -> bool {
    is_list(node, 3, FLOOR_POINTS, |corner| point(corner).is_some())
}

/// EXT-3: any number above 0, in sixteenths and clamped.
fn read_pace(node: Node<'_>) -> Option<u16> {
    let pace = fraction::Number::read(node.source()).filter(|pace| pace.is_positive)?;
    Some((pace.in_256ths / 16).clamp(20 * 16, 120 * 16) as u16)
}

fn is_color(node: Node<'_>) -> bool {
    color(node).is_some()
}

/// EXT-19: `#` and six hex digits, of which the top bits of each channel are kept.
fn color(node: Node<'_>) -> Option<u16> {
    let text = node.text().ok()?;
    let mut chars = text.chars();
    let mut bits = (chars.next()? == '#').then_some(0_u32)?;
    for _ in 0..6 {
        bits = bits << 4 | chars.next()?.to_digit(16)?;
    }
    let color: u32 = bits >> 8 & 0xF800 | bits >> 5 & 0x07E0 | bits >> 3 & 0x001F;
    chars.next().is_none().then_some(color as u16)
}
