//! An egg that JavaScript can hold on to.

use negg::screen::{paint, view};
use negg::stage::{self, Rect, Stage};
use negg::states::State;
use negg::world::{Activity, World};
use negg::{Egg, OwnedEgg};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::pixels::rgba;
use crate::refused::Refused;

/// The size and shape of a display.
#[wasm_bindgen]
pub struct Screen(pub(crate) stage::Screen);

#[wasm_bindgen]
impl Screen {
    /// Throws when a side is out of range.
    #[wasm_bindgen(constructor)]
    pub fn new(w: u16, h: u16, round: bool) -> Result<Screen, Refused> {
        stage::Screen::new(w, h, round)
            .map(Self)
            .map_err(Refused::plain)
    }
}

/// A valid egg.
#[wasm_bindgen]
pub struct Pet {
    pub(crate) egg: OwnedEgg,
}

#[wasm_bindgen]
impl Pet {
    /// Throws the egg's defect, if it has one.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Pet, Refused> {
        Ok(Self {
            egg: OwnedEgg::parse(bytes)?,
        })
    }

    /// The names of the base pets.
    #[wasm_bindgen(js_name = baseNames)]
    pub fn base_names() -> Vec<String> {
        negg_pets::ALL.iter().map(|pet| pet.name.into()).collect()
    }

    /// The base pet of this name.
    pub fn base(name: &str) -> Result<Pet, Refused> {
        Self::new(
            negg_pets::by_name(name)
                .ok_or_else(|| Refused::plain("no base pet has that name"))?
                .into(),
        )
    }

    /// What it is called.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.egg().name().into()
    }

    /// Its theme, if it has one.
    #[wasm_bindgen(getter)]
    pub fn caption(&self) -> String {
        self.egg().words().theme.unwrap_or_default()
    }

    /// The CRC-32 by which a save names this egg.
    #[wasm_bindgen(getter)]
    pub fn crc32(&self) -> String {
        format!("{:08x}", self.egg().crc32())
    }

    /// A copy of the egg's file.
    pub fn bytes(&self) -> Vec<u8> {
        self.egg().bytes().into()
    }

    /// A square of RGBA around the pet, half a second into `state`.
    pub fn preview(&self, state: &str) -> Result<Vec<u8>, Refused> {
        let state =
            State::from_name(state).ok_or_else(|| Refused::plain("no state has that name"))?;
        let mut world = World::new(Stage::new(self.egg(), stage::Screen::default()), 0);
        world.apply(&state.into())?;
        // To the end of the walk to its spot, if it has one.
        while let (Activity::Walk, Some(arrival)) = (world.epoch().activity, world.next_decision())
        {
            world.advance(arrival - world.tick());
        }
        world.advance(30);
        let rect = portrait(&world);
        let mut pixels = vec![0; rect.area()];
        paint(world.stage(), &view(&world), rect, &mut pixels).map_err(Refused::plain)?;
        Ok(rgba(&pixels).collect())
    }

    fn egg(&self) -> &Egg<'_> {
        self.egg.egg()
    }
}

/// A square on the screen with the pet in it, and room above for a bubble.
fn portrait(world: &World<'_>) -> Rect {
    let (body, screen, feet) = (
        world.stage().body(),
        world.stage().screen().rect(),
        world.pose().feet,
    );
    let side = ((body.right - body.left).max(body.bottom - body.top) + 36).clamp(48, 160);
    let left = (feet.x - side / 2).clamp(0, screen.right - side);
    let top = (feet.y + 6 - side).clamp(0, screen.bottom - side);
    Rect::new(left, top, side, side)
}
