//! The egg: one pet in one file (`spec/egg.md`, `description.md`, `frames.md` and `limits.md`).
//!
//! [`Egg::parse`] checks every field and every pixel once, and borrows the bytes: nothing that
//! reads an [`Egg`] afterwards can fail. [`Draft`] is the owned form, from which eggs are written.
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

mod anim;
mod blocks;
mod container;
pub mod draft;
mod error;
mod frame;
mod grammar;
mod indexes;
mod input;
pub mod limits;
mod palette;
mod runs;
mod scene;
mod store;
mod words;

use alloc::{borrow::Cow, vec::Vec};

pub use anim::Anim;
pub use draft::Draft;
pub use error::{Code, Error};
pub use frame::Frame;
pub use grammar::MAGIC;
pub use palette::Palette;
pub use scene::{Picture, Scene, Swish, Workspot};
pub(crate) use scene::{coordinates, floor};
pub use store::Layout;
pub use words::Words;

use blocks::Blocks;

use crate::json::Node;

/// A checked egg, borrowing its file.
#[derive(Clone)]
pub struct Egg<'a> {
    bytes: &'a [u8],
    description: &'a str,
    layout: Layout,
    name: Cow<'a, str>,
    private: bool,
    feet: u16,
    tall: u16,
    scale: u8,
    palette: Palette<'a>,
    scene: Option<Scene<'a>>,
    anims: Vec<Anim<'a>>,
    idle: usize,
    walk: usize,
}

impl<'a> Egg<'a> {
    /// Reads an egg of either layout, and checks all of it.
    ///
    /// # Errors
    ///
    /// The first broken rule that it meets, with the place and what was expected there.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let description = container::description(bytes)?;
        let root = container::root(description)?;
        words::check(&root)?;
        let blocks = Blocks::new(bytes, container::HEADER_BYTES + description.len());
        let palette = Palette::read(root.required("palette")?, blocks)?;
        let scene = root.read("scene", |scene| Scene::read(scene, blocks, palette))?;

        let list = root.required("anims")?;
        let entries = list.items_up_to(limits::ANIMS)?;
        let mut anims = Vec::with_capacity(entries.len());
        for entry in entries.iter() {
            anims.push(Anim::read(entry, blocks)?);
        }
        let idle = anim::find_essential(&anims, "Idle", list)?;
        let walk = anim::find_essential(&anims, "Walk", list)?;
        let layout = root.read("layout", Layout::read)?;
        let layout = layout.unwrap_or_else(|| anims[idle].store.apparent_layout());

        let mut allowance = limits::Allowance::FULL;
        for (anim, entry) in anims.iter_mut().zip(entries.iter()) {
            anim.store.layout = layout;
            let checked = anim.check_frames(palette, &mut allowance);
            checked.map_err(|error| error.under(entry.path()))?;
        }

        let height = |node: Node<'a>| node.u16(0, limits::FRAME_SIDE);
        Ok(Self {
            bytes,
            description,
            layout,
            name: root.required("name")?.text()?,
            private: root.read("private", Node::boolean)?.unwrap_or(false),
            feet: root.read("feet", height)?.unwrap_or(0),
            tall: root.read("tall", height)?.unwrap_or(0),
            scale: root
                .read("scale", |node| node.u8(0, limits::SCALE))?
                .unwrap_or(0),
            palette,
            scene,
            anims,
            idle,
            walk,
        })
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

    /// The texts about the pet. They are read anew on each call, so that playing never holds them.
    pub fn words(&self) -> Words {
        Words::read(self.description).expect("parse checked the words")
    }

    /// The pet's name. It may be empty, and may hold control characters.
    pub fn name(&self) -> &str {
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

    /// Every animation, in the description's order.
    pub fn anims(&self) -> &[Anim<'a>] {
        &self.anims
    }

    /// The place in [`anims`](Self::anims) of the first animation with exactly this name.
    pub fn anim_index(&self, name: &str) -> Option<usize> {
        anim::find(&self.anims, name)
    }

    /// The Idle animation, which has 8 rows.
    pub fn idle(&self) -> &Anim<'a> {
        &self.anims[self.idle]
    }

    /// The Walk animation, which has 8 rows.
    pub fn walk(&self) -> &Anim<'a> {
        &self.anims[self.walk]
    }
}

impl core::fmt::Debug for Egg<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut egg = f.debug_struct("Egg");
        egg.field("name", &self.name)
            .field("layout", &self.layout)
            .field("anims", &self.anims);
        egg.finish_non_exhaustive()
    }
}
