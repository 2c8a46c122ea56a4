//! The egg: one pet in one file (`spec/egg.md`, `description.md`, `frames.md` and `limits.md`).
//!
//! [`Egg::parse`] checks every field and every pixel once, and borrows the bytes: nothing that
//! reads an [`Egg`] afterwards can fail. With the feature `alloc`, [`Draft`] is the owned form,
//! from which eggs are written.
//!
//! ```
//! use negg::egg::{Draft, Egg, Layout, draft};
//!
//! let dot = draft::Frame::crop(2, &[0, 0, 0, 1]);
//! let anim = |name| draft::Anim::new(name, 2, 2, 8, vec![30], vec![dot.clone(); 8]);
//! let mut pet = Draft { palette: vec![0, 0xF800], ..Draft::default() };
//! pet.anims = vec![anim("Idle"), anim("Walk")];
//!
//! let bytes = pet.encode(Layout::Runs)?;
//! let egg = Egg::parse(&bytes)?;
//! assert_eq!(egg.walk().frame(3, 0).pixels(), [1]);
//! assert_eq!(Egg::parse(&bytes[..6]).unwrap_err().code().as_str(), "egg.truncated");
//! # Ok::<(), negg::egg::Error>(())
//! ```

#[cfg(feature = "alloc")]
mod anim;
mod blocks;
mod clip;
mod container;
#[cfg(feature = "alloc")]
pub mod draft;
pub(crate) mod extended;
pub mod fields;
mod frame;
mod grammar;
mod indexes;
mod input;
pub mod limits;
mod palette;
mod points;
mod runs;
mod scene;
mod store;
mod stored_anim;
mod words;

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, vec::Vec};

pub(crate) use clip::{Clip, DIRECTIONS};
pub use frame::Frame;
pub use grammar::{Kind as RunKind, MAGIC};
pub use palette::Palette;
pub use points::Points;
pub(crate) use points::whole_point;
pub use scene::{Picture, Scene, Swish, Workspot};
pub use store::Layout;
pub use stored_anim::StoredAnim;
#[cfg(feature = "alloc")]
pub use {anim::Anim, draft::Draft, words::Words};

use blocks::Blocks;
use fields::shapes::shape;

use crate::crc::CachedCrc;
pub use crate::error::{Code, Error};
use crate::json::{HasOthers, Node, Text, names};

/// A checked egg, borrowing its file.
///
/// Without the feature `alloc` it has one small size, however many animations and words the file has.
#[derive(Clone)]
pub struct Egg<'a> {
    bytes: &'a [u8],
    description: &'a str,
    crc32: CachedCrc,
    layout: Layout,
    name: Text<'a>,
    private: bool,
    feet: u16,
    tall: u16,
    scale: u8,
    palette: Palette<'a>,
    scene: Option<Scene<'a>>,
    anims_field: Node<'a>,
    #[cfg_attr(not(any(feature = "alloc", feature = "extended")), expect(dead_code))]
    has_others: HasOthers,
    #[cfg(feature = "extended")]
    extended: extended::Extended<'a>,
    #[cfg(feature = "alloc")]
    decoded_name: Cow<'a, str>,
    #[cfg(feature = "alloc")]
    decoded_anims: Vec<Anim<'a>>,
}

impl<'a> Egg<'a> {
    /// Reads an egg of either layout.
    ///
    /// EGG-4: every field and every pixel is checked here, whether or not anything will show it.
    ///
    /// # Errors
    ///
    /// The first broken rule that it meets, with the place and what was expected there.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::read(bytes).map_err(|error| error.located_in(bytes))
    }

    fn read(bytes: &'a [u8]) -> Result<Self, Error> {
        let (mut egg, layout) = Self::describe(bytes)?;
        let idle = egg.essential_anims()?;
        egg.layout = layout.unwrap_or_else(|| idle.apparent_layout());
        egg.check_anims()?;
        #[cfg(feature = "extended")]
        if egg.may_have_newer_fields() {
            egg.extended = extended::Extended::read(&egg);
        }
        Ok(egg)
    }

    /// Reads the description but for the entries of `anims`, and gives the layout that it names.
    ///
    /// DESC-7: `name` is required, and may be empty.
    ///
    /// DESC-8: each of the other texts is any string, `color` too.
    ///
    /// DESC-10, DESC-11, DESC-12: `private`, `feet`, `tall` and `scale` are false or 0 when missing.
    fn describe(bytes: &'a [u8]) -> Result<(Self, Option<Layout>), Error> {
        let description = container::description(bytes)?;
        let blocks = Blocks::after(description, bytes);
        let root = container::root(description)?;
        let mut fields = [root.into(); fields::PET.len()];
        let has_others = root.check(shape!(PET), &mut fields)?;
        let [
            name,
            private,
            feet,
            tall,
            scale,
            layout,
            palette,
            scene,
            anims,
            notes,
            ..,
        ] = &fields;
        words::check_notes(notes)?;
        let palette = Palette::read(palette.node(), blocks)?;
        let egg = Self {
            bytes,
            description,
            crc32: CachedCrc::default(),
            layout: Layout::default(),
            name: name.node().text()?,
            private: private.number == 1,
            feet: feet.number as u16,
            tall: tall.number as u16,
            scale: scale.number as u8,
            palette,
            scene: match scene.optional() {
                Some(scene) => Some(Scene::read(scene, blocks, palette)?),
                None => None,
            },
            anims_field: anims.node(),
            has_others,
            #[cfg(feature = "extended")]
            extended: extended::Extended::NONE,
            #[cfg(feature = "alloc")]
            decoded_name: name.node().text()?.into_cow(),
            #[cfg(feature = "alloc")]
            decoded_anims: Vec::new(),
        };
        Ok((egg, layout.read(Layout::read)?))
    }

    /// DESC-32: there is an `Idle`, and the first `Walk` has 8 rows. It gives the first `Idle`'s frames.
    ///
    /// LIMIT-4: the entries are counted before any is read.
    fn essential_anims(&self) -> Result<store::Store<'a>, Error> {
        let (mut idle, mut walk_rows) = (None, None);
        let mut entries = self.anims_field.items_up_to(limits::ANIMS)?.enumerate();
        while (idle.is_none() || walk_rows.is_none())
            && let Some((index, entry)) = entries.next()
        {
            let (name, clip) = &Clip::read(index, entry, self.blocks())?;
            match name.position_in(names!(["Idle", "Walk"])) {
                Some(0) => _ = idle.get_or_insert_with(|| self.frames_of(clip)),
                Some(_) => _ = walk_rows.get_or_insert(clip.rows),
                None => {}
            }
        }
        let (wanted, found) = match (idle, walk_rows) {
            (Some(idle), Some(DIRECTIONS)) => return Ok(idle),
            (None, _) => ("Idle", "none"),
            (_, None) => ("Walk with 8 rows", "none"),
            _ => ("Walk with 8 rows", "one with 1 row"),
        };
        let expected = format_args!("an animation named {wanted}");
        Err((self.anims_field).fault(Code::Essential, expected, format_args!("{found}")))
    }

    /// DESC-23: every entry counts, in order, even one whose name an earlier one has.
    fn check_anims(&mut self) -> Result<(), Error> {
        let mut allowance = limits::Allowance::FULL;
        for (index, entry) in self.anims_field.parts().enumerate() {
            let (_, clip) = Clip::read(index, entry, self.blocks())?;
            let frames = self.frames_of(&clip);
            let checked = frames.check(clip.w, clip.h, self.palette, &mut allowance);
            checked.map_err(|error| error.under(entry.path()))?;
            #[cfg(feature = "alloc")]
            self.decoded_anims.push(Anim::new(self, &clip));
        }
        Ok(())
    }

    /// Only an egg that has unknown fields is searched for the newer ones.
    #[cfg(any(feature = "alloc", feature = "extended"))]
    fn may_have_newer_fields(&self) -> bool {
        let may = |HasOthers(known)| !known.contains(&false);
        may(self.has_others) || self.scene().is_some_and(|scene| may(scene.has_others))
    }

    fn blocks(&self) -> Blocks<'a> {
        Blocks::after(self.description, self.bytes)
    }

    /// Every animation and its name, read anew from the description.
    pub(crate) fn clips(&self) -> impl Iterator<Item = (Text<'a>, Clip)> {
        let entries = self.anims_field.parts().enumerate();
        entries.map_while(|(index, entry)| Clip::read(index, entry, self.blocks()).ok())
    }

    /// The place in `anims` of the first animation with exactly this name.
    pub fn anim_index(&self, name: &str) -> Option<usize> {
        self.find_anim(&name.into())
    }

    pub(crate) fn find_anim(&self, name: &Text<'_>) -> Option<usize> {
        #[cfg(feature = "alloc")]
        return self.anims().iter().position(|anim| *name == anim.name());
        #[cfg(not(feature = "alloc"))]
        self.clips().position(|(own, _)| own == *name)
    }

    /// The CRC-32 of the whole file, by which a save knows its egg. Only the first call takes time.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn crc32(&self) -> u32 {
        self.crc32.of(self.bytes)
    }

    /// The whole file.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The description's JSON text, as it stands in the file.
    pub fn description(&self) -> &'a str {
        self.description
    }

    /// How the frames are stored.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The pet's name, without a heap. It may be empty, and may hold control characters.
    pub fn name_text(&self) -> &Text<'a> {
        &self.name
    }

    /// Whether the art may not be shared.
    pub fn is_private(&self) -> bool {
        self.private
    }

    /// Frame pixels from a frame's centre down to the feet.
    pub fn feet(&self) -> u16 {
        self.feet
    }

    /// Idle's visible height, in frame pixels.
    pub fn tall(&self) -> u16 {
        self.tall
    }

    /// Screen pixels per frame pixel, or 0 for the screen's own scale.
    pub fn scale(&self) -> u8 {
        self.scale
    }

    /// The colours of every picture and frame.
    pub fn palette(&self) -> Palette<'a> {
        self.palette
    }

    /// The pet's own scene, if it has one.
    pub fn scene(&self) -> Option<&Scene<'a>> {
        self.scene.as_ref()
    }
}

#[cfg(feature = "alloc")]
impl<'a> Egg<'a> {
    /// The pet's name. It may be empty, and may hold control characters.
    pub fn name(&self) -> &str {
        &self.decoded_name
    }

    /// The texts about the pet. They are read anew on each call, so that playing never holds them.
    pub fn words(&self) -> Words {
        Words::read(self.description).expect("parse checked the words")
    }

    /// Every animation, in the description's order.
    pub fn anims(&self) -> &[Anim<'a>] {
        &self.decoded_anims
    }

    /// The Idle animation, which has 8 rows or, in some of NestBox's eggs, one.
    pub fn idle(&self) -> &Anim<'a> {
        &self.anims()[self.anim_index("Idle").expect("every egg has Idle")]
    }

    /// The Walk animation, which has 8 rows.
    pub fn walk(&self) -> &Anim<'a> {
        &self.anims()[self.anim_index("Walk").expect("every egg has Walk")]
    }
}

impl core::fmt::Debug for Egg<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Egg")
            .field("name", &self.name)
            .field("layout", &self.layout)
            .finish_non_exhaustive()
    }
}
